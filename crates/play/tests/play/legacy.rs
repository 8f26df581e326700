//! The saves that earlier releases kept in local storage.

use graphe_play::*;

use crate::device::{DAY, Device};
use crate::tab::*;

const WON: &str = "graphe progress 2\nwon 3,4,12 a/first-light\nmedal a/first-light\nend\n";
const NEWER: &str = "graphe game 99\nend\n";

fn legacy(progress: &str) -> Event {
    let saves = [("progress", progress), ("game.a/moth", NEWER), ("damaged.x.1", "?")];
    Event::Legacy(saves.map(|(key, text)| (key.into(), text.into())).into())
}

/// Whether a page that opens now has them erased.
fn erases(device: &Device, progress: &str) -> bool {
    let mut tab = Tab::open(device, "#/");
    tab.send(legacy(progress));
    tab.effects.contains(&Effect::ForgetLegacy)
}

#[test]
fn they_are_copied_as_they_are_and_erased_only_after_a_week_in_the_storage() {
    let device = Device::new(1);
    device.fill(true);
    for _ in 0..2 {
        assert!(!erases(&device, WON));
        device.wait(8 * DAY);
    }
    device.fill(false);
    assert!(!erases(&device, WON));
    let copies = ["progress", "game.a/moth", "damaged.x.1"].map(|key| device.text(key).unwrap());
    assert_eq!(copies, [WON, NEWER, "?"]);
    device.wait(6 * DAY);
    assert!(!erases(&device, WON));
    device.wait(2 * DAY);
    assert!(erases(&device, WON));
}

#[test]
fn what_an_earlier_tab_goes_on_writing_is_added_to_what_was_won_here() {
    let mut tab = Tab::alone("#/");
    tab.send(legacy(WON));
    tab.win("pass-it-on", &PASS_IT_ON);
    tab.device.wait(8 * DAY);
    assert!(!erases(&tab.device, &WON.replace("end", "won 1 a/moth\nend")));
    assert_eq!(tab.device.wins(), ["a/first-light", "a/moth", "a/pass-it-on"]);
    assert!(tab.device.has_medal("a/first-light"));
}

#[test]
fn what_was_erased_here_does_not_come_back() {
    let mut tab = Tab::alone("#/settings");
    tab.send(legacy(WON));
    tab.send(SettingsCommand::ResetProgress);
    tab.reload();
    tab.send(legacy(WON));
    assert_eq!(tab.device.wins(), [""; 0]);
}

#[test]
fn a_pupil_s_earlier_work_and_hand_in_make_one_row_with_the_new() {
    let samples = [
        ("pack.week-1", include_str!("../../../records/tests/samples/pack-2-lesson.toml")),
        ("work.week-1", include_str!("../../../records/tests/samples/work-1.txt")),
        ("register.week-1", include_str!("../../../records/tests/samples/register-1.txt")),
    ];
    let mut author = crate::class::teacher(samples[0].1);
    let (link, mut tab) = (author.share_pack(), Tab::open(&Device::new(2), "#/"));
    for (tab, (key, text)) in [(&mut tab, samples[1]), (&mut author, samples[2])] {
        tab.send(Event::Legacy(vec![(key.into(), text.into())]));
    }
    tab.go(&link);
    tab.answer_as("Zoé B");
    tab.device.wait(5000);
    author.collect(&tab.hand_in("Zoé Brun"));
    assert_eq!(author.scores(), [("Zoé Brun", 2)]);
}
