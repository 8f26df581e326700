//! Which edition of a pack descends from which.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

/// A pack's place in its history: for each browser that has changed it, the time of that browser's
/// latest change. A text that was typed counts as a browser of its own. One edition descends from another if it has all of the other's changes.
///
/// Editions that have diverged do not compare. It displays as `BROWSER:TIME` pairs, with spaces
/// between them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edition(BTreeMap<u32, u64>);

/// Stands for whichever browsers changed a pack while it had only a date.
const UNKNOWN_BROWSER: u32 = 0;

impl Edition {
    /// The edition of a pack that has only a date, in seconds since 1970. 0 is no date.
    pub(super) fn dated(edited: u64) -> Self {
        Self(BTreeMap::from_iter((edited > 0).then_some((UNKNOWN_BROWSER, edited))))
    }

    /// The edition that displays as `text`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let pair = |pair: &str| {
            let (browser, time) = pair.split_once(':')?;
            Some((browser.parse().ok()?, time.parse().ok()?))
        };
        text.split_whitespace().map(pair).collect::<Option<_>>().map(Self)
    }

    /// Whether nothing is known of it.
    pub fn is_unknown(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a change by `browser`. It is later than that browser's last, whatever its clock says.
    pub(super) fn advance(&mut self, browser: u32, now: u64) {
        let time = self.0.entry(browser).or_default();
        *time = now.max(time.saturating_add(1));
    }

    /// Adds the changes of `other`.
    pub(super) fn include(&mut self, other: &Self) {
        for (&browser, &theirs) in &other.0 {
            let time = self.0.entry(browser).or_default();
            *time = theirs.max(*time);
        }
    }

    fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(browser, theirs)| self.0.get(browser) >= Some(theirs))
    }
}

impl PartialOrd for Edition {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self.includes(other), other.includes(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> =
            self.0.iter().map(|(browser, time)| format!("{browser}:{time}")).collect();
        f.write_str(&pairs.join(" "))
    }
}
