//! A pack that a player receives: the player's view, corrections, and the help that it withholds.

use graphe_levels::{GameKind, Pack};
use graphe_play::*;

use crate::class::*;
use crate::editing::edit;
use crate::tab::*;

fn won(tab: &Tab) -> Vec<bool> {
    (0..tab.ids().len()).map(|index| tab.lesson().levels.best(index).is_some()).collect()
}

fn received(tab: &mut Tab) -> Vec<(String, [usize; 2])> {
    tab.home().received.into_iter().map(|pack| (pack.title, pack.won)).collect()
}

/// A pupil on the list of a pack that has this `level`, and goes without some `help`.
fn without(help: &[HelpKind], level: &str) -> Tab {
    let mut tab = teacher(&format!("[[level]]\n{level}"));
    help.iter().for_each(|&help| tab.manage(MineCommand::Allow(help, false)));
    pupil(1, &tab.share_pack())
}

#[test]
fn a_link_and_its_file_give_the_player_s_view_which_home_leads_back_to() {
    let mut by_file = pupil(2, "#/");
    let link = teacher(WEEK).share_pack();
    by_file.import("Week 1.txt", &format!("https://example.org/{link}\n"));
    for mut tab in [pupil(1, &link), by_file] {
        assert_eq!(tab.pack().instructions.original, "For Monday.");
        tab.in_level(0, |tab| {
            assert_says(&tab.coach(), "Eggs first.");
            tab.click(&[0, 1, 2]);
            tab.press("Next level");
            assert_eq!(tab.game().title, "Square");
        });
        tab.reload();
        assert_eq!(received(&mut tab), [("Week 1".into(), [1, 4])]);
        let address = tab.home().received[0].route.href();
        tab.go(&address);
        assert_eq!(won(&tab), [true, false, false, false]);
        tab.go("#/mine");
        assert_eq!(tab.ids(), [""; 0]);
    }
}

#[test]
fn a_class_has_the_same_start() {
    let link = teacher(WEEK).share_pack() + "/3";
    assert_eq!(pupil(1, &link).points(), pupil(2, &link).points());
}

#[test]
fn a_corrected_link_updates_in_place_and_an_old_one_does_not_undo_that() {
    let mut author = teacher(WEEK);
    let old = author.share_pack();
    let mut tab = pupil(1, &old);
    tab.win_week(3);
    author.manage(MineCommand::NameLevel("square".into(), "Kite".into()));
    author.manage(MineCommand::Up("houses".into()));
    author.go("#/edit/cake");
    edit(&mut author, EditorCommand::TypeTokens("4".into()));
    author.go("#/mine");
    for (link, told) in [(author.share_pack(), "was corrected"), (old, "out of date")] {
        tab.go(&link);
        assert_says(&tab.toasts(), told);
        assert_eq!(tab.ids(), ["cake", "houses", "square", "chain"]);
        assert_eq!((won(&tab), tab.lesson().answers), (vec![false, true, true, false], Some(2)));
        assert_eq!(received(&mut tab).len(), 1);
    }
}

#[test]
fn a_win_comes_back_when_its_level_does_with_or_without_a_pack_id() {
    for pack in [WEEK, &WEEK.replace("id = \"week-1\"", "")] {
        let mut tab = pupil(1, "#/");
        tab.play_file(pack);
        tab.win_week(2);
        for (text, wins) in [(&*pack.replace("null,null,0/1/", "null,0/"), 1), (pack, 2)] {
            tab.play_file(text);
            assert_eq!(tab.lesson().answers, Some(wins));
            assert_eq!(received(&mut tab), [("Week 1".into(), [wins, 4])]);
        }
    }
}

#[test]
fn a_pack_handed_out_before_it_had_an_id_is_the_same_pack_afterwards() {
    let mut tab = pupil(1, "#/");
    tab.play_file(&WEEK.replace("id = \"week-1\"", ""));
    tab.win_week(2);
    tab.go(&teacher(WEEK).share_pack());
    assert_eq!((tab.lesson().answers, received(&mut tab).len()), (Some(2), 1));
}

#[test]
fn a_second_pack_stands_apart_even_with_the_same_title_and_is_removed_alone() {
    let mut tab = pupil(1, "#/");
    tab.play_file(WEEK);
    tab.win_week(1);
    tab.play_file(&WEEK.replace("week-1", "other-class"));
    assert_eq!((tab.ids().len(), tab.lesson().answers), (4, Some(0)));
    tab.send(LessonCommand::Forget);
    assert_eq!((tab.address.as_str(), tab.device.wins().len()), ("#/", 1));
    assert_eq!(tab.home().received[0].route.href(), "#/received/week-1");
    assert_eq!(received(&mut tab).len(), 1);
}

#[test]
fn a_game_in_a_lesson_goes_on_from_home_and_still_counts_for_it() {
    let mut tab = pupil(1, &teacher(WEEK).share_pack());
    tab.in_level(0, |tab| tab.click(&[0]));
    tab.reload();
    let game = tab.home().latest.unwrap();
    tab.go(&game.route.unwrap().href());
    tab.click(&[1, 2]);
    tab.go("#/received/week-1");
    assert_eq!((game.title.as_str(), tab.lesson().answers), ("Cake", Some(1)));
}

#[test]
fn only_a_pack_with_nothing_to_hide_can_be_copied_for_editing() {
    let mut plain = pupil(1, &teacher(&forks(2)).share_pack());
    plain.send(LessonCommand::Keep);
    assert_eq!(plain.mine().levels.pack.entries.len(), 2);
    let strict = without(&[HelpKind::Hints], "code = \"0,1\"");
    for mut tab in [strict, pupil(1, &teacher(WEEK).share_pack())] {
        tab.send(LessonCommand::Keep);
        assert!(!tab.lesson().can_keep && tab.device.text("levels").is_none());
    }
}

#[test]
fn no_drawing_that_gives_an_answer_away_reaches_the_pupil() {
    let square = format!("code = \"{K4}\"\nsolution = [[0, 0], [90, 0], [0, 90], [20, 20]]\n");
    let has_drawing = |tab: Tab| {
        let link = graphe_levels::Link::from_fragment(&tab.address[1..]);
        let Ok(graphe_levels::Link::Pack(pack)) = link else { panic!("{link:?}") };
        pack.entries[0].solution.is_some()
    };
    assert!(has_drawing(without(&[], &square)));
    assert!(!has_drawing(without(&[HelpKind::Solutions], &square)));
    assert!(!has_drawing(without(&[], &format!("{square}question = \"planar\""))));
}

#[test]
fn each_kind_of_help_is_withheld_alone_in_either_game() {
    let helps = [(HelpKind::Hints, Command::Hint), (HelpKind::Solutions, Command::Solve)];
    for level in [format!("code = \"{FORK}\"\ntokens = 3"), format!("code = \"{K4}\"")] {
        for (withheld, _) in helps.clone() {
            for (help, command) in helps.clone() {
                without(&[withheld], &level).in_level(0, |tab| {
                    tab.command(command);
                    assert_eq!(tab.is_helped(), help != withheld, "{level}: {help:?}");
                });
            }
        }
    }
}

#[test]
fn a_level_without_hints_offers_no_way_round() {
    let mut tab = without(&[HelpKind::Hints], &format!("code = \"{FORK}\"\ntokens = 3"));
    tab.send(Event::Set(Setting::CheckEachMove(true)));
    tab.in_level(0, |tab| {
        let address = tab.address.clone();
        tab.click(&[0]);
        for command in [Command::Check, Command::Share, Command::Edit, Command::NewMatch] {
            tab.command(command);
            assert_eq!((&tab.address, tab.dialog(), tab.is_helped()), (&address, None, false));
        }
        tab.click(&[1, 2]);
        assert_eq!(tab.labels(), ["Undo", "As a program", "Play again", "Done"]);
    });
}

#[test]
fn without_verdicts_an_impossible_level_is_only_told_to_whoever_asks() {
    let says_so = |tab: &Tab| tab.coach().contains("cannot") || tab.dialog().is_some();
    for level in [format!("code = \"{FORK}\"\ntokens = 2"), format!("code = \"{K33}\"")] {
        without(&[], &level).in_level(0, |tab| assert!(says_so(tab), "{}", tab.coach()));
        without(&[HelpKind::Verdicts], &level).in_level(0, |tab| {
            match tab.game().game {
                GameKind::Pebble => tab.click(&[0]),
                GameKind::Untangle => tab.nudge(0),
            }
            tab.travel(Travel::Undo);
            assert!(!says_so(tab), "{}", tab.coach());
            tab.command(Command::Hint);
            assert!(says_so(tab), "{}", tab.coach());
        });
    }
}

#[test]
fn the_largest_pack_is_received_and_a_larger_one_is_refused() {
    let mut tab = pupil(1, &teacher(&forks(Pack::MOST_LEVELS)).share_pack());
    tab.in_level(199, |tab| tab.click(&[0, 1, 2]));
    tab.import("forks.toml", &forks(Pack::MOST_LEVELS + 1));
    assert_says(&tab.toasts(), "at most 200 levels");
    assert_eq!(received(&mut tab), [(String::new(), [1, 200])]);
}

#[test]
fn wins_in_two_tabs_are_all_handed_in_once_a_full_storage_has_room() {
    let link = teacher(WEEK).share_pack();
    let mut first = pupil(1, &link);
    let mut second = Tab::open(&first.device, &link);
    first.device.fill(true);
    first.win_week(1);
    first.device.fill(false);
    second.in_level(2, |tab| tab.mark(0..9));
    first.send(Event::StorageChanged);
    second.reload();
    assert_says(&second.hand_in("Ada"), "Ada: 2 of 4 won");
}

#[test]
fn levels_that_differ_only_in_their_words_are_each_reached() {
    let level = |title| format!("[[level]]\ntitle = \"{title}\"\ncode = \"null\"\ntokens = 1\n");
    let mut tab = pupil(1, "#/");
    tab.play_file(&[level("One"), level("Two")].concat());
    tab.in_level(1, |tab| assert_eq!(tab.game().title, "Two"));
}

#[test]
fn looking_at_a_lesson_s_answer_in_the_editor_is_help() {
    let mut tab = pupil(1, &teacher(WEEK).share_pack());
    tab.in_level(2, |tab| tab.command(Command::Edit));
    assert!(tab.is_helped());
}

#[test]
fn a_pupil_s_link_does_not_open_in_the_editor() {
    let link = teacher(WEEK).share_pack();
    let mut tab = pupil(1, "#/");
    tab.take_as_own(&format!("https://example.org/{link}"));
    assert!(!tab.lesson().can_keep);
}
