//! The form that starts a match.

use graphe_levels::save::{Attempt, Opponent, Terms};
use graphe_pebble::Puzzle;

use super::names::COMPUTER;
use crate::app;
use crate::dom::{El, Handle, action, el, leave_screen, random_seed};
use crate::pebble::{self, Look};
use crate::play::{Stage, overwrite_game};
use crate::text::Say;
use crate::widgets::{button, choice, icons, page};

texts! {
    pub RULE = "In turn, put out any lamps you like, then light one. Whoever cannot light a lamp loses."
        | "Chacun son tour, éteignez les lampes que vous voulez, puis allumez-en une. Qui ne peut plus en allumer a perdu.";
    OPPONENT = "Opponent" | "Adversaire";
    pub HERE = "A friend here" | "Un ami ici";
    pub BY_LINK = "By link" | "Par lien";
    STRENGTH = "Strength" | "Force";
    pub EASY = "Gentle" | "Débutant";
    pub MEDIUM = "Sharp" | "Habile";
    pub STRONGEST = "Strongest" | "Redoutable";
    STARTER = "First turn" | "Premier tour";
    ME = "Mine" | "À moi";
    THEM = "My opponent’s" | "À l’adversaire";
    LIMIT = "Tokens" | "Jetons";
    LIMITED = "At most {0} lit" | "Au plus {0}";
    UNLIMITED = "No limit" | "Sans limite";
    START = "Start the match" | "Commencer la partie";
}

const STRENGTHS: [Opponent; 3] = [Opponent::Easy, Opponent::Medium, Opponent::Strongest];

/// The choices, each by its index.
struct Form {
    kind: usize,
    strength: usize,
    terms: Terms,
    strength_field: El,
    starter_field: El,
}

pub fn screen(stage: Stage, puzzle: &Puzzle) -> El {
    Handle::screen(|handle| {
        let field = |name, legend, options: &[&str], chosen, choose: fn(&mut Form, usize)| {
            let choose = handle.callback(choose);
            choice(name, legend, options, chosen, move |index| choose(index))
        };
        let form = Form {
            kind: 0,
            strength: 1,
            terms: Terms::default(),
            strength_field: field(
                "strength",
                STRENGTH,
                &[EASY.say(), MEDIUM.say(), STRONGEST.say()],
                1,
                |form, index| form.strength = index,
            ),
            starter_field: field("starter", STARTER, &[ME.say(), THEM.say()], 0, |form, index| {
                form.terms.opponent_starts = index == 1;
            }),
        };
        let limits = [&LIMITED.with(&[&puzzle.tokens()]), UNLIMITED.say()];
        let root = page("setup", stage.title(), stage.back.as_ref()).class("narrow");
        let chosen = handle.clone();
        let start = action(move || {
            let mut terms = None;
            chosen.with(|form| terms = Some(form.terms()));
            begin(&stage, terms);
        });
        let card = el("section card stack")
            .child(
                el("div preview")
                    .child(pebble::thumbnail(puzzle.level(), &|_| Look::Dark))
                    .child(el("p").say(RULE)),
            )
            .child(field(
                "opponent",
                OPPONENT,
                &[COMPUTER.say(), HERE.say(), BY_LINK.say()],
                0,
                Form::choose_kind,
            ))
            .holding(&form.strength_field)
            .holding(&form.starter_field)
            .child(field("limit", LIMIT, &limits, 0, |form, index| {
                form.terms.unlimited = index == 1;
            }))
            .child(button(icons::PLAY, START, start).class("primary"));
        (root.child(card), form)
    })
}

impl Form {
    fn choose_kind(&mut self, kind: usize) {
        self.kind = kind;
        self.strength_field.set_flag("hidden", kind != 0);
        self.starter_field.set_flag("hidden", kind == 1);
    }

    fn terms(&self) -> Terms {
        let opponent = [STRENGTHS[self.strength], Opponent::Here, Opponent::ByLink][self.kind];
        Terms { opponent, ..self.terms }
    }
}

/// Starts a new match on `terms`, or returns to the form if there are none.
pub fn begin(stage: &Stage, terms: Option<Terms>) {
    leave_screen();
    let terms = terms.map(|terms| Terms { seed: random_seed() as u32, ..terms });
    // A match that came in a link stays as it is, under that link.
    let own = stage
        .opening
        .as_ref()
        .filter(|opening| opening.attempt.terms.is_some())
        .map(|_| stage.own_duel());
    overwrite_game(own.as_ref().unwrap_or(stage), Attempt { terms, ..Attempt::default() });
    if own.is_some() { stage.duel_route().go() } else { app::redraw() }
}
