//! `graphe export`.

use std::fs;
use std::path::Path;

use crate::{Run, graphe, site};

fn export(folder: &Path) -> Run {
    graphe(&["export", folder.to_str().unwrap()])
}

#[test]
fn the_site_is_written_as_it_was_built_and_can_be_written_again() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("games/graphe");
    assert_eq!([export(&folder).status, export(&folder).status], [0, 0]);
    for (name, contents) in site() {
        assert!(fs::read(folder.join(&name)).unwrap() == contents, "{name}");
    }
}

#[test]
fn a_foreign_page_stops_the_export_before_anything_is_written() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "mine").unwrap();
    let run = export(folder.path());
    assert!(run.status == 2 && run.stderr.contains("index.html would be overwritten"));
    assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_earlier_export_is_replaced_but_for_what_was_edited_or_added() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("site");
    fs::create_dir(&folder).unwrap();
    let names = ["index.html", "old.js", "edited.js", "../outside.js"];
    let list = names.map(|name| format!("352441c2-3 {name}\n")).concat();
    fs::write(folder.join(".graphe-export"), format!("graphe export 1\n{list}")).unwrap();
    for name in names.iter().chain(&["added.js"]) {
        fs::write(folder.join(name), if *name == "edited.js" { "abd" } else { "abc" }).unwrap();
    }
    assert_eq!(export(&folder).status, 0);
    assert_ne!(fs::read(folder.join("index.html")).unwrap(), b"abc");
    let remain =
        ["old.js", "edited.js", "../outside.js", "added.js"].map(|name| folder.join(name).exists());
    assert_eq!(remain, [false, true, true, true]);
}
