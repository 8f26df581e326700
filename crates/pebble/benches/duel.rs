//! Measures the computer player: `cargo bench -p graphe-pebble --bench duel`.

#[path = "../tests/duel/plain.rs"]
mod plain;

use std::time::{Duration, Instant};

use graphe_core::{Budget, Rng, Rules};
use graphe_pebble::{Advice, Duel, Player, Strength};

use plain::{Plain, after, random_level};

const LEVELS: u64 = 20;
const MATCHES: u64 = 200;

fn duel(seed: u64, nodes: usize, crossed: usize, tokens: Option<usize>) -> Duel {
    Duel::new(random_level(&mut Rng::new(seed), nodes, crossed, 0), tokens)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// The best first turn found in a second, and the milliseconds that it took.
fn first_turn(duel: &Duel) -> (Advice, f64) {
    let start = Instant::now();
    let is_over = || start.elapsed() > Duration::from_secs(1);
    timed(|| duel.best_turn(&duel.start(), &mut Budget::until(&is_over)))
}

fn against_plain_minimax(nodes: usize, tokens: Option<usize>) {
    let (mut time, mut baseline) = (0.0, 0.0);
    for duel in (0..LEVELS).map(|seed| duel(seed, nodes, 25, tokens)) {
        let (advice, ours) = first_turn(&duel);
        let (wins, plain) = timed(|| Plain::new(&duel).wins(&duel.start()));
        assert_eq!(advice.wins, Some(wins));
        (time, baseline) = (time + ours, baseline + plain);
    }
    let ratio = baseline / time;
    println!(
        "  {nodes} nodes, tokens {tokens:?}: {time:.2} ms against {baseline:.0} ms, {ratio:.0}×"
    );
}

fn reach(nodes: usize, crossed: usize, tokens: Option<usize>) {
    let (mut solved, mut slowest) = (0, 0.0_f64);
    for seed in 0..LEVELS {
        let (advice, time) = first_turn(&duel(seed, nodes, crossed, tokens));
        (solved, slowest) = (solved + u32::from(advice.wins.is_some()), slowest.max(time));
    }
    println!(
        "  {nodes} nodes, {crossed}% crossed, tokens {tokens:?}: {solved}, slowest {slowest:.1} ms"
    );
}

/// Each level is played twice, with the sides swapped.
fn tournament(stronger: Strength, weaker: Strength) {
    let is_won = |&seed: &u64| {
        let duel = duel(seed / 2, 30, 40, None);
        let side = if seed % 2 == 0 { Player::First } else { Player::Second };
        let mut position = duel.start();
        while duel.outcome(&position).is_none() {
            let strength = if position.player() == side { stronger } else { weaker };
            let advice = duel.computer_turn(&position, strength, seed, &mut Budget::unlimited());
            position = after(&duel, &position, &advice.clicks);
        }
        position.player() != side
    };
    println!("  {stronger:?} against {weaker:?}: {}", (0..MATCHES).filter(is_won).count());
}

fn main() {
    println!("Solving {LEVELS} levels, against plain minimax with a memory");
    against_plain_minimax(14, None);
    against_plain_minimax(18, Some(5));
    println!("Levels solved within a second, out of {LEVELS}");
    reach(40, 25, Some(6));
    reach(100, 25, Some(6));
    reach(100, 25, None);
    reach(1000, 0, Some(6));
    reach(1000, 25, None);
    println!("Matches won, out of {MATCHES}");
    tournament(Strength::Medium, Strength::Easy);
    tournament(Strength::Strongest, Strength::Medium);
    tournament(Strength::Strongest, Strength::Easy);
}
