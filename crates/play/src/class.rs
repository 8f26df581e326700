//! The pupils of a table, wherever their wins came from.

use std::collections::HashMap;

use graphe_levels::{Pack, SavedGame, SharedGame};
use graphe_live::Code;
use graphe_live::Presence;
use graphe_records::hand_in::{HandIn, Pupil};
use graphe_records::results::{Row, Table};
use graphe_words::Locale;

use crate::address::route::Route;
use crate::packs::{library, registers};
use crate::stage::{Stage, level_title};
use crate::tab::context::Context;
use crate::tickets;

#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    pub pack: Pack,
    pub table: Table,
    /// Whether each pupil of a live room has it open, by the pupil's id.
    pub presence: HashMap<u32, Presence>,
    /// The pupils who have handed in.
    pub hand_ins: Vec<Pupil>,
    /// Where leaving its table leads.
    pub back: Route,
    /// The code of its live room, if it has one.
    pub room: Option<Code>,
}

impl Class {
    /// The pupils who have handed in the player's own pack that has this `id`.
    pub fn of_hand_ins(id: &str, cx: &mut Context) -> Option<Self> {
        let (key, pack) = library::with_id(cx, id)?;
        let hand_ins = registers::load(cx, &pack).pupils;
        let table = Table::by_name(hand_ins.iter().map(Row::from));
        let (presence, back) = (HashMap::new(), library::route(&key));
        Some(Self { pack, table, presence, hand_ins, back, room: None })
    }

    /// The replay of a pupil's win of a level: the one that was `fetched`, or else the hand-in's.
    pub fn replay(
        &self,
        [pupil, level]: [u32; 2],
        fetched: Option<SavedGame>,
        words: Locale,
    ) -> Option<Stage> {
        let row = self.table.rows.iter().find(|row| row.id == pupil && row.has_won(level))?;
        let seat = self.room.map(|code| tickets::seat_id(code, pupil));
        let game = fetched.or_else(|| {
            let handed_in = self
                .hand_ins
                .iter()
                .find(|it| it.id() == pupil || seat.is_some_and(|seat| it.ids.contains(&seat)))?;
            HandIn::from_fragment(&handed_in.fragment).ok()?.answer(level).cloned()
        })?;
        let mut entry = self.pack.entries.iter().find(|it| it.rules_id() == level)?.clone();
        // It is the pupil's drawing that the teacher wants to see, and not the pack's.
        entry.solution = None;
        entry.title = format!("{} · {}", row.name, level_title(&entry, words)).as_str().into();
        let table = match self.room {
            Some(code) => Route::room(code),
            None => Route::Results(self.pack.id.clone(), None),
        };
        Some(Stage { back: Some(table), next: None, ..Stage::replay(SharedGame { entry, game }) })
    }
}
