//! The hand-ins that a teacher has collected for one pack.

use graphe_levels::fields::{Writer, name_of, named, read_count};
use graphe_levels::stored::{Field, Fields, Stored};
use graphe_levels::{Entry, Pack};

use super::judge::{Mark, Outcome, judge};
use super::work::HandIn;

/// One pupil's latest hand-in.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pupil {
    /// The name that was given.
    pub name: String,
    /// What tells two pupils of that name apart.
    pub device: u32,
    /// When it was handed in.
    pub time: u64,
    /// Its address, which holds it whole.
    pub fragment: String,
    /// What its answers came to. Forty pupils' are too many to play again at each look.
    pub marks: Vec<Mark>,
    /// The levels that they were judged against, as [`Register::edition`] gives them.
    pub edition: u32,
}

impl Pupil {
    /// Judges each answer that is to a level of `pack`.
    pub fn new(hand_in: &HandIn, pack: &Pack) -> Self {
        let mark = |entry: &Entry| Some(judge(entry, hand_in.answer(entry.fingerprint())?));
        Self {
            name: hand_in.name.clone(),
            device: hand_in.device,
            time: hand_in.time,
            fragment: hand_in.to_fragment(),
            marks: pack.entries.iter().filter_map(mark).collect(),
            edition: Register::edition(pack),
        }
    }

    /// What the answer to the level that has this fingerprint came to.
    pub fn mark(&self, level: u32) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.level == level)
    }

    /// A number that stands for the pupil, in the register of any pack.
    pub fn id(&self) -> u32 {
        self.device ^ graphe_levels::fields::checksum(self.name.to_lowercase().as_bytes())
    }
}

/// A class's hand-ins.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Register {
    /// In the order in which they first came.
    pub pupils: Vec<Pupil>,
}

impl Register {
    /// The most pupils that the page takes in for one pack.
    pub const MOST_PUPILS: usize = 100;

    /// A number that changes when the levels of `pack` do, and not when their order does.
    pub fn edition(pack: &Pack) -> u32 {
        pack.entries.iter().map(Entry::fingerprint).fold(0, u32::wrapping_add)
    }

    /// Whether it has a hand-in of the same pupil.
    pub fn knows(&self, pupil: &Pupil) -> bool {
        self.pupils.iter().any(|known| known.id() == pupil.id())
    }

    /// Adds a hand-in, in place of the pupil's earlier one. A later one stays.
    pub fn enter(&mut self, pupil: Pupil) {
        match self.pupils.iter_mut().find(|known| known.id() == pupil.id()) {
            Some(known) if known.time > pupil.time => {}
            Some(known) => *known = pupil,
            None => self.pupils.push(pupil),
        }
    }
}

impl Stored for Register {
    const KIND: &'static str = "register";

    fn write(&self, out: &mut Writer) {
        for Pupil { name, device, time, fragment, marks, edition } in &self.pupils {
            out.field("pupil", &format_args!("{device} {time} {edition} {fragment} {name}"));
            let mark = |Mark { level, outcome, peak, moves, seconds }: &Mark| {
                format!("{level},{},{peak},{moves},{seconds}", name_of(&Outcome::NAMES, outcome))
            };
            out.text("marks", &marks.iter().map(mark).collect::<Vec<_>>().join(" "));
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut register = Self::default();
        // After a damaged `pupil`, its marks must not land on the pupil before.
        let mut is_open = false;
        fields.each(&mut |key, value| {
            match key {
                "pupil" => {
                    let pupil = read_pupil(&value);
                    is_open = pupil.is_some();
                    register.pupils.push(pupil?);
                }
                "marks" => {
                    let pupil = register.pupils.last_mut().filter(|_| is_open)?;
                    // Marks that cannot be read are made again.
                    let edition = std::mem::take(&mut pupil.edition);
                    pupil.marks = value.split(' ').map(read_mark).collect::<Option<_>>()?;
                    pupil.edition = edition;
                }
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        register
    }
}

fn read_pupil(text: &str) -> Option<Pupil> {
    let [device, time, edition, fragment, name] = text.splitn(5, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some(Pupil {
        name: name.to_owned(),
        device: read_count(device)?,
        time: time.parse().ok()?,
        fragment: fragment.to_owned(),
        marks: Vec::new(),
        edition: read_count(edition)?,
    })
}

fn read_mark(text: &str) -> Option<Mark> {
    let [level, outcome, peak, moves, seconds] = text.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Mark {
        level: read_count(level)?,
        outcome: named(&Outcome::NAMES, outcome)?,
        peak: read_count(peak)?,
        moves: read_count(moves)?,
        seconds: read_count(seconds)?,
    })
}
