//! A-Graphe's screen, for one player or two.

use graphe_play::{BoardCue, BoardView, Command, GameView, LampsView, View, player_number};

use super::frame::Frame;
use super::keys;
use crate::boards::Input;
use crate::boards::lamps::{Board, SUGGESTED, Tokens};
use crate::platform::dom::{El, Handle};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::{Screen, SharedScreen};

struct Lamps {
    frame: Frame,
    board: Board,
    tokens: Tokens,
    /// The lamp that the view last went to for a hint.
    suggested: Option<usize>,
}

pub fn screen(view: &GameView<'_>, lamps: &LampsView<'_>) -> SharedScreen {
    Handle::create(|handle| {
        let board = Board::new(lamps.level, view.labels, handle.callback(Lamps::input));
        let tokens = Tokens::new(lamps.tokens);
        let frame = Frame::new(view, board.element(), &tokens.root, |_| None);
        frame.root.toggle("duel", lamps.turn.is_some());
        frame.root.append(&keys::line(words().lamps_keys(), view.role));
        Lamps { frame, board, tokens, suggested: None }
    })
}

impl Lamps {
    fn input(&mut self, input: Input) {
        if let Some(node) = self.board.input(input) {
            send(Command::Click(node));
        }
    }
}

impl Screen for Lamps {
    fn root(&self) -> &El {
        &self.frame.root
    }

    fn show(&mut self, view: &View<'_>) {
        let View::Game(view) = view else { return };
        let BoardView::Lamps(lamps) = &view.board else { return };
        self.board.show(&lamps.looks, &lamps.owners);
        for (class, nodes) in [
            (SUGGESTED, &lamps.suggested),
            ("culprit", &lamps.culprits),
            ("latest", &lamps.latest),
            ("branch", &lamps.branch),
        ] {
            self.board.accent(class, nodes.clone());
        }
        let suggested = lamps.suggested.iter().chain(&lamps.branch).next().copied();
        if std::mem::replace(&mut self.suggested, suggested) != suggested {
            self.board.keep_in_sight(suggested);
        }
        self.tokens.show(lamps.lit);
        if let Some(player) = lamps.turn {
            self.frame.root.set("data-turn", player_number(player));
        }
        self.frame.show(view);
    }

    fn cue(&mut self, cue: BoardCue) {
        match cue {
            BoardCue::ShakeLamp(node) => self.board.shake(node),
            BoardCue::ShakeTokens => self.tokens.shake(),
            _ => {}
        }
    }
}
