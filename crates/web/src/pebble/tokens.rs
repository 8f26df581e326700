//! The row of tokens, top right.

use crate::dom::{El, el};
use crate::text::Say;

texts! {
    IN_USE = "{0} of {1} tokens in use" | "Jetons utilisés : {0} sur {1}";
}

/// With more tokens than this, the figure stands alone.
const LONGEST_ROW: usize = 12;

pub struct Tokens {
    pub root: El,
    row: Vec<El>,
    figure: El,
    total: usize,
}

impl Tokens {
    pub fn new(total: usize) -> Self {
        let row: Vec<El> =
            (0..if total <= LONGEST_ROW { total } else { 0 }).map(|_| el("i token")).collect();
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
        self.figure.set_text(&format!("{used} / {}", self.total));
        self.root.set("aria-label", &self.describe(used));
        self.root.toggle("refused", false);
    }

    pub fn describe(&self, used: usize) -> String {
        IN_USE.with(&[&used, &self.total])
    }

    /// Shows that a click was refused for want of a token.
    pub fn shake(&self) {
        self.root.flash("refused");
    }
}
