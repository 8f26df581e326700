//! A game in progress: rules, a list of moves and a cursor.

/// A level together with what may be done on it.
pub trait Rules {
    /// The state of the board.
    type Position;
    /// One thing that a player does.
    type Move;
    /// Why a move is not allowed.
    type Refusal;

    /// The position before any move.
    fn start(&self) -> Self::Position;

    /// Makes a move, or refuses it and leaves `position` as it was.
    fn apply(&self, position: &mut Self::Position, mv: &Self::Move) -> Result<(), Self::Refusal>;
}

/// One entry of a game's history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step<M> {
    /// A move.
    Play(M),
    /// A return to the start. It is a step so that it can be undone.
    Restart,
}

/// A history that is legal under its rules, with undo and redo.
///
/// ```
/// use graphe_core::{Game, Rules};
///
/// struct CountToTen;
/// impl Rules for CountToTen {
///     type Position = u8;
///     type Move = u8;
///     type Refusal = &'static str;
///     fn start(&self) -> u8 {
///         0
///     }
///     fn apply(&self, total: &mut u8, add: &u8) -> Result<(), &'static str> {
///         *total = total.checked_add(*add).filter(|&sum| sum <= 10).ok_or("too far")?;
///         Ok(())
///     }
/// }
///
/// let mut game = Game::new(CountToTen);
/// game.play(7)?;
/// assert_eq!(game.play(7), Err("too far"));
/// game.restart();
/// game.undo();
/// assert_eq!(*game.position(), 7);
/// # Ok::<(), &str>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game<R: Rules> {
    rules: R,
    steps: Vec<Step<R::Move>>,
    cursor: usize,
    position: R::Position,
}

impl<R: Rules> Game<R> {
    /// A game in which nothing has been played.
    pub fn new(rules: R) -> Self {
        let position = rules.start();
        Self { rules, steps: Vec::new(), cursor: 0, position }
    }

    /// Replays a whole history, undone steps included, then stands after `cursor` of them.
    pub fn replay(rules: R, steps: Vec<Step<R::Move>>, cursor: usize) -> Result<Self, R::Refusal> {
        let mut position = rules.start();
        for step in &steps {
            match step {
                Step::Play(mv) => rules.apply(&mut position, mv)?,
                Step::Restart => position = rules.start(),
            }
        }
        let mut game = Self { rules, cursor: steps.len(), steps, position };
        game.seek(cursor);
        Ok(game)
    }

    /// The level being played.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The board as it stands.
    pub fn position(&self) -> &R::Position {
        &self.position
    }

    /// The whole history, including the steps that can be redone.
    pub fn steps(&self) -> &[Step<R::Move>] {
        &self.steps
    }

    /// How many of the steps are in effect.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The moves that lead from the start to the present position.
    pub fn moves(&self) -> impl Iterator<Item = &R::Move> {
        self.steps[self.cursor - self.move_count()..self.cursor].iter().filter_map(
            |step| match step {
                Step::Play(mv) => Some(mv),
                Step::Restart => None,
            },
        )
    }

    /// How many moves were made since the start or the last restart.
    pub fn move_count(&self) -> usize {
        let played = &self.steps[..self.cursor];
        played.iter().rev().take_while(|step| matches!(step, Step::Play(_))).count()
    }

    /// Makes a move and forgets the steps that could be redone.
    pub fn play(&mut self, mv: R::Move) -> Result<(), R::Refusal> {
        self.rules.apply(&mut self.position, &mv)?;
        self.push(Step::Play(mv));
        Ok(())
    }

    /// Goes back to the start, as a step that can be undone. Does nothing when already there.
    pub fn restart(&mut self) {
        if self.move_count() > 0 {
            self.position = self.rules.start();
            self.push(Step::Restart);
        }
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    /// Whether there is an undone step to take again.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.steps.len()
    }

    /// Takes back the last step, if any.
    pub fn undo(&mut self) {
        self.seek(self.cursor.saturating_sub(1));
    }

    /// Takes the next undone step again, if any.
    pub fn redo(&mut self) {
        self.seek(self.cursor + 1);
    }

    /// Stands after `cursor` steps, or at the end if there are fewer.
    pub fn seek(&mut self, cursor: usize) {
        let cursor = cursor.min(self.steps.len());
        if cursor == self.cursor {
            return;
        }
        self.cursor = cursor;
        let mut position = self.rules.start();
        for mv in self.moves() {
            let replayed = self.rules.apply(&mut position, mv);
            debug_assert!(replayed.is_ok(), "a history holds only legal moves");
        }
        self.position = position;
    }

    fn push(&mut self, step: Step<R::Move>) {
        self.steps.truncate(self.cursor);
        self.steps.push(step);
        self.cursor += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct NoRepeats;

    impl Rules for NoRepeats {
        type Position = String;
        type Move = char;
        type Refusal = char;

        fn start(&self) -> String {
            String::new()
        }

        fn apply(&self, word: &mut String, &letter: &char) -> Result<(), char> {
            if word.contains(letter) {
                return Err(letter);
            }
            word.push(letter);
            Ok(())
        }
    }

    fn played(letters: &str) -> Game<NoRepeats> {
        let mut game = Game::new(NoRepeats);
        for letter in letters.chars() {
            game.play(letter).unwrap();
        }
        game
    }

    #[test]
    fn a_move_forgets_the_undone_steps_but_a_refusal_keeps_them() {
        let mut game = played("abc");
        game.undo();
        assert_eq!(game.play('a'), Err('a'));
        assert!(game.can_redo());
        game.play('d').unwrap();
        assert!(!game.can_redo());
        assert_eq!(game.position(), "abd");
    }

    #[test]
    fn a_restart_resets_the_count_and_can_be_undone() {
        let mut game = played("ab");
        game.restart();
        game.restart();
        game.play('b').unwrap();
        assert_eq!((game.position().as_str(), game.move_count()), ("b", 1));
        game.undo();
        game.undo();
        assert_eq!((game.position().as_str(), game.move_count()), ("ab", 2));
        game.redo();
        assert_eq!(game.position(), "");
    }

    #[test]
    fn replaying_checks_the_undone_steps_too() {
        let steps = |word: &str| word.chars().map(Step::Play).collect();
        assert_eq!(Game::replay(NoRepeats, steps("aba"), 1).err(), Some('a'));
        assert_eq!(Game::replay(NoRepeats, steps("abc"), 1).unwrap().position(), "a");
    }
}
