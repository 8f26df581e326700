//! The figure that rates a level.

use std::fmt;

/// `3/2 · m/n + n/35 + m/30 + (m/2.2 − n)/5` for `n` nodes and `m` edges, to two decimals.
///
/// It is negative when most nodes are isolated. A half is rounded away from zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Complexity {
    hundredths: i64,
}

impl Complexity {
    pub(crate) fn new(nodes: usize, edges: usize) -> Self {
        let (n, m) = (nodes as i64, edges as i64);
        // In hundredths the formula is 150m/n + (2870m − 3960n)/231. Whole parts are set aside so
        // that nothing overflows.
        let linear = 2870 * m - 3960 * n;
        let whole = 150 * m / n + linear.div_euclid(231);
        let (rest, unit) = (150 * m % n * 231 + linear.rem_euclid(231) * n, 231 * n);
        let is_negative = whole + rest / unit < 0;
        Self { hundredths: whole + (2 * rest + unit - i64::from(is_negative)) / (2 * unit) }
    }

    /// The figure times 100.
    pub fn hundredths(self) -> i64 {
        self.hundredths
    }
}

impl fmt::Display for Complexity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.hundredths < 0 { "-" } else { "" };
        let size = self.hundredths.unsigned_abs();
        write!(f, "{sign}{}.{:02}", size / 100, size % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_two_decimals_and_the_sign() {
        for (nodes, edges, shown) in [(28, 72, "8.00"), (1, 0, "-0.17"), (100, 1, "-17.00")] {
            assert_eq!(Complexity::new(nodes, edges).to_string(), shown);
        }
    }

    #[test]
    fn is_the_formula_rounded() {
        let small = (1..200).flat_map(|nodes| (0..600).map(move |edges| (nodes, edges)));
        for (nodes, edges) in small.chain([(1_000_000, 0), (1_000_000, 16_000_000)]) {
            let (n, m) = (nodes as f64, edges as f64);
            let formula = 1.5 * m / n + n / 35.0 + m / 30.0 + (m / 2.2 - n) / 5.0;
            let rounded = (formula * 100.0 + 1e-7_f64.copysign(formula)).round() as i64;
            assert_eq!(Complexity::new(nodes, edges).hundredths(), rounded, "{nodes}, {edges}");
        }
    }
}
