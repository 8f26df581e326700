//! What the author is told of another edition of a pack, in order to choose.

use std::cmp::Ordering;

use graphe_levels::{Pack, isolate_label};

use crate::packs::{editions, library, registers};
use crate::tab::context::Context;

/// Another edition of a pack, which waits for the author's choice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rival {
    /// How it differs, and what taking it would cost.
    pub paragraphs: Vec<String>,
}

impl Rival {
    /// The first that waits beside `own`.
    pub(super) fn of(own: &Pack, cx: &mut Context) -> Option<Self> {
        let (rival, words) = (editions::rivals(cx, &own.id).into_iter().next()?.1.levels, cx.words);
        let descent = match rival.compare_edition(own) {
            Some(Ordering::Less) => words.rival_earlier(),
            Some(Ordering::Greater | Ordering::Equal) => words.rival_later(),
            None => words.rival_diverged(),
        };
        let lacking = |from: &Pack, to: &Pack| {
            let is_lacking = |it: &&_| to.entries.iter().all(|other| !library::is_same(it, other));
            from.entries.iter().filter(is_lacking).count()
        };
        let title = Some(rival.title.get(words)).filter(|title| !title.is_empty());
        let title = isolate_label(title.unwrap_or(words.untitled()));
        let differences =
            words.rival_differences(&*title, lacking(&rival, own), lacking(own, &rival));
        let wins = registers::wins_detached(cx, own, rival.entries.iter());
        let mut paragraphs = vec![[descent, &differences].join(" ")];
        paragraphs.extend((wins > 0).then(|| words.detach_wins(wins)));
        paragraphs.push(words.rival_restorable().to_owned());
        Some(Self { paragraphs })
    }
}
