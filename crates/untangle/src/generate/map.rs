//! A graph in the plane, grown by steps that keep it there.

use super::parts::Edges;

/// One direction of an edge, with its face on its left. The other direction of dart `d` is `d ^ 1`.
#[derive(Clone, Copy)]
struct Dart {
    origin: u32,
    next: u32,
    previous: u32,
}

/// A connected plane graph. Nodes and darts are numbered in order of creation.
pub(super) struct Map {
    darts: Vec<Dart>,
    node_count: usize,
}

impl Map {
    /// One edge: dart 0 leaves node 0, and dart 1 leaves node 1.
    pub fn segment() -> Self {
        let mut map = Self { darts: Vec::new(), node_count: 2 };
        map.loose_edge(0, 1);
        map
    }

    pub fn triangle() -> Self {
        let mut map = Self::segment();
        let tip = map.sprout(0);
        map.join(tip, 1);
        map
    }

    pub fn node_count(&self) -> usize {
        self.node_count
    }

    pub fn dart_count(&self) -> usize {
        self.darts.len()
    }

    pub fn origin(&self, dart: usize) -> usize {
        self.darts[dart].origin as usize
    }

    /// The dart that follows this one around its face.
    pub fn next(&self, dart: usize) -> usize {
        self.darts[dart].next as usize
    }

    pub fn previous(&self, dart: usize) -> usize {
        self.darts[dart].previous as usize
    }

    /// Hangs a new node from the origin of `dart`, in its face. Returns the dart that leaves it.
    pub fn sprout(&mut self, dart: usize) -> usize {
        let new = self.loose_edge(self.node_count, self.origin(dart));
        self.node_count += 1;
        self.attach(new ^ 1, dart);
        new
    }

    /// Joins the origins of two darts across the face that they share. Returns the new dart that
    /// leads to `to`.
    pub fn join(&mut self, from: usize, to: usize) -> usize {
        let new = self.loose_edge(0, 0);
        self.attach(new, from);
        self.attach(new ^ 1, to);
        new
    }

    /// Puts a new node in the middle of `dart`. Returns the dart that leaves it in the same face.
    pub fn subdivide(&mut self, dart: usize) -> usize {
        let tip = self.sprout(self.next(dart));
        self.detach(dart ^ 1);
        self.attach(dart ^ 1, tip);
        tip
    }

    /// Swaps the edge between two triangles for their other diagonal.
    pub fn flip(&mut self, dart: usize) {
        let [left, right] = [self.previous(dart), self.previous(dart ^ 1)];
        self.detach(dart);
        self.detach(dart ^ 1);
        self.attach(dart, left);
        self.attach(dart ^ 1, right);
    }

    pub fn edges(&self) -> Edges {
        let ends = |edge| [self.origin(2 * edge), self.origin(2 * edge + 1)];
        (0..self.darts.len() / 2).map(ends).collect()
    }

    fn loose_edge(&mut self, from: usize, to: usize) -> usize {
        let new = self.darts.len();
        for (origin, twin) in [(from, new as u32 + 1), (to, new as u32)] {
            self.darts.push(Dart { origin: origin as u32, next: twin, previous: twin });
        }
        new
    }

    /// Ties the loose start of `dart` into the corner where `corner` starts.
    fn attach(&mut self, dart: usize, corner: usize) {
        self.darts[dart].origin = self.darts[corner].origin;
        self.link(self.previous(corner), dart);
        self.link(dart ^ 1, corner);
    }

    /// Unties the start of `dart`, which must then be attached elsewhere.
    fn detach(&mut self, dart: usize) {
        self.link(self.previous(dart), self.next(dart ^ 1));
    }

    fn link(&mut self, first: usize, second: usize) {
        self.darts[first].next = second as u32;
        self.darts[second].previous = first as u32;
    }
}
