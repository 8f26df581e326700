//! The pupils of a table, wherever their wins came from.

use graphe_levels::{Pack, SavedGame, SharedGame};
use graphe_live::{Activity, Presence};
use graphe_records::hand_in::{HandIn, Mark, Outcome, Pupil};
use graphe_words::Locale;

use super::table::{Cell, RoomPanel};
use crate::context::Context;
use crate::route::Route;
use crate::saves::{library, registers};
use crate::stage::{Stage, level_title};

pub struct Class {
    pub pack: Pack,
    pub members: Vec<Member>,
    /// Where leaving its table leads.
    pub back: Route,
    pub room: Option<RoomPanel>,
}

#[derive(Clone, Default)]
pub struct Member {
    pub id: u32,
    pub name: String,
    pub marks: Vec<Mark>,
    pub presence: Option<Presence>,
    pub activity: Option<Activity>,
    /// The hand-in that the marks came in, or nothing.
    pub fragment: String,
}

impl Class {
    /// Those who have handed in the player's own pack that has this `id`.
    pub fn of_hand_ins(id: &str, cx: &mut Context) -> Option<Self> {
        let (key, pack) = library::with_id(cx, id)?;
        let members = registers::load(cx, &pack).pupils.into_iter().map(Member::from).collect();
        Some(Self { pack, members, back: library::route(&key), room: None })
    }

    /// Puts the members in the order of their names, or in a race of their ranks.
    /// Those who share a name are numbered, in the order in which they came.
    pub fn sort(&mut self) {
        let names: Vec<String> = self.members.iter().map(|member| member.name.clone()).collect();
        for (index, member) in self.members.iter_mut().enumerate() {
            let namesakes = names[..index].iter().filter(|name| **name == names[index]).count();
            if namesakes > 0 {
                member.name = format!("{} ({})", member.name, namesakes + 1);
            }
        }
        let is_race = self.room.as_ref().is_some_and(|room| room.state.is_race);
        self.members.sort_by_key(|member| {
            (
                is_race.then(|| member.rank()),
                member.name.to_lowercase().chars().map(plain).collect::<String>(),
            )
        });
    }
}

/// É goes with E, not after Z.
fn plain(letter: char) -> char {
    let accented = ["aàâäáã", "cç", "eéèêë", "iîïí", "nñ", "oôöóœ", "uùûüú"];
    let forms = accented.iter().find(|forms| forms.contains(letter));
    forms.and_then(|forms| forms.chars().next()).unwrap_or(letter)
}

impl Member {
    pub fn wins(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.outcome != Outcome::Invalid)
    }

    pub fn has_won(&self, level: u32) -> bool {
        self.wins().any(|win| win.level == level)
    }

    /// The time that the wins took.
    pub fn seconds(&self) -> u32 {
        self.wins().map(|win| win.seconds).fold(0, u32::saturating_add)
    }

    /// The lesser leads a race.
    pub fn rank(&self) -> (usize, u32) {
        (usize::MAX - self.wins().count(), self.seconds())
    }

    pub fn mark(&self, level: u32) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.level == level)
    }

    pub fn cell(&self, level: u32) -> Cell {
        self.mark(level).map_or(Activity::cell(self.activity, level), Cell::Marked)
    }
}

impl From<Pupil> for Member {
    fn from(pupil: Pupil) -> Self {
        let id = pupil.id();
        let Pupil { name, marks, fragment, .. } = pupil;
        Self { id, name, marks, fragment, ..Self::default() }
    }
}

impl From<&graphe_live::Pupil> for Member {
    fn from(pupil: &graphe_live::Pupil) -> Self {
        Self {
            id: pupil.id,
            name: pupil.name.clone(),
            marks: pupil.wins.iter().map(|&win| win.into()).collect(),
            presence: Some(pupil.presence),
            activity: pupil.activity,
            fragment: String::new(),
        }
    }
}

/// The replay of a pupil's win of a level: the one that was `fetched`, or else the hand-in's.
pub fn replay(
    class: &Class,
    [pupil, level]: [u32; 2],
    fetched: Option<SavedGame>,
    words: Locale,
) -> Option<Stage> {
    let member = class.members.iter().find(|member| member.id == pupil && member.has_won(level))?;
    let game =
        fetched.or_else(|| HandIn::from_fragment(&member.fragment).ok()?.answer(level).cloned())?;
    let mut entry = class.pack.entries.iter().find(|entry| entry.fingerprint() == level)?.clone();
    // It is the pupil's drawing that the teacher wants to see, and not the pack's.
    entry.solution = None;
    entry.title = format!("{} · {}", member.name, level_title(&entry, words)).as_str().into();
    let table = match &class.room {
        Some(room) => Route::room(room.code),
        None => Route::Results(class.pack.id.clone(), None),
    };
    Some(Stage { back: Some(table), next: None, ..Stage::replay(SharedGame { entry, game }) })
}
