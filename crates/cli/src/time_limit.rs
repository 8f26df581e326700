//! `--time-limit`.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Args;
use graphe_core::Budget;
use serde::Serialize;

use crate::progress::Progress;

/// Work that no budget can cut short is given up after this many times the limit, which leaves
/// time to say so within twice the limit.
const PATIENCE: f64 = 1.8;
/// No such work is given up sooner, however short the limit.
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

/// Work that was given up and may not have ended yet.
static GIVEN_UP: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);

/// Why a search ended without an answer.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shortage {
    Time,
    Memory,
}

impl Shortage {
    /// A search that stops with budget to spare has met its bound on memory.
    pub fn behind(budget: &Budget) -> Self {
        if budget.is_exhausted() { Self::Time } else { Self::Memory }
    }
}

#[derive(Args, Clone, Copy)]
pub struct TimeLimit {
    /// How long to search, for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Duration,
}

impl TimeLimit {
    /// Runs `search` on a budget that ends when the time is up.
    pub fn search<T>(self, search: impl FnOnce(&mut Budget, &Progress) -> T) -> T {
        let progress = Progress::new(Some(self.time_limit));
        progress.say("searching".to_owned());
        search(&mut Budget::until(&|| progress.tick() >= self.time_limit), &progress)
    }

    /// The limit of a stage that may take one of so many equal parts of the time.
    pub fn divided_by(self, parts: u32) -> Self {
        Self { time_limit: self.time_limit / parts }
    }

    /// What remains for a later stage of work that began at `start`.
    pub fn left_since(self, start: Instant) -> Self {
        Self { time_limit: self.time_limit.saturating_sub(start.elapsed()) }
    }

    /// Waits for `work`, or gives `None` if it overruns the limit by far.
    ///
    /// Even with no budget left, a first answer on a million nodes takes seconds. A limit of 0 asks
    /// for that first answer, and waits for it.
    pub fn or_give_up<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>> {
        if self.time_limit.is_zero() {
            return Ok(Some(work()));
        }
        let mut given_up = GIVEN_UP.lock().unwrap_or_else(PoisonError::into_inner);
        let (earlier, (sender, receiver)) = (given_up.take(), mpsc::channel());
        let worker = thread::Builder::new().spawn(move || {
            // Two huge levels at once might not fit in memory.
            let _ = earlier.map(JoinHandle::join);
            let _ = sender.send(work());
        });
        let worker = worker.context("cannot start the search")?;
        let patience = Duration::try_from_secs_f64(self.time_limit.as_secs_f64() * PATIENCE);
        match receiver.recv_timeout(patience.unwrap_or(Duration::MAX).max(LEAST_PATIENCE)) {
            Ok(result) => Ok(Some(result)),
            Err(RecvTimeoutError::Timeout) => {
                *given_up = Some(worker);
                Ok(None)
            }
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(worker.join().expect_err("it ended without an answer"))
            }
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds.is_finite() && seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds.abs()).unwrap_or(Duration::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_never_ends_is_given_up_and_the_next_waits_its_turn() {
        let limit = |millis| TimeLimit { time_limit: Duration::from_millis(millis) };
        let (release, held) = mpsc::channel::<()>();
        assert!(limit(1).or_give_up(move || held.recv()).unwrap().is_none());
        drop(release);
        assert_eq!(limit(600_000).or_give_up(|| 7).unwrap(), Some(7));
    }
}
