//! How a live match is shown.

use graphe_core::Localize;
use graphe_levels::{GameKind, Withheld};
use graphe_live::{Code, Presence, Request, Side};
use graphe_pebble::Cause;
use graphe_words::Locale;

use super::bout::Bout;
use super::socket::Socket;
use crate::command::Command;
use crate::connection::Connection;
use crate::midend::view::{BoardView, Button, Ending, GameView, Speech, Tone};
use crate::modes::duel_view;
use crate::route::Route;
use crate::stage::{Role, level_title};
use crate::view::{LiveMatchView, Plate, View};

pub fn view<'a>(bout: &'a Bout, code: Code, socket: &Socket, words: Locale) -> LiveMatchView<'a> {
    let flashback = bout.review.flashback.as_ref();
    let progress = match bout.to_move() {
        Some(_) => words.match_turn(bout.game.position().turns() + 1),
        None => words.match_over().to_owned(),
    };
    let refusal = bout.refusal.as_ref().map(|refusal| refusal.localize(words));
    let refusal = refusal.map(|why| Speech::new(Tone::Warning, why));
    let game = GameView {
        game: GameKind::Pebble,
        role: if bout.side.is_some() { Role::Match } else { Role::Spectator },
        title: level_title(&bout.entry, words).to_owned(),
        subtitle: format!("{} · {progress}", code.spaced()),
        back: Some(&Route::Home),
        labels: &bout.entry.labels,
        withheld: Withheld::default(),
        has_instructions: false,
        board: BoardView::Lamps(duel_view::board(&bout.game, flashback, bout.refusal.as_ref())),
        can_undo: bout.undone().is_some(),
        can_redo: false,
        can_restart: false,
        coach: refusal.into_iter().chain(speech(bout, socket, words)).collect(),
        ending: ending(bout, socket, words).filter(|_| flashback.is_none()),
    };
    let own = bout.side.unwrap_or(Side::Host);
    let plate = |side: Side| {
        let seated = bout.state.players[side as usize].as_ref();
        let is_known = socket.connection == Connection::Up && Some(side) != bout.side;
        Plate {
            name: seated.map(|it| it.name.clone()).unwrap_or_default(),
            player: bout.state.series.player(side),
            score: bout.state.series.score[side as usize],
            presence: seated.filter(|_| is_known).map(|it| it.presence),
            is_to_move: bout.to_move() == Some(side),
        }
    };
    LiveMatchView {
        game: View::Game(Box::new(game)),
        plates: [own, own.other()].map(plate),
        connection: socket.connection,
        spectators: bout.state.spectators,
        is_own_turn: bout.is_own_turn() && bout.name(Side::Guest).is_some(),
        is_unsent: bout.request().is_some(),
        can_resign: bout.side.is_some()
            && bout.to_move().is_some()
            && bout.name(Side::Guest).is_some(),
    }
}

fn speech(bout: &Bout, socket: &Socket, words: Locale) -> Option<Speech> {
    if let Some(flashback) = &bout.review.flashback {
        let mut speech = flashback.speech(words);
        let challenger = bout.state.series.challenger.filter(|&side| Some(side) != bout.side);
        if let Some(name) = challenger.and_then(|side| bout.name(side)) {
            speech.text = [speech.text, words.live_rematch_offered(&name)].join(" ");
        }
        return Some(speech);
    }
    let say = |text: &str| Speech::new(Tone::Turn, text);
    let is_unsent = bout.request().is_some();
    let is_resigning = socket.is_asking(&Request::Resign(bout.state.series.round));
    match socket.connection {
        _ if bout.winner.is_some() => return None,
        Connection::Down(refusal) => {
            let why = socket.connection.trouble(words).filter(|_| refusal.is_some());
            let what =
                if is_unsent || is_resigning { words.live_unsent() } else { words.live_stale() };
            let text = [why.as_deref().unwrap_or(words.line_lost()), what].join(" ");
            return Some(
                Speech::new(Tone::Warning, text)
                    .offering(Button::icon(words.retry(), Command::Retry)),
            );
        }
        _ if is_unsent || is_resigning => {
            return Some(Speech::new(Tone::Lesson, words.live_sending()));
        }
        _ => {}
    }
    let mover = bout.to_move()?;
    let choices = bout.game.rules().choices(bout.game.position()).len();
    let whose = match bout.name(mover) {
        Some(name) if !bout.is_own_turn() => words.live_turn_of(&name),
        _ => words.seat_turn("you"),
    };
    let prompt = words.match_prompt(choices, &whose);
    let presence = bout.state.players[mover as usize].as_ref().map(|seated| seated.presence);
    Some(match bout.name(Side::Guest) {
        None => {
            let text =
                if bout.is_own_turn() { words.live_alone_to_move() } else { words.live_alone() };
            Speech::new(Tone::Lesson, text)
                .offering(Button::worded(words.live_invite(), Command::Share))
        }
        _ if bout.side.is_none() => say(&[words.match_watching(), &prompt].join(" ")),
        _ if presence == Some(Presence::Gone) && !bout.is_own_turn() => {
            say(&[&prompt, words.live_can_wait()].join(" "))
        }
        _ => say(&prompt),
    })
}

fn ending(bout: &Bout, socket: &Socket, words: Locale) -> Option<Ending> {
    let (winner, series) = (bout.winner?, &bout.state.series);
    let name = |side| bout.name(side).unwrap_or_else(|| words.seat_name("friend"));
    let (has_lost, loser) = (bout.side == Some(winner.other()), name(winner.other()));
    let cause = bout.game.rules().outcome(bout.game.position()).map(|outcome| outcome.cause);
    let details = match (cause, has_lost) {
        (None, true) => words.live_you_resigned().to_owned(),
        (None, false) => words.live_resigned(&loser),
        (Some(Cause::Blocked), true) => words.seat_blocked("you"),
        (Some(Cause::Blocked), false) => words.live_blocked(&loser),
        (Some(Cause::PutOutTooMuch), true) => words.seat_put_out_too_many("you"),
        (Some(Cause::PutOutTooMuch), false) => words.live_put_out_too_many(&loser),
    };
    let has_asked = bout.side.is_some() && series.challenger == bout.side
        || socket.is_asking(&Request::Rematch(series.round));
    let mut buttons = vec![Button::icon(words.match_new(), Command::NewMatch)];
    let remark = match (bout.side, series.challenger) {
        (Some(side), _) if has_asked => Some(words.live_rematch_waits(&name(side.other()))),
        (_, Some(challenger)) => Some(words.live_rematch_offered(&name(challenger))),
        (_, None) => None,
    };
    if bout.side.is_some() && !has_asked {
        buttons.push(Button::primary(words.match_rematch(), Command::Rematch));
    }
    let review = &bout.review;
    Some(Ending {
        title: if bout.side == Some(winner) {
            words.seat_wins("you")
        } else {
            words.live_wins(&name(winner))
        },
        details,
        review: cause.map(|_| duel_view::review(review.point.as_ref(), review.has_failed, words)),
        remarks: remark.into_iter().collect(),
        buttons,
        ..Ending::default()
    })
}
