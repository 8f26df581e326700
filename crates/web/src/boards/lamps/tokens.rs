//! The row of tokens, top right.

use graphe_play::describe_tokens;

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;

/// With more tokens than this, the figure stands alone.
const LONGEST_ROW: usize = 12;

pub struct Tokens {
    pub root: El,
    row: Vec<El>,
    figure: El,
    total: Option<usize>,
    shown: Option<usize>,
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
        Self { root, row, figure, total, shown: None }
    }

    pub fn show(&mut self, used: usize) {
        if self.shown.replace(used) == Some(used) {
            return;
        }
        self.root.toggle("refused", false);
        for (index, token) in self.row.iter().enumerate() {
            token.toggle("used", index < used);
        }
        self.figure.set_text(&match self.total {
            Some(total) => format!("{used} / {total}"),
            None => format!("{used} / ∞"),
        });
        self.root.set("aria-label", &describe_tokens(used, self.total, words()));
    }

    /// Shows that a click was refused for want of a token.
    pub fn shake(&self) {
        self.root.flash("refused");
    }
}
