//! The line drawn for an edge.

use std::fmt::Write;

use super::piece::{Piece, Point, line};

/// An edge as it is drawn, from the parent's centre to the child's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    /// The node that needs the other.
    pub parent: usize,
    /// The node that is needed.
    pub child: usize,
    pub(super) pieces: Vec<Piece>,
}

impl Route {
    /// Its cubic Bézier curves from the parent to the child, each as its four control points.
    pub fn curves(&self) -> &[[[i32; 2]; 4]] {
        &self.pieces
    }

    /// The `d` attribute of an SVG path, made of absolute `M`, `L` and `C` commands.
    pub fn svg_path(&self) -> String {
        let mut path = String::new();
        let mut write = |command: char, points: &[Point]| {
            for (index, [x, y]) in points.iter().enumerate() {
                // Writing to a `String` cannot fail.
                let _ = write!(path, "{}{x} {y}", if index == 0 { command } else { ' ' });
            }
        };
        write('M', &self.pieces[0][..1]);
        for piece in &self.pieces {
            if *piece == line(piece[0], piece[3]) {
                write('L', &piece[3..]);
            } else {
                write('C', &piece[1..]);
            }
        }
        path
    }
}
