//! What the engines say of the level being edited.

use graphe_jobs::{
    CountTokens, FindMatchWinners, FindObstruction, MatchWinners, Played, Proof, TokenBounds,
};
use graphe_levels::{Challenge, Entry};
use graphe_pebble::Player;
use graphe_words::Locale;

use super::edits::Work;
use crate::context::Context;
use crate::queue::Question;
use crate::wording::{complexity, names_of, size};

/// How many of the lamps that are not needed are named.
const NAMED: usize = 12;

/// What a line of a verdict means for the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    /// It is as it should be.
    Good,
    /// It cannot be won.
    Bad,
    /// Neither.
    Remark,
}

/// What can be done about a verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// Give the level so many tokens.
    Tighten(usize),
    /// Draw it without a crossing.
    Untangle,
}

/// The answers so far, about one level. Each is `None` until the worker gives it.
#[derive(Default)]
pub(super) struct Verdict {
    subject: Option<Challenge>,
    bounds: Option<TokenBounds>,
    winners: Option<MatchWinners>,
    obstruction: Option<Option<Proof>>,
    has_failed: bool,
    questions: (Question<CountTokens>, Question<FindMatchWinners>, Question<FindObstruction>),
}

impl Verdict {
    /// Asks about `challenge`, unless it is the one that was asked about and nothing failed.
    pub fn judge(&mut self, challenge: &Challenge, cx: &mut Context) {
        if !self.has_failed && self.subject.as_ref() == Some(challenge) {
            return;
        }
        *self = Self { subject: Some(challenge.clone()), ..Self::default() };
        match challenge {
            Challenge::Pebble(puzzle) => {
                let (level, tokens) = (puzzle.level().clone(), Some(puzzle.tokens()));
                self.questions.0 = cx.ask(&CountTokens(level.clone()));
                self.questions.1 =
                    cx.ask(&FindMatchWinners(Played { level, tokens, clicks: Vec::new() }));
            }
            Challenge::Untangle(level) => {
                self.questions.2 = cx.ask(&FindObstruction(level.clone()))
            }
        }
    }

    pub fn take_replies(&mut self) {
        fn take<T>(reply: Option<Option<T>>, answer: &mut Option<T>, has_failed: &mut bool) {
            if let Some(reply) = reply {
                *has_failed |= reply.is_none();
                *answer = reply;
            }
        }
        take(self.questions.0.take_reply(), &mut self.bounds, &mut self.has_failed);
        take(self.questions.1.take_reply(), &mut self.winners, &mut self.has_failed);
        take(self.questions.2.take_reply(), &mut self.obstruction, &mut self.has_failed);
    }

    pub fn proof(&self) -> Option<&Proof> {
        self.obstruction.as_ref()?.as_ref()
    }

    pub fn remedy(&self, work: &Work) -> Option<Remedy> {
        let tight = self.bounds.and_then(|bounds| bounds.enough);
        let tight = tight.filter(|&enough| Some(enough) != work.entry.challenge.tokens());
        let can_be_untangled = work.is_tangled() && matches!(self.obstruction, Some(None));
        tight.map(Remedy::Tighten).or(can_be_untangled.then_some(Remedy::Untangle))
    }

    /// The verdict, a line a fact.
    pub fn lines(&self, entry: &Entry, words: Locale) -> Vec<(Grade, String)> {
        let pending = if self.has_failed { words.no_answer() } else { words.thinking() };
        let mut lines = vec![
            self.headline(&entry.challenge, words).unwrap_or((Grade::Remark, pending.to_owned())),
        ];
        let mut remark = |text| lines.push((Grade::Remark, text));
        match &entry.challenge {
            Challenge::Pebble(puzzle) => {
                let unneeded = puzzle.level().unneeded();
                if !unneeded.is_empty() {
                    let names = names_of(&entry.labels, unneeded.iter().copied().take(NAMED));
                    remark(words.verdict_unneeded(
                        &(names + if unneeded.len() > NAMED { "…" } else { "" }),
                    ));
                }
                if let Some(MatchWinners { limited, unlimited }) = self.winners {
                    let sentences = [
                        words.verdict_two_players(selector(limited)),
                        words.verdict_two_players_unlimited(selector(unlimited)),
                    ];
                    remark(sentences.join(" "));
                }
            }
            Challenge::Untangle(level) => {
                remark([size(&entry.challenge, words), complexity(level, words)].join(" · "))
            }
        }
        lines
    }

    fn headline(&self, challenge: &Challenge, words: Locale) -> Option<(Grade, String)> {
        let Some(tokens) = challenge.tokens() else {
            return Some(match self.obstruction.as_ref()? {
                None => (Grade::Good, words.verdict_planar().to_owned()),
                Some(proof) => (
                    Grade::Bad,
                    words.verdict_obstructed(if proof.is_k5() { "K5" } else { "K3,3" }),
                ),
            });
        };
        let TokenBounds { enough, needed } = self.bounds?;
        Some(match enough {
            None => (Grade::Bad, words.verdict_never().to_owned()),
            Some(enough) if tokens > enough => (Grade::Remark, words.verdict_loose(enough)),
            Some(enough) if needed < enough => (
                if tokens < needed { Grade::Bad } else { Grade::Remark },
                words.verdict_between(needed, enough),
            ),
            Some(enough) if tokens < enough => (Grade::Bad, words.verdict_short(enough)),
            Some(enough) => (Grade::Good, words.verdict_tight(enough)),
        })
    }
}

/// What the catalogues' `$winner` calls a player.
fn selector(winner: Option<Player>) -> &'static str {
    match winner {
        Some(Player::First) => "first",
        Some(Player::Second) => "second",
        None => "unknown",
    }
}
