//! B-Graphe's board: it shows a drawing, and knows no rule. Its input is handled in `input`.

use std::rc::Rc;

use graphe_jobs::Proof;
use graphe_play::Selection;
use graphe_untangle::{Conflicts, Level, Point};

use super::hand::{Hand, Move};
use super::painter::{Annotations, Emphasis, Pins, Scene};
use super::shapes::Glass;
use super::view::{View, to_point};
use crate::boards::surface::{Input, Surface};
use crate::boards::vector::{Decimal, Vector};
use crate::platform::dom::{Action, El, Frames};
use crate::platform::preferences::{settings, words};

/// Conflicts are marked once so few remain.
const LAST_FEW: usize = 5;
/// Pins in hand times edges. Past this a frame cannot recount, and the count waits for the release.
const LIVE_COUNT_WORK: usize = 150_000;

/// What a press began on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Press {
    /// Where, in the drawing.
    pub at: Vector,
    pub pin: Option<usize>,
    /// Whether it picks pins out rather than moves anything.
    pub selects: bool,
    /// Whether it is a finger's.
    pub touch: bool,
}

/// Where "next crossing" goes on from.
#[derive(Debug, Clone, Copy)]
pub struct Search {
    pub found: Point,
    /// The zoom at which it was shown, and the one that the player had before.
    pub scale: f64,
    pub own_scale: f64,
}

pub struct Board {
    pub(super) surface: Surface,
    pub(super) painter: Pins,
    pub(super) frames: Frames,
    pub(super) level: Level,
    /// The drawing, with the pins in hand where they were last counted.
    pub(super) conflicts: Conflicts,
    pub(super) view: View,
    glass: Glass,
    pub(super) annotations: Annotations,
    pub(super) hand: Option<Hand>,
    pub(super) press: Press,
    pub(super) selection: Vec<usize>,
    /// Whether presses pick pins out, as they do with Shift.
    pub(super) selecting: bool,
    pub(super) pointed: Option<usize>,
    pub(super) cursor: usize,
    pub(super) search: Option<Search>,
    /// Whether the drawing can be looked at, but not changed.
    pub(super) frozen: bool,
}

impl Board {
    /// `draw` must call [`Board::draw`].
    pub fn new(
        level: &Level,
        labels: &[String],
        points: &[Point],
        receive: Rc<dyn Fn(Input)>,
        draw: Action,
    ) -> Self {
        let surface = Surface::new(words().pins_board(), receive);
        surface.root.toggle("named", !labels.is_empty());
        Self {
            painter: Pins::new(&surface.canvas, level, labels),
            surface,
            frames: Frames::new(draw),
            level: level.clone(),
            conflicts: Conflicts::new(level, points),
            view: View::default(),
            glass: Glass::default(),
            annotations: Annotations::default(),
            hand: None,
            press: Press::default(),
            selection: Vec::new(),
            selecting: false,
            pointed: None,
            cursor: 0,
            search: None,
            frozen: false,
        }
    }

    pub fn element(&self) -> &El {
        &self.surface.root
    }

    pub fn conflicts(&self) -> &Conflicts {
        &self.conflicts
    }

    /// What a screen reader says of `node`.
    pub fn describe(&self, node: usize) -> String {
        self.painter.describe(&self.level, &self.conflicts, node)
    }

    /// Glides to `points`, and keeps the change in sight.
    pub fn show(&mut self, points: &[Point]) {
        self.hand = None;
        self.annotations.found = None;
        let before = self.conflicts.points();
        if before != points {
            self.view.glide_from(before);
            self.view.follow(before, points);
            self.conflicts.move_to(&self.level, points);
        }
        self.painter.describe_all(&self.level, &self.conflicts, self.cursor);
        self.frames.request();
    }

    /// Lets the pins be picked up, or not.
    pub fn set_movable(&mut self, is_movable: bool) {
        self.frozen = !is_movable;
    }

    /// Whether it shows a drawing other than `points`, with no pin in hand to account for that.
    pub fn differs_from(&self, points: &[Point]) -> bool {
        self.hand.is_none() && self.conflicts.points() != points
    }

    pub fn selection(&self) -> Selection {
        Selection { count: self.selection.len(), is_picking: self.selecting }
    }

    /// Asks for a frame, as when a setting has changed.
    pub fn repaint(&self) {
        self.frames.request();
    }

    /// Colours and centres a drawing that has won, or takes the colours away.
    pub fn set_won(&mut self, won: bool) {
        self.glass =
            if won { Glass::new(&self.level, self.conflicts.points()) } else { Glass::default() };
        if won {
            (self.selection, self.selecting, self.pointed) = (Vec::new(), false, None);
            self.fit();
        }
    }

    /// Shows where a pin should go, or shows no hint.
    pub fn show_hint(&mut self, hint: Option<(usize, Point)>) {
        self.annotations.hint = hint.map(|(node, target)| (node, target.into()));
        if hint.is_some() {
            self.view.glide_from(self.conflicts.points());
            self.frame_hint();
        }
        self.frames.request();
    }

    /// The hinted pin's place, and its ring's.
    pub(super) fn hint_ends(&self) -> Option<[Point; 2]> {
        self.annotations.hint.map(|(node, ring)| [self.conflicts.points()[node], to_point(ring)])
    }

    pub(super) fn frame_hint(&mut self) {
        if let Some([pin, ring]) = self.hint_ends().filter(|_| self.view.is_ready()) {
            self.view.frame_hint(pin, ring, self.conflicts.points());
        }
    }

    /// Marks what makes the level impossible, or nothing.
    pub fn show_proof(&mut self, proof: Option<&Proof>) {
        self.annotations.proof =
            proof.map(|proof| (proof.edges.clone(), proof.corners.clone())).unwrap_or_default();
        self.surface.root.toggle("impossible", proof.is_some());
        self.frames.request();
    }

    pub fn fit(&mut self) {
        self.view.glide_from(self.conflicts.points());
        self.view.fit(self.conflicts.points());
        self.frames.request();
    }

    /// Paints one frame. Input only records; the conflicts of a drag are counted here, once.
    pub fn draw(&mut self) {
        if !self.view.is_ready() {
            return;
        }
        let held = self.hand.as_ref().map(Hand::places).unwrap_or_default();
        if held.len() * self.level.edge_count() <= LIVE_COUNT_WORK {
            self.place(&held);
        }
        let (camera, pixels) = self.view.frame(&self.points_with(&held));
        let marked = self.conflicts.crossings() <= LAST_FEW as u64 && !self.view.is_gliding();
        let spots = if marked { self.conflicts.spots(&self.level, LAST_FEW) } else { Vec::new() };
        let emphasis = self.emphasis(&held);
        let is_final = self.painter.paint(&Scene {
            level: &self.level,
            conflicts: &self.conflicts,
            camera,
            pixels: &pixels,
            emphasis: &emphasis,
            pointed: self.pointed,
            cursor: self.cursor,
            spots: &spots.into_iter().map(Vector::from).collect::<Vec<_>>(),
            glass: &self.glass,
            annotations: &self.annotations,
        });
        let unsettled = self.view.is_gliding() || !is_final;
        self.surface
            .set_cropped(!self.conflicts.points().iter().all(|&point| self.view.is_visible(point)));
        self.surface.canvas.toggle("pointing", self.pointed.is_some());
        self.surface.canvas.toggle("gliding", unsettled);
        self.surface.root.toggle("selecting", self.selecting);
        self.show_grid();
        if unsettled {
            self.frames.request();
        }
    }

    fn show_grid(&self) {
        self.surface.canvas.toggle("grid", settings().snap && !self.frozen);
        if settings().snap {
            let (camera, step) = (self.view.camera, self.view.grid_step());
            let near_centre = camera.project(self.view.snapped(camera.centre))
                - Vector::splat(step * camera.scale / 2.0);
            for (name, pixels) in
                [("--step", step * camera.scale), ("--x", near_centre.x), ("--y", near_centre.y)]
            {
                self.surface.canvas.set_style(name, &format!("{}px", Decimal(pixels)));
            }
        }
    }

    pub(super) fn place(&mut self, places: &Move) {
        if !places.is_empty() {
            self.conflicts.move_to(&self.level, &self.points_with(places));
        }
    }

    fn points_with(&self, places: &Move) -> Vec<Point> {
        let mut points = self.conflicts.points().to_vec();
        for &(node, point) in places {
            points[node] = point;
        }
        points
    }

    fn emphasis(&self, held: &Move) -> Vec<Emphasis> {
        let mut emphasis = vec![Emphasis::None; self.level.node_count()];
        if let Some(node) = self.pointed {
            for neighbour in self.level.neighbours(node) {
                emphasis[neighbour] = Emphasis::Near;
            }
            emphasis[node] = Emphasis::Pointed;
        }
        let held = held.iter().map(|(node, _)| node);
        for &node in self.selection.iter().chain(held) {
            emphasis[node] = Emphasis::Selected;
        }
        emphasis
    }
}
