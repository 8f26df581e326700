//! Graphe's solvers, generators and importers, off the page's thread.
//!
//! [`answer`] reads one of the page's messages, hands its job to the module of its game, and
//! encodes what comes back. Engines have no clock, so each job's time limit is set here, on a
//! clock that the caller passes in. Only the `browser` module knows that it runs in one: tests
//! call [`answer`] natively.

#[cfg(target_arch = "wasm32")]
mod browser;
mod desk;
mod generate;
mod goals;
mod levels;
mod pebble;
mod program;
mod remarks;
mod untangle;

pub use desk::Clock;
use graphe_jobs::{Header, Job, Kind, decode};

use desk::Desk;

/// The answer to one of the page's messages: empty if the job has none.
pub fn answer(message: &[u8], clock: Clock<'_>) -> Vec<u8> {
    dispatch(message, clock).unwrap_or_default()
}

fn dispatch(message: &[u8], clock: Clock<'_>) -> Option<Vec<u8>> {
    let (Header { kind, locale }, job) = decode(message)?;
    let desk = Desk { clock, locale };
    match kind {
        Kind::SolvePosition => run(job, desk, pebble::solve_position),
        Kind::ChooseTurn => run(job, desk, pebble::choose_turn),
        Kind::ReviewMatch => run(job, desk, pebble::review_match),
        Kind::CountTokens => run(job, desk, pebble::count_tokens),
        Kind::FindMatchWinners => run(job, desk, pebble::find_match_winners),
        Kind::TellProgram => run(job, desk, program::tell),
        Kind::FindImpossible => run(job, desk, levels::find_impossible),
        Kind::Import => run(job, desk, levels::import),
        Kind::Export => run(job, desk, levels::export),
        Kind::Generate => run(job, desk, generate::generate),
        Kind::FindObstruction => run(job, desk, untangle::find_obstruction),
        Kind::PlanMoves => run(job, desk, untangle::plan_moves),
        Kind::Appraise => run(job, desk, goals::appraise),
        Kind::PlanStep => run(job, desk, goals::plan_step),
        Kind::Draw => run(job, desk, untangle::draw),
        Kind::Spread => run(job, desk, untangle::spread),
    }
}

fn run<J: Job>(
    job: &[u8],
    desk: Desk<'_>,
    work: fn(J, Desk<'_>) -> Option<J::Answer>,
) -> Option<Vec<u8>> {
    Some(J::encode_answer(&work(decode(job)?.0, desk)?))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use graphe_jobs::{CountTokens, TokenBounds};
    use graphe_words::Locale;

    use super::*;

    fn bounds(clock: Clock<'_>) -> TokenBounds {
        let pyramid = "null,null,null,null,0/1/,1/2/,2/3/,4/5/,5/6/,7/8/".parse().unwrap();
        let message = CountTokens(pyramid).message(Locale::default());
        CountTokens::decode_answer(&answer(&message, clock)).unwrap()
    }

    #[test]
    fn a_search_stops_when_the_clock_says_so() {
        let unhurried = bounds(&|| 0.0);
        assert_eq!((unhurried.needed, unhurried.enough), (5, Some(5)));
        let minutes = AtomicU32::new(0);
        let hurried = bounds(&|| 60_000.0 * f64::from(minutes.fetch_add(1, Ordering::Relaxed)));
        assert!(Some(hurried.needed) < hurried.enough, "{hurried:?}");
    }
}
