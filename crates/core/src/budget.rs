//! How long a search may go on.

use std::{fmt, panic, thread};

/// How much work passes between two questions to the caller.
const WORK_BETWEEN_CHECKS: u64 = 1 << 14;

/// An allowance of work, and a way for the caller to call it off.
///
/// Engines have no clock. A limit on work gives the same answer on every machine; a limit on time
/// is the caller's, through [`until`](Self::until). One unit is a few dozen machine instructions.
/// A clone obeys the same caller, and has an allowance of its own.
///
/// ```
/// use graphe_core::Budget;
///
/// let mut budget = Budget::work(100);
/// assert!(budget.spend(60).is_ok());
/// assert!(budget.spend(60).is_err());
/// assert!(Budget::until(&|| true).spend(1).is_err());
/// ```
#[derive(Clone)]
pub struct Budget<'a> {
    left: u64,
    until_check: u64,
    should_stop: Option<&'a (dyn Fn() -> bool + Sync)>,
}

/// The budget ran out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exhausted;

impl<'a> Budget<'a> {
    /// No limit.
    pub fn unlimited() -> Self {
        Self::work(u64::MAX)
    }

    /// So many units of work.
    pub fn work(units: u64) -> Self {
        Self { left: units, until_check: 0, should_stop: None }
    }

    /// Any amount of work, until `should_stop` says yes.
    pub fn until(should_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { should_stop: Some(should_stop), ..Self::unlimited() }
    }

    /// Accounts for some work. Once it has failed it always fails.
    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Exhausted> {
        self.left = self.left.saturating_sub(units);
        self.until_check = self.until_check.saturating_sub(units);
        if self.until_check == 0 {
            self.ask_caller();
        }
        if self.left == 0 { Err(Exhausted) } else { Ok(()) }
    }

    /// Whether it has run out.
    pub fn is_exhausted(&self) -> bool {
        self.left == 0
    }

    /// Runs one stage of a search on at most `units` of this budget.
    pub fn share<T>(&mut self, units: u64, stage: impl FnOnce(&mut Self) -> T) -> T {
        let granted = units.min(self.left);
        let mut share = Self { left: granted, ..self.clone() };
        let result = stage(&mut share);
        self.left -= granted - share.left;
        self.ask_caller();
        result
    }

    /// Runs two stages of a search at once, each on half of what is left.
    ///
    /// Where there are no threads, as in a browser, one runs after the other. A limit on work gives
    /// the same answers either way.
    pub fn side_by_side<T: Send>(
        &mut self,
        stage: impl Fn(usize, &mut Self) -> T + Sync,
    ) -> [T; 2] {
        let half = Self { left: self.left.div_ceil(2), ..self.clone() };
        let run = |side| {
            let mut share = half.clone();
            (stage(side, &mut share), half.left - share.left)
        };
        let outcomes = thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || run(1));
            let first = run(0);
            let join = |helper: thread::ScopedJoinHandle<'_, _>| {
                helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
            };
            [first, helper.map_or_else(|_| run(1), join)]
        });
        self.left = self.left.saturating_sub(outcomes[0].1.saturating_add(outcomes[1].1));
        self.ask_caller();
        outcomes.map(|(result, _)| result)
    }

    #[cold]
    fn ask_caller(&mut self) {
        self.until_check = WORK_BETWEEN_CHECKS;
        if self.should_stop.is_some_and(|should_stop| should_stop()) {
            self.left = 0;
        }
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("left", &self.left).finish_non_exhaustive()
    }
}

impl fmt::Display for Exhausted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search ran out of its budget")
    }
}

impl std::error::Error for Exhausted {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_that_overruns_costs_only_its_share() {
        let mut budget = Budget::work(100);
        assert_eq!(budget.share(30, |stage| stage.spend(1000)), Err(Exhausted));
        assert_eq!((budget.spend(69), budget.spend(1)), (Ok(()), Err(Exhausted)));
    }

    #[test]
    fn stages_side_by_side_have_half_each_and_both_are_paid_for() {
        let mut budget = Budget::work(100);
        let outcomes = budget.side_by_side(|side, stage| stage.spend([10, 60][side]));
        assert_eq!(outcomes, [Ok(()), Err(Exhausted)]);
        assert_eq!((budget.spend(39), budget.spend(1)), (Ok(()), Err(Exhausted)));
    }
}
