//! Live classes and races.

use graphe_levels::{Pack, SavedGame, stored};
use graphe_live::{Access, Activity, ClassState, Notice, Presence, Refusal, Request};

use crate::harness::{CAKE, Host, LESSON, answer, cake, key, open_class, pack, saved, turn};

fn read(text: &str) -> Pack {
    stored::decode(text).0
}

fn win() -> SavedGame {
    cake(&[0, 1, 2])
}

#[test]
fn each_key_sees_only_its_part_of_a_class() {
    let host = Host::new();
    let (mut teacher, code) = host.open("teacher", open_class(LESSON));
    let (mut zoe, joined) = host.join(code, "Zoe");
    let (mut max, other) = host.join(code, "Max");
    let (mut visitor, visit) = host.enter(code, "visitor");
    let whole = host.enter(code, "teacher").1;
    assert_eq!([&whole, &other, &visit].map(|it| it.pupils.len()), [2, 1, 0]);
    let packs = [&whole, &joined, &visit].map(|it| read(&it.welcome.pack));
    assert!(packs.iter().all(|it| it.identity() == pack(LESSON).identity()));
    assert!(packs[0].entries[1].solution.is_some() && packs[1].entries[1].solution.is_none());
    assert_eq!((packs[2].entries.len(), &packs[2].title), (0, &packs[0].title));

    let (pupil, level) = (joined.pupils[0].id, win().level);
    let activity = Some(Activity { level, is_stuck: true });
    zoe.send(Request::Busy(activity));
    teacher.pupil_where(|row| row.id == pupil && row.activity == activity);
    zoe.send(answer(&win()));
    assert_eq!(teacher.pupil_where(|row| !row.wins.is_empty()).wins[0].moves, 3);
    assert_eq!((max.news(), visitor.news()), (vec![], vec![]));
    let game = Some(stored::encode(&win()));
    assert_eq!(
        teacher.ask(Request::Replay { pupil, level }),
        Notice::Replay { pupil, level, game }
    );

    let teachers = [Request::Replay { pupil, level }, Request::Remove(pupil), Request::Lock(true)];
    for request in teachers.into_iter().chain([Request::Correct(saved(CAKE)), Request::Delete]) {
        assert_eq!(max.refusal(request.clone()), Refusal::Forbidden);
        assert_eq!(visitor.refusal(request), Refusal::Forbidden);
    }
    assert_eq!(visitor.refusal(answer(&win())), Refusal::Forbidden);
    drop(zoe);
    assert_eq!(teacher.pupil_where(|row| row.presence == Presence::Gone).activity, None);
    max.send(turn(0, &[0]));
    assert_eq!(max.end(), Refusal::Malformed);
}

#[test]
fn the_best_true_win_stays() {
    let host = Host::new();
    let code = host.open("teacher", open_class(CAKE)).1;
    let mut zoe = host.join(code, "Zoe").0;
    let level = win().level;
    assert_eq!(zoe.refusal(answer(&cake(&[0, 1]))), Refusal::NoWin(level));
    assert_eq!(zoe.refusal(answer(&SavedGame { level: 7, ..win() })), Refusal::NoWin(7));
    let restarted = |times: usize| {
        let steps = format!("steps {}0", "r ".repeat(times));
        let text = stored::encode(&win()).replace("steps 0", &steps);
        Request::Answer(text.replace("cursor 3", &format!("cursor {}", times + 3)))
    };
    assert_eq!(zoe.refusal(restarted(20_000)), Refusal::NoWin(level));
    let mut helped = win();
    helped.attempt.hinted = true;
    for (request, is_helped) in
        [(answer(&helped), true), (restarted(100), false), (answer(&helped), false)]
    {
        let Notice::Pupil(row) = zoe.ask(request) else { panic!() };
        assert_eq!((row.wins.len(), row.wins[0].is_helped), (1, is_helped));
    }
}

#[test]
fn in_a_race_the_first_win_stays() {
    let host = Host::new();
    let code = host.open("host", Request::OpenClass { pack: saved(CAKE), is_race: true }).1;
    let mut zoe = host.join(code, "Zoe").0;
    for seconds in [40, 2] {
        let mut game = win();
        game.attempt.seconds = seconds;
        let Notice::Pupil(row) = zoe.ask(answer(&game)) else { panic!() };
        assert_eq!(row.wins[0].seconds, 40);
    }
}

#[test]
fn closing_one_tab_shows_what_the_other_is_on() {
    let host = Host::new();
    let (mut teacher, code) = host.open("teacher", open_class(LESSON));
    let (mut first, mut second) = (host.join(code, "Zoe").0, host.enter(code, "Zoe").0);
    let on = |level| Some(Activity { level, is_stuck: false });
    first.send(Request::Busy(on(1)));
    teacher.pupil_where(|row| row.activity == on(1));
    second.send(Request::Busy(on(2)));
    teacher.pupil_where(|row| row.activity == on(2));
    drop(second);
    assert_eq!(teacher.pupil_where(|row| row.activity != on(2)).activity, on(1));
}

#[test]
fn a_pupil_who_returns_sends_every_answer_at_once() {
    let level = |tokens| format!("[[level]]\ncode = 'null,null,0/1/'\ntokens = {tokens}\n");
    let (host, toml) = (Host::new(), (3..203).map(level).collect::<String>());
    let too_many = open_class(&(toml.clone() + CAKE));
    assert_eq!(host.hello(None, &key("teacher")).refusal(too_many), Refusal::Unfit);
    let code = host.open("teacher", open_class(&toml)).1;
    let (mut zoe, won) = (host.join(code, "Zoe").0, win());
    for entry in pack(&toml).entries {
        zoe.send(answer(&SavedGame { level: entry.fingerprint(), ..won.clone() }));
    }
    for count in 1..=200 {
        assert!(matches!(zoe.next(), Notice::Pupil(row) if row.wins.len() == count));
    }
}

#[test]
fn a_teacher_locks_corrects_removes_and_deletes() {
    let host = Host::new();
    let (mut teacher, code) = host.open("teacher", open_class(LESSON));
    let (mut zoe, joined) = host.join(code, "Zoe-the-first");
    let id = joined.pupils[0].id;
    zoe.ask(answer(&win()));

    let locked = Notice::Class(ClassState { is_race: false, is_locked: true });
    assert_eq!((teacher.ask(Request::Lock(true)), zoe.next()), (locked.clone(), locked));
    let mut late = host.enter(code, "late").0;
    assert_eq!(late.refusal(Request::Join("Late".to_owned())), Refusal::Locked);
    assert_eq!(host.join(code, "Zoe-the-first").1.pupils[0].id, id);
    teacher.ask(Request::Lock(false));

    for (toml, wins) in [(LESSON.replace("tokens = 3", "tokens = 4"), 0), (LESSON.to_owned(), 1)] {
        teacher.send(Request::Correct(saved(&toml)));
        assert_eq!([teacher.arrival(), zoe.arrival()].map(|it| it.pupils[0].wins.len()), [wins; 2]);
    }

    assert!(host.has_on_disk("Zoe-the-first") && host.has_on_disk("steps 0 1 2"));
    assert_eq!(teacher.ask(Request::Remove(id)), Notice::Left(id));
    assert!(!host.has_on_disk("Zoe-the-first") && !host.has_on_disk("steps 0 1 2"));
    assert_eq!(zoe.end(), Refusal::Removed);
    assert_eq!(host.hello(Some(code), &key("Zoe-the-first")).end(), Refusal::Removed);
    assert!(host.join(code, "Max-the-next").1.pupils[0].id > id);

    assert!(host.has_on_disk("Semaine 1") && !host.has_on_disk(&key("teacher")));
    teacher.send(Request::Delete);
    assert_eq!([teacher.end(), late.end()], [Refusal::NoRoom; 2]);
    for text in ["Semaine 1", "Max-the-next", code.as_str()] {
        assert!(!host.has_on_disk(text), "{text}");
    }
}

#[test]
fn racers_see_each_other_and_the_host_may_race() {
    let host = Host::new();
    let (mut ann, code) = host.open("Ann", Request::OpenClass { pack: saved(CAKE), is_race: true });
    ann.send(Request::Join("bob".to_owned()));
    assert_eq!(ann.arrival().welcome.access, Access::Class { is_host: true, pupil: Some(1) });
    let (mut bob, arrival) = host.join(code, "Bob");
    assert_eq!(arrival.pupils.iter().map(|it| &it.name).collect::<Vec<_>>(), ["bob", "Bob 2"]);
    assert_eq!(host.enter(code, "visitor").1.pupils, []);
    ann.send(answer(&win()));
    bob.pupil_where(|row| row.id == 1 && row.wins.len() == 1);
    ann.send(Request::Remove(1));
    assert_eq!(bob.next(), Notice::Left(1));
    assert_eq!(ann.arrival().welcome.access, Access::Class { is_host: true, pupil: None });
}
