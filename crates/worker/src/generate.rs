//! Levels made from a seed.

use graphe_core::{Language, Limits, Localize, Text};
use graphe_jobs::{Generate, Measure};
use graphe_levels::{Challenge, GameKind, save};

use crate::levels::pack_of;
use crate::within;

const TOO_LARGE: Text = Text::new(
    "In the browser, a level of this game has at most {0} nodes.",
    "Dans le navigateur, un niveau de ce jeu a au plus {0} nœuds.",
);

pub fn generate(job: Generate, language: Language) -> Option<Result<String, String>> {
    let game = GameKind::from_letter(&job.game)?;
    let limit = if game == GameKind::Pebble {
        Limits::BROWSER.pebble_nodes
    } else {
        Limits::BROWSER.untangle_nodes
    };
    let challenge = match (game, job.measure) {
        (_, Measure::Nodes(nodes)) if nodes > limit => Err(TOO_LARGE.fill(language, &[&limit])),
        (GameKind::Pebble, _) => lamps(graphe_pebble::Family::from_name(&job.family)?, &job)
            .map_err(|error| error.localize(language)),
        (GameKind::Untangle, _) => pins(graphe_untangle::Family::from_name(&job.family)?, &job)
            .map_err(|error| error.localize(language)),
    };
    Some(challenge.map(|challenge| save::encode(&pack_of(Some(challenge)))))
}

fn lamps(
    family: graphe_pebble::Family,
    job: &Generate,
) -> Result<Challenge, graphe_pebble::GenerateError> {
    within(20.0, |budget| {
        let (nodes, seed) = match job.measure {
            Measure::Nodes(nodes) => (nodes, job.seed),
            Measure::Grade(grade) => graphe_pebble::graded(family, grade, job.seed, budget)?,
        };
        graphe_pebble::generate(family, nodes, seed, budget).map(Challenge::Pebble)
    })
}

fn pins(
    family: graphe_untangle::Family,
    job: &Generate,
) -> Result<Challenge, graphe_untangle::GenerateError> {
    let (nodes, seed) = match job.measure {
        Measure::Nodes(nodes) => (nodes, job.seed),
        Measure::Grade(grade) => graphe_untangle::graded(family, grade, job.seed),
    };
    graphe_untangle::generate(family, nodes, seed).map(Challenge::Untangle)
}
