//! Graphe's solvers, generators and importers, off the page's thread.
//!
//! Engines have no clock, so each job's time limit is set here.

mod generate;
mod levels;
mod panics;
mod pebble;
mod untangle;

use graphe_core::{Budget, Language};
use graphe_jobs::{Header, Job, Kind, decode, encode};
use wasm_bindgen::prelude::wasm_bindgen;

/// The answer to one of the page's messages: empty if the job has none.
#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Vec<u8> {
    dispatch(message).unwrap_or_default()
}

fn dispatch(message: &[u8]) -> Option<Vec<u8>> {
    let (Header { kind, french }, job) = decode(message)?;
    let language = if french { Language::French } else { Language::English };
    match kind {
        Kind::Foresee => run(job, |job| pebble::foresee(job, language)),
        Kind::TakeTurn => run(job, pebble::take_turn),
        Kind::ReviewMatch => run(job, pebble::review),
        Kind::Weigh => run(job, pebble::weigh),
        Kind::Forecast => run(job, pebble::forecast),
        Kind::Import => run(job, |job| levels::import(job, language)),
        Kind::Export => run(job, |job| levels::export(job, language)),
        Kind::Generate => run(job, |job| generate::generate(job, language)),
        Kind::Prove => run(job, untangle::prove),
        Kind::Mend => run(job, untangle::mend),
        Kind::Draw => run(job, untangle::draw),
        Kind::Spread => run(job, untangle::spread),
    }
}

fn run<J: Job>(job: &[u8], work: impl FnOnce(J) -> Option<J::Answer>) -> Option<Vec<u8>> {
    Some(encode(&work(decode(job)?.0)?, Vec::new()))
}

/// Runs `search` on a budget that ends after `seconds`.
fn within<T>(seconds: f64, search: impl FnOnce(&mut Budget<'_>) -> T) -> T {
    search(&mut Budget::until(&past(js_sys::Date::now() + 1000.0 * seconds)))
}

fn past(deadline: f64) -> impl Fn() -> bool + Sync {
    move || js_sys::Date::now() >= deadline
}
