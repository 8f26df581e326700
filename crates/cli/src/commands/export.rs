//! `graphe export`.
//!
//! An export to a folder leaves a list of what it wrote. The next one replaces or removes a file only if it is
//! on that list and has not been edited since.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use graphe_formats::Imported;
use graphe_levels::{Link, Pack};
use graphe_server::PublicUrl;

use crate::reading::Reading;
use crate::status::Status;
use crate::{atomic, files, output, playable, site};

const LIST: &str = ".graphe-export";
const LIST_HEADER: &str = "graphe export 1\n";

const EXAMPLES: &str = "\
Examples:
  graphe export public
  graphe export /var/www/html/games/graphe --base https://example.org/games/graphe/
  graphe export --single-file graphe.html
  graphe export --single-file week-1.html --pack week-1.toml";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder to write to. An earlier export is updated; other files are left alone
    #[arg(required_unless_present = "single_file")]
    dir: Option<PathBuf>,
    /// The address that the folder will have, so that previews of its links show a picture
    #[arg(long, value_name = "URL")]
    base: Option<PublicUrl>,
    /// Write the whole game as one HTML file, which works from a disk with no network
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dir", "base"])]
    single_file: Option<PathBuf>,
    /// Make that file open on this pack, as its pupils get it: a pack's file, or its link
    #[arg(long, value_name = "PACK", requires = "single_file", conflicts_with = "dir")]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    pack: Option<OsString>,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        if let Some(folder) = &self.dir {
            write_site(folder, self.base.as_ref())?;
        }
        if let Some(path) = &self.single_file {
            return write_single_file(path, self.pack.as_deref());
        }
        Ok(Status::Done)
    }
}

fn write_single_file(path: &Path, pack: Option<&OsStr>) -> Result<Status> {
    // `--single-file week-1.toml` is an easy slip, which must not cost the pack.
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ensure!(
        extension == "html" || extension == "htm",
        "{} must end in .html, or browsers will not open it",
        path.display()
    );
    let fragment = match pack.map(|pack| Reading::default().read(pack)).transpose()? {
        None => String::new(),
        Some(None) => return Ok(Status::BadInput),
        Some(Some(Imported::Pack(pack))) => lesson_fragment(pack)?,
        Some(Some(Imported::Level(_))) => {
            bail!(
                "--pack needs a pack, and this is one level: `graphe convert --to pack` makes one"
            )
        }
    };
    let text = site::single_file(&fragment)?;
    let megabytes = text.len() as f64 / 1e6;
    files::write(path, text)?;
    output::tell(format_args!("Wrote {} ({megabytes:.1} MB)", path.display()));
    Ok(Status::Done)
}

/// The pupils' link to `pack`, from `#` on.
fn lesson_fragment(pack: Pack) -> Result<String> {
    let (count, limit) = (pack.entries.len(), Pack::MOST_LEVELS);
    ensure!(count <= limit, "the pack has {count} levels, and the limit for a lesson is {limit}");
    playable::fragment(&Link::Pack(graphe_live::for_players(pack)))
}

fn write_site(folder: &Path, base: Option<&PublicUrl>) -> Result<()> {
    ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
    let earlier = untouched_files(folder)?;
    let is_free = |name: &str, contents: &[u8]| {
        let path = folder.join(name);
        earlier.contains(&path)
            || fs::read(&path).is_ok_and(|found| found == contents)
            || path.symlink_metadata().is_err()
    };
    let mut files = site::files(base);
    // A host may have a page of its own for missing files.
    files.retain(|(name, contents)| *name != site::NOT_FOUND || is_free(name, contents));
    for (name, contents) in &files {
        ensure!(is_free(name, contents), in_the_way(&folder.join(name)));
    }
    // The page goes last, so that a live site never names a file that is not there yet.
    files.sort_by_key(|(name, _)| *name == site::INDEX);
    let mut list = LIST_HEADER.to_owned();
    for (name, contents) in &files {
        write(&folder.join(name), contents)?;
        list += &format!("{} {name}\n", site::checksum(contents));
    }
    for path in earlier {
        if files.iter().all(|(name, _)| folder.join(name) != path) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    write(&folder.join(LIST), list.as_bytes())?;
    let count = output::count(files.len(), "file");
    output::tell(format_args!("Wrote {count} to {}", folder.display()));
    Ok(())
}

fn in_the_way(path: &Path) -> String {
    format!("{} would be overwritten: move it, or export to another folder", path.display())
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    atomic::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// The files that an earlier export wrote to `folder`, and that are still as it left them.
fn untouched_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let path = folder.join(LIST);
    let list = match fs::read_to_string(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        list => list.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let lines = list.strip_prefix(LIST_HEADER).with_context(|| in_the_way(&path))?.lines();
    let untouched = lines.filter_map(|line| {
        let (checksum, name) = line.split_once(' ')?;
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = folder.join(name);
        (is_inside && site::checksum(&fs::read(&path).ok()?) == checksum).then_some(path)
    });
    Ok(untouched.collect())
}
