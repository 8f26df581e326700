//! A connected graph and its faces, which extra edges and nodes turn into triangles.

use std::cmp::Reverse;
use std::iter::successors;

use crate::{Embedding, Level};

/// Darts `2e` and `2e + 1` run both ways along edge `e`. The level's nodes and edges come first.
#[derive(Clone)]
pub(super) struct Map {
    pub node_count: usize,
    tails: Vec<u32>,
    /// For each dart, the one that follows it around its face.
    nexts: Vec<u32>,
}

impl Map {
    /// The map of a connected level of three nodes or more, with edges added so that no face meets
    /// a node twice. `embedding` calls node `n` `names[n]`, and `numbers` is the way back.
    pub fn new(level: &Level, embedding: &Embedding, names: &[u32], numbers: &[u32]) -> Self {
        let tails: Vec<u32> = level.edges().flatten().map(|node| node as u32).collect();
        let mut nexts = vec![0; tails.len()];
        let (mut dart_to, mut darts) = (vec![0; names.len()], Vec::new());
        for (node, &name) in names.iter().enumerate() {
            for edge in level.incident(node) {
                let dart = 2 * edge + usize::from(level.edge(edge)[1] == node);
                dart_to[tails[dart ^ 1] as usize] = dart as u32;
            }
            darts.clear();
            darts.extend(embedding.around(name as usize).map(|to| dart_to[numbers[to] as usize]));
            for (rank, &dart) in darts.iter().enumerate() {
                nexts[dart as usize ^ 1] = darts[(rank + 1) % darts.len()];
            }
        }
        let mut map = Self { node_count: names.len(), tails, nexts };
        map.cut_repeated_corners();
        map
    }

    pub fn dart_count(&self) -> usize {
        self.tails.len()
    }

    #[inline(always)]
    pub fn tail(&self, dart: usize) -> usize {
        self.tails[dart] as usize
    }

    #[inline(always)]
    pub fn head(&self, dart: usize) -> usize {
        self.tail(dart ^ 1)
    }

    /// The dart that follows around the face.
    #[inline(always)]
    pub fn next(&self, dart: usize) -> usize {
        self.nexts[dart] as usize
    }

    /// The dart that follows around the tail.
    pub fn turn(&self, dart: usize) -> usize {
        self.next(dart ^ 1)
    }

    /// The darts of a face, from `first` on.
    pub fn walk(&self, first: usize) -> Vec<usize> {
        self.darts_around(first).collect()
    }

    fn darts_around(&self, first: usize) -> impl Iterator<Item = usize> {
        successors(Some(first), move |&dart| Some(self.next(dart)).filter(|&next| next != first))
    }

    /// One dart of each face.
    pub fn faces(&self) -> Vec<usize> {
        let mut is_walked = vec![false; self.dart_count()];
        let mut faces = Vec::new();
        for first in 0..self.dart_count() {
            let mut dart = first;
            if !is_walked[dart] {
                faces.push(dart);
            }
            while !std::mem::replace(&mut is_walked[dart], true) {
                dart = self.next(dart);
            }
        }
        faces
    }

    /// The faces, from the best to have outside to the worst: long ones first, then those whose
    /// nodes have the most edges to make room for.
    pub fn outer_faces(&self, level: &Level) -> Vec<usize> {
        let mut faces = self.faces();
        faces.sort_by_cached_key(|&face| Reverse(self.merit_outside(level, face)));
        faces
    }

    /// The first of the [`outer_faces`](Self::outer_faces).
    pub fn best_outer_face(&self, level: &Level) -> usize {
        let faces = self.faces().into_iter();
        faces.min_by_key(|&face| Reverse(self.merit_outside(level, face))).unwrap_or_default()
    }

    fn merit_outside(&self, level: &Level, face: usize) -> (usize, usize) {
        let degrees = self.darts_around(face).map(|dart| level.incident(self.tail(dart)).len());
        degrees.fold((0, 0), |(length, sum), degree| (length + 1, sum + degree))
    }

    /// A copy with a hub in every face that is not a triangle, but for the face `spared`.
    pub fn triangulated(&self, spared: Option<usize>) -> Self {
        let mut map = self.clone();
        for face in self.faces() {
            if Some(face) != spared && self.next(self.next(self.next(face))) != face {
                map.add_hub(&self.walk(face));
            }
        }
        map
    }

    /// A face meets a node twice only if that node separates its two neighbours on the face, so
    /// the edge that cuts the corner is never a repeat.
    fn cut_repeated_corners(&mut self) {
        let mut last_face = vec![usize::MAX; self.node_count];
        let mut kept: Vec<usize> = Vec::new();
        for face in self.faces() {
            kept.clear();
            for dart in self.walk(face) {
                let is_repeat = std::mem::replace(&mut last_face[self.tail(dart)], face) == face;
                if let Some(before) = kept.pop_if(|_| is_repeat) {
                    let shortcut = self.add_edge(self.tail(before), self.head(dart));
                    self.close_face(&[before, dart, shortcut ^ 1]);
                    kept.push(shortcut);
                } else {
                    kept.push(dart);
                }
            }
            self.close_face(&kept);
        }
    }

    fn add_hub(&mut self, darts: &[usize]) {
        let first_spoke = self.dart_count();
        for &dart in darts {
            self.add_edge(self.tail(dart), self.node_count);
        }
        self.node_count += 1;
        let spoke = |rank: usize| first_spoke + 2 * (rank % darts.len());
        for (rank, &dart) in darts.iter().enumerate() {
            self.close_face(&[dart, spoke(rank + 1), spoke(rank) ^ 1]);
        }
    }

    fn add_edge(&mut self, from: usize, to: usize) -> usize {
        self.tails.extend([from as u32, to as u32]);
        self.nexts.extend([0, 0]);
        self.dart_count() - 2
    }

    fn close_face(&mut self, darts: &[usize]) {
        for (rank, &dart) in darts.iter().enumerate() {
            self.nexts[dart] = darts[(rank + 1) % darts.len()] as u32;
        }
    }
}
