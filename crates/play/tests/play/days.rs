//! The daily puzzle, around midnight.

use graphe_play::*;

use crate::device::{DAY, Device};
use crate::tab::*;

fn daily(tab: &Tab) -> (String, DailyGame) {
    let Page::Daily(page) = tab.page() else { panic!() };
    (page.today.to_string(), page.games[0].clone())
}

fn solve(tab: &mut Tab) {
    tab.command(Command::Solve);
    tab.watch();
    assert!(tab.game().ending.is_some());
}

#[test]
fn a_puzzle_begun_before_midnight_keeps_the_streak_and_is_offered_after() {
    let mut tab = Tab::alone("#/daily/a/2026-12-24");
    solve(&mut tab);
    tab.go("#/daily/a/2026-12-25");
    tab.command(Command::Hint);
    tab.go("#/daily");
    assert!(tab.ring(Alarm::Midnight));
    let (today, standing) = daily(&tab);
    assert_eq!(
        (today.as_str(), standing.streak, standing.offers_yesterday),
        ("2026-12-26", 1, true)
    );
    assert_eq!(tab.effects.last(), Some(&Effect::SetAlarm(Alarm::Midnight, DAY as u32 - 1)));
    tab.go("#/daily/a/2026-12-25");
    solve(&mut tab);
    tab.go("#/daily");
    assert_eq!((daily(&tab).1.streak, daily(&tab).1.offers_yesterday), (2, false));
}

#[test]
fn a_device_that_slept_through_midnight_shows_today_on_waking() {
    let mut tab = Tab::alone("#/daily");
    tab.send(Event::Hidden(true));
    tab.device.wait(DAY);
    tab.send(Event::Hidden(false));
    assert_eq!(daily(&tab).0, "2026-12-26");
    assert!(tab.effects.contains(&Effect::Redraw));
}

#[test]
fn a_puzzle_left_for_days_goes_on_but_mends_no_streak() {
    let mut tab = Tab::alone("#/daily/a/2026-12-25");
    tab.click(&[tab.lamps().find('r').unwrap()]);
    let lamps = tab.lamps();
    tab.device.wait(2 * DAY);
    tab.reload();
    assert_eq!(tab.lamps(), lamps);
    assert_says(&tab.coach(), "too old to count");
    tab.travel(Travel::Restart);
    solve(&mut tab);
    assert!(matches!(&tab.device.wins()[..], [key] if key.starts_with("custom/a/")));
}

#[test]
fn a_shared_daily_counts_for_whoever_wins_it() {
    let link = Tab::alone("#/daily/b/2026-12-25").share(0);
    let mut friend = Tab::open(&Device::new(2), &link);
    solve(&mut friend);
    assert_eq!(friend.device.wins(), ["daily/b/20812"]);
}
