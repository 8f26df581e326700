//! What is found out once about a game of B-Graphe: whether it can be won, and in how few moves.

use graphe_jobs::{Appraisal, Appraise, FindObstruction, Proof};
use graphe_untangle::Puzzle;

use super::helper::known_win;
use super::{score, start};
use crate::game::file::Status;
use crate::game::mode::{Award, LateAward, Session};
use crate::tab::outlet::Outlet;
use crate::tab::queue::Pending;

#[derive(Default)]
pub struct Survey {
    is_planar: bool,
    pub proof: Option<Proof>,
    /// How well the level can be played.
    pub appraisal: Option<Appraisal>,
    obstruction: Pending<FindObstruction>,
    appraising: Pending<Appraise>,
}

impl Survey {
    /// Asks for whatever is still unknown. What the worker failed to answer is so asked again.
    pub fn run(&mut self, session: &Session<Puzzle>, out: &mut Outlet<'_>) {
        let Session { game, file, .. } = session;
        let is_known = self.proof.is_some() || self.appraisal.is_some();
        if is_known || self.obstruction.is_open() || self.appraising.is_open() {
            return;
        }
        let is_in_doubt = !(self.is_planar || file.stage.is_proven || file.is_finished());
        if is_in_doubt && file.stage.entry.setup.is_classic() {
            self.obstruction = out.ask(&FindObstruction(game.rules().level().clone()));
        } else if is_in_doubt || wants_engines_moves(session) {
            self.appraising = out.ask(&job(session));
        }
    }

    /// Frees the worker for a hint, after which there is no medal to win.
    pub fn give_way(&mut self, session: &Session<Puzzle>) {
        if session.file.stage.entry.setup.is_classic() {
            self.appraising.cancel();
        }
    }

    /// Whether the level is proven impossible.
    pub fn is_hopeless(&self, puzzle: &Puzzle) -> bool {
        self.proof.is_some()
            || self.appraisal.as_ref().and_then(|found| found.allows(puzzle.goal())) == Some(false)
    }

    /// Takes in the replies that have come, and tells whether there was one.
    pub fn take_replies(&mut self, session: &mut Session<Puzzle>, out: &mut Outlet<'_>) -> bool {
        if let Some(reply) = self.obstruction.take_reply() {
            if let Some(proof) = reply {
                (self.is_planar, self.proof) = (proof.is_none(), proof);
                self.run(session, out);
            }
            return true;
        }
        let Some(appraisal) = self.appraising.take_reply() else { return false };
        match &appraisal {
            Some(Appraisal::NotPlanar(proof)) => self.proof = Some(proof.clone()),
            &Some(Appraisal::Found { best, .. }) if score::races_engine(session.game.rules()) => {
                // Another tab may have found it first.
                session.file.note(|saved| _ = saved.attempt.par.get_or_insert(best as u32));
            }
            _ => {}
        }
        self.appraisal = appraisal;
        true
    }

    /// Gives an unaided win its medal if it proves to match the engine, though the player has left.
    pub fn late_medal(self, session: &Session<Puzzle>, out: &mut Outlet<'_>) -> Option<LateAward> {
        if !wants_engines_moves(session) {
            return None;
        }
        let (mut appraising, moves) = (self.appraising, session.game.move_count() as u64);
        if !appraising.is_open() {
            appraising = out.ask(&job(session));
        }
        Some(Box::new(move || {
            Some(match appraising.take_reply()? {
                Some(Appraisal::Found { best, .. }) if moves <= best => Award::Medal,
                _ => Award::Nothing,
            })
        }))
    }
}

fn wants_engines_moves(Session { game, file, .. }: &Session<Puzzle>) -> bool {
    score::races_engine(game.rules())
        && file.attempt().par.is_none()
        && !file.attempt().hinted
        && file.status != Status::NoPuzzle
}

fn job(session: &Session<Puzzle>) -> Appraise {
    Appraise(start::with_start(session.game.rules(), known_win(session)))
}
