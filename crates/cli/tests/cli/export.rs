//! `graphe export`.

use std::fs;
use std::path::Path;

use graphe_levels::Link;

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

#[test]
fn a_hosts_own_page_for_missing_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("404.html"), "mine").unwrap();
    assert_eq!([export(folder.path()).status, export(folder.path()).status], [0, 0]);
    assert_eq!(fs::read_to_string(folder.path().join("404.html")).unwrap(), "mine");
}

#[test]
fn the_base_gives_previews_the_whole_address_of_their_picture() {
    let folder = tempfile::tempdir().unwrap();
    let run = graphe(&["export", folder.path().to_str().unwrap(), "--base", "https://a.org/b"]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    let page = fs::read_to_string(folder.path().join("index.html")).unwrap();
    assert!(page.contains(r#""og:image" content="https://a.org/b/preview.jpg""#), "{page}");
    assert!(folder.path().join("preview.jpg").is_file());
    assert_eq!(export(folder.path()).status, 0);
}

#[test]
fn a_lesson_in_one_file_is_small_enough_to_mail_and_holds_no_withheld_solution() {
    let folder = tempfile::tempdir().unwrap();
    let [pack, file] = ["week.toml", "week.html"].map(|name| folder.path().join(name));
    let text = "solutions = false\n[[level]]\ncode = 'null,0/'\ntokens = 2\nsolution = [0, 1]";
    fs::write(&pack, text).unwrap();
    let [pack_name, file_name] = [&pack, &file].map(|path| path.to_str().unwrap());
    let run = graphe(&["export", "--single-file", file_name, "--pack", pack_name]);
    assert_eq!(run.status, 0, "{}", run.stderr);
    let page = fs::read_to_string(&file).unwrap();
    assert!(page.len() < 3_000_000, "{} bytes", page.len());
    let opening = page.split_once(r##"id="opening" content="#"##).unwrap().1;
    let Ok(Link::Pack(lesson)) = Link::from_fragment(opening) else { panic!("it has no lesson") };
    assert!(lesson.withheld.solutions && lesson.entries[0].solution.is_none());

    let slip = graphe(&["export", "--single-file", pack_name]);
    assert!(slip.status == 2 && slip.stderr.contains("must end in .html"));
    assert_eq!(fs::read_to_string(&pack).unwrap(), text);
    let level = graphe(&["export", "--single-file", file_name, "--pack", "null,0/"]);
    assert!(level.status == 2 && level.stderr.contains("this is one level"));
}
