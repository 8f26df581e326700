//! Paints a drawing as SVG, with an element for each pin. A huge drawing goes on a canvas instead,
//! and the SVG keeps only the highlights and one pin, which follows the keyboard.

use graphe_play::wording::{name_of, names_of};
use graphe_untangle::{Conflicts, Level};

use super::raster::Raster;
use super::shapes::{Glass, dots, panes, threads};
use crate::boards::camera::Camera;
use crate::boards::vector::Vector;
use crate::platform::dom::{El, svg};
use crate::platform::preferences::words;

/// The most that SVG draws smoothly.
const MOST_PINS: usize = 160;
const MOST_THREADS: usize = 480;

/// A ring with four ticks, from its centre: the mark of the crossing that was looked for.
const SIGHT: &str = "m-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0h-12m52 0h12m-32-20v-12m0 52v12";

/// How a pin stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// A neighbour of the pin that is pointed at.
    Near,
    Pointed,
    Selected,
}

/// What is drawn over a drawing to explain it.
#[derive(Default)]
pub struct Annotations {
    /// A pin, and where in the drawing it should go.
    pub hint: Option<(usize, Vector)>,
    /// The edges and the corners that make the level impossible.
    pub proof: (Vec<usize>, Vec<usize>),
    /// The crossing that was last looked for.
    pub found: Option<Vector>,
    /// Two corners of the box being drawn around pins, in pixels.
    pub lasso: Option<[Vector; 2]>,
}

/// All that a frame shows.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub conflicts: &'a Conflicts,
    pub camera: Camera,
    pub pixels: &'a [Vector],
    pub emphasis: &'a [Emphasis],
    pub pointed: Option<usize>,
    pub cursor: usize,
    /// The last few conflicts, in the drawing.
    pub spots: &'a [Vector],
    pub glass: &'a Glass,
    pub annotations: &'a Annotations,
}

const PATHS: [&str; 13] = [
    "near",
    "threads",
    "threads crossed",
    "proof",
    "spots",
    "corners",
    "corners other",
    "lit-up",
    "arrow",
    "lasso",
    "beacon",
    "sight backing",
    "sight",
];

pub struct Pins {
    raster: Option<Raster>,
    panes: Vec<El>,
    /// One for each of [`PATHS`], with what it last showed.
    paths: Vec<(El, String)>,
    pins: Vec<El>,
    ghost: El,
    labels: Vec<String>,
}

impl Pins {
    /// Empties `canvas`, and paints in it from now on.
    pub fn new(canvas: &El, level: &Level, labels: &[String]) -> Self {
        let huge = level.node_count() > MOST_PINS || level.edge_count() > MOST_THREADS;
        let radius = match level.node_count() {
            0..=14 => "13",
            15..=30 => "11",
            31..=60 => "8.5",
            _ => "5.5",
        };
        let pin = |node: usize| {
            svg("g pin")
                .attr("data-node", &node.to_string())
                .attr("role", "button")
                .attr("tabindex", if node == 0 { "0" } else { "-1" })
                .child(svg("circle aura").attr("r", "22"))
                .child(svg("circle head").attr("r", radius))
                .child(
                    svg("text name").attr("x", "13").attr("y", "-11").text(&name_of(labels, node)),
                )
        };
        let painter = Self {
            raster: huge.then(Raster::new),
            panes: panes(),
            paths: PATHS
                .iter()
                .map(|classes| (svg("path").attr("class", classes), String::new()))
                .collect(),
            pins: (0..if huge { 1 } else { level.node_count() }).map(pin).collect(),
            ghost: svg("circle ghost"),
            labels: labels.to_vec(),
        };
        let layers =
            painter.paths.iter().map(|(path, _)| path).chain([&painter.ghost]).chain(&painter.pins);
        canvas.clear();
        canvas.toggle("huge", huge);
        canvas.append(&painter.panes.iter().fold(svg("svg glass"), El::holding));
        if let Some(raster) = &painter.raster {
            canvas.append(&raster.canvas);
        }
        canvas.append(&layers.fold(svg("svg"), El::holding));
        painter
    }

    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// Tells whether the picture is final, or another frame is wanted.
    pub fn paint(&mut self, scene: &Scene<'_>) -> bool {
        let Scene { level, conflicts, camera, pixels, annotations, .. } = *scene;
        let is_final = self
            .raster
            .as_mut()
            .is_none_or(|raster| raster.paint(level, conflicts, camera, pixels));
        for (hue, pane) in self.panes.iter().enumerate() {
            let outline = if is_final { scene.glass.path(hue, pixels) } else { String::new() };
            pane.set("d", &outline);
        }
        let outlines = self.outlines(scene);
        for ((path, shown), outline) in self.paths.iter_mut().zip(outlines) {
            if *shown != outline {
                path.set("d", &outline);
                *shown = outline;
            }
        }
        self.ghost.set("r", if annotations.hint.is_some() { "17" } else { "0" });
        if let Some((_, target)) = annotations.hint {
            self.ghost.set("transform", &format!("translate({})", camera.project(target)));
        }
        for (node, pin) in self.elements(scene.cursor) {
            let state = match scene.emphasis[node] {
                Emphasis::None => "",
                Emphasis::Near => "near",
                Emphasis::Pointed => "pointed",
                Emphasis::Selected => "selected",
            };
            pin.set("data-state", state);
            pin.set("transform", &format!("translate({})", pixels[node]));
            pin.toggle("clash", conflicts.node_in_conflict(node));
            pin.toggle("hinted", annotations.hint.is_some_and(|(hinted, _)| hinted == node));
        }
        is_final
    }

    /// The outline of each of [`PATHS`].
    fn outlines(&self, scene: &Scene<'_>) -> [String; PATHS.len()] {
        let Scene { level, conflicts, camera, pixels, annotations, .. } = *scene;
        let huge = self.raster.is_some();
        let edges = 0..if huge { 0 } else { level.edge_count() };
        let dots_on =
            |nodes: &mut dyn Iterator<Item = usize>| dots(&mut nodes.map(|node| pixels[node]));
        let (proof, corners) = &annotations.proof;
        let (one_side, other_side) =
            corners.split_at(if corners.len() == 6 { 3 } else { corners.len() });
        let hinted = annotations.hint.map(|(node, _)| node);
        let stands_out = |&node: &usize| huge && scene.emphasis[node] != Emphasis::None;
        let beacon = hinted.filter(|_| huge);
        let sight = annotations.found.map(|spot| camera.project(spot));
        let sight = sight.map(|pixel| format!("M{pixel}{SIGHT}")).unwrap_or_default();
        [
            threads(
                level,
                pixels,
                &mut scene.pointed.into_iter().flat_map(|node| level.incident(node)),
            ),
            threads(
                level,
                pixels,
                &mut edges.clone().filter(|&edge| !conflicts.edge_in_conflict(edge)),
            ),
            threads(level, pixels, &mut edges.filter(|&edge| conflicts.edge_in_conflict(edge))),
            threads(level, pixels, &mut proof.iter().copied()),
            dots(
                &mut scene.spots.iter().chain(&annotations.found).map(|&spot| camera.project(spot)),
            ),
            dots_on(&mut one_side.iter().copied()),
            dots_on(&mut other_side.iter().copied()),
            dots_on(&mut (0..pixels.len()).filter(stands_out)),
            annotations
                .hint
                .map(|(node, target)| format!("M{} {}", pixels[node], camera.project(target)))
                .unwrap_or_default(),
            annotations
                .lasso
                .map(|[a, b]| {
                    format!("M{a} {} {b} {}Z", Vector::new(b.x, a.y), Vector::new(a.x, b.y))
                })
                .unwrap_or_default(),
            dots_on(&mut beacon.into_iter()),
            sight.clone(),
            sight,
        ]
    }

    /// Each pin's element, and the node that it stands for.
    fn elements(&self, cursor: usize) -> impl Iterator<Item = (usize, &El)> {
        (if self.raster.is_some() { cursor } else { 0 }..).zip(&self.pins)
    }

    /// Brings what screen readers say of each pin up to date.
    pub fn describe_all(&self, level: &Level, conflicts: &Conflicts, cursor: usize) {
        for (node, pin) in self.elements(cursor) {
            pin.set("aria-label", &self.describe(level, conflicts, node));
        }
    }

    pub fn describe(&self, level: &Level, conflicts: &Conflicts, node: usize) -> String {
        let mut parts = vec![words().pin_named(&name_of(&self.labels, node))];
        let neighbours = names_of(&self.labels, level.neighbours(node));
        if !neighbours.is_empty() {
            let crossed =
                level.incident(node).filter(|&edge| conflicts.edge_in_conflict(edge)).count();
            parts.extend([words().pin_tied(&neighbours), words().pin_crossed(crossed)]);
        }
        parts.join(", ")
    }

    /// Makes `to` the board's stop for the Tab key, in place of `from`, and gives its element.
    pub fn move_cursor(&self, from: usize, to: usize) -> &El {
        if self.raster.is_some() {
            let pin = &self.pins[0];
            pin.set("data-node", &to.to_string());
            if let Some(name) = pin.find(".name") {
                name.set_text(&name_of(&self.labels, to));
            }
            return pin;
        }
        self.pins[from].set("tabindex", "-1");
        self.pins[to].set("tabindex", "0");
        &self.pins[to]
    }
}
