//! Levels made from a seed.

use graphe_core::Localize;
use graphe_jobs::{Family, Generate, Measure};
use graphe_levels::Challenge;

use crate::desk::Desk;

pub fn generate(job: Generate, desk: Desk<'_>) -> Option<Result<Challenge, String>> {
    let limit = job.family.node_limit();
    Some(match (job.family, job.measure) {
        (_, Measure::Nodes(nodes)) if nodes > limit => Err(desk.locale.notice_too_large(limit)),
        (Family::Pebble(family), _) => {
            lamps(family, job, desk).map_err(|error| error.localize(desk.language()))
        }
        (Family::Untangle(family), _) => {
            pins(family, job).map_err(|error| error.localize(desk.language()))
        }
    })
}

fn lamps(
    family: graphe_pebble::Family,
    job: Generate,
    desk: Desk<'_>,
) -> Result<Challenge, graphe_pebble::GenerateError> {
    desk.within(20.0, |budget| {
        let (nodes, seed) = match job.measure {
            Measure::Nodes(nodes) => (nodes, job.seed),
            Measure::Grade(grade) => graphe_pebble::graded(family, grade, job.seed, budget)?,
        };
        graphe_pebble::generate(family, nodes, seed, budget).map(Challenge::Pebble)
    })
}

fn pins(
    family: graphe_untangle::Family,
    job: Generate,
) -> Result<Challenge, graphe_untangle::GenerateError> {
    let (nodes, seed) = match job.measure {
        Measure::Nodes(nodes) => (nodes, job.seed),
        Measure::Grade(grade) => graphe_untangle::graded(family, grade, job.seed),
    };
    graphe_untangle::generate(family, nodes, seed).map(Challenge::Untangle)
}
