//! What is known of a match beside its moves, and how it is shown.

use graphe_core::Game;
use graphe_jobs::TurningPoint;
use graphe_levels::{Opponent, Terms};
use graphe_pebble::{Cause, Duel, Player, Refusal, State};
use graphe_words::Locale;

use crate::game::command::{Command, Travel};
use crate::game::ending;
use crate::game::mode::Session;
use crate::game::view::{Button, Ending, Lamp, LampsView, Look, Speech, Tone, player_number};
use crate::lamps::lighting;
use crate::matches;
use crate::matches::Seat;
use crate::progress::games;
use crate::stage::Role;
use crate::tab::effect::Effect;
use crate::tab::outlet::Outlet;

/// The turn at which a match was lost. Showing it changes nothing in the match.
pub struct Flashback {
    pub game: Game<Duel>,
    pub turn: usize,
    /// The clicks that would have won.
    pub better: Vec<usize>,
}

impl Flashback {
    /// `game` at its turning `point`, if it has one.
    pub fn of(game: &Game<Duel>, point: Option<&TurningPoint>) -> Option<Self> {
        let TurningPoint::At { turn, click, better } = point?.clone() else { return None };
        let mut game = game.clone();
        game.seek(game.cursor() - (game.move_count() - click));
        Some(Self { game, turn, better })
    }

    pub fn speech(&self, words: Locale) -> Speech {
        Speech::new(Tone::Turn, words.match_better(self.turn))
            .offering(Button::icon(words.match_to_end(), Command::ToEnd))
    }
}

pub struct Table {
    pub terms: Terms,
    pub role: Role,
    /// The match as a link has it, where that differs from this browser's.
    pub other_line: Option<Game<Duel>>,
    /// Whether the worker gave no answer to the last question.
    pub has_failed: bool,
    /// Whether the strongest computer solved its last position exactly.
    pub sees_the_end: Option<bool>,
    pub turning_point: Option<TurningPoint>,
    pub flashback: Option<Flashback>,
}

impl Table {
    pub fn new(terms: Terms, role: Role, other_line: Option<Game<Duel>>) -> Self {
        Self {
            terms,
            role,
            other_line,
            has_failed: false,
            sees_the_end: None,
            turning_point: None,
            flashback: None,
        }
    }

    pub fn seat(&self, player: Player) -> Seat {
        Seat::of(self.terms, self.role, player)
    }

    pub fn is_by_link(&self) -> bool {
        self.terms.opponent == Opponent::ByLink
    }

    /// Whether a spectator may be one of the players, on another device.
    pub fn has_free_seat(&self, session: &Session<Duel>) -> bool {
        self.role == Role::Spectator
            && self.is_by_link()
            && !session.file.is_finished()
            && !session.game.can_redo()
    }

    /// What the other player has made or seen is not this one's to take back, and neither is a
    /// result that both count.
    pub fn allows(&self, travel: Travel, Session { game, file, .. }: &Session<Duel>) -> bool {
        match travel {
            _ if self.role == Role::Spectator => true,
            Travel::Redo => true,
            Travel::Restart | Travel::Back(_) => !self.is_by_link(),
            Travel::Undo => {
                game.cursor() > file.saved.side.settled as usize
                    && !(self.is_by_link() && file.is_finished())
            }
        }
    }

    fn shown<'a>(&'a self, session: &'a Session<Duel>) -> &'a Game<Duel> {
        self.flashback.as_ref().map_or(&session.game, |flashback| &flashback.game)
    }
}

pub fn board<'a>(
    game: &'a Game<Duel>,
    flashback: Option<&'a Flashback>,
    refusal: Option<&Refusal>,
) -> LampsView<'a> {
    let game = flashback.map_or(game, |flashback| &flashback.game);
    let (duel, position) = (game.rules(), game.position());
    let nodes = 0..duel.level().node_count();
    let mut looks: Vec<Look> = nodes.clone().map(|node| position.state(node).into()).collect();
    for node in duel.choices(position) {
        looks[node] = Look::Ready;
    }
    LampsView {
        level: duel.level(),
        looks,
        owners: nodes.map(|node| position.lit_by(node)).collect(),
        turn: Some(position.player()),
        lit: position.lit_count(),
        tokens: duel.tokens(),
        suggested: flashback.map(|flashback| flashback.better.clone()).unwrap_or_default(),
        culprits: lighting::culprits(refusal),
        branch: Vec::new(),
        latest: matches::turns(game).pop().filter(|_| flashback.is_none()).unwrap_or_default(),
    }
}

/// Makes a click heard, or its refusal.
pub fn tell_click(table: &Table, node: usize, session: &Session<Duel>, out: &mut Outlet<'_>) {
    if let Some(refusal) = &session.refusal {
        return lighting::tell_refusal(node, refusal, out);
    }
    let (Session { game, file, .. }, position) = (session, session.game.position());
    let (state, owner) = (position.state(node), position.lit_by(node));
    out.sound(lighting::sound(state, position.lit_count(), file.is_finished()));
    let mover = owner.filter(|_| state == State::Lit).unwrap_or(position.player());
    let lamp = Lamp {
        level: game.rules().level(),
        labels: &file.stage.entry.labels,
        node,
        look: state.into(),
        owner,
    };
    let name = out.prefs.words.seat_name(table.seat(mover).selector());
    out.emit(Effect::Announce(format!("{name}. {}", lamp.describe(out.prefs.words))));
}

pub fn progress(table: &Table, session: &Session<Duel>, words: Locale) -> String {
    let game = table.shown(session);
    if matches::is_over(game) {
        words.match_over().to_owned()
    } else {
        words.match_turn(game.position().turns() + 1)
    }
}

pub fn speech(table: &Table, session: &Session<Duel>, words: Locale) -> Option<Speech> {
    let Session { game, file, .. } = session;
    let say = |text: &str| Speech::new(Tone::Turn, text);
    if let Some(flashback) = &table.flashback {
        return Some(flashback.speech(words));
    }
    if let Some(divergence) = divergence(table, session, words) {
        return Some(divergence);
    }
    let seat = table.seat(game.position().player());
    let prompt = words.match_prompt(
        game.rules().choices(game.position()).len(),
        &words.seat_turn(seat.selector()),
    );
    let mut speech = match seat {
        _ if file.is_finished() => return None,
        _ if table.role == Role::Spectator => {
            let mut speech = say(&[words.match_watching(), &prompt].join(" "));
            let label = words.match_take_seat(player_number(matches::own_player(table.terms)));
            speech.offer =
                table.has_free_seat(session).then(|| Button::worded(label, Command::TakeSeat));
            speech
        }
        _ if table.has_failed => Speech::new(Tone::Warning, words.no_answer())
            .offering(Button::worded(words.retry(), Command::Retry)),
        Seat::Friend if games::is_unsent(&file.saved) => {
            say(words.match_waiting()).offering(Button::worded(words.match_send(), Command::Share))
        }
        Seat::Friend => say(words.match_sent())
            .offering(Button::worded(words.match_send_again(), Command::Share)),
        Seat::Computer(_) => say(&prompt),
        Seat::You | Seat::Numbered(_) => {
            let aside = match table.sees_the_end {
                _ if file.saved.side.invited => Some(words.match_rule()),
                _ if file.has_counted && !table.is_by_link() => Some(words.match_counted()),
                Some(true) => Some(words.match_exact()),
                Some(false) => Some(words.match_bounded()),
                None => None,
            };
            say(&aside.map_or(prompt.clone(), |aside| [&prompt, aside].join(" ")))
        }
    };
    if table.role == Role::Match && matches::can_swap_sides(&file.saved) {
        let other = player_number(matches::own_player(table.terms).other());
        let swap = Some(Button::worded(words.match_swap_sides(other), Command::SwapSides));
        *(if speech.offer.is_none() { &mut speech.offer } else { &mut speech.other_offer }) = swap;
    }
    Some(speech)
}

/// Says where a link and this browser's match part ways.
fn divergence(table: &Table, session: &Session<Duel>, words: Locale) -> Option<Speech> {
    let [ours, theirs] = [&session.game, table.other_line.as_ref()?].map(matches::turns);
    let shared = ours.iter().zip(&theirs).take_while(|(ours, theirs)| ours == theirs).count();
    let follow = Button::worded(words.match_follow_link(), Command::FollowLink);
    Some(Speech::new(Tone::Warning, words.match_diverged(shared + 1)).offering(follow))
}

pub fn ending(table: &Table, session: &Session<Duel>, words: Locale) -> Option<Ending> {
    let Session { game, file, .. } = session;
    let outcome = game.rules().outcome(game.position()).filter(|_| table.flashback.is_none())?;
    let [winner, loser] =
        [outcome.winner, outcome.winner.other()].map(|player| table.seat(player).selector());
    let mut buttons = Vec::new();
    if table.allows(Travel::Undo, session) {
        buttons.push(Button::icon(words.undo(), Command::Travel(Travel::Undo)));
    }
    let (new_match, link) = (
        Button::icon(words.match_new(), Command::NewMatch),
        Button::icon(words.share_match(), Command::Share),
    );
    buttons.extend(match table.role {
        Role::Spectator => vec![link, Button::primary(words.match_new(), Command::NewMatch)],
        // The friend has yet to hear of the last turn.
        _ if games::is_unsent(&file.saved) => {
            vec![new_match, Button::primary(words.match_send(), Command::Share)]
        }
        _ => vec![new_match, link, Button::primary(words.match_rematch(), Command::Rematch)],
    });
    Some(Ending {
        title: words.seat_wins(winner),
        details: match outcome.cause {
            Cause::Blocked => words.seat_blocked(loser),
            Cause::PutOutTooMuch => words.seat_put_out_too_many(loser),
        },
        review: Some(
            divergence(table, session, words)
                .unwrap_or_else(|| review(table.turning_point.as_ref(), table.has_failed, words)),
        ),
        remarks: ending::idea(file, words),
        buttons,
        ..Ending::default()
    })
}

pub fn review(point: Option<&TurningPoint>, has_failed: bool, words: Locale) -> Speech {
    let say = |text: &str| Speech::new(Tone::Reply, text);
    match point {
        Some(TurningPoint::At { turn, .. }) => say(&words.match_lost_at(*turn))
            .offering(Button::worded(words.match_show(), Command::LookBack)),
        Some(TurningPoint::FromTheStart) => say(words.match_never_won()),
        Some(TurningPoint::Unknown) => say(words.match_not_reviewed()),
        None if has_failed => {
            say(words.no_answer()).offering(Button::worded(words.retry(), Command::Retry))
        }
        None => say(""),
    }
}
