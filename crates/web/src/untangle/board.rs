//! B-Graphe's board: it shows a drawing, lets pins be carried, and reports where they are put.

use std::rc::Rc;

use graphe_untangle::{Conflicts, Level, Point};

use super::hand::{Hand, Move};
use super::pins::{Emphasis, Pins, Scene};
use super::shapes::Glass;
use super::view::{RIM, View};
use crate::board::{Gesture, Input, Key, Surface, Vector, nearest};
use crate::dom::{Action, El, Frames};

texts! {
    BOARD = "Pins. Arrow keys travel, Enter picks one up, the arrows carry it and Enter puts it down."
        | "Épingles. Les flèches déplacent, Entrée en saisit une, les flèches la portent et Entrée la pose.";
}

/// Pixels from a pin within which it is picked.
const MOUSE_REACH: f64 = 22.0;
const TOUCH_REACH: f64 = 30.0;
/// Pixels that an arrow key carries a pin, and with Shift.
const KEY_STEP: f64 = 20.0;
const FINE_KEY_STEP: f64 = 3.0;
/// Conflicts are marked once so few remain.
const LAST_FEW: usize = 5;

pub struct Board {
    surface: Surface,
    painter: Pins,
    frames: Frames,
    level: Level,
    /// The drawing as shown, with the pins in hand where they were last painted.
    conflicts: Conflicts,
    view: View,
    glass: Glass,
    hand: Option<Hand>,
    /// Where in the drawing the pointer pressed, and on which pin.
    press: (Vector, Option<usize>),
    /// Pins that the next tap on an empty spot sends there.
    selection: Vec<usize>,
    pointed: Option<usize>,
    cursor: usize,
    /// Whether the drawing is won: it can be looked at, but not changed.
    frozen: bool,
}

impl Board {
    /// `draw` must call [`Board::draw`].
    pub fn new(level: &Level, points: &[Point], receive: Rc<dyn Fn(Input)>, draw: Action) -> Self {
        let (surface, painter) = (Surface::new(BOARD, receive), Pins::new(level));
        surface.canvas.append(&painter.root);
        Self {
            surface,
            painter,
            frames: Frames::new(draw),
            level: level.clone(),
            conflicts: Conflicts::new(level, points),
            view: View::default(),
            glass: Glass::default(),
            hand: None,
            press: (Vector::default(), None),
            selection: Vec::new(),
            pointed: None,
            cursor: 0,
            frozen: false,
        }
    }

    pub fn element(&self) -> &El {
        &self.surface.root
    }

    pub fn conflicts(&self) -> &Conflicts {
        &self.conflicts
    }

    pub fn has_selection(&self) -> bool {
        !self.selection.is_empty()
    }

    /// Glides to `points`, and makes sure that the pins that move end up in view.
    pub fn show(&mut self, points: &[Point]) {
        self.hand = None;
        let before = self.conflicts.points();
        if before != points {
            self.view.glide_from(before);
            if before.iter().zip(points).any(|(from, &to)| *from != to && !self.view.is_visible(to))
            {
                self.view.fit(points);
            }
            self.conflicts.move_to(&self.level, points);
        }
        self.painter.describe(&self.level, &self.conflicts);
        self.frames.request();
    }

    /// Colours and centres a drawing that has won, or takes the colours away.
    pub fn set_won(&mut self, won: bool) {
        self.frozen = won;
        self.glass =
            if won { Glass::new(&self.level, self.conflicts.points()) } else { Glass::default() };
        if won {
            (self.selection, self.pointed) = (Vec::new(), None);
            self.fit();
        }
    }

    /// Handles what the player did, and tells the move that it makes, if any.
    pub fn input(&mut self, input: Input) -> Option<Move> {
        self.frames.request();
        match input {
            Input::Resize(size) => {
                self.let_go();
                self.view.resize(size, self.conflicts.points());
                self.draw();
            }
            Input::Fit => self.fit(),
            Input::Focus(node) => _ = self.move_cursor(node),
            Input::Key(key) => return self.key(key),
            Input::Gesture(gesture) => return self.gesture(gesture),
        }
        None
    }

    /// Paints one frame. Input only records; the conflicts of a drag are counted here, once.
    pub fn draw(&mut self) {
        if !self.view.is_ready() {
            return;
        }
        if let Some(hand) = &self.hand {
            self.place(&hand.places());
        }
        let (camera, pixels) = self.view.frame(self.conflicts.points());
        let marked = self.conflicts.crossings() <= LAST_FEW as u64 && !self.view.is_gliding();
        let spots = if marked { self.conflicts.spots(&self.level, LAST_FEW) } else { Vec::new() };
        self.painter.paint(&Scene {
            level: &self.level,
            conflicts: &self.conflicts,
            pixels: &pixels,
            emphasis: &self.emphasis(),
            pointed: self.pointed,
            spots: &spots.into_iter().map(|spot| camera.project(spot.into())).collect::<Vec<_>>(),
            glass: &self.glass,
        });
        self.surface
            .set_cropped(!self.conflicts.points().iter().all(|&point| self.view.is_visible(point)));
        self.surface.canvas.toggle("pointing", self.pointed.is_some());
        self.surface.canvas.toggle("gliding", self.view.is_gliding());
        if self.view.is_gliding() {
            self.frames.request();
        }
    }

    fn gesture(&mut self, gesture: Gesture) -> Option<Move> {
        match gesture {
            Gesture::Hover(at) => self.pointed = at.and_then(|at| self.pin_at(at, MOUSE_REACH)),
            Gesture::Press { at, touch, .. } => {
                self.let_go();
                self.view.stop();
                self.pointed = self.pin_at(at, if touch { TOUCH_REACH } else { MOUSE_REACH });
                self.press = (self.view.camera.unproject(at), self.pointed);
            }
            Gesture::Drag { at, by } => match self.press {
                (from, Some(node)) => {
                    if !self.selection.contains(&node) {
                        self.selection.clear();
                    }
                    self.pick_up(node);
                    self.carry(self.view.camera.unproject(at) - from);
                }
                (_, None) => self.view.steer(at, 1.0, by, self.conflicts.points()),
            },
            Gesture::Tap { long: false, .. } => return self.tap(),
            Gesture::Release => {
                self.pointed = None;
                return self.put_down();
            }
            Gesture::Tap { .. } | Gesture::Cancel => {
                self.pointed = None;
                self.let_go();
            }
            Gesture::Steer { around, factor, by } => {
                self.view.steer(around, factor, by, self.conflicts.points())
            }
        }
        None
    }

    /// A tap on a pin, then one on a spot, does what a drag does.
    fn tap(&mut self) -> Option<Move> {
        match self.press {
            (_, Some(node)) if self.selection == [node] => {
                (self.selection, self.pointed) = (Vec::new(), None)
            }
            (_, Some(node)) => self.selection = vec![node],
            (spot, None) => {
                let centre = self.pick_up(*self.selection.first()?).centre();
                self.carry(spot - centre);
                self.view.glide_from(self.conflicts.points());
                return self.put_down();
            }
        }
        None
    }

    fn key(&mut self, key: Key) -> Option<Move> {
        match (key, &self.hand) {
            (Key::Activate { .. }, Some(_)) => return self.put_down(),
            (Key::Activate { .. }, None) if !self.frozen => _ = self.pick_up(self.cursor),
            (Key::Escape, _) => {
                self.let_go();
                self.selection.clear();
            }
            (Key::Arrow { direction, shift }, Some(hand)) => {
                let step = (if shift { FINE_KEY_STEP } else { KEY_STEP } / self.view.camera.scale)
                    .max(1.0);
                self.carry(hand.offset() + direction * step);
            }
            (_, Some(_)) => {}
            (key, None) => {
                let places: Vec<Vector> =
                    self.conflicts.points().iter().map(|&point| point.into()).collect();
                let node = key.destination(self.cursor, &places)?;
                self.view.camera.reveal(places[node], RIM);
                self.pointed = Some(node);
                self.move_cursor(node).focus();
            }
        }
        None
    }

    /// Takes `node` in hand, with the rest of the selection if it is part of it.
    fn pick_up(&mut self, node: usize) -> &Hand {
        let nodes = if self.selection.contains(&node) { &self.selection[..] } else { &[node] };
        self.hand.get_or_insert_with(|| Hand::pick_up(nodes, self.conflicts.points()))
    }

    /// A pin cannot be carried off the board.
    fn carry(&mut self, offset: Vector) {
        let camera = self.view.camera;
        if let Some(hand) = &mut self.hand {
            hand.carry(offset, camera.visible().grown(-RIM / camera.scale));
        }
    }

    fn put_down(&mut self) -> Option<Move> {
        let hand = self.hand.take()?;
        let places = hand.places();
        self.place(&places);
        self.pointed = None;
        if self.selection.len() == 1 {
            self.selection.clear();
        }
        (places != *hand.origins()).then_some(places)
    }

    /// Returns the pins in hand to where they were.
    fn let_go(&mut self) {
        if let Some(hand) = self.hand.take() {
            self.place(hand.origins());
        }
    }

    fn place(&mut self, places: &Move) {
        let mut points = self.conflicts.points().to_vec();
        places.iter().for_each(|&(node, point)| points[node] = point);
        self.conflicts.move_to(&self.level, &points);
    }

    fn fit(&mut self) {
        self.view.glide_from(self.conflicts.points());
        self.view.fit(self.conflicts.points());
    }

    fn pin_at(&self, pixel: Vector, reach: f64) -> Option<usize> {
        let mut pixels =
            self.conflicts.points().iter().map(|&point| self.view.camera.project(point.into()));
        nearest(&mut pixels, pixel, reach).filter(|_| !self.frozen)
    }

    fn move_cursor(&mut self, node: usize) -> &El {
        self.painter.move_cursor(std::mem::replace(&mut self.cursor, node), node)
    }

    fn emphasis(&self) -> Vec<Emphasis> {
        let mut emphasis = vec![Emphasis::None; self.level.node_count()];
        if let Some(node) = self.pointed {
            self.level.neighbours(node).for_each(|neighbour| emphasis[neighbour] = Emphasis::Near);
            emphasis[node] = Emphasis::Pointed;
        }
        let held = self.hand.iter().flat_map(Hand::origins).map(|(node, _)| node);
        self.selection.iter().chain(held).for_each(|&node| emphasis[node] = Emphasis::Selected);
        emphasis
    }
}
