//! The order of the slots in each row: few crossings, and symmetry where there is some.

use graphe_core::Rng;

use super::grid::Grid;

/// Slots and links visited by all sweeps together.
const WORK: usize = 600_000;
const MAX_ATTEMPTS: usize = 100;
const SWEEPS: usize = 8;
/// Comparing two slots takes the product of their links, so hubs are left to the sweeps.
const MAX_COMPARISONS: usize = 100;

/// Improves the written order, then shuffled ones, and keeps the first that is best.
pub(super) fn reduce_crossings(grid: &mut Grid) {
    let sweeps = (WORK / grid.weight()).max(2);
    let mut rng = Rng::new(0);
    let mut best = (u64::MAX, Vec::new());
    for attempt in 0..(sweeps / SWEEPS).clamp(1, MAX_ATTEMPTS) {
        order_depth_first(grid, (attempt > 0).then_some(&mut rng));
        for sweep in 0..=sweeps.min(SWEEPS) {
            if sweep > 0 {
                sweep_rows(grid, (sweep + attempt) % 2 == 1, sweep % 4 > 1);
            }
            let cost = cost(grid);
            if cost == 0 {
                return;
            } else if cost < best.0 {
                best = (cost, grid.rows.clone());
            }
        }
    }
    grid.rows = best.1;
    for row in 0..grid.rows.len() {
        grid.renumber(row);
    }
}

/// Draws a tree without a crossing.
fn order_depth_first(grid: &mut Grid, mut rng: Option<&mut Rng>) {
    grid.rows.iter_mut().for_each(Vec::clear);
    let mut seen = vec![false; grid.row_of.len()];
    let tops = (0..grid.root()).rev().filter(|&node| grid.above[node].is_empty());
    let mut pending: Vec<usize> = tops.chain([grid.root()]).collect();
    if let Some(rng) = &mut rng {
        rng.shuffle(&mut pending);
    }
    while let Some(slot) = pending.pop() {
        if std::mem::replace(&mut seen[slot], true) {
            continue;
        }
        let row = &mut grid.rows[grid.row_of[slot]];
        grid.column[slot] = row.len();
        row.push(slot);
        let known = pending.len();
        pending.extend(grid.below[slot].iter().rev().chain(grid.beside[slot].iter().rev()));
        if let Some(rng) = &mut rng {
            rng.shuffle(&mut pending[known..]);
        }
    }
}

fn sweep_rows(grid: &mut Grid, downwards: bool, swap_ties: bool) {
    let count = grid.rows.len();
    let rows = (0..count).map(|step| if downwards { step } else { count - 1 - step });
    for row in rows.clone() {
        sort_by_barycentre(grid, row, downwards);
    }
    for swap_ties in [swap_ties, false] {
        for row in rows.clone() {
            swap_neighbours(grid, row, swap_ties);
        }
    }
}

/// Slots with no link to the previous row stay where they are.
fn sort_by_barycentre(grid: &mut Grid, row: usize, downwards: bool) {
    let links = if downwards { &grid.above } else { &grid.below };
    let is_linked = |slot: &usize| !links[*slot].is_empty();
    let mut linked: Vec<usize> = grid.rows[row].iter().copied().filter(is_linked).collect();
    linked.sort_by_cached_key(|&slot| {
        let sum: u64 = links[slot].iter().map(|&other| grid.column[other] as u64).sum();
        sum * 1024 / links[slot].len() as u64
    });
    for (place, slot) in grid.rows[row].iter_mut().filter(|slot| is_linked(slot)).zip(linked) {
        *place = slot;
    }
    grid.renumber(row);
}

fn swap_neighbours(grid: &mut Grid, row: usize, swap_ties: bool) {
    for column in 1..grid.rows[row].len() {
        let (left, right) = (grid.rows[row][column - 1], grid.rows[row][column]);
        if gain_of_swap(grid, left, right) >= i32::from(!swap_ties) {
            grid.rows[row].swap(column - 1, column);
            grid.column.swap(left, right);
        }
    }
}

fn gain_of_swap(grid: &Grid, left: usize, right: usize) -> i32 {
    let side = |slot: usize, of: usize| grid.column[slot].cmp(&grid.column[of]) as i32;
    let mut gain = 0;
    for links in [&grid.above, &grid.below] {
        if links[left].len().saturating_mul(links[right].len()) > MAX_COMPARISONS {
            return -1;
        }
        for &end in &links[left] {
            gain += links[right].iter().map(|&other| side(end, other)).sum::<i32>();
        }
    }
    let pull = |slot: usize, partner: usize| -> i32 {
        grid.beside[slot].iter().filter(|&&end| end != partner).map(|&end| side(end, slot)).sum()
    };
    gain + pull(left, right) - pull(right, left)
}

/// Symmetry is worth a third more crossings, but never the first one.
fn cost(grid: &Grid) -> u64 {
    let faults = crossings(grid) + slots_under_level_edges(grid);
    if is_symmetric(grid) { faults * 6 } else { faults * 8 + 1 }
}

/// Counts the inversions between each row and the next, with a Fenwick tree.
fn crossings(grid: &Grid) -> u64 {
    let mut crossings = 0;
    let mut ends: Vec<u64> = Vec::new();
    for pair in grid.rows.windows(2) {
        let width = pair[1].len();
        ends.clear();
        ends.resize(width + 1, 0);
        for &slot in &pair[0] {
            let from_right = grid.below[slot].iter().map(|&end| width - grid.column[end]);
            for mut index in from_right.clone().map(|index| index - 1) {
                while index > 0 {
                    crossings += ends[index];
                    index &= index - 1;
                }
            }
            for mut index in from_right {
                while index <= width {
                    ends[index] += 1;
                    index += index & index.wrapping_neg();
                }
            }
        }
    }
    crossings
}

fn slots_under_level_edges(grid: &Grid) -> u64 {
    let mut slots = 0;
    for node in 0..grid.node_count {
        for &end in &grid.beside[node] {
            slots += grid.column[end].saturating_sub(grid.column[node] + 1) as u64;
        }
    }
    slots
}

fn is_symmetric(grid: &Grid) -> bool {
    let mirror = |slot: usize| {
        let row = &grid.rows[grid.row_of[slot]];
        row[row.len() - 1 - grid.column[slot]]
    };
    let mut linked_to = vec![usize::MAX; grid.row_of.len()];
    (0..grid.row_of.len()).all(|slot| {
        let twin = mirror(slot);
        for &end in &grid.below[twin] {
            linked_to[end] = twin;
        }
        grid.is_node(slot) == grid.is_node(twin)
            && grid.below[slot].iter().all(|&end| linked_to[mirror(end)] == twin)
    })
}
