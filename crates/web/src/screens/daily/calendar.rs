//! A month of results. Each day that has come opens its puzzles.

use graphe_play::{Daily, DailyCommand, DailyKind, Day, DayMark};

use crate::platform::dom::{El, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;
use crate::ui::{day_mark, icon_button, icons};

pub fn calendar(daily: &Daily) -> El {
    let (words, first) = (words(), daily.month[0].0);
    let turn = |icon, label, name: &str, to: Day, is_possible: bool| {
        let button = icon_button(icon, label, sending(DailyCommand::ShowMonth(to)));
        button.set_bool("aria-disabled", !is_possible);
        button.attr("name", name)
    };
    let next = Day(first.month().end);
    let head = el("div month")
        .child(turn(icons::BACK, words.daily_earlier(), "earlier", first.before(1), first.0 > 0))
        .child(el("h2").attr("aria-live", "polite").text(&first.month_in_words(words)))
        .child(turn(icons::FORWARD, words.daily_later(), "later", next, next <= daily.today));
    let weekdays = words
        .weekdays()
        .lines()
        .map(|name| el("span weekday").attr("aria-hidden", "true").text(name));
    let days = el("div days")
        .children(weekdays)
        .children((1..first.weekday()).map(|_| el("span")))
        .children(daily.month.iter().map(|(day, marks)| cell(*day, marks, daily)));
    let key = |mark: El, name: &str| el("li").child(mark).child(el("span").text(name));
    let legend = el("ul figure key")
        .children(DailyKind::ALL.map(|kind| key(day_mark(kind, true, false), kind.title(words))))
        .child(key(day_mark(DailyKind::ALL[0], true, true), words.daily_legend_extra()));
    el("section card calendar").label(words.daily_calendar()).child(head).child(days).child(legend)
}

fn cell(day: Day, marks: &[DayMark; 3], daily: &Daily) -> El {
    let (words, mut label) = (words(), day.in_words(words()));
    // As its label has it, which is "1er" in French: voice control goes by what is shown.
    let digits = day.date()[2].to_string();
    let number = label.split_whitespace().find(|word| word.starts_with(&digits));
    let number = number.unwrap_or(&digits).to_owned();
    if day > daily.today {
        return el("span date future").attr("aria-hidden", "true").text(&number);
    }
    let marks = || DailyKind::ALL.into_iter().zip(marks.iter().copied());
    let won: Vec<_> = marks()
        .filter(|(_, mark)| *mark != DayMark::Open)
        .map(|(kind, _)| kind.title(words))
        .collect();
    if !won.is_empty() {
        label.extend([", ", &words.daily_won(&won.join(", "))]);
    }
    let dots =
        marks().map(|(kind, mark)| day_mark(kind, mark != DayMark::Open, mark == DayMark::Extra));
    let cell = el("button date")
        .attr("type", "button")
        .attr("name", &day.to_string())
        .label(&label)
        .on_click(sending(DailyCommand::ShowDay(day)))
        .child(el("span").text(&number))
        .child(el("span marks").children(dots));
    cell.set_bool("aria-pressed", day == daily.day);
    if day == daily.today { cell.attr("aria-current", "date") } else { cell }
}
