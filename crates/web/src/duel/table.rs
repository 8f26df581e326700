//! The screen of a match.

use graphe_core::Localize;
use graphe_jobs::{Played, ReviewMatch, TakeTurn, Turn, TurningPoint};
use graphe_levels::Link;
use graphe_levels::save::{MatchResult, Opponent, Terms};
use graphe_pebble::{Cause, Duel, Outcome, Player, State};

use super::names::Seat;
use super::setup::begin;
use crate::board::Input;

use crate::dom::{El, Handle, Timer, action, el};
use crate::engine::{self, NO_ANSWER, Ticket};
use crate::pebble::{Board, Look, Tokens};
use crate::play::{Command, Frame, Session, Stage, Tone, Travel, UNDO, ending_card};
use crate::preferences::language;
use crate::progress;
use crate::route::Route;
use crate::sound::{self, Cue};
use crate::text::{Say, counted};
use crate::widgets::{Item, address, announce, button, icon_button, icons, share};

texts! {
    TURN = "turn {0}" | "tour {0}";
    OVER = "over" | "terminée";
    ONE_CHOICE = "{0} lamp to choose from" | "{0} lampe au choix";
    CHOICES = "{0} lamps to choose from" | "{0} lampes au choix";
    EXACT = "The computer sees this match to its end." | "L’ordinateur voit cette partie jusqu’au bout.";
    BOUNDED = "The computer sees only some turns ahead here." | "Ici, l’ordinateur ne voit que quelques tours d’avance.";
    WAITING = "Your friend plays next: send them the link." | "À votre adversaire : envoyez-lui le lien.";
    SEND = "Send" | "Envoyer";
    RETRY = "Retry" | "Réessayer";
    MATCH_LINK = "Link to this match" | "Lien vers cette partie";
    BLOCKED = "{0} no lamp left to light." | "{0} plus aucune lampe à allumer.";
    TOO_MUCH = "{0} no lamp left after putting too many out." | "{0} plus de lampe, pour en avoir trop éteint.";
    LOST_AT = "It was lost at turn {0}." | "Tout s’est joué au tour {0}.";
    NEVER_WON = "The losing side never had a winning position." | "Le perdant n’a jamais eu de position gagnante.";
    NOT_REVIEWED = "The match is too large to tell when it was lost." | "La partie est trop vaste pour dire quand elle a été perdue.";
    BETTER = "At turn {0}, the ringed lamps would have won." | "Au tour {0}, les lampes cerclées auraient gagné.";
    SHOW = "Show" | "Voir";
    TO_END = "Back to the end" | "Revenir à la fin";
    REMATCH = "Rematch" | "Revanche";
    NEW_MATCH = "New match" | "Nouvelle partie";

}

/// Milliseconds before each of the computer's clicks.
const PACE: i32 = 450;

struct Table {
    handle: Handle<Self>,
    stage: Stage,
    terms: Terms,
    session: Session<Duel>,
    frame: Frame,
    board: Board,
    tokens: Tokens,
    question: Option<Ticket>,
    /// The computer's clicks still to come, last first, and the wait for the next.
    pending: Option<(Vec<usize>, Timer)>,
    /// Whether the strongest computer solved its last position exactly.
    solved: Option<bool>,
    /// Where the ending card tells when the match was lost.
    review: El,
    /// Whether the turn at which the match was lost is on show.
    looking_back: bool,
}

pub fn screen(stage: Stage, terms: Terms, duel: Duel) -> El {
    Handle::screen(|handle| {
        let board = Board::new(duel.level(), &stage.entry.labels, handle.callback(Table::input));
        let tokens = Tokens::new(duel.tokens());
        let restaged = stage.clone();
        let menu = vec![Item::new(
            icons::PEOPLE,
            NEW_MATCH,
            "new-match",
            action(move || begin(&restaged, None)),
        )];
        let frame = Frame::new(
            &stage,
            board.element(),
            &tokens.root,
            handle.callback(Table::command),
            menu,
        );
        frame.root.toggle("duel", true);
        let session = Session::open(&stage, |_| duel);
        let mut table = Table {
            handle: handle.clone(),
            stage,
            terms,
            session,
            frame,
            board,
            tokens,
            question: None,
            pending: None,
            solved: None,
            review: el("p"),
            looking_back: false,
        };
        table.refresh();
        (table.frame.root.clone(), table)
    })
}

impl Table {
    fn to_move(&self) -> Seat {
        Seat::of(self.terms, self.session.game().position().player())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.session.game().rules().outcome(self.session.game().position())
    }

    /// The clicks that a link brought are not this player's to take back.
    fn can_undo(&self) -> bool {
        let received =
            self.stage.opening.as_ref().filter(|opening| opening.attempt.terms == Some(self.terms));
        self.session.game().cursor() > received.map_or(0, |opening| opening.history.cursor())
    }

    fn is_by_link(&self) -> bool {
        self.terms.opponent == Opponent::ByLink
    }

    fn can_restart(&self) -> bool {
        !self.is_by_link() && self.session.game().move_count() > 0
    }

    fn input(&mut self, input: Input) {
        if let Some(node) = self.board.input(input).filter(|_| {
            self.to_move().is_here()
                && self.outcome().is_none()
                && !(self.looking_back && self.is_by_link())
        }) {
            self.click(node);
        }
    }

    fn click(&mut self, node: usize) {
        let mover = self.to_move();
        if let Err(refusal) = self.session.play(node) {
            self.frame.coach.say(Tone::Warning, &refusal.localize(language()));
            return self.board.refuse(node, refusal, &self.tokens);
        }
        self.looking_back = false;
        self.refresh();
        let position = self.session.game().position();
        sound::play(match position.state(node) {
            _ if self.outcome().is_some() => Cue::Win,
            State::Lit => Cue::Light(position.lit_count()),
            _ => Cue::PutOut,
        });
        announce(&format!("{}. {}", mover.name().say(), self.board.describe(node)));
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Travel(Travel::Undo) if !self.can_undo() => {}
            Command::Travel(Travel::Restart) if !self.can_restart() => {}
            Command::Travel(travel) => self.travel(travel),
            Command::Share => self.share(),
            Command::Hint => {}
        }
    }

    /// Undo and redo step over the computer's turns.
    fn travel(&mut self, travel: Travel) {
        (self.pending, self.looking_back) = (None, false);
        loop {
            let before = self.session.game().cursor();
            self.session.travel(travel);
            if !matches!(self.to_move(), Seat::Computer(_))
                || self.session.game().cursor() == before
            {
                break;
            }
        }
        self.refresh();
    }

    /// The link gives the other side to whoever opens it.
    fn share(&self) {
        let mut shared = self.session.shared(&self.stage);
        if self.is_by_link() {
            shared.game.attempt.terms =
                Some(Terms { opponent_starts: !self.terms.opponent_starts, ..self.terms });
        }
        share(vec![(MATCH_LINK, address(&Route::link(&Link::Match(shared))))]);
    }

    fn played(&self) -> Played {
        let game = self.session.game();
        Played {
            code: self.stage.entry.challenge.code(),
            tokens: game.rules().tokens(),
            clicks: game.moves().copied().collect(),
        }
    }

    fn refresh(&mut self) {
        let choices = self.show_position();
        let outcome = self.outcome();
        self.question = None;
        self.session.set_finished(outcome.is_some() || self.looking_back);
        self.frame.show_ending(outcome.map(|outcome| self.conclude(outcome)));
        match (outcome, self.to_move()) {
            (Some(_), _) => {
                self.question = Some(engine::ask(
                    &ReviewMatch(self.played()),
                    self.handle.callback(Self::hear_review),
                ));
            }
            (None, Seat::Computer(strength)) if self.pending.is_none() && !self.looking_back => {
                let seed = u64::from(self.terms.seed) + self.session.game().move_count() as u64;
                let job = TakeTurn { played: self.played(), strength, seed };
                self.question = Some(engine::ask(&job, self.handle.callback(Self::hear_turn)));
            }
            _ => {}
        }
        self.prompt(choices);
    }

    /// Paints the position, and tells how many lamps can be chosen in it.
    fn show_position(&mut self) -> usize {
        let game = self.session.game();
        let (duel, position) = (game.rules(), game.position());
        let nodes = 0..duel.level().node_count();
        let mut looks: Vec<Look> = nodes.clone().map(|node| position.state(node).into()).collect();
        let choices = duel.choices(position);
        choices.iter().for_each(|&node| looks[node] = Look::Ready);
        self.board.set_owners(nodes.map(|node| position.lit_by(node)).collect());
        self.board.show(looks);
        self.board.accent("suggested", Vec::new());
        self.tokens.show(position.lit_count());
        self.frame
            .root
            .set("data-turn", if position.player() == Player::First { "1" } else { "2" });
        let progress = if choices.is_empty() {
            OVER.say().to_owned()
        } else {
            TURN.with(&[&(position.turns() + 1)])
        };
        self.frame.show_progress(&progress, [self.can_undo(), game.can_redo(), self.can_restart()]);
        choices.len()
    }

    fn prompt(&self, choices: usize) {
        let (seat, coach) = (self.to_move(), &self.frame.coach);
        let turn = seat.to_play().with(&[&counted(choices as u64, [ONE_CHOICE, CHOICES])]);
        match (seat, self.solved) {
            _ if choices == 0 => coach.say(Tone::Lesson, ""),
            (Seat::Friend, _) => coach.offer(Tone::Turn, WAITING.say(), &|| {
                button(icons::SHARE, SEND, self.frame.command(Command::Share))
            }),
            (Seat::You, Some(solved)) => coach
                .say(Tone::Turn, &format!("{turn} {}", if solved { EXACT } else { BOUNDED }.say())),
            _ => coach.say(Tone::Turn, &turn),
        }
    }

    fn hear_turn(&mut self, turn: Option<Turn>) {
        let Some(Turn { mut clicks, solved }) = turn else {
            return self.frame.coach.offer(Tone::Warning, NO_ANSWER.say(), &|| {
                button(icons::RESTART, RETRY, self.handle.action(Self::refresh))
            });
        };
        self.solved = (self.terms.opponent == Opponent::Strongest).then_some(solved);
        clicks.reverse();
        self.schedule(clicks);
    }

    fn schedule(&mut self, clicks: Vec<usize>) {
        self.pending = (!clicks.is_empty())
            .then(|| (clicks, Timer::after(PACE, self.handle.action(Self::computer_clicks))));
    }

    fn computer_clicks(&mut self) {
        if let Some((mut clicks, _)) = self.pending.take()
            && let Some(node) = clicks.pop()
        {
            self.schedule(clicks);
            self.click(node);
        }
    }

    /// Records the match, and makes its card.
    fn conclude(&self, outcome: Outcome) -> El {
        let [winner, loser] =
            [outcome.winner, outcome.winner.other()].map(|player| Seat::of(self.terms, player));
        let result = MatchResult {
            id: self.terms.seed,
            opponent: self.terms.opponent,
            won: winner.is_here(),
        };
        // A match that arrived finished, with no side for this player, is somebody else's.
        if self.can_undo() || self.is_by_link() {
            progress::update(&|progress| progress.record_match(result));
        }

        let why = if outcome.cause == Cause::PutOutTooMuch { TOO_MUCH } else { BLOCKED };
        let details = el("p").text(&why.with(&[&loser.loses().say()]));
        self.review.clear();
        let new_match = |terms| {
            let stage = self.stage.clone();
            action(move || begin(&stage, terms))
        };
        let rematch = Terms { opponent_starts: !self.terms.opponent_starts, ..self.terms };
        let send = self.frame.command(Command::Share);
        let buttons = el("div row")
            .child(
                icon_button(icons::UNDO, UNDO, self.frame.command(Command::Travel(Travel::Undo)))
                    .class("take-back"),
            )
            .child(icon_button(icons::PEOPLE, NEW_MATCH, new_match(None)).class("new-match"));
        // The friend has yet to hear of the last turn.
        let buttons = if self.is_by_link() && self.can_undo() {
            buttons.child(button(icons::SHARE, SEND, send).class("share").class("primary"))
        } else {
            buttons
                .child(icon_button(icons::SHARE, MATCH_LINK, send).class("share"))
                .child(button(icons::RESTART, REMATCH, new_match(Some(rematch))).class("primary"))
        };
        ending_card(
            winner.wins().say(),
            details,
            Some(self.review.clone().class("review").attr("role", "status")),
            buttons,
        )
    }

    fn hear_review(&mut self, review: Option<TurningPoint>) {
        match review {
            Some(TurningPoint::At { turn, click, better }) => {
                let handle = self.handle.clone();
                let show = action(move || {
                    handle.with(|table| table.look_back(turn, click, better.clone()));
                });
                self.review.append(&el("span").text(&LOST_AT.with(&[&turn])));
                self.review.append(&el("button button").say(SHOW).on_click(show));
            }
            Some(TurningPoint::FromTheStart) => self.review.set_text(NEVER_WON.say()),
            _ => self.review.set_text(NOT_REVIEWED.say()),
        }
    }

    fn look_back(&mut self, turn: usize, click: usize, better: Vec<usize>) {
        self.session.travel(Travel::Back(self.session.game().move_count() - click));
        self.looking_back = true;
        self.refresh();
        self.board.accent("suggested", better);
        let to_end = self.handle.action(|table| {
            while table.session.game().can_redo() && table.outcome().is_none() {
                table.session.travel(Travel::Redo);
            }
            table.looking_back = false;
            table.refresh();
        });
        self.frame.coach.offer(Tone::Turn, &BETTER.with(&[&turn]), &|| {
            icon_button(icons::NEXT, TO_END, to_end.clone())
        });
    }
}
