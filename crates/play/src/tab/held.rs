//! A change that the storage does not have yet.

use std::rc::Rc;

use graphe_levels::stored::Condition;

use super::host::{Text, Write};

/// Makes a key's new text from the one before.
pub type Rewrite = Rc<dyn Fn(Option<&str>) -> String>;

/// Tells the condition of a text, for one kind of save.
pub type Inspect = fn(&str) -> Condition;

/// Tells whether another tab's change, from one text to another, is too small to give way to.
pub type IsSlight = fn(&str, &str) -> bool;

/// What a key should hold, and the storage does not.
pub struct Held {
    /// What the storage held when `text` was made.
    pub base: Option<Text>,
    /// `None` for a removal.
    pub text: Option<Text>,
    /// The changes that lead from `base` to `text`. With none, `text` gives way to another tab's.
    pub rewrites: Vec<Rewrite>,
    pub is_slight: IsSlight,
    pub inspect: Inspect,
    /// The write that the shell is carrying out, and how many of the `rewrites` it has.
    pub sent: Option<(Write, usize)>,
    pub is_refused: bool,
}

impl Held {
    /// No change yet to what is `stored`.
    pub fn new(stored: Option<Text>) -> Self {
        Self {
            base: stored.clone(),
            text: stored,
            rewrites: Vec::new(),
            is_slight: |_, _| false,
            inspect: |_| Condition::Whole,
            sent: None,
            is_refused: false,
        }
    }

    pub fn rewrite(&mut self, rewrite: Rewrite) {
        self.text = Some(rewrite(self.text.as_deref()).into());
        self.rewrites.push(rewrite);
    }

    pub fn replace(&mut self, text: Option<Text>, is_slight: IsSlight) {
        (self.text, self.is_slight) = (text, is_slight);
        self.rewrites.clear();
        if let Some((_, count)) = &mut self.sent {
            *count = 0;
        }
    }

    /// Follows what is now `stored`. While a write is on its way, that may be this tab's own doing.
    pub fn rebase(&mut self, stored: Option<Text>) {
        if self.sent.is_some() || self.base == stored {
            return;
        }
        let change = self.base.as_deref().zip(stored.as_deref());
        if !self.rewrites.is_empty() {
            let remake =
                |text: Option<Text>, rewrite: &Rewrite| Some(rewrite(text.as_deref()).into());
            self.text = self.rewrites.iter().fold(stored.clone(), remake);
        } else if !change.is_some_and(|(before, after)| (self.is_slight)(before, after)) {
            self.text.clone_from(&stored);
        }
        self.base = stored;
    }

    /// Whether nothing is left to store.
    pub fn is_settled(&self) -> bool {
        self.sent.is_none() && self.text == self.base
    }
}
