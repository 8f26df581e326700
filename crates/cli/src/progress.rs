//! The progress that a terminal shows while a command works.

use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressStyle};

/// Work that ends sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Every line of progress. They go to standard error, if that is a terminal.
static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// One line of progress, which is erased when it is dropped.
pub struct Progress {
    start: Instant,
    /// The time that the work may take.
    limit: Option<Duration>,
    message: Mutex<String>,
    line: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(limit: Option<Duration>) -> Self {
        Self { start: Instant::now(), limit, message: Mutex::default(), line: OnceLock::new() }
    }

    /// Says how far the work has come.
    pub fn say(&self, message: String) {
        match self.line.get() {
            Some(line) => line.set_message(message),
            None => *self.message.lock().unwrap_or_else(PoisonError::into_inner) = message,
        }
    }

    /// Gives the time so far, and shows the line once that is long enough.
    pub fn tick(&self) -> Duration {
        let elapsed = self.start.elapsed();
        if elapsed >= QUIET_TIME && !LINES.is_hidden() {
            self.line.get_or_init(|| self.show(elapsed));
        }
        elapsed
    }

    fn show(&self, elapsed: Duration) -> ProgressBar {
        let limit = self.limit.map(|limit| format!(" of {limit:.1?}")).unwrap_or_default();
        let style =
            ProgressStyle::with_template(&format!("{{spinner}} {{elapsed}}{limit}: {{wide_msg}}"));
        let message = self.message.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let line = ProgressBar::hidden().with_style(style.expect("a duration has no braces"));
        let line = LINES.add(line.with_message(message).with_elapsed(elapsed));
        line.enable_steady_tick(TICK);
        line
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(line) = self.line.get() {
            line.finish_and_clear();
            LINES.remove(line);
        }
    }
}

/// Runs `print` with all progress out of its way.
pub fn suspend<T>(print: impl FnOnce() -> T) -> T {
    LINES.suspend(print)
}
