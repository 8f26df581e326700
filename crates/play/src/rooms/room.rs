//! What the server has told of a room.

use graphe_levels::{Entry, Level, Pack, stored};
use graphe_live::{Access, ClassState, MatchState, Notice, Pupil, Side, Welcome};
use graphe_pebble::Duel;
use graphe_records::Part;

pub struct Room {
    pub access: Access,
    pub pack: Pack,
    pub base: Option<String>,
    pub days_kept: u32,
    /// The state of a match, once it has come.
    pub state: Option<MatchState>,
    /// That of a class.
    pub class: ClassState,
    /// Its rows, once they have come.
    pub pupils: Option<Vec<Pupil>>,
}

impl Room {
    /// What was known `before` stands until the server has told the rest.
    pub fn new(welcome: Welcome, before: Option<Self>) -> Self {
        let (state, class, pupils) =
            before.map(|room| (room.state, room.class, room.pupils)).unwrap_or_default();
        Self {
            access: welcome.access,
            pack: stored::decode(&welcome.pack).0,
            base: welcome.address,
            days_kept: welcome.days_kept,
            state,
            class,
            pupils,
        }
    }

    pub fn apply(&mut self, notice: Notice) {
        match (notice, &mut self.pupils) {
            (Notice::Match(state), _) => self.state = Some(state),
            (Notice::Class(class), _) => self.class = class,
            (Notice::Pupils(pupils), known) => *known = Some(pupils),
            (Notice::Pupil(pupil), Some(pupils)) => {
                match pupils.iter_mut().find(|known| known.id == pupil.id) {
                    Some(known) => *known = pupil,
                    None => pupils.push(pupil),
                }
            }
            (Notice::Left(id), Some(pupils)) => pupils.retain(|pupil| pupil.id != id),
            _ => {}
        }
    }

    /// Whether its state has followed the welcome.
    pub fn is_whole(&self) -> bool {
        self.state.is_some() || self.pupils.is_some()
    }

    pub fn part(&self) -> Part {
        match self.access {
            Access::Match { side: Some(_), .. } => Part::Player,
            Access::Class { is_host: true, .. } => Part::Host,
            Access::Class { pupil: Some(_), .. } => Part::Pupil,
            _ => Part::Visitor,
        }
    }

    pub fn side(&self) -> Option<Side> {
        if let Access::Match { side, .. } = self.access { side } else { None }
    }

    /// The id of the key's row in a class.
    pub fn pupil(&self) -> Option<u32> {
        if let Access::Class { pupil, .. } = self.access { pupil } else { None }
    }

    pub fn own_row(&self) -> Option<&Pupil> {
        self.pupils.as_ref()?.iter().find(|row| Some(row.id) == self.pupil())
    }

    /// The name by which the others know the player.
    pub fn own_name(&self) -> Option<&str> {
        match self.side() {
            Some(side) => Some(&self.state.as_ref()?.players[side as usize].as_ref()?.name),
            None => Some(&self.own_row()?.name),
        }
    }

    /// The level of a match.
    pub fn entry(&self) -> Option<&Entry> {
        self.pack.entries.first().filter(|_| matches!(self.access, Access::Match { .. }))
    }

    /// Its rules.
    pub fn duel(&self) -> Option<Duel> {
        let (Access::Match { is_unlimited, .. }, Level::Pebble(level)) =
            (self.access, &self.entry()?.level)
        else {
            return None;
        };
        Some(Duel::new(level.clone(), self.entry()?.tokens.filter(|_| !is_unlimited)))
    }
}
