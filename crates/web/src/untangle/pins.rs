//! Paints a drawing as SVG, with an element for each pin.

use graphe_untangle::{Conflicts, Level};

use super::shapes::{Glass, dots, panes, threads};
use crate::board::Vector;
use crate::dom::{El, svg};
use crate::text::{Say, list};

texts! {
    PIN = "Pin {0}" | "Épingle {0}";
    TIED = "tied to {0}" | "reliée à {0}";
    CROSSED = "crossed threads: {0}" | "fils croisés : {0}";
}

/// How a pin stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// A neighbour of the pin that is pointed at.
    Near,
    Pointed,
    Selected,
}

/// All that a frame shows.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub conflicts: &'a Conflicts,
    pub pixels: &'a [Vector],
    pub emphasis: &'a [Emphasis],
    pub pointed: Option<usize>,
    /// The last few conflicts.
    pub spots: &'a [Vector],
    pub glass: &'a Glass,
}

pub struct Pins {
    pub root: El,
    panes: Vec<El>,
    near: El,
    calm: El,
    crossed: El,
    spots: El,
    pins: Vec<El>,
}

impl Pins {
    pub fn new(level: &Level) -> Self {
        let radius = match level.node_count() {
            0..=14 => "13",
            15..=30 => "11",
            31..=60 => "8.5",
            _ => "5.5",
        };
        let pin = |node: usize| {
            let name = node.to_string();
            svg("g pin")
                .attr("data-node", &name)
                .attr("role", "button")
                .attr("tabindex", if node == 0 { "0" } else { "-1" })
                .child(svg("circle aura").attr("r", "22"))
                .child(svg("circle head").attr("r", radius))
                .child(svg("text name").attr("x", "13").attr("y", "-11").text(&name))
        };
        let painter = Self {
            root: svg("svg"),
            panes: panes(),
            near: svg("path near"),
            calm: svg("path threads"),
            crossed: svg("path threads crossed"),
            spots: svg("path spots"),
            pins: (0..level.node_count()).map(pin).collect(),
        };
        let lines = [&painter.near, &painter.calm, &painter.crossed, &painter.spots];
        painter
            .panes
            .iter()
            .chain(lines)
            .chain(&painter.pins)
            .for_each(|layer| painter.root.append(layer));
        painter
    }

    pub fn paint(&self, scene: &Scene<'_>) {
        let Scene { level, conflicts, pixels, .. } = *scene;
        for (hue, pane) in self.panes.iter().enumerate() {
            pane.set("d", &scene.glass.path(hue, pixels));
        }
        let is_pointed = |edge| scene.pointed.is_some_and(|node| level.edge(edge).contains(&node));
        self.near.set("d", &threads(level, pixels, &is_pointed));
        self.calm.set("d", &threads(level, pixels, &|edge| !conflicts.edge_in_conflict(edge)));
        self.crossed.set("d", &threads(level, pixels, &|edge| conflicts.edge_in_conflict(edge)));
        self.spots.set("d", &dots(&mut scene.spots.iter().copied()));
        for (node, pin) in self.pins.iter().enumerate() {
            let state = match scene.emphasis[node] {
                Emphasis::None => "",
                Emphasis::Near => "near",
                Emphasis::Pointed => "pointed",
                Emphasis::Selected => "selected",
            };
            pin.set("data-state", state);
            pin.set("transform", &format!("translate({})", pixels[node]));
            pin.toggle("clash", conflicts.node_in_conflict(node));
        }
    }

    /// Brings what screen readers say of each pin up to date.
    pub fn describe(&self, level: &Level, conflicts: &Conflicts) {
        for (node, pin) in self.pins.iter().enumerate() {
            pin.set("aria-label", &description(level, conflicts, node));
        }
    }

    /// Makes `to` the board's stop for the Tab key, in place of `from`.
    pub fn move_cursor(&self, from: usize, to: usize) -> &El {
        self.pins[from].set("tabindex", "-1");
        self.pins[to].set("tabindex", "0");
        &self.pins[to]
    }
}

fn description(level: &Level, conflicts: &Conflicts, node: usize) -> String {
    let mut parts = vec![PIN.with(&[&node])];
    let neighbours = list(&mut level.neighbours(node).map(|neighbour| neighbour.to_string()));
    if !neighbours.is_empty() {
        let crossed = level.incident(node).filter(|&edge| conflicts.edge_in_conflict(edge)).count();
        parts.extend([TIED.with(&[&neighbours]), CROSSED.with(&[&crossed])]);
    }
    parts.join(", ")
}
