//! How long a search may go on.

use std::fmt;

/// How much work passes between two questions to the caller.
const WORK_BETWEEN_CHECKS: u64 = 1 << 14;

/// An allowance of work, and a way for the caller to call it off.
///
/// Engines have no clock. A limit on work gives the same answer on every machine; a limit on time
/// is the caller's, through [`until`](Self::until). One unit is a few dozen machine instructions.
/// A clone, as a second thread takes, has the same caller and an allowance of its own.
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
}
