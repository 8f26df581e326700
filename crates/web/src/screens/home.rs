//! The first screen: one tap from a board.

use graphe_levels::GameKind;
use graphe_levels::isolate_label;
use graphe_play::{
    Campaign, DailyKind, Event, Home, ReceivedPack, RoomListing, RoomRoute, Route, Setting, Shelf,
};
use graphe_words::Locale;

use crate::boards::posters::poster;
use crate::platform::dom::{El, el};
use crate::platform::events::sending;
use crate::platform::players;
use crate::platform::preferences::words;
use crate::ui::{
    Draw, button, copies, day_mark, game_summary, icon_link, icons, link_button, progress_bar,
    room_summary,
};

const DESIGNERS_SITE: &str = "https://neamar.fr/";

impl Draw for Home {
    fn draw(&self) -> El {
        let words = words();
        let tools = el("header bar")
            .child(language_button())
            .child(icon_link(icons::HELP, words.help_title(), &Route::Help))
            .child(icon_link(icons::SETTINGS, words.settings_title(), &Route::Settings));
        let modes = [
            (icons::ENDLESS, words.endless_title(), Route::Endless),
            (icons::EDIT, words.mine_title(), Route::Shelf(Shelf::Mine)),
            (icons::CODE, words.code_title(), Route::Code),
            (icons::CHART, words.statistics_title(), Route::Statistics),
        ];
        let modes = modes.iter().map(|(icon, text, route)| link_button(*icon, text, route));
        let counts = [el("small players"), el("small players")];
        let cards: Vec<El> = self
            .campaigns
            .iter()
            .zip(&counts)
            .map(|(campaign, count)| game_card(campaign, count))
            .collect();
        players::fetch(move |numbers| {
            for (count, number) in counts.iter().zip(numbers) {
                if number > 0 {
                    count.set_text(&words.home_players(number));
                }
            }
        });
        el("main page home")
            .child(tools)
            .child(
                el("div masthead")
                    .child(el("h1").text("Graphe"))
                    .child(el("p").text(words.home_tagline())),
            )
            .children(self.player.as_deref().map(player))
            .children(in_progress(self))
            .children(self.rooms.as_deref().filter(|rooms| !rooms.is_empty()).map(rooms))
            .children((!self.received.is_empty()).then(|| received(&self.received)))
            .child(el("div games").children(cards))
            .child(today(self))
            .children(self.rooms.is_some().then(together))
            .child(el("nav modes").label(words.home_more()).children(modes))
            .children(
                self.is_at_risk.then(|| el("p figure at-risk").text(words.store_seven_days())),
            )
            .child(copies::install_button())
            .child(
                el("p credit")
                    .child(el("span").text(&[words.home_credit(), " "].concat()))
                    .child(
                        el("a")
                            .attr("href", DESIGNERS_SITE)
                            .attr("rel", "noreferrer")
                            .text("Neamar"),
                    )
                    .child(el("span").text("."))
                    .child(el("span offline").text(words.home_offline())),
            )
    }
}

/// Says who is playing, on a browser that several share.
fn player(name: &str) -> El {
    let words = words();
    let text = if name.is_empty() {
        words.who_change().to_owned()
    } else {
        words.who_playing(&*isolate_label(name))
    };
    el("div row minor")
        .child(button(icons::PEOPLE, &text, sending(Event::ChangePlayer)).class("change-player"))
}

/// Goes round the languages.
fn language_button() -> El {
    let next = Locale::all().skip_while(|&locale| locale != words()).nth(1).unwrap_or_default();
    button(icons::GLOBE, next.language_name(), sending(Event::Set(Setting::Language(Some(next)))))
        .class("language")
        .attr("lang", next.tag())
}

/// Continue, for the game that was played last, and the way to the others.
fn in_progress(home: &Home) -> Option<El> {
    let latest = home.latest.as_ref().and_then(|game| {
        let go_on = el("span button go-on")
            .child(icons::PLAY.draw())
            .child(el("span").text(words().resume()));
        Some(
            game_summary("a card continue", game)
                .attr("href", &game.route.as_ref()?.href())
                .child(go_on),
        )
    });
    let others = match (&latest, home.others) {
        (None, 0) => return None,
        (Some(_), 1..) => words().unfinished_others(home.others),
        _ => words().unfinished_title().to_owned(),
    };
    let others = el("a others").attr("href", &Route::Unfinished.href()).text(&others);
    Some(el("section in-progress").label(words().unfinished_title()).children(latest).child(others))
}

fn rooms(rooms: &[RoomListing]) -> El {
    let rows = rooms.iter().map(|room| room_summary("a card", room));
    el("nav unfinished").label(words().lobby_rooms()).children(rows)
}

fn together() -> El {
    let lines = el("span lines")
        .child(el("strong").text(words().lobby_title()))
        .child(el("span figure").text(words().lobby_pitch()));
    el("a card summary together")
        .attr("href", &Route::Live(RoomRoute::Lobby).href())
        .child(icons::PEOPLE.draw())
        .child(lines)
}

fn received(packs: &[ReceivedPack]) -> El {
    let row = |ReceivedPack { title, won: [won, total], route }: &ReceivedPack| {
        let title =
            el("strong").text(if title.is_empty() { words().pack_untitled() } else { title });
        el("a card summary received")
            .attr("href", &route.href())
            .child(icons::BOOK.draw())
            .child(el("span lines").child(title).child(progress_bar(*won, *total)))
    };
    el("nav unfinished").label(words().home_received()).children(packs.iter().map(row))
}

fn today(Home { today: (day, won), .. }: &Home) -> El {
    let marks =
        DailyKind::ALL.into_iter().zip(won).map(|(kind, &is_won)| day_mark(kind, is_won, false));
    let marks = el("span marks")
        .attr("role", "img")
        .label(&words().home_today_won(won.iter().filter(|&&it| it).count()))
        .children(marks);
    let lines = el("span lines")
        .child(el("strong").text(words().home_today()))
        .child(el("span figure").text(&day.in_words(words())));
    el("a card summary today")
        .attr("href", &Route::Daily.href())
        .child(icons::CALENDAR.draw())
        .child(lines)
        .child(marks)
}

fn game_card(campaign: &Campaign, players: &El) -> El {
    let (game, words) = (campaign.game, words());
    let (pitch, others) = match game {
        GameKind::Pebble => (
            words.home_lamps_pitch(),
            [
                (icons::PEOPLE, words.match_title(), Shelf::Duels),
                (icons::STAR, words.problems_tab(), Shelf::Problems),
            ],
        ),
        GameKind::Untangle => (
            words.home_pins_pitch(),
            [
                (icons::KNOT, words.knots_title(), Shelf::Knots),
                (icons::CROSSING, words.fewest_title(), Shelf::Crossings),
            ],
        ),
    };
    let others = others.map(|(icon, text, shelf)| link_button(icon, text, &Route::Shelf(shelf)));
    let onward = match campaign.number {
        Some(number) if campaign.is_begun => words.level_number(number),
        _ => words.play().to_owned(),
    };
    let buttons = el("div row")
        .child(link_button(icons::PLAY, &onward, &campaign.onward).class("primary"))
        .child(
            link_button(icons::LEVELS, words.home_levels(), &Route::Shelf(Shelf::Campaign(game)))
                .class("levels"),
        );
    let about = el("div words")
        .child(el("h2").text(game.name()))
        .child(el("p").text(pitch))
        .child(progress_bar(campaign.won, campaign.total))
        .holding(players);
    el("section card game")
        .attr("data-game", game.letter())
        .child(poster(game))
        .child(about)
        .child(buttons)
        .child(el("div row variants").children(others))
}
