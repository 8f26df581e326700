//! The win that completes a chapter or a campaign.

use graphe_words::Locale;

use super::command::Command;
use super::view::{Action, Button, Emphasis, Ending};
use crate::address::level_key::LevelKey;
use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::campaigns::collection::Collection;
use crate::tab::context::Context;

pub struct Milestone {
    shelf: Shelf,
    /// The chapter's id, or nothing for the whole campaign.
    chapter: String,
}

impl Milestone {
    /// What the first win of the level under `key` has just completed, if anything.
    pub fn reached_by(key: &LevelKey, cx: &mut Context) -> Option<Self> {
        let &LevelKey::Campaign(shelf, ref id) = key else { return None };
        let levels = Collection::on(cx, shelf);
        let index = levels.index_of(id).filter(|&index| !levels.is_retired(index))?;
        if levels.has_won(levels.active()) {
            return Some(Self { shelf, chapter: String::new() });
        }
        let chapter = levels.pack.entries[index].chapter.clone();
        levels.has_won(levels.chapter_of(index)).then_some(Self { shelf, chapter })
    }

    /// Says so on the card of the win, and leads on to the finale.
    pub fn crown(&self, ending: &mut Ending, words: Locale) {
        let title =
            if self.chapter.is_empty() { words.finale_campaign() } else { words.finale_chapter() };
        ending.milestone = Some(title.to_owned());
        ending.buttons.retain(|button| button.emphasis != Emphasis::Primary);
        let finale = Route::Finale(self.shelf, self.chapter.clone());
        ending.buttons.push(Button::primary(words.resume(), Action::Next(finale)));
        // The finale has the chapter's note.
        ending.epilogue.take_if(|button| {
            button.action == Command::ShowNote.into() && !self.chapter.is_empty()
        });
    }
}
