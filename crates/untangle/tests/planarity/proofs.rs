//! Checks proofs without trusting anything that made them.

use std::collections::{BTreeSet, HashMap};

use graphe_untangle::{Embedding, Level, Obstruction, Witness, embed, find_witness, is_planar};

/// Whether the level is planar, once the proof has been checked.
pub fn proven_verdict(level: &Level) -> bool {
    let proof = embed(level);
    match &proof {
        Ok(embedding) => check_embedding(level, embedding),
        Err(witness) => check_witness(level, witness),
    }
    assert_eq!(is_planar(level), proof.is_ok(), "{level}");
    assert_eq!(find_witness(level).as_ref(), proof.as_ref().err(), "{level}");
    proof.is_ok()
}

/// Euler's formula: nodes − edges + faces is 2 for each component only on the plane.
fn check_embedding(level: &Level, embedding: &Embedding) {
    let mut next = HashMap::new();
    for node in 0..level.node_count() {
        let mut around: Vec<usize> = embedding.around(node).collect();
        for (index, &from) in around.iter().enumerate() {
            next.insert([from, node], [node, around[(index + 1) % around.len()]]);
        }
        around.sort_unstable();
        assert!(level.neighbours(node).eq(around), "around {node} in {level}");
    }
    let mut faces = (0..level.node_count()).filter(|&node| level.incident(node).len() == 0).count();
    for mut arc in level.edges().flat_map(|[a, b]| [[a, b], [b, a]]) {
        faces += usize::from(next.contains_key(&arc));
        while let Some(following) = next.remove(&arc) {
            arc = following;
        }
    }
    assert_eq!(level.node_count() + faces, level.edge_count() + 2 * components(level), "{level}");
}

fn components(level: &Level) -> usize {
    let mut is_seen = vec![false; level.node_count()];
    let mut count = 0;
    for start in 0..level.node_count() {
        count += usize::from(!is_seen[start]);
        let mut pending = vec![start];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut is_seen[node], true) {
                pending.extend(level.neighbours(node));
            }
        }
    }
    count
}

fn check_witness(level: &Level, witness: &Witness) {
    let corners = witness.corners();
    let (count, pairs): (_, Vec<_>) = match witness.kind() {
        Obstruction::K5 => (5, (0..5).flat_map(|a| (a + 1..5).map(move |b| [a, b])).collect()),
        Obstruction::K33 => (6, (0..3).flat_map(|a| (3..6).map(move |b| [a, b])).collect()),
    };
    let mut used: BTreeSet<usize> = corners.iter().copied().collect();
    assert_eq!((corners.len(), used.len(), witness.paths().len()), (count, count, pairs.len()));
    let mut edges = Vec::new();
    for (path, [a, b]) in witness.paths().zip(pairs) {
        let [first, inner @ .., last] = path else { panic!("a path without an edge in {level}") };
        assert_eq!([*first, *last], [corners[a], corners[b]], "{level}");
        assert!(inner.iter().all(|&node| used.insert(node)), "paths meet in {level}");
        edges.extend(path.windows(2).map(|step| level.edge_between(step[0], step[1])));
    }
    assert!(witness.edges().map(Some).eq(edges.iter().map(|edge| Some(level.edge((*edge)?)))));
}
