//! Answers about B-Graphe.

use graphe_jobs::{Drag, Draw, Drawing, FindObstruction, PlanMoves, Proof, Spread};
use graphe_levels::{Effort, Entry, Obstacle};
use graphe_untangle::{Level, Witness, mend};

use crate::context::Context;

pub fn find_obstruction(
    FindObstruction(level): FindObstruction,
    cx: Context<'_>,
) -> Option<Option<Proof>> {
    let entry = Entry::new(graphe_levels::Level::Untangle(level.clone()));
    // The test of planarity takes linear time, and is never cut short.
    let Some(Obstacle::NotPlanar(witness)) = cx.key(&entry, Effort::Verdict, 0.0).obstacle else {
        return Some(None);
    };
    Some(Some(proof(&witness, &level)))
}

pub fn proof(witness: &Witness, level: &Level) -> Proof {
    Proof {
        corners: witness.corners().to_vec(),
        edges: witness.edges().filter_map(|[a, b]| level.edge_between(a, b)).collect(),
        picture: witness.picture(level),
    }
}

pub fn plan_moves(job: PlanMoves, cx: Context<'_>) -> Option<Drag> {
    cx.within(6.0, |budget| mend(&job.level, &job.points, job.earlier.as_deref(), budget)).ok()
}

pub fn draw(Draw(level): Draw, cx: Context<'_>) -> Option<Drawing> {
    cx.within(3.0, |budget| graphe_untangle::draw(&level, budget)).ok()
}

pub fn spread(job: Spread, cx: Context<'_>) -> Option<Drawing> {
    Some(cx.within(1.0, |budget| graphe_untangle::spread(&job.level, &job.points, budget)))
}
