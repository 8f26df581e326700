//! What the engines say of the level being edited.

use graphe_jobs::{Proof, Weight};
use graphe_levels::{Challenge, Entry};

use crate::dom::{El, el};
use crate::engine::{NO_ANSWER, THINKING};
use crate::screens::picker;
use crate::text::{self, Say, list, name_of};
use crate::widgets::icons;

texts! {
    TIGHT = "Tight: it takes exactly {0}." | "Juste : il faut exactement {0}.";
    LOOSE = "Loose: it can be won with {0}." | "Large : il se gagne avec {0}.";
    SHORT = "Impossible: it takes {0}." | "Impossible : il faut {0}.";
    NEVER = "Impossible with any number of tokens." | "Impossible, quel que soit le nombre de jetons.";
    BETWEEN = "It takes between {0} and {1} tokens: the search ran out of time." | "Il faut entre {0} et {1} jetons : le temps a manqué.";
    UNNEEDED = "Lamps that the star does not need: {0}" | "Lampes dont l’étoile ne dépend pas : {0}";
    DUEL = "Two players: {0}. With no token limit, {1}." | "À deux : {0}. Sans limite de jetons, {1}.";
    FIRST = "the first wins" | "le premier gagne";
    SECOND = "the second wins" | "le second gagne";
    UNDECIDED = "it is too large to tell" | "c’est trop vaste pour conclure";
    PLANAR = "It can be untangled." | "Il se démêle.";
    OBSTRUCTED = "Impossible: the golden threads form {0}, which always crosses itself." | "Impossible : les fils dorés forment {0}, qui se croise toujours.";

}

/// The answers so far. Each is `None` until the worker gives it.
#[derive(Default)]
pub struct Verdict {
    pub weight: Option<Weight>,
    pub forecast: Option<[Option<bool>; 2]>,
    pub proof: Option<Option<Proof>>,
    /// Whether the worker gave up.
    pub failed: bool,
}

enum Grade {
    Good,
    Bad,
    Remark,
}

impl Verdict {
    /// The tokens that would make the budget tight, if it is not.
    pub fn tight_tokens(&self, challenge: &Challenge) -> Option<usize> {
        self.weight?.enough.filter(|&enough| Some(enough) != challenge.tokens())
    }

    /// Writes the verdict in `lines`, a line a fact.
    pub fn write(&self, entry: &Entry, lines: &El) {
        lines.clear();
        let say = |grade, text: String| {
            let (class, icon) = match grade {
                Grade::Good => ("good", icons::CHECK),
                Grade::Bad => ("bad", icons::CLOSE),
                Grade::Remark => ("remark", icons::HINT),
            };
            lines.append(&el("p").class(class).child(icon.draw()).child(el("span").text(&text)));
        };
        let (grade, headline) = self
            .headline(&entry.challenge)
            .unwrap_or((Grade::Remark, if self.failed { NO_ANSWER } else { THINKING }.with(&[])));
        say(grade, headline);
        match &entry.challenge {
            Challenge::Pebble(puzzle) => {
                let unneeded = puzzle.level().unneeded();
                if !unneeded.is_empty() {
                    let names = list(
                        &mut unneeded.iter().take(12).map(|&node| name_of(&entry.labels, node)),
                    );
                    say(
                        Grade::Remark,
                        UNNEEDED.with(&[&(names + if unneeded.len() > 12 { "…" } else { "" })]),
                    );
                }
                if let Some(forecast) = self.forecast {
                    let [limited, unlimited] = forecast.map(|wins| {
                        wins.map_or(UNDECIDED, |first| if first { FIRST } else { SECOND }).say()
                    });
                    say(Grade::Remark, DUEL.with(&[&limited, &unlimited]));
                }
            }
            Challenge::Untangle(level) => say(
                Grade::Remark,
                [picker::size(&entry.challenge), text::complexity(level)].join(" · "),
            ),
        }
    }

    fn headline(&self, challenge: &Challenge) -> Option<(Grade, String)> {
        let Some(tokens) = challenge.tokens() else {
            return Some(match self.proof.as_ref()? {
                None => (Grade::Good, PLANAR.with(&[])),
                Some(proof) => (
                    Grade::Bad,
                    OBSTRUCTED.with(&[&if proof.corners.len() == 5 { "K5" } else { "K3,3" }]),
                ),
            });
        };
        let Weight { enough, needed } = self.weight?;
        Some(match enough {
            None => (Grade::Bad, NEVER.with(&[])),
            Some(enough) if tokens > enough => {
                (Grade::Remark, LOOSE.with(&[&text::tokens(enough)]))
            }
            Some(enough) if needed < enough => (
                if tokens < needed { Grade::Bad } else { Grade::Remark },
                BETWEEN.with(&[&needed, &enough]),
            ),
            Some(enough) if tokens < enough => (Grade::Bad, SHORT.with(&[&text::tokens(enough)])),
            Some(enough) => (Grade::Good, TIGHT.with(&[&text::tokens(enough)])),
        })
    }
}
