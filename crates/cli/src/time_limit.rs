//! `--time-limit`, and the progress that a terminal shows while a search runs.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use clap::Args;
use graphe_core::Budget;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A search that ends sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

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
        let (start, progress) = (Instant::now(), Progress::new(self.time_limit));
        let is_over = || {
            let elapsed = start.elapsed();
            if elapsed >= QUIET_TIME {
                progress.show();
            }
            elapsed >= self.time_limit
        };
        let result = search(&mut Budget::until(&is_over), &progress);
        progress.bar.finish_and_clear();
        result
    }
}

/// One line on standard error, if that is a terminal.
pub struct Progress {
    bar: ProgressBar,
    shown: OnceLock<()>,
}

impl Progress {
    fn new(limit: Duration) -> Self {
        let template = format!("{{spinner}} {{elapsed}} of {limit:?}: {{wide_msg}}");
        let style = ProgressStyle::with_template(&template).expect("a duration has no braces");
        let bar = ProgressBar::hidden().with_style(style).with_message("searching");
        Self { bar, shown: OnceLock::new() }
    }

    /// Says how far the search has come.
    pub fn say(&self, message: String) {
        self.bar.set_message(message);
    }

    fn show(&self) {
        self.shown.get_or_init(|| {
            if io::stderr().is_terminal() {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
                self.bar.enable_steady_tick(TICK);
            }
        });
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds.is_finite() && seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds.abs()).unwrap_or(Duration::MAX))
}
