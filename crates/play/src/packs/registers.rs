//! The hand-ins that a teacher has collected, for each pack.

use graphe_levels::{LinkError, Pack};
use graphe_records::hand_in::{HandIn, Pupil, Register};

use crate::tab::context::Context;
use crate::tab::effect::Effect;

pub const PREFIX: &str = "register.";

pub fn key(id: &str) -> String {
    [PREFIX, id].concat()
}

/// The register of `pack`, judged again where the pack has changed since.
pub fn load(cx: &mut Context, pack: &Pack) -> Register {
    let (mut register, edition): (Register, _) =
        (cx.store.load(&key(&pack.id)), Register::edition(pack));
    let mut judged = Vec::new();
    for pupil in register.pupils.iter_mut().filter(|pupil| pupil.edition != edition) {
        if let Ok(hand_in) = HandIn::from_fragment(&pupil.fragment) {
            *pupil = Pupil::new(&hand_in, pack);
            judged.push(pupil.clone());
        }
    }
    enter(cx, &pack.id, judged);
    register
}

pub fn enter(cx: &mut Context, id: &str, pupils: Vec<Pupil>) {
    if !pupils.is_empty() {
        cx.store.update(&key(id), move |register: &mut Register| {
            for pupil in &pupils {
                register.enter(pupil.clone());
            }
        });
        cx.emit(Effect::AskToPersist);
    }
}

/// Whether `hand_in` answers `pack`. Without an id on one side, it does if its title is the same and
/// so is a level.
pub fn answers(hand_in: &HandIn, pack: &Pack) -> bool {
    let is_unnamed = Pack::is_unnamed(&hand_in.pack) || Pack::is_unnamed(&pack.id);
    hand_in.pack == pack.id
        || is_unnamed
            && hand_in.title == graphe_levels::clean_label(pack.title.get(Default::default()))
            && pack.entries.iter().any(|entry| hand_in.answer(entry.fingerprint()).is_some())
}

/// What came of some hand-ins.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Intake {
    /// How many were taken in.
    pub taken: usize,
    /// A sentence for each that was not, or not whole.
    pub problems: Vec<String>,
}

/// Takes in every hand-in of `texts`, each a source's name and its contents.
pub fn collect(cx: &mut Context, pack: &Pack, texts: &[(String, String)]) -> Intake {
    let (mut register, words) = (load(cx, pack), cx.words);
    let (mut pupils, mut problems) = (Vec::new(), Vec::new());
    for (source, text) in texts {
        let before = pupils.len() + problems.len();
        for fragment in HandIn::find_in(&graphe_levels::unwrap_links(text)) {
            let whose = || HandIn::name_in(fragment).unwrap_or_else(|| source.clone());
            problems.push(match HandIn::from_fragment(fragment) {
                Err(LinkError::Newer) => words.results_newer(&isolated(&whose())),
                Err(_) => words.results_damaged(&isolated(&whose())),
                Ok(hand_in) if !answers(&hand_in, pack) => {
                    let title =
                        if hand_in.title.is_empty() { words.untitled() } else { &hand_in.title };
                    words.results_foreign(&isolated(&hand_in.name), &isolated(title))
                }
                Ok(hand_in) => {
                    let pupil = Pupil::new(&hand_in, pack);
                    if register.knows(&pupil) || register.pupils.len() < Register::MOST_PUPILS {
                        let stale =
                            hand_in.answers.len() - pupil.marks.len().min(hand_in.answers.len());
                        register.enter(pupil.clone());
                        pupils.push(pupil);
                        if stale == 0 {
                            continue;
                        }
                        words.results_stale(&isolated(&hand_in.name), stale)
                    } else {
                        words.results_full(&isolated(&hand_in.name), Register::MOST_PUPILS)
                    }
                }
            });
        }
        if pupils.len() + problems.len() == before {
            problems.push(words.results_none_in(&isolated(source)));
        }
    }
    let taken = pupils.len();
    enter(cx, &pack.id, pupils);
    Intake { taken, problems }
}

fn isolated(name: &str) -> String {
    graphe_levels::isolate_label(name).into_owned()
}
