//! Lifts nodes off the board and puts them back one by one, each where it evicts the fewest
//! others. What is on the board is always untangled, so it wins as soon as nothing is lifted.

use graphe_core::{Budget, Exhausted, Rng};

use super::board::{Board, HOME_PRICE};
use super::conflict::Conflict;
use super::scene::Scene;
use super::site::{Site, Surroundings};
use crate::Point;
use crate::drawing::{Bounds, Spot};

/// How many places are tried for a node, at the least.
const TRIES: usize = 40;

/// How many times lifted nodes are drawn towards their neighbours.
const SWEEPS: usize = 12;

pub(super) struct Repair<'a> {
    pub board: Board<'a>,
    lifted: Vec<usize>,
    /// How many more places to try for a node while each of them evicts another.
    pub extra_tries: usize,
}

impl<'a> Repair<'a> {
    pub fn new(scene: &'a Scene<'a>, points: &[Point]) -> Self {
        Self { board: Board::new(scene, points), lifted: Vec::new(), extra_tries: 0 }
    }

    /// Lifts the node that is in the most conflicts, give or take chance, until none is left.
    pub fn lift_culprits(
        &mut self,
        conflicts: &[Conflict],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut conflicts = conflicts.to_vec();
        while !conflicts.is_empty() {
            budget.spend((conflicts.len() + self.board.points.len()) as u64 / 8)?;
            let mut counts = vec![0_u32; self.board.points.len()];
            for &node in conflicts.as_flattened() {
                counts[node as usize] += 1;
            }
            let mut worst = (false, 0, 0);
            for (node, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
                worst = worst.max((
                    !self.board.scene.is_nailed(node),
                    count * (64 + rng.below(32) as u32),
                    node,
                ));
            }
            self.lift(worst.2);
            conflicts.retain(|nodes| !nodes.contains(&(worst.2 as u32)));
        }
        Ok(())
    }

    /// Puts a moved node back where the player had it, and lifts what is in its way.
    pub fn send_home(&mut self, node: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        self.board.is_placed[node] = false;
        let site = self.home_site(node, budget)?;
        self.settle(node, site);
        self.board.surcharges[node] += 4 * HOME_PRICE;
        Ok(())
    }

    /// A winning position that moves at most `most_moves` nodes, if one comes soon.
    pub fn finish(
        mut self,
        most_moves: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Point>>, Exhausted> {
        for _ in 0..16 + 5 * self.lifted.len() {
            self.guess_places(budget)?;
            let Some(node) = self.take_most_constrained() else { break };
            let site = self.best_site(node, rng, budget)?;
            self.settle(node, site);
            let lifted_at_home =
                self.lifted.iter().filter(|&&node| self.board.is_home(node)).count();
            if self.board.scene.moves(&self.board.points) + lifted_at_home
                > most_moves + 2 + most_moves / 4
            {
                return Ok(None);
            }
        }
        let is_done =
            self.lifted.is_empty() && self.board.scene.moves(&self.board.points) <= most_moves;
        Ok(is_done.then_some(self.board.points))
    }

    fn lift(&mut self, node: usize) {
        self.board.is_placed[node] = false;
        self.board.surcharges[node] += 2;
        self.lifted.push(node);
    }

    fn settle(&mut self, node: usize, site: Site) {
        (self.board.points[node], self.board.is_placed[node]) = (site.point, true);
        for evicted in site.evicted {
            self.lift(evicted);
        }
    }

    /// Moves each lifted node towards the mean of its neighbours, as Tutte's springs would.
    fn guess_places(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        for &node in
            self.lifted.iter().cycle().take(SWEEPS.min(self.lifted.len()) * self.lifted.len())
        {
            let neighbours = self.board.scene.level.neighbours(node);
            let (count, mut sum) = (neighbours.len(), Spot::default());
            budget.spend(1 + count as u64 / 8)?;
            for other in neighbours {
                sum += Spot::of(self.board.points[other]);
            }
            if count > 0 {
                self.board.points[node] = (sum * (1.0 / count as f64)).rounded();
            }
        }
        Ok(())
    }

    /// The lifted node that has the least choice.
    fn take_most_constrained(&mut self) -> Option<usize> {
        let ranks = 0..self.lifted.len();
        let rank =
            ranks.max_by_key(|&rank| self.board.placed_neighbours(self.lifted[rank]).len())?;
        Some(self.lifted.swap_remove(rank))
    }

    fn home_site(&mut self, node: usize, budget: &mut Budget) -> Result<Site, Exhausted> {
        let home = self.board.scene.home[node];
        let region = Bounds::of(&[Spot::of(home)]);
        let surroundings = Surroundings::new(
            &self.board,
            node,
            self.board.placed_neighbours(node),
            region,
            budget,
        )?;
        surroundings.site(&self.board, home, u32::MAX, budget)
    }

    /// Tries home, the guess, and places around the guess, the neighbours and the best so far.
    fn best_site(
        &mut self,
        node: usize,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<Site, Exhausted> {
        let (guess, neighbours) =
            (Spot::of(self.board.points[node]), self.board.placed_neighbours(node));
        let mut anchors: Vec<Spot> =
            neighbours.iter().map(|&other| Spot::of(self.board.points[other])).collect();
        anchors.push(guess);
        let around = Bounds::of(&anchors);
        let range = around.longer_side().max(self.board.scene.spacing)
            * f64::from(1 + self.board.surcharges[node] / 4);
        let region =
            Bounds::around(around.centre(), around.size() + Spot { x: range, y: range } * 2.0);
        let mut best = self.home_site(node, budget)?;
        if best.evicted.is_empty() {
            return Ok(best);
        }
        let surroundings = Surroundings::new(&self.board, node, neighbours, region, budget)?;
        let mut best_merit = f64::MIN;
        for attempt in 0..TRIES + self.extra_tries {
            if attempt >= TRIES && best.price == 0 {
                break;
            }

            let mut anchor = || anchors[rng.below(anchors.len())];
            let centre = match attempt % 4 {
                0 => guess,
                1 => (anchor() + anchor() + anchor()) * (1.0 / 3.0),
                2 => anchor(),
                _ => Spot::of(best.point),
            };
            let reach = if attempt == 0 { 0.0 } else { range / f64::from(1 << rng.below(5)) };
            let spot =
                self.board.scene.room.nearest(region.nearest(centre + Spot::random(rng) * reach));
            let site = surroundings.site(&self.board, spot.rounded(), best.price, budget)?;
            // Among places that evict alike, the latest wins: the search wanders on.
            let merit =
                if site.price == 0 { site.gap - 0.1 * (spot - guess).length() } else { f64::MIN };
            if site.price < best.price || (site.price == best.price && merit >= best_merit) {
                (best, best_merit) = (site, merit);
            }
        }
        Ok(best)
    }
}
