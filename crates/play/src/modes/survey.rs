//! What is found out once about a game of B-Graphe: whether it can be won, and its par.

use graphe_core::Rules;
use graphe_jobs::{Drag, FindObstruction, PlanMoves, Proof};
use graphe_levels::save::Best;
use graphe_untangle::Puzzle;

use crate::context::Context;
use crate::midend::file::Status;
use crate::midend::mode::Session;
use crate::queue::Question;
use crate::saves::progress;
use crate::stage::Role;

#[derive(Default)]
pub struct Survey {
    is_planar: bool,
    pub proof: Option<Proof>,
    /// The engine's win from the start. Its length is the par.
    pub plan: Option<Drag>,
    obstruction: Question<FindObstruction>,
    par: Question<PlanMoves>,
}

impl Survey {
    pub fn is_running(&self) -> bool {
        self.obstruction.is_open() || self.par.is_open()
    }

    /// Asks for whatever is still unknown. What the worker failed to answer is so asked again.
    pub fn run(&mut self, Session { game, file, .. }: &Session<Puzzle>, cx: &mut Context) {
        let level = game.rules().level();
        if self.is_running() || self.proof.is_some() {
            return;
        }
        if !(self.is_planar || file.stage.is_proven || file.is_finished()) {
            self.obstruction = cx.ask(&FindObstruction(level.clone()));
        } else if file.attempt().par.is_none() && file.status != Status::NoPuzzle {
            self.par = cx.ask(&PlanMoves {
                level: level.clone(),
                points: game.rules().start(),
                earlier: None,
            });
        }
    }

    /// Takes in the replies that have come, and tells whether there was one.
    pub fn take_replies(&mut self, session: &mut Session<Puzzle>, cx: &mut Context) -> bool {
        if let Some(reply) = self.obstruction.take_reply() {
            if let Some(proof) = reply {
                (self.is_planar, self.proof) = (proof.is_none(), proof);
                self.run(session, cx);
            }
            return true;
        }
        let Some(plan) = self.par.take_reply() else { return false };
        if let Some(plan) = &plan {
            // Another tab may have found it first.
            session.file.saved.attempt.par.get_or_insert(plan.len() as u32);
            session.file.amend(cx);
        }
        self.plan = plan;
        true
    }

    /// Gives an unaided win its third star if it proves within par, though the player has left.
    pub fn close(mut self, Session { game, file, .. }: &Session<Puzzle>, cx: &mut Context) {
        let is_unaided_win =
            file.status == Status::Won && file.stage.role == Role::Solo && !file.attempt().hinted;
        if !is_unaided_win || file.attempt().par.is_some() {
            return;
        }
        if !self.par.is_open() {
            let (level, points) = (game.rules().level().clone(), game.rules().start());
            self.par = cx.ask(&PlanMoves { level, points, earlier: None });
        }
        let (mut par, key, moves) = (self.par, file.win_key(cx), game.move_count());
        cx.errands.push(Box::new(move |cx| {
            let Some(plan) = par.take_reply() else { return false };
            // The player may have reset the progress since.
            let is_won = progress::best(&progress::load(cx), &key).is_some();
            if is_won && plan.is_some_and(|plan| moves <= plan.len()) {
                progress::record_win(cx, &key, Best { stars: 3, unaided: None });
            }
            true
        }));
    }
}
