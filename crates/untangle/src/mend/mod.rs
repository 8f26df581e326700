//! Hints: the few moves that turn the player's drawing into a winning one.
//! `docs/internals/drawing.md` describes the method.

mod board;
mod conflict;
mod frame;
mod order;
mod repair;
mod scene;
mod search;
mod shape;
mod site;

use graphe_core::{Budget, Rng};

use crate::drawing::draw_embedded;
use crate::geometry::on_board;
use crate::judge::is_untangled;
use crate::level::pack;
use crate::{Embedding, Level, Point, Witness, embed};
pub(crate) use conflict::{Conflict, is_contact, list as list_conflicts};
pub(crate) use order::most_helpful_first;
pub(crate) use scene::Scene;
pub(crate) use shape::aligned;

/// The work that a stage may do: so much, and so much more for each node.
const STAGE_WORK: u64 = 2_000_000;
const STAGE_WORK_PER_NODE: u64 = 4_000;

/// With more nodes, even a drawing that has no budget takes a good part of a second.
const SLOW_TO_DRAW_NODES: usize = 100_000;

/// The moves that turn `points` into a winning position, the most helpful first: none if it is
/// one already. Each node moves at most once, to a place with room in or near the drawing. They
/// are the fewest that a bounded search finds, which is not always the fewest there are.
///
/// `earlier` is the position that the last hint was leading to. If it wins, there are never more
/// moves than nodes that differ from it, so following hints always ends in a win.
///
/// The effort depends on the level alone, and the answer is the same on every platform unless the
/// budget cuts it short. Even an empty budget gets a correct one.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_untangle::{Conflicts, Point, mend};
///
/// let level = "0,1|1,2|2,3|3,0".parse()?;
/// let mut points = [(0, 0), (900, 900), (900, 0), (0, 900)].map(|(x, y)| Point { x, y });
/// let moves = mend(&level, &points, None, &mut Budget::unlimited()).expect("a cycle is planar");
/// let [(node, to)] = moves[..] else { panic!("one move is enough") };
/// points[node] = to;
/// assert!(Conflicts::new(&level, &points).is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the level is not planar, the proof of it.
///
/// # Panics
///
/// Unless `points` has one point for each node.
pub fn mend(
    level: &Level,
    points: &[Point],
    earlier: Option<&[Point]>,
    budget: &mut Budget,
) -> Result<Vec<(usize, Point)>, Witness> {
    mend_around_nails(level, points, &[], earlier, budget)
}

/// [`mend`], which avoids moving the nailed nodes but does not promise to.
pub(crate) fn mend_around_nails(
    level: &Level,
    points: &[Point],
    is_nailed: &[bool],
    earlier: Option<&[Point]>,
    budget: &mut Budget,
) -> Result<Vec<(usize, Point)>, Witness> {
    let home = on_board(level.node_count(), points);
    if is_untangled(level, &home) {
        return Ok(Vec::new());
    }
    let embedding = embed(level)?;
    let earlier = earlier.filter(|goal| goal.len() == home.len());
    let earlier =
        earlier.map(|goal| on_board(goal.len(), goal)).filter(|goal| is_untangled(level, goal));
    let work = STAGE_WORK + STAGE_WORK_PER_NODE * home.len() as u64;
    let scene = Scene { is_nailed, ..Scene::new(level, &home) };
    let mut planner = Planner { scene, rng: rng_for(&home), work, budget };
    let (mut goal, frame) = planner.search(&embedding, earlier.as_deref());
    // A new plan that is no shorter would only unsettle the player.
    let earlier =
        earlier.filter(|earlier| planner.scene.moves(earlier) <= planner.scene.moves(&goal));
    let is_new = earlier.is_none();
    goal = earlier.unwrap_or(goal);
    let mut nodes = planner.order(&goal);
    if is_new {
        // Moving onto the frame first lets the next call find it again, even without `earlier`.
        let on_frame = nodes.iter().position(|&node| frame.get(node) == Some(&goal[node]));
        nodes[..=on_frame.unwrap_or(0)].rotate_right(1);
        let fixed = on_frame.map(|_| nodes[0]);
        planner
            .budget
            .share(work / 2, |budget| shape::polish(&planner.scene, &mut goal, fixed, budget));
    }
    nodes.retain(|&node| goal[node] != home[node]);
    Ok(nodes.iter().map(|&node| (node, goal[node])).collect())
}

/// Each position has luck of its own, so that a hint that led nowhere is not given for ever.
fn rng_for(points: &[Point]) -> Rng {
    let key = |point: &Point| pack(point.x as u32 as usize, point.y as u32 as usize);
    Rng::new(points.iter().fold(0, |seed, point| Rng::new(seed ^ key(point)).next_u64()))
}

struct Planner<'a, 'b> {
    scene: Scene<'a>,
    rng: Rng,
    /// What one stage may spend.
    work: u64,
    budget: &'a mut Budget<'b>,
}

impl Planner<'_, '_> {
    /// The winning position with the fewest moves found, and the fresh drawing if one was made.
    /// Running out of work only ends a stage: it keeps what it has found.
    fn search(
        &mut self,
        embedding: &Embedding,
        earlier: Option<&[Point]>,
    ) -> (Vec<Point>, Vec<Point>) {
        let Self { scene, rng, work, budget } = self;
        let mut best = earlier.map(<[Point]>::to_vec);
        // Made first, so that little remains to do when the budget ends.
        let unrefined = (scene.home.len() > SLOW_TO_DRAW_NODES)
            .then(|| draw_embedded(scene.level, embedding, &mut Budget::work(0)));
        budget.share(*work, |budget| search::repair(scene, &mut best, rng, budget).ok());
        let mut frame = Vec::new();
        let mut goal = best.unwrap_or_else(|| {
            let fresh = unrefined.filter(|_| budget.is_exhausted()).unwrap_or_else(|| {
                budget.share(*work, |budget| draw_embedded(scene.level, embedding, budget))
            });
            frame = frame::lay_over(scene, &fresh, budget);
            let mut goal = frame.clone();
            if scene.moves(&goal) == goal.len() {
                budget.share(*work * 2, |budget| shape::bend(scene, &mut goal, budget));
            }
            goal
        });
        budget.share(*work * 2, |budget| {
            search::send_moved_nodes_home(scene, &mut goal, rng, budget).ok()
        });
        (goal, frame)
    }

    /// The nodes that `goal` moves.
    fn order(&mut self, goal: &[Point]) -> Vec<usize> {
        let Scene { level, home, .. } = self.scene;
        let mut nodes: Vec<usize> =
            (0..home.len()).filter(|&node| goal[node] != home[node]).collect();
        self.budget.share(self.work / 4, |budget| {
            order::most_helpful_first(level, home, goal, &mut nodes, budget);
        });
        nodes
    }
}
