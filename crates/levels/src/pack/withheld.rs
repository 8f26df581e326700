//! The help that a lesson withholds.

/// The help that a pack does not give its players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Withheld {
    /// Hints, and being told whether a game can still be won.
    pub hints: bool,
    /// Being shown a solution.
    pub solutions: bool,
    /// Being told, unasked, that a level is impossible.
    pub verdicts: bool,
}

impl Withheld {
    /// Each kind of help by its name in files, and whether it is withheld.
    pub(crate) fn flags(&mut self) -> [(&'static str, &mut bool); 3] {
        [
            ("hints", &mut self.hints),
            ("solutions", &mut self.solutions),
            ("verdicts", &mut self.verdicts),
        ]
    }

    /// Whether any help is withheld.
    pub fn is_any(self) -> bool {
        self != Self::default()
    }
}
