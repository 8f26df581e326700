//! A-Graphe's board: it shows lamps and reports clicks, and knows no rule.

use std::rc::Rc;

use graphe_pebble::{Level, Player, Refusal};

use super::lamps::{Lamps, Look};
use super::tokens::Tokens;
use crate::board::{Camera, Gesture, Input, Key, Surface, Vector, nearest};
use crate::dom::{El, svg};
use crate::sound::{self, Cue};
use crate::text::{Say, list, name_of};

texts! {
    BOARD = "Lamps. Arrow keys travel, Enter lights or puts out." | "Lampes. Flèches pour se déplacer, Entrée allume ou éteint.";
    LAMP = "Lamp {0}" | "Lampe {0}";
    STAR = "Star lamp {0}" | "Lampe étoile {0}";
    DARK = "dark" | "en attente";
    READY = "ready" | "prête";
    LIT = "lit" | "allumée";
    SPENT = "spent" | "consumée";
    CROSSED = "crossed" | "marquée d’une croix";
    LIT_BY = "by player {0}" | "par le joueur {0}";
    NEEDS = "needs {0}" | "dépend de {0}";
}

const MARGIN: f64 = 6.0;
/// Room in the drawing for the rings and rays of the outermost lamps.
const RING_ROOM: f64 = 8.0;
const LARGEST_SCALE: f64 = 1.7;
/// How near a lamp's centre a click must be: in the drawing, and at least in pixels.
const REACH: f64 = 30.0;
const REACH_PIXELS: f64 = 26.0;

pub struct Board {
    surface: Surface,
    svg: El,
    level: Level,
    labels: Vec<String>,
    /// Laid out once the board has a size, and again when its shape changes much.
    lamps: Option<(Lamps, f64)>,
    camera: Camera,
    looks: Vec<Look>,
    /// In a match, who lit each lamp.
    owners: Vec<Option<Player>>,
    /// Classes that stand on some lamps until they are set again.
    accents: Vec<(&'static str, Vec<usize>)>,
    pointed: Option<usize>,
    cursor: usize,
}

impl Board {
    pub fn new(level: &Level, labels: &[String], receive: Rc<dyn Fn(Input)>) -> Self {
        let (surface, svg) = (Surface::new(BOARD, receive), svg("svg"));
        surface.canvas.append(&svg);
        surface.root.toggle("named", !labels.is_empty());
        let cursor =
            (0..level.node_count()).find(|&node| level.children(node).is_empty()).unwrap_or(0);
        Self {
            surface,
            svg,
            level: level.clone(),
            labels: labels.to_vec(),
            owners: Vec::new(),
            lamps: None,
            camera: Camera::default(),
            looks: Vec::new(),
            accents: Vec::new(),
            pointed: None,
            cursor,
        }
    }

    pub fn element(&self) -> &El {
        &self.surface.root
    }

    pub fn show(&mut self, looks: Vec<Look>) {
        self.looks = looks;
        self.paint();
        self.accent("culprit", Vec::new());
    }

    /// Shows another level, as the editor changes it.
    pub fn set_level(&mut self, level: &Level, labels: &[String], looks: Vec<Look>) {
        if (level, labels) != (&self.level, &self.labels[..]) {
            let had_focus = self.svg.find(":focus").is_some();
            (self.level, self.labels, self.looks) = (level.clone(), labels.to_vec(), looks.clone());
            (self.accents, self.pointed, self.cursor) =
                (Vec::new(), None, self.cursor.min(level.root()));
            if self.lamps.take().is_some() {
                self.resize(self.camera.size);
            }
            self.lamps().filter(|_| had_focus).inspect(|lamps| lamps.nodes[self.cursor].focus());
        }
        self.show(looks);
    }

    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    /// Takes effect at the next [`show`](Self::show).
    pub fn set_owners(&mut self, owners: Vec<Option<Player>>) {
        self.owners = owners;
    }

    /// Puts `class` on `nodes`, and on no others.
    pub fn accent(&mut self, class: &'static str, nodes: Vec<usize>) {
        if let Some(index) = self.accents.iter().position(|(known, _)| *known == class) {
            self.toggle(class, &self.accents[index].1, false);
            self.accents.swap_remove(index);
        }
        self.toggle(class, &nodes, true);
        self.accents.push((class, nodes));
    }

    /// Shakes a lamp whose click was refused, and shows what stands in its way.
    pub fn refuse(&mut self, node: usize, refusal: Refusal, tokens: &Tokens) {
        self.lamps().inspect(|lamps| lamps.nodes[node].flash("refused"));
        sound::play(Cue::Refuse);
        if refusal == Refusal::NoToken {
            tokens.shake();
        }
        let culprits = match refusal {
            Refusal::DarkChildren(children) | Refusal::SpentChildren(children) => children,
            _ => Vec::new(),
        };
        self.accent("culprit", culprits);
    }

    /// What a screen reader says of `node`.
    pub fn describe(&self, node: usize) -> String {
        let name = if node == self.level.root() { STAR } else { LAMP };
        let state = match self.looks[node] {
            Look::Dark => DARK,
            Look::Ready => READY,
            Look::Lit => LIT,
            Look::Spent => SPENT,
        };
        let mut parts = vec![name.with(&[&name_of(&self.labels, node)]), state.say().to_owned()];
        parts.extend(self.owner(node).map(|owner| LIT_BY.with(&[&owner])));
        if self.level.marks(node).crossed {
            parts.push(CROSSED.say().to_owned());
        }
        let children = self.level.children(node);
        if !children.is_empty() {
            parts.push(
                NEEDS.with(&[&list(
                    &mut children.iter().map(|&child| name_of(&self.labels, child)),
                )]),
            );
        }
        parts.join(", ")
    }

    /// Handles what the player did, and tells which lamp was clicked, if any.
    pub fn input(&mut self, input: Input) -> Option<usize> {
        match input {
            Input::Resize(size) => self.resize(size),
            Input::Fit => self.look_through(self.whole()?),
            Input::Focus(node) => self.move_cursor(node),
            Input::Key(Key::Activate { .. }) => return Some(self.cursor),
            Input::Key(key) => {
                let lamps = self.lamps()?;
                let node = key.destination(self.cursor, &lamps.centres)?;
                let mut camera = self.camera;
                camera.reveal(lamps.centres[node], MARGIN);
                lamps.nodes[node].focus();
                self.look_through(camera);
                self.move_cursor(node);
                self.point_at(Some(node));
            }
            Input::Gesture(gesture) => return self.gesture(gesture),
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture) -> Option<usize> {
        match gesture {
            Gesture::Hover(at) => self.point_at(at.and_then(|at| self.lamp_at(at))),
            Gesture::Press { at, .. } => self.point_at(self.lamp_at(at)),
            Gesture::Tap { at, long } => {
                self.point_at(None);
                return self.lamp_at(at).filter(|_| !long);
            }
            Gesture::Release | Gesture::Cancel => self.point_at(None),
            // With everything in view, a slipping finger should not move the board.
            Gesture::Drag { .. } if Some(self.camera) == self.whole() => {}
            Gesture::Drag { at, by } => self.steer(at, 1.0, by),
            Gesture::Steer { around, factor, by } => self.steer(around, factor, by),
        }
        None
    }

    fn lamps(&self) -> Option<&Lamps> {
        self.lamps.as_ref().map(|(lamps, _)| lamps)
    }

    fn owner(&self, node: usize) -> Option<&'static str> {
        self.owners.get(node)?.map(|player| if player == Player::First { "1" } else { "2" })
    }

    fn lamp_at(&self, pixel: Vector) -> Option<usize> {
        let reach = REACH.max(REACH_PIXELS / self.camera.scale);
        nearest(&mut self.lamps()?.centres.iter().copied(), self.camera.unproject(pixel), reach)
    }

    fn whole(&self) -> Option<Camera> {
        Some(Camera::fitting(
            self.camera.size,
            self.lamps()?.bounds.grown(RING_ROOM),
            MARGIN,
            LARGEST_SCALE,
        ))
    }

    fn steer(&mut self, around: Vector, factor: f64, by: Vector) {
        let (Some(lamps), Some(whole)) = (self.lamps(), self.whole()) else { return };
        let mut camera = self.camera;
        camera.steer(around, factor, by, lamps.bounds, &whole);
        self.look_through(if camera.scale <= whole.scale { whole } else { camera });
    }

    fn look_through(&mut self, camera: Camera) {
        self.camera = camera;
        self.svg.set("viewBox", &camera.visible().view_box());
        self.surface.set_cropped(Some(camera) != self.whole());
    }

    fn resize(&mut self, size: Vector) {
        let size = size.max(Vector::splat(1.0));
        let aspect = size.x / size.y;
        if self
            .lamps
            .as_ref()
            .is_none_or(|(_, drawn_for)| !(0.85..1.18).contains(&(aspect / drawn_for)))
        {
            self.lay_out(aspect);
        }
        self.camera.size = size;
        if let Some(whole) = self.whole() {
            self.look_through(whole);
        }
    }

    fn lay_out(&mut self, aspect: f64) {
        let lamps = Lamps::new(&self.level, &self.labels, aspect);
        for (node, lamp) in lamps.nodes.iter().enumerate() {
            lamp.set("data-node", &node.to_string());
            lamp.set("role", "button");
            lamp.set("tabindex", if node == self.cursor { "0" } else { "-1" });
        }
        self.svg.clear();
        self.svg.append(&lamps.group);
        self.lamps = Some((lamps, aspect));
        self.paint();
        for (class, nodes) in &self.accents {
            self.toggle(class, nodes, true);
        }
    }

    fn paint(&self) {
        let Some(lamps) = self.lamps() else { return };
        lamps.show(&self.looks);
        for (node, lamp) in lamps.nodes.iter().enumerate() {
            lamp.set("aria-label", &self.describe(node));
            if !self.owners.is_empty() {
                let owner = self.owner(node).unwrap_or_default();
                lamp.set("data-owner", owner);
                lamp.find(".owner").inspect(|figure| figure.set_text(owner));
            }
        }
    }

    fn toggle(&self, class: &str, nodes: &[usize], on: bool) {
        if let Some(lamps) = self.lamps() {
            nodes.iter().for_each(|&node| lamps.nodes[node].toggle(class, on));
        }
    }

    /// Only the lamp under the cursor is a stop for the Tab key.
    fn move_cursor(&mut self, node: usize) {
        if let Some(lamps) = self.lamps() {
            lamps.nodes[self.cursor].set("tabindex", "-1");
            lamps.nodes[node].set("tabindex", "0");
        }
        self.cursor = node;
    }

    /// Shows all that `node` needs.
    fn point_at(&mut self, node: Option<usize>) {
        if std::mem::replace(&mut self.pointed, node) == node {
            return;
        }
        let descendants = node.map(|node| self.level.descendants(node)).unwrap_or_default();
        let mut in_family = vec![false; self.level.node_count()];
        descendants.iter().chain(&node).for_each(|&member| in_family[member] = true);
        for wire in self.lamps().map_or(&[][..], |lamps| &lamps.wires) {
            wire.element.toggle("kin", in_family[wire.parent]);
        }
        self.surface.canvas.toggle("pointing", node.is_some());
        self.accent("kin", descendants);
        self.accent("pointed", node.into_iter().collect());
    }
}
