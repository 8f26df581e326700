//! A pupil's side of a class: the pack is kept, is played as any other, and its wins follow.

use graphe_levels::{Pack, stored};
use graphe_live::{Activity, Code, Pupil, Request};
use graphe_records::Ticket;

use crate::context::Context;
use crate::midend::Playing;
use crate::saves::{received, tickets};

/// Seconds on one level without a win, after which a pupil counts as stuck.
const STUCK_AFTER: u32 = 180;

pub fn keep_pack(code: Code, pack: &Pack, cx: &mut Context) {
    let mut pack = pack.clone();
    // The room's edition stands, whatever its date.
    (pack.id, pack.edited) = (tickets::pack_of(code), 0);
    received::receive(cx, &pack);
}

/// Has the name ready for a hand-in, should the line fail.
pub fn sign_work(code: Code, name: String, cx: &mut Context) {
    received::update_work(cx, &tickets::pack_of(code), move |work| work.name.clone_from(&name));
}

fn digest(answer: &str) -> u32 {
    answer.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// The wins that the server has not answered yet, as they are sent.
pub fn owed(code: Code, ticket: &Ticket, cx: &mut Context) -> Vec<String> {
    let answers = received::work(cx, &tickets::pack_of(code)).answers;
    answers
        .iter()
        .map(stored::encode)
        .filter(|it| !ticket.delivered.contains(&digest(it)))
        .collect()
}

pub fn digests_in(batch: &[Request]) -> Vec<u32> {
    let of = |request: &Request| match request {
        Request::Answer(answer) => Some(digest(answer)),
        _ => None,
    };
    batch.iter().filter_map(of).collect()
}

pub fn deliver(ticket: &mut Ticket, digests: &[u32]) {
    ticket.delivered.retain(|known| !digests.contains(known));
    ticket.delivered.extend(digests);
}

/// Owes again the wins that the pupil's `row` lacks: the server may be back from an old backup.
pub fn compare(code: Code, row: &Pupil, cx: &mut Context) {
    let mut answers = received::work(cx, &tickets::pack_of(code)).answers;
    answers.retain(|answer| row.wins.iter().any(|win| win.level == answer.level));
    let known: Vec<u32> = answers.iter().map(|answer| digest(&stored::encode(answer))).collect();
    tickets::update(cx, code, move |ticket| ticket.delivered.retain(|it| known.contains(it)));
}

/// What the teacher is told of the `game` on the screen.
pub fn activity(game: &mut dyn Playing, cx: &Context) -> Option<Activity> {
    let (file, moves) = game.record(cx);
    let lamps = file.stage.entry.lamps().and_then(|puzzle| moves.replay(puzzle));
    let is_dead_end = lamps.is_some_and(|it| it.rules().visibly_stuck(it.position()).is_some());
    let is_stuck = is_dead_end || file.attempt().seconds >= STUCK_AFTER;
    (!file.is_finished()).then_some(Activity { level: file.saved.level, is_stuck })
}
