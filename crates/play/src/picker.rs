//! The list of a shelf's levels.

use std::convert::Infallible;

use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::campaigns::collection::Collection;
use crate::tab::context::Context;
use crate::tab::model::Page;
use crate::unfinished::{self, Unfinished};

/// What the list of a shelf's levels shows.
#[derive(Debug, PartialEq)]
pub struct Picker {
    /// The shelf.
    pub shelf: Shelf,
    /// Its levels.
    pub levels: Collection,
    /// The matches in progress on each level, if they are the boards for two players.
    pub matches: Vec<Vec<Unfinished>>,
}

impl Page for Picker {
    type Command = Infallible;

    /// The list of levels also stands in for a finale that is not earned yet.
    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        let (&Route::Shelf(shelf) | &Route::Finale(shelf, _)) = route else { return None };
        let levels = Collection::on(cx, shelf);
        let boards = levels.pack.entries.iter().filter(|_| shelf == Shelf::Duels);
        let matches = boards.map(|board| unfinished::matches_on(board, cx)).collect();
        Some(Self { shelf, levels, matches })
    }
}
