//! Playing time.

/// A longer wait between two steps is a break, and counts for no more than this.
const LONGEST_THOUGHT: f64 = 120_000.0;

/// Counts whole seconds, and keeps what is left over for next time. Instants are in milliseconds.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stopwatch {
    /// Since when it has run without being read.
    running_since: Option<f64>,
    pub spare: f64,
}

impl Stopwatch {
    /// The seconds since the last reading. From `now` on it runs, or not.
    pub fn read(&mut self, now: f64, keeps_running: bool) -> u32 {
        let elapsed =
            self.running_since.map_or(0.0, |since| (now - since).clamp(0.0, LONGEST_THOUGHT));
        self.running_since = keeps_running.then_some(now);
        let total = self.spare + elapsed;
        self.spare = total % 1000.0;
        (total / 1000.0) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_add_up_and_breaks_do_not() {
        let mut watch = Stopwatch::default();
        let readings = [(0.0, true), (700.0, true), (1400.0, false), (9e6, true), (9e7, true)];
        assert_eq!(readings.map(|(now, runs)| watch.read(now, runs)), [0, 0, 1, 0, 120]);
    }
}
