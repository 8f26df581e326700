//! A game in progress.

use graphe_core::{Game, Rules, Step};
use graphe_untangle::Point;

use super::{Fields, Stored, Terms, Writer, YES_NO, name_of, named};
use crate::record::{read_count, read_numbers, write_numbers};

const RESTART: &str = "r";

/// A move that can be written without spaces.
pub trait MoveCode: Sized {
    /// The move as text.
    fn write(&self) -> String;

    /// Reads what [`write`](Self::write) wrote.
    fn read(code: &str) -> Option<Self>;
}

/// A click: its node.
impl MoveCode for usize {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(code: &str) -> Option<Self> {
        read_count(code).map(|node| node as usize)
    }
}

/// A drag: `node,x,y` for each node moved.
impl MoveCode for Vec<(usize, Point)> {
    fn write(&self) -> String {
        write_numbers(
            &mut self.iter().flat_map(|&(node, to)| [node as i64, to.x.into(), to.y.into()]),
        )
    }

    fn read(code: &str) -> Option<Self> {
        let numbers = read_numbers(code)?;
        let (moved, []) = numbers.as_chunks() else { return None };
        moved
            .iter()
            .map(|&[node, x, y]| Some((usize::try_from(node).ok()?, Point { x, y })))
            .collect()
    }
}

pub(crate) fn write_points(points: &[Point]) -> String {
    write_numbers(&mut points.iter().flat_map(|point| [point.x.into(), point.y.into()]))
}

pub(crate) fn read_points(text: &str) -> Option<Vec<Point>> {
    let numbers = read_numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let in_range = numbers.iter().all(|number| (-Point::LIMIT..=Point::LIMIT).contains(number));
    in_range.then(|| pairs.iter().map(|&[x, y]| Point { x, y }).collect())
}

/// The steps and the cursor of a game of any kind.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    steps: String,
    cursor: u32,
}

impl History {
    /// The history of `game`.
    pub fn of<R: Rules<Move: MoveCode>>(game: &Game<R>) -> Self {
        let mut steps = String::new();
        for step in game.steps() {
            if !steps.is_empty() {
                steps.push(' ');
            }
            match step {
                Step::Play(mv) => steps.push_str(&mv.write()),
                Step::Restart => steps.push_str(RESTART),
            }
        }
        Self { steps, cursor: game.cursor() as u32 }
    }

    /// Only the moves that lead to the present position of `game`.
    pub fn direct<R: Rules<Move: MoveCode>>(game: &Game<R>) -> Self {
        let moves: Vec<String> = game.moves().map(MoveCode::write).collect();
        Self { steps: moves.join(" "), cursor: moves.len() as u32 }
    }

    /// How many of its steps are in effect.
    pub fn cursor(&self) -> usize {
        self.cursor as usize
    }

    /// The same steps, all undone.
    pub fn rewound(self) -> Self {
        Self { cursor: 0, ..self }
    }

    /// Plays the history again, checking every move. `None` if it is no history under `rules`.
    pub fn replay<R: Rules<Move: MoveCode>>(&self, rules: R) -> Option<Game<R>> {
        let read = |code| {
            if code == RESTART { Some(Step::Restart) } else { MoveCode::read(code).map(Step::Play) }
        };
        let steps = self.steps.split_terminator(' ').map(read).collect::<Option<_>>()?;
        Game::replay(rules, steps, self.cursor as usize).ok()
    }
}

/// What is known of a game beside its moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Time spent playing.
    pub seconds: u32,
    /// Whether a hint or a solution was shown.
    pub hinted: bool,
    /// Whether a move was taken back since the last restart.
    pub undone: bool,
    /// The moves in which the engine wins B-Graphe from this start, once known.
    pub par: Option<u32>,
    /// What was agreed, if this is a match.
    pub terms: Option<Terms>,
}

/// A game in progress, without its level.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SavedGame {
    /// The fingerprint of the level that it was played on.
    pub level: u32,
    /// Where B-Graphe's nodes started.
    pub start: Vec<Point>,
    /// What was played.
    pub history: History,
    /// How it was played.
    pub attempt: Attempt,
}

impl SavedGame {
    fn read_field(&mut self, key: &str, value: String) -> Option<()> {
        match key {
            "on" => self.level = read_count(&value)?,
            "start" => self.start = read_points(&value)?,
            "steps" => self.history.steps = value,
            "cursor" => self.history.cursor = read_count(&value)?,
            "seconds" => self.attempt.seconds = read_count(&value)?,
            "hinted" => self.attempt.hinted = named(&YES_NO, &value)?,
            "undone" => self.attempt.undone = named(&YES_NO, &value)?,
            "par" => self.attempt.par = Some(read_count(&value)?),
            "terms" => self.attempt.terms = Some(Terms::read(&value)?),
            _ => return None,
        }
        Some(())
    }
}

impl Stored for SavedGame {
    const KIND: &'static str = "game";

    fn write(&self, out: &mut Writer) {
        out.field("on", &self.level);
        out.text("start", &write_points(&self.start));
        out.text("steps", &self.history.steps);
        out.field("cursor", &self.history.cursor);
        out.field("seconds", &self.attempt.seconds);
        out.text("hinted", name_of(&YES_NO, &self.attempt.hinted));
        out.text("undone", name_of(&YES_NO, &self.attempt.undone));
        if let Some(par) = &self.attempt.par {
            out.field("par", par);
        }
        if let Some(terms) = &self.attempt.terms {
            out.field("terms", terms);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut game = Self::default();
        fields.each(&mut |key, value| game.read_field(key, value));
        game
    }
}
