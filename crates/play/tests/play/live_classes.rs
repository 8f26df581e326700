//! Live classes and races, against the real server.

use graphe_live::Presence;
use graphe_play::*;
use graphe_records::results::Cell;

use crate::live_class::*;
use crate::network::{Client, Link, Site, settle};
use crate::tab::{assert_says, file};

#[test]
fn the_table_shows_who_has_won_who_is_playing_and_who_is_stuck() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    let mut eli = join(&site, 3, &mut teacher, "=Eli");
    zoe.solve(0);
    zoe.begin(1);
    eli.begin(0);
    eli.command(Command::Hint);
    eli.click(WINS[0]);
    eli.press("Next level");
    eli.click(&[0, 0]);
    settle([&mut zoe, &mut eli, &mut teacher]);
    assert_eq!(teacher.grid(), ["=Eli hs", "Zoé wp"]);
    for _ in 0..180 / graphe_live::PING_SECONDS {
        zoe.wait();
    }
    settle([&mut teacher]);
    assert_eq!(teacher.grid(), ["=Eli hs", "Zoé ws"]);

    teacher.send(ResultsCommand::Export);
    assert_says(teacher.download(), "\"'=Eli\",\"1\",\"Level 1\",helped,3,");
    assert_says(teacher.download(), "\"Zoé\",\"2\",\"Level 2\",stuck,");

    let (row, table) = (&teacher.table().rows[1], teacher.address.clone());
    let Cell::Marked(mark) = row.cells[0] else { unreachable!() };
    let replay = teacher.table().replay([row.id, mark.level]).href();
    teacher.go(&replay);
    settle([&mut teacher]);
    teacher.watch();
    assert_eq!((teacher.game().role, teacher.lamps()), (Role::Replay, "lll".into()));
    assert_eq!(teacher.game().back.unwrap().href(), table);
}

#[test]
fn wins_made_offline_follow_from_any_screen() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    zoe.link = Link::Silent;
    zoe.solve(0);
    zoe.reload();
    zoe.go(&teacher.address);
    zoe.answer_as("Zoé");
    zoe.solve(1);
    settle([&mut zoe, &mut teacher]);
    assert_says(&zoe.attendance().report, "2 wins are waiting");
    assert_eq!(teacher.grid(), ["Zoé .."]);

    zoe.link = Link::Up;
    zoe.go("#/");
    zoe.reload();
    settle([&mut zoe, &mut teacher]);
    assert_eq!(teacher.grid(), ["Zoé ww"]);
    teacher.until(|it| it.table().rows[0].presence == Some(Presence::Gone));
    let pack = zoe.home().received[0].route.href();
    zoe.go(&pack);
    assert_says(&zoe.attendance().report, "All your wins have arrived");
}

#[test]
fn a_server_restored_from_an_older_backup_is_sent_the_wins_again() {
    let mut site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    site.stop();
    let files = || std::fs::read_dir(site.folder.path()).unwrap().map(|file| file.unwrap().path());
    let backup: Vec<_> = files().map(|path| (std::fs::read(&path).unwrap(), path)).collect();
    site.start();
    zoe.solve(0);
    zoe.until(|zoe| zoe.attendance().report.contains("All your wins have arrived"));

    site.stop();
    std::fs::remove_dir_all(site.folder.path()).unwrap();
    std::fs::create_dir(site.folder.path()).unwrap();
    for (bytes, path) in backup {
        std::fs::write(path, bytes).unwrap();
    }
    site.start();
    teacher.reload();
    settle([&mut teacher]);
    assert_eq!(teacher.grid(), ["Zoé .."]);
    settle([&mut zoe]);
    zoe.until(|zoe| zoe.attendance().connection == Connection::Up);
    teacher.until(|teacher| teacher.grid() == ["Zoé w."]);
}

#[test]
fn a_teacher_removes_locks_reopens_elsewhere_and_deletes() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    let mut eli = join(&site, 3, &mut teacher, "Eli");
    let eli_id = teacher.table().rows[0].id;
    teacher.ask(RoomCommand::Lock(true));
    teacher.ask(RoomCommand::Remove(eli_id));
    settle([&mut eli]);
    assert_says(&eli.attendance().report, "removed");
    eli.go(&teacher.address);
    eli.answer_as("Eli");
    settle([&mut eli]);
    eli.ask(RoomCommand::Join("Eli".into()));
    assert_says(eli.door().problem.as_ref().unwrap(), "locked");

    teacher.ask(RoomCommand::Invite);
    let Some(Dialog::Share(offers)) = teacher.dialog() else { panic!("no links") };
    let mut laptop = site.visit(4, &offers[1].1.route.as_ref().unwrap().href());
    settle([&mut laptop]);
    assert_eq!((laptop.grid(), &laptop.address), (vec!["Zoé ..".into()], &teacher.address));

    zoe.solve(0);
    laptop.ask(RoomCommand::Delete);
    settle([&mut zoe, &mut teacher]);
    assert!(matches!(laptop.app.view(), View::Lobby(lobby) if lobby.rooms.is_empty()));
    assert_says(teacher.door().problem.as_ref().unwrap(), "deleted");

    // The pupil keeps the levels, and can still hand them in.
    zoe.send(LessonCommand::TypeName("Zoé".into()));
    zoe.send(LessonCommand::HandIn);
    let Some(Dialog::Share(offers)) = zoe.dialog() else { panic!("no hand-in") };
    let hand_in = file("Zoé.txt", &offers[0].1.route.as_ref().unwrap().href());
    teacher.go("#/results/week-1");
    teacher.send(ResultsCommand::Open(vec![hand_in]));
    assert_eq!(teacher.grid(), ["Zoé w."]);
}

#[test]
fn a_corrected_pack_reaches_the_class_and_keeps_its_other_wins() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let (mut zoe, room) = (join(&site, 2, &mut teacher, "Zoé"), teacher.address.clone());
    assert_eq!(teacher.panel().correction, None);
    zoe.solve(0);
    zoe.solve(1);
    teacher.keep_pack(&PACK.replace("tokens = 2", "tokens = 3"));
    teacher.go(&room);
    settle([&mut zoe, &mut teacher]);
    assert_eq!(teacher.panel().correction, Some(1));
    teacher.ask(RoomCommand::Correct);
    settle([&mut zoe, &mut teacher]);
    assert_eq!((teacher.grid(), zoe.levels().levels.won_count()), (vec!["Zoé w.".into()], 1));
    assert!(!zoe.toasts().contains("did not accept"));
}

#[test]
fn a_race_ranks_everyone_and_the_next_begins_with_no_wins() {
    let site = Site::new();
    let mut ann = host(&site, RoomCommand::OpenRace);
    let mut bob = join(&site, 2, &mut ann, "Bob");
    ann.ask(RoomCommand::Join("Ann".into()));
    ann.ask(RoomCommand::Start(0));
    settle([&mut bob]);
    ann.solve(0);
    bob.solve(0);
    bob.solve(1);
    settle([&mut ann, &mut bob]);
    let ranks = ann.attendance().ranks.iter().map(|rank| (&*rank.name, rank.won, rank.is_own));
    assert_eq!(ranks.collect::<Vec<_>>(), [("Bob", 2, false), ("Ann", 1, true)]);

    ann.go("#/room");
    let View::Lobby(lobby) = ann.app.view() else { unreachable!() };
    let course = lobby.packs[0].0.clone();
    ann.ask(RoomCommand::OpenRace(course));
    bob.go(&ann.address);
    settle([&mut bob]);
    bob.ask(RoomCommand::Join("Bob".into()));
    ann.ask(RoomCommand::Start(0));
    settle([&mut bob]);
    assert_eq!((ann.grid(), bob.levels().levels.won_count()), (vec!["Bob ..".into()], 0));
}

#[test]
fn a_race_through_a_chapter_gives_a_phone_and_a_desktop_the_same_start() {
    let site = Site::new();
    let mut ann = site.visit(1, "#/room");
    let View::Lobby(lobby) = ann.app.view() else { unreachable!() };
    let course = lobby.chapters[1].1[1].0.clone();
    ann.ask(RoomCommand::OpenRace(course));
    let [mut bob, mut eve] =
        [(2, "Bob"), (3, "Eve")].map(|(seed, it)| join(&site, seed, &mut ann, it));
    ann.ask(RoomCommand::Start(0));
    settle([&mut bob, &mut eve]);
    eve.device.0.shape.set(1.6);
    bob.begin(2);
    eve.begin(2);
    // A tall screen stretches the drawing, which changes no crossing.
    let stretched = bob.points().into_iter().map(|it| (8 * it.x, 12 * it.y));
    assert!(stretched.eq(eve.points().into_iter().map(|it| (it.x, it.y))));
    assert!(!bob.game().has_hints);
}

#[test]
fn a_correction_reaches_a_pupil_who_is_on_the_level() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let room = teacher.address.clone();
    let [mut zoe, mut eli] =
        [(2, "Zoé"), (3, "Eli")].map(|(seed, it)| join(&site, seed, &mut teacher, it));
    zoe.begin(1);
    eli.begin(0);
    eli.click(&[0]);
    let mut correct = |pack: &str| {
        teacher.keep_pack(pack);
        teacher.go(&room);
        settle([&mut teacher]);
        teacher.ask(RoomCommand::Correct);
    };
    correct(&PACK.replace("tokens = 2", "tokens = 3"));
    settle([&mut zoe, &mut eli]);
    zoe.click(&[0, 1, 2]);
    assert!(zoe.game().ending.is_some(), "three tokens were given");
    assert_eq!(eli.lamps().matches('l').count(), 1, "an unchanged level goes on");

    correct(&PACK[..PACK.rfind("[[level]]").unwrap()]);
    settle([&mut zoe]);
    assert_eq!(zoe.levels().levels.pack.entries.len(), 1);
}

#[test]
fn a_race_waits_counts_down_and_shows_one_order_everywhere() {
    let site = Site::new();
    let mut ann = host(&site, RoomCommand::OpenRace);
    let [mut zoe, mut bob] =
        [(2, "Zoé"), (3, "Bob")].map(|(seed, it)| join(&site, seed, &mut ann, it));
    settle([&mut zoe]);
    let wait = |racer: &Client| racer.door().race.clone().unwrap().1;
    assert_eq!(
        wait(&zoe),
        StartingLine { countdown: None, racers: vec!["Zoé".into(), "Bob".into()] }
    );
    assert_eq!(ann.panel().starting_line, Some(wait(&zoe)));

    ann.ask(RoomCommand::Start(60));
    settle([&mut zoe, &mut bob]);
    let seconds = wait(&zoe).countdown.unwrap();
    zoe.wait();
    assert_eq!(wait(&zoe).countdown, Some(seconds - 1));
    site.alter("UPDATE rooms SET starts = starts - 60000");
    for client in [&mut zoe, &mut bob, &mut ann] {
        client.device.wait(60_000);
        client.wait();
    }
    assert!(!ann.panel().can_take_part);

    // Zoé's own clock says no time at all, and a reload does not help her either.
    bob.device.wait(500_000);
    bob.solve(0);
    settle([&mut bob]);
    site.alter("UPDATE rooms SET starts = starts - 100000");
    zoe.reload();
    zoe.begin(0);
    zoe.click(WINS[0]);
    settle([&mut zoe, &mut bob, &mut ann]);
    assert_says(&zoe.game().ending.as_ref().unwrap().footnotes.join(" "), "race: 2 of 2");
    let rows = ann.table().rows.iter().map(|row| (&*row.name, row.seconds.unwrap() / 100));
    assert!(rows.eq([("Bob", 0), ("Zoé", 1)]));

    site.alter("UPDATE wins SET came_after = 7000");
    for client in [&mut bob, &mut ann] {
        client.reload();
        settle([client]);
    }
    let ranks = bob.attendance().ranks.iter().map(|rank| (rank.place, &*rank.name));
    assert!(ranks.eq([(1, "Zoé"), (1, "Bob")]));
    assert_eq!(ann.grid(), ["Zoé w.", "Bob w."]);
}

#[test]
fn a_host_who_races_is_not_shown_a_rivals_win() {
    let site = Site::new();
    let mut ann = host(&site, RoomCommand::OpenRace);
    let (mut bob, table) = (join(&site, 2, &mut ann, "Bob"), ann.address.clone());
    ann.ask(RoomCommand::Join("Ann".into()));
    ann.ask(RoomCommand::Start(0));
    settle([&mut bob]);
    bob.solve(0);
    ann.go(&table);
    settle([&mut bob, &mut ann]);
    let row = &ann.table().rows[0];
    let Cell::Marked(mark) = row.cells[0] else { panic!("Bob does not lead") };
    let replay = ann.table().replay([row.id, mark.level]).href();
    ann.go(&replay);
    settle([&mut ann]);
    assert_eq!(ann.address, table);
    assert_says(&ann.toasts(), "Win that level yourself");
}

#[test]
fn playing_again_does_not_hide_the_help_that_a_win_took() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    zoe.begin(0);
    zoe.command(Command::Hint);
    zoe.click(WINS[0]);
    zoe.command(Command::Again);
    zoe.click(WINS[0]);
    settle([&mut zoe, &mut teacher]);
    assert_eq!(teacher.grid(), ["Zoé h."]);
}

#[test]
fn a_private_link_asks_before_it_replaces_a_place() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    zoe.solve(0);
    teacher.ask(RoomCommand::Invite);
    let Some(Dialog::Share(offers)) = teacher.dialog() else { panic!("no links") };
    let private = offers[1].1.route.as_ref().unwrap().href();
    zoe.go(&private);
    settle([&mut zoe]);
    assert_says(zoe.door().rival.as_ref().unwrap(), "as Zoé");
    zoe.ask(RoomCommand::TakePlace(false));
    assert_says(&zoe.attendance().report, "You are Zoé");
    assert_eq!(zoe.levels().levels.won_count(), 1);

    zoe.go(&private);
    settle([&mut zoe]);
    zoe.ask(RoomCommand::TakePlace(true));
    zoe.reload();
    settle([&mut zoe]);
    assert_eq!(zoe.grid(), ["Zoé w."]);
}

#[test]
fn the_next_pupil_at_a_computer_starts_afresh() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut computer = join(&site, 2, &mut teacher, "Zoé");
    let list = computer.address.clone();
    computer.solve(0);
    computer.begin(1);
    computer.click(&[0]);
    computer.go(&list);
    settle([&mut computer]);
    computer.send(LessonCommand::Forget);
    computer.go(&teacher.address);
    computer.answer_as("Eli");
    settle([&mut computer]);
    computer.ask(RoomCommand::Join("Eli".into()));
    settle([&mut teacher]);
    assert_eq!(teacher.grid(), ["Eli ..", "Zoé w."]);
    let levels = &computer.levels().levels;
    assert_eq!((levels.won_count(), levels.is_begun(1)), (0, false));
}

#[test]
fn a_pupil_who_is_cut_off_is_told_so_and_can_hand_in() {
    let mut site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    let list = zoe.address.clone();
    assert_eq!(zoe.levels().answers, None);
    zoe.begin(0);
    site.stop();
    zoe.until(|zoe| zoe.game().subtitle.contains("Reconnecting"));
    zoe.click(WINS[0]);
    assert_says(&zoe.game().ending.as_ref().unwrap().footnotes.join(" "), "1 win is waiting");
    zoe.go(&list);
    assert_eq!((zoe.levels().answers, &*zoe.levels().name), (Some(1), "Zoé"));
}

#[test]
fn a_mistyped_code_stays_to_be_corrected() {
    let site = Site::new();
    let mut zoe = site.visit(2, "#/room");
    zoe.ask(RoomCommand::Enter("bcd fgh".into()));
    assert_eq!(zoe.door().mistyped.unwrap().as_str(), "BCDFGH");
}

#[test]
fn twin_levels_count_once_for_each_pupil() {
    let site = Site::new();
    let mut teacher = site.visit(1, "#/");
    let twin = "[[level]]\nid = \"twin\"\ncode = \"null,null,0/1/\"\ntokens = 3\n";
    teacher.keep_pack(&[PACK, twin].concat());
    let View::Mine(mine) = teacher.app.view() else { panic!("the pack was not kept") };
    teacher.ask(RoomCommand::OpenClass(mine.course.clone().unwrap()));
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    zoe.solve(0);
    settle([&mut zoe, &mut teacher]);
    let totals: Vec<_> = teacher.table().columns.iter().map(|column| column.won).collect();
    assert_eq!((teacher.table().rows[0].won, totals), (2, vec![1, 0, 1]));
}

#[test]
fn a_pupil_corrects_a_name_and_keeps_one_row() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zeo");
    zoe.solve(0);
    zoe.ask(RoomCommand::Rename(" Zoé ".into()));
    settle([&mut teacher]);
    assert_eq!(teacher.grid(), ["Zoé w."]);
    assert_eq!((&*zoe.attendance().name, &*zoe.levels().name), ("Zoé", "Zoé"));
}

#[test]
fn whoever_joins_after_a_removal_gets_an_empty_row() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut phone = join(&site, 2, &mut teacher, "Zoé");
    let _eve = join(&site, 3, &mut teacher, "Eve");
    phone.solve(0);
    settle([&mut phone, &mut teacher]);
    let everyone = teacher.table().rows.iter().map(|row| row.id).collect();
    teacher.ask(RoomCommand::RemoveMany(everyone));
    settle([&mut phone]);
    assert_eq!(phone.levels().answers, Some(1), "it can still be handed in");
    phone.go(&teacher.address);
    phone.answer_as("Zoé");
    settle([&mut phone]);
    assert_says(phone.door().invitation.as_ref().unwrap().warning, "start with no wins");
    phone.ask(RoomCommand::Join("Eli".into()));
    settle([&mut teacher]);
    assert_eq!((teacher.grid(), phone.levels().levels.won_count()), (vec!["Eli ..".into()], 0));
}

#[test]
fn leaving_says_what_is_at_stake() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = join(&site, 2, &mut teacher, "Zoé");
    assert!(!zoe.attendance().leaving.contains("not been sent"));
    zoe.link = Link::Silent;
    zoe.solve(0);
    assert_says(&zoe.attendance().leaving, "1 of your wins has not been sent");
    teacher.go("#/room");
    let View::Lobby(lobby) = teacher.app.view() else { unreachable!() };
    assert_says(&lobby.rooms[0].leaving, "To keep control");
}

#[test]
fn with_full_storage_no_room_is_opened_or_joined() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = site.visit(2, &teacher.address);
    settle([&mut zoe]);
    zoe.device.fill(true);
    zoe.ask(RoomCommand::Join("Zoé".into()));
    assert_says(&zoe.toasts(), "could not remember your place");
    settle([&mut teacher]);
    assert_eq!(teacher.grid(), [""; 0]);

    zoe.go("#/room");
    let View::Lobby(lobby) = zoe.app.view() else { unreachable!() };
    let course = lobby.chapters[0].1[0].0.clone();
    zoe.send(Event::Room(RoomCommand::OpenRace(course)));
    assert_says(&zoe.toasts(), "could not remember your place");
    assert!(!zoe.effects.iter().any(|it| matches!(it, Effect::Socket(_, SocketOrder::Open(_)))));
    assert_eq!(zoe.address, "#/room");
}

#[test]
fn a_teachers_orders_wait_in_sight_across_a_reload() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let _zoe = join(&site, 2, &mut teacher, "Zoé");
    teacher.link = Link::Silent;
    teacher.ask(RoomCommand::Lock(true));
    let pupil = teacher.table().rows[0].id;
    teacher.ask(RoomCommand::Remove(pupil));
    teacher.wait();
    assert_eq!((teacher.panel().waiting.len(), teacher.grid().len()), (2, 1));
    teacher.reload();
    assert_says(
        &teacher.door().waiting.join(" "),
        "will be locked when the connection is back. 1 name",
    );

    let table = teacher.address.clone();
    teacher.go("#/");
    teacher.link = Link::Up;
    teacher.reload();
    settle([&mut teacher]);
    let mut late = site.visit(3, &table);
    settle([&mut late]);
    assert_says(late.door().problem.as_ref().unwrap(), "locked");
    teacher.go(&table);
    settle([&mut teacher]);
    assert_eq!((teacher.panel().waiting.len(), teacher.grid().len()), (0, 0));
}

#[test]
fn a_new_code_lets_newcomers_in_and_leaves_pupils_their_place() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let (mut zoe, old_link) = (join(&site, 2, &mut teacher, "Zoé"), teacher.room_link(0));
    teacher.ask(RoomCommand::ChangeCode);
    let typed = RoomCommand::Enter(teacher.panel().invitation.code.unwrap().spaced());
    let mut eli = site.visit(3, &old_link);
    settle([&mut eli]);
    assert_says(eli.door().problem.as_ref().unwrap(), "invitation no longer works");
    eli.ask(typed.clone());
    assert_eq!(eli.door().invitation.as_ref().unwrap().title, "");
    eli.ask(RoomCommand::Join("Eli".into()));
    zoe.ask(typed);
    zoe.answer_as("Zoé");
    for pupil in [&mut eli, &mut zoe] {
        pupil.reload();
        pupil.solve(0);
        settle([pupil, &mut teacher]);
    }
    assert_eq!(teacher.grid(), ["Eli w.", "Zoé w."]);
}

#[test]
fn a_code_runs_out_while_the_link_goes_on_working() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let link = teacher.room_link(0);
    assert_eq!(teacher.panel().minutes_left, Some(graphe_live::CODE_MINUTES));
    site.alter("UPDATE rooms SET entry_until = 0");
    teacher.device.wait(60_000 * u64::from(graphe_live::CODE_MINUTES));
    teacher.wait();
    assert_eq!(teacher.panel().minutes_left, Some(0));
    let [mut zoe, mut eli] =
        [(2, &link), (3, &teacher.address)].map(|(seed, it)| site.visit(seed, it));
    settle([&mut zoe, &mut eli]);
    assert_says(eli.door().problem.as_ref().unwrap(), "renew it");
    zoe.reload();
    settle([&mut zoe]);
    assert_eq!(zoe.door().invitation.as_ref().unwrap().title, "Week 1");
    zoe.ask(RoomCommand::Join("Zoé".into()));
    assert_eq!(zoe.levels().levels.pack.entries.len(), 2);

    teacher.ask(RoomCommand::RenewCode);
    eli.ask(RoomCommand::Enter(teacher.code().into()));
    assert!(eli.door().invitation.is_some());
}

#[test]
fn where_websockets_are_blocked_a_pupil_is_told_and_plays_on() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut zoe = site.visit_by(Link::Filtered, 2, &teacher.room_link(0));
    zoe.until(|zoe| zoe.door().connection == Connection::Polling);
    assert_says(zoe.door().problem.as_ref().unwrap(), "blocks live connections");
    zoe.ask(RoomCommand::Join("Zoé".into()));
    zoe.solve(0);
    settle([&mut zoe, &mut teacher]);
    assert_eq!((teacher.grid(), zoe.levels().answers), (vec!["Zoé w.".into()], Some(1)));
    assert_says(&zoe.attendance().notes[0], "WebSockets");

    zoe.link = Link::Up;
    zoe.until(|zoe| zoe.attendance().connection == Connection::Up);
}

#[test]
fn a_pupil_who_saw_a_solution_is_still_helped_on_another_device() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let mut phone = join(&site, 2, &mut teacher, "Zoé");
    let private = phone.room_link(0);
    phone.link = Link::Silent;
    phone.begin(0);
    phone.device.wait(20_000);
    phone.command(Command::Solve);
    phone.go("#/");
    phone.link = Link::Up;
    phone.reload();
    settle([&mut phone]);

    let mut laptop = site.visit(3, &private);
    settle([&mut laptop]);
    laptop.solve(0);
    settle([&mut laptop, &mut teacher]);
    assert_eq!(teacher.grid(), ["Zoé h."]);
    assert!(matches!(teacher.table().rows[0].cells[0], Cell::Marked(mark) if mark.seconds >= 20));
}

#[test]
fn an_older_edition_is_not_offered_as_a_correction() {
    let site = Site::new();
    let mut teacher = host(&site, RoomCommand::OpenClass);
    let (room, private) = (teacher.address.clone(), teacher.room_link(1));
    let mut laptop = site.visit(2, "#/");
    *laptop.device.0.texts.borrow_mut() = teacher.device.0.texts.borrow().clone();
    teacher.device.wait(60_000);
    teacher.keep_pack(&PACK.replace("tokens = 2", "tokens = 3"));
    teacher.go(&room);
    settle([&mut teacher]);
    assert_eq!(teacher.panel().correction, Some(0));
    teacher.ask(RoomCommand::Correct);
    laptop.go(&private);
    settle([&mut laptop]);
    assert_eq!((laptop.panel().correction, teacher.panel().correction), (None, None));
}
