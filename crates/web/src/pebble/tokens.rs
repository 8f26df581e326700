//! The row of tokens, top right.

use crate::dom::{El, el};
use crate::text::Say;

texts! {
    NO_LIMIT = "{0} lit, no limit" | "Allumées : {0}, sans limite";
    IN_USE = "{0} of {1} tokens in use" | "Jetons utilisés : {0} sur {1}";
}

/// With more tokens than this, the figure stands alone.
const LONGEST_ROW: usize = 12;

pub struct Tokens {
    pub root: El,
    row: Vec<El>,
    figure: El,
    total: Option<usize>,
}

impl Tokens {
    /// A match may have no limit.
    pub fn new(total: Option<usize>) -> Self {
        let row: Vec<El> = (0..total.filter(|&total| total <= LONGEST_ROW).unwrap_or(0))
            .map(|_| el("i token"))
            .collect();
        let figure = el("span figure");
        let root = el("div tokens")
            .attr("role", "img")
            .child(row.iter().fold(el("span token-row"), El::holding))
            .holding(&figure);
        Self { root, row, figure, total }
    }

    pub fn show(&self, used: usize) {
        for (index, token) in self.row.iter().enumerate() {
            token.toggle("used", index < used);
        }
        self.figure.set_text(
            &self.total.map_or_else(|| self.describe(used), |total| format!("{used} / {total}")),
        );
        self.root.set("aria-label", &self.describe(used));
        self.root.toggle("refused", false);
    }

    pub fn describe(&self, used: usize) -> String {
        self.total.map_or_else(|| NO_LIMIT.with(&[&used]), |total| IN_USE.with(&[&used, &total]))
    }

    /// Shows that a click was refused for want of a token.
    pub fn shake(&self) {
        self.root.flash("refused");
    }
}
