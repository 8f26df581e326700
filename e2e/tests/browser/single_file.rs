//! The game as one file, opened from the disk. Its own policy forbids it the network.

use std::fs;

use graphe_e2e::{Browser, Options, Site};
use tempfile::NamedTempFile;

use crate::player::{Player, visit, visit_on};
use crate::rooms::LESSON;

/// Wins a level by following its hints, which only the worker can give.
pub fn win_by_hints(browser: &Browser) {
    browser.play_code("null,0/", Some(2));
    for _ in 0..2 {
        browser.click(".hint");
        browser.wait_for(".lamp.suggested");
        browser.click_lamps(&browser.nodes(".suggested"));
    }
    browser.wait_for(".victory");
}

/// The file that a click on `button` saves. Blobs still get addresses, since the page reads some.
fn save(browser: &Browser, button: &str) -> String {
    browser.run(
        "window.saved = null;
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => create(window.saved = blob);
        HTMLAnchorElement.prototype.click = () => {};",
    );
    browser.click(button);
    browser.saved_file()
}

fn save_game(browser: &Browser) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(" é #1.html").unwrap();
    fs::write(&file, save(browser, ".single-file .button")).unwrap();
    file
}

fn open(file: &NamedTempFile, options: Options) -> Browser {
    visit_on(Site::on_disk(file.path()), options, "")
}

#[test]
fn the_sites_download_has_hints_the_editor_and_saves_and_shares_no_path() {
    let file = save_game(&visit(Options::desktop(), "/settings"));
    let browser = open(&file, Options::desktop());
    browser.wait_for(".home");
    win_by_hints(&browser);

    browser.goto("/mine");
    browser.click(".primary[data-game=b]");
    browser.fill("#code", "0,1|0,2|0,3|0,4|1,2|1,3|1,4|2,3|2,4|3,4");
    browser.wait_for_text(".verdicts", "K5");
    browser.click(".editor .back");
    browser.goto("/a/first-light");
    browser.click_lamps(&[0]);
    let lamps = browser.lamps();
    browser.choose(".share");
    browser.wait_for_text(".sheet .caution", "Play a code");
    assert_eq!(browser.count(".sheet .scan"), 0);
    let shared = browser.shared_address();
    assert!(shared.starts_with("#/link/"), "{shared}");

    browser.goto("/code");
    browser.fill("[name=code]", &shared);
    browser.click(".primary");
    browser.wait_for_text(".play h1", "First light");

    browser.goto("/mine");
    browser.reload();
    browser.wait_for(".shelf .card");
    browser.goto("/a/first-light");
    assert_eq!(browser.lamps(), lamps);
}

#[test]
fn with_no_site_at_all_a_teacher_gives_a_lesson_as_a_file_and_gets_a_file_back() {
    let game = save_game(&visit(Options::desktop(), "/settings"));
    let teacher = open(&game, Options::desktop());
    teacher.goto("/mine");
    teacher.drop_file(LESSON.as_bytes());
    teacher.click(".ways-out .share");
    let lesson = save_game(&teacher);
    teacher.click(".sheet-head .button");

    let pupil = open(&lesson, Options::desktop());
    pupil.wait_for_text(".lesson h1", "Week 1");
    pupil.click("a.level");
    pupil.click_lamps(&[0, 1, 2]);
    pupil.wait_for(".victory");
    pupil.goto("/");
    pupil.click(".home .received");
    pupil.fill("[name=pupil]", "Zoé");
    pupil.click(".hand-in .primary");
    let hand_in = save(&pupil, ".sheet .primary");
    assert!(!hand_in.contains("file:"), "{hand_in}");

    teacher.click(".ways-out .results");
    teacher.wait_for("[name=hand-ins]");
    teacher.drop_file(hand_in.as_bytes());
    teacher.wait_for_text("tbody tr", "Zoé1/2");
}
