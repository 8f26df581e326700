//! Whether the edges that somebody has marked are a subdivision of K5 or K3,3.

use super::witness::Obstruction;
use crate::Level;

/// Why marked edges are no subdivision of K5 or K3,3. A *corner* is a node on three or more of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// A marked edge does not exist.
    NoSuchEdge,
    /// A path stops at this node.
    LooseEnd(usize),
    /// The corners are not five with four edges each, or six with three. There are so many.
    Corners(usize),
    /// A path comes back to this corner, or two paths lead from it to the same other.
    Doubled(usize),
    /// Six corners do not fall into two sides of three, with every path from one side to the other.
    NoSides,
    /// Some marked edges make a ring that has no corner.
    Stray,
}

/// What `edges`, by their indices in `level`, are a subdivision of, and its corners: for K3,3, one
/// side first. They must be the subdivision and nothing more.
///
/// ```
/// use graphe_untangle::{Flaw, Level, Obstruction, check_subdivision};
///
/// let k33: Level = "0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5".parse()?;
/// let all: Vec<usize> = (0..9).collect();
/// assert_eq!(check_subdivision(&k33, &all), Ok((Obstruction::K33, vec![0, 1, 2, 3, 4, 5])));
/// assert_eq!(check_subdivision(&k33, &all[1..]), Err(Flaw::Corners(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_subdivision(
    level: &Level,
    edges: &[usize],
) -> Result<(Obstruction, Vec<usize>), Flaw> {
    let mut is_marked = vec![false; level.edge_count()];
    for &edge in edges {
        *is_marked.get_mut(edge).ok_or(Flaw::NoSuchEdge)? = true;
    }
    let is_marked = &is_marked;
    let around = |node: usize| {
        let marked = level.incident(node).filter(move |&edge| is_marked[edge]);
        marked.map(move |edge| level.edge(edge)).map(move |[a, b]| if a == node { b } else { a })
    };
    let degree = |node: usize| around(node).count();
    if let Some(node) = (0..level.node_count()).find(|&node| degree(node) == 1) {
        return Err(Flaw::LooseEnd(node));
    }
    let corners: Vec<usize> = (0..level.node_count()).filter(|&node| degree(node) > 2).collect();
    let all_have = |wanted| corners.iter().all(|&corner| degree(corner) == wanted);
    let kind = match corners.len() {
        5 if all_have(4) => Obstruction::K5,
        6 if all_have(3) => Obstruction::K33,
        count => return Err(Flaw::Corners(count)),
    };
    let (mut reached, mut steps) = (Vec::new(), 0);
    for &corner in &corners {
        let mut ends = Vec::new();
        for mut node in around(corner) {
            let mut previous = corner;
            steps += 1;
            while !corners.contains(&node) {
                let next = around(node).find(|&next| next != previous).unwrap_or(corner);
                (previous, node, steps) = (node, next, steps + 1);
            }
            if node == corner || ends.contains(&node) {
                return Err(Flaw::Doubled(corner));
            }
            ends.push(node);
        }
        reached.push(ends);
    }
    // Each path was walked from both ends.
    if steps != 2 * is_marked.iter().filter(|&&marked| marked).count() {
        return Err(Flaw::Stray);
    }
    if kind == Obstruction::K5 {
        return Ok((kind, corners));
    }
    let is_far = |corner: &usize| reached[0].contains(corner);
    let has_sides = (corners.iter().zip(&reached))
        .all(|(corner, ends)| ends.iter().all(|end| is_far(end) != is_far(corner)));
    let (far, near): (Vec<_>, Vec<_>) = corners.iter().copied().partition(is_far);
    if has_sides { Ok((kind, [near, far].concat())) } else { Err(Flaw::NoSides) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{find_witness, is_planar};

    const PETERSEN: &str = "0,1|0,4|0,5|1,2|1,6|2,3|2,7|3,4|3,8|4,9|5,7|5,8|6,8|6,9|7,9";

    /// By Kuratowski's theorem, the subdivisions are the least sets of edges that are not planar.
    #[test]
    fn it_accepts_exactly_the_least_sets_that_are_not_planar() {
        let k6 = (0..6).flat_map(|a| (0..a).map(move |b| [a, b]));
        for level in [PETERSEN.parse().unwrap(), Level::new(6, k6).unwrap()] {
            let edges = |set: usize| (0..15).filter(move |edge| set >> edge & 1 == 1);
            let part = |set| Level::new(10, edges(set).map(|edge| level.edge(edge))).unwrap();
            let planar: Vec<bool> = (0..1 << 15).map(|set| is_planar(&part(set))).collect();
            for set in 0..1 << 15 {
                let is_least = !planar[set] && edges(set).all(|edge| planar[set ^ 1 << edge]);
                let verdict = check_subdivision(&level, &edges(set).collect::<Vec<_>>());
                assert_eq!(verdict.is_ok(), is_least, "{set:b}: {verdict:?}");
            }
        }
    }

    #[test]
    fn a_ring_apart_spoils_a_witness() {
        let level: Level = format!("{PETERSEN}|10,11|10,12|11,12").parse().unwrap();
        let witness = find_witness(&level).unwrap();
        let mut edges: Vec<_> =
            witness.edges().filter_map(|[a, b]| level.edge_between(a, b)).collect();
        assert_eq!(check_subdivision(&level, &edges).unwrap().0, witness.kind());
        edges.extend(15..18);
        assert_eq!(check_subdivision(&level, &edges), Err(Flaw::Stray));
        assert_eq!(check_subdivision(&level, &[18]), Err(Flaw::NoSuchEdge));
    }
}
