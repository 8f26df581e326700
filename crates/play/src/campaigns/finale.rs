//! The end of a chapter, or of a campaign.

use std::convert::Infallible;
use std::ops::Range;

use graphe_levels::{Chapter, GameKind};

use super::collection::Collection;
use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::tab::context::Context;
use crate::tab::model::Page;

/// What the page that celebrates it shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Finale {
    /// The campaign.
    pub shelf: Shelf,
    /// Its levels.
    pub levels: Collection,
    /// The chapter, unless the whole campaign is won.
    pub chapter: Option<Chapter>,
    /// The levels that are celebrated.
    pub won: Range<usize>,
    /// Where to go on, and what that is called.
    pub onward: (Route, String),
}

impl Finale {
    /// The finale of the chapter with this `id`, or with none of the campaign, if that is won.
    fn new(shelf: Shelf, id: &str, cx: &mut Context) -> Option<Self> {
        let levels = Collection::on(cx, shelf);
        let chapter = levels.pack.chapters.iter().find(|chapter| chapter.id == id).cloned();
        let won = match id {
            "" => levels.active(),
            _ => levels.chapter_of(levels.pack.entries.iter().position(|it| it.chapter == id)?),
        };
        if !levels.has_won(won.clone()) {
            return None;
        }
        let unwon = |index: &usize| levels.best(*index).is_none();
        let next = (won.end..levels.active().end).find(unwon).or(levels.active().find(unwon));
        let onward = match next {
            Some(index) => (levels.route(index), cx.words.ending_next().to_owned()),
            None => elsewhere(shelf, cx),
        };
        Some(Self { shelf, levels, chapter, won, onward })
    }
}

/// A campaign that is not won yet, of the same game if there is one, or else the daily puzzles.
fn elsewhere(finished: Shelf, cx: &mut Context) -> (Route, String) {
    let of =
        |game: GameKind| Shelf::CAMPAIGNS.into_iter().filter(move |shelf| shelf.game() == game);
    let unfinished = of(finished.game()).chain(Shelf::CAMPAIGNS).find(|&shelf| {
        let levels = Collection::on(cx, shelf);
        !levels.has_won(levels.active())
    });
    match unfinished {
        Some(shelf) => (Route::Shelf(shelf), shelf.title(cx.words).to_owned()),
        None => (Route::Daily, cx.words.daily_title().to_owned()),
    }
}

impl Page for Finale {
    type Command = Infallible;

    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        let Route::Finale(shelf, chapter) = route else { return None };
        Self::new(*shelf, chapter, cx)
    }
}
