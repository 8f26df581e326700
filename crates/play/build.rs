//! Turns the campaigns into saves, so that the page needs no TOML reader.

use std::path::PathBuf;
use std::{env, fs, io};

use graphe_levels::{Chapter, GameKind, Pack, stored};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let packs = [
        ("a", with_retired(Pack::campaign(GameKind::Pebble))),
        ("b", Pack::campaign(GameKind::Untangle)),
        ("knots", Pack::knots()),
        ("crossings", Pack::famous_graphs()),
        ("duel", Pack::duels()),
        ("problems", Pack::problems()),
    ];
    for (name, pack) in packs {
        fs::write(out.join(name), stored::encode(&pack))?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}

/// The retired levels make a last chapter, which only those who have played them see.
fn with_retired(mut campaign: Pack) -> Pack {
    let (retired, mut chapter) = (Pack::retired(), Chapter::default());
    (chapter.id, chapter.title) = ("retired".to_owned(), retired.title);
    for mut entry in retired.entries {
        entry.chapter = chapter.id.clone();
        campaign.entries.push(entry);
    }
    campaign.chapters.push(chapter);
    campaign
}
