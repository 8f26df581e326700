//! Threads and faces as SVG paths.

use std::fmt::Write;

use graphe_untangle::{Conflicts, Level, Point, faces};

use super::view::bounds;
use crate::boards::camera::Camera;
use crate::boards::vector::Vector;
use crate::platform::dom::{El, svg};

/// How many colours the faces take, as in the style sheet.
pub const HUES: usize = 6;

/// A path through `edges`.
pub fn threads(level: &Level, pixels: &[Vector], edges: &mut dyn Iterator<Item = usize>) -> String {
    let mut path = String::new();
    for [from, to] in edges.map(|edge| level.edge(edge)) {
        let _ = write!(path, "M{} {}", pixels[from], pixels[to]);
    }
    path
}

/// A path that puts a dot, as wide as its stroke, on each of `places`.
pub fn dots(places: &mut dyn Iterator<Item = Vector>) -> String {
    places.map(|place| format!("M{place}h0")).collect()
}

/// The faces of an untangled drawing, each with a colour.
#[derive(Default)]
pub struct Glass(Vec<(Vec<usize>, usize)>);

impl Glass {
    /// Colours the faces so that few neighbours match.
    pub fn new(level: &Level, points: &[Point]) -> Self {
        let mut uses = vec![[0u32; HUES]; level.node_count()];
        let mut panes = Vec::new();
        for face in faces(level, points) {
            let clashes = |&hue: &usize| face.iter().map(|&node| uses[node][hue]).sum::<u32>();
            let hue = (0..HUES)
                .map(|offset| (panes.len() + offset) % HUES)
                .min_by_key(clashes)
                .unwrap_or(0);
            for &node in &face {
                uses[node][hue] += 1;
            }
            panes.push((face, hue));
        }
        Self(panes)
    }

    /// The outline of all the faces that have `hue`.
    pub fn path(&self, hue: usize, pixels: &[Vector]) -> String {
        let mut path = String::new();
        for (face, _) in self.0.iter().filter(|(_, own)| *own == hue) {
            path.push('M');
            for &node in face {
                let _ = write!(path, "{} ", pixels[node]);
            }
            path.push('Z');
        }
        path
    }
}

/// One empty path for each colour.
pub fn panes() -> Vec<El> {
    (0..HUES).map(|hue| svg("path pane").class(&format!("hue-{hue}"))).collect()
}

/// A small picture of `level` drawn at `points`, coloured if it is untangled.
pub fn thumbnail(level: &Level, points: &[Point]) -> El {
    let camera = Camera::fitting(Vector::new(144.0, 120.0), bounds(points), 7.0, 100.0);
    let pixels: Vec<Vector> = points.iter().map(|&point| camera.project(point.into())).collect();
    let conflicts = Conflicts::new(level, points);
    let picture = svg("svg thumbnail")
        .attr("viewBox", &camera.screen().view_box())
        .attr("aria-hidden", "true");
    if conflicts.is_solved() {
        let glass = Glass::new(level, points);
        for (hue, pane) in panes().into_iter().enumerate() {
            picture.append(&pane.attr("d", &glass.path(hue, &pixels)));
        }
    }
    for (class, crossed) in [("path threads", false), ("path threads crossed", true)] {
        let mut edges =
            (0..level.edge_count()).filter(|&edge| conflicts.edge_in_conflict(edge) == crossed);
        picture.append(&svg(class).attr("d", &threads(level, &pixels, &mut edges)));
    }
    picture.child(svg("path heads").attr("d", &dots(&mut pixels.iter().copied())))
}
