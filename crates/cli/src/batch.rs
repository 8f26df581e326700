//! Work on the levels of a pack: several at once, with the results in the pack's order.

use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::Result;
use graphe_levels::Entry;

use crate::progress::{self, Progress};

/// Each search may take hundreds of megabytes, so no more than this many run at once.
const MOST_THREADS: usize = 4;
/// A pack with a level of more nodes and edges than this is worked on one level at a time.
const MOST_SIZE: usize = 10_000;
/// How many results may wait for an earlier level.
const MOST_WAITING: usize = 16;

/// How many of `entries` may be worked on at once.
pub fn threads_for(entries: &[Entry]) -> usize {
    let is_large = |entry: &Entry| entry.level.node_count() + entry.level.edge_count() > MOST_SIZE;
    if entries.len() < 2 || entries.iter().any(is_large) {
        return 1;
    }
    thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS)
}

/// Does `work` on each level, and gives the results to `take` in order, until that fails. Only
/// `take` may print. A terminal shows how many levels are done.
pub fn run<L: Send, R: Send>(
    levels: Vec<L>,
    threads: usize,
    work: impl Fn(L) -> R + Sync,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let count = levels.len();
    if count < 2 {
        return levels.into_iter().map(work).try_for_each(take);
    }
    let (progress, mut done) = (Progress::new(None), 0);
    let mut take = |result| {
        done += 1;
        progress.say(format!("{done} of {count} levels done"));
        progress.tick();
        progress::suspend(|| take(result))
    };
    if threads == 1 {
        return levels.into_iter().map(work).try_for_each(take);
    }
    // A thread queues the channel of its result as it takes a level, so they are in order.
    let (queue, results) = mpsc::sync_channel(MOST_WAITING);
    let levels = Mutex::new(levels.into_iter());
    thread::scope(|scope| {
        for queue in vec![queue; threads] {
            let (levels, work) = (&levels, &work);
            let next = move || {
                let (mut levels, (sender, result)) = (levels.lock().ok()?, mpsc::channel());
                let level = levels.next()?;
                queue.send(result).ok().map(|()| (level, sender))
            };
            scope.spawn(move || {
                while let Some((level, sender)) = next() {
                    // Nobody waits for it once `take` has failed.
                    let _ = sender.send(work(level));
                }
            });
        }
        results.into_iter().try_for_each(|result| take(result.recv()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_when_the_first_level_ends_last() {
        let (ended, second) = mpsc::channel();
        let second = Mutex::new(second);
        let work = |level: usize| {
            match level {
                0 => second.lock().unwrap().recv().unwrap(),
                1 => ended.send(()).unwrap(),
                _ => {}
            }
            level
        };
        let mut taken = Vec::new();
        run(Vec::from_iter(0..50), 2, work, |level| {
            taken.push(level);
            Ok(())
        })
        .unwrap();
        assert_eq!(taken, Vec::from_iter(0..50));
    }

    #[test]
    fn a_failure_ends_the_work() {
        let work = |level: usize| assert!(level < 4 * MOST_WAITING);
        assert!(run(Vec::from_iter(0..1000), 2, work, |()| anyhow::bail!("closed")).is_err());
    }
}
