//! How the line to a live room is, as players are told.

use graphe_levels::Pack;
use graphe_live::{MOST_LAMPS, MOST_PINS, Refusal};
use graphe_words::Locale;

/// How the line to a live room is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Connection {
    /// The connection is being made for the first time.
    #[default]
    Connecting,
    /// The server answers.
    Up,
    /// WebSockets are blocked, so the page asks the server every few seconds.
    Polling,
    /// The connection is being made again, perhaps because the server has asked for that.
    Down(Option<Refusal>),
    /// The server has closed it for good.
    Ended(Refusal),
}

impl Connection {
    /// In a word or two.
    pub fn name(self, words: Locale) -> &'static str {
        match self {
            Self::Connecting => words.line_connecting(),
            Self::Up => words.line_up(),
            Self::Polling => words.line_polling(),
            Self::Down(_) => words.line_down(),
            Self::Ended(_) => words.line_ended(),
        }
    }

    /// Whether the server answers, by any way.
    pub fn is_working(self) -> bool {
        matches!(self, Self::Up | Self::Polling)
    }

    /// Whether it was tried, and is not up.
    pub fn has_failed(self) -> bool {
        matches!(self, Self::Down(_) | Self::Ended(_))
    }

    /// What is wrong with it, if anything.
    pub fn trouble(self, words: Locale) -> Option<String> {
        match self {
            Self::Connecting | Self::Up => None,
            Self::Polling => Some(words.line_blocked().to_owned()),
            Self::Down(None) => Some(words.line_unreachable().to_owned()),
            Self::Down(Some(refusal)) | Self::Ended(refusal) => Some(explain(refusal, words)),
        }
    }
}

pub fn explain(refusal: Refusal, words: Locale) -> String {
    match refusal {
        Refusal::Version | Refusal::Malformed => words.refused_version(),
        Refusal::NoRoom => words.refused_code(),
        Refusal::Removed => words.refused_removed(),
        Refusal::Forbidden => words.refused_forbidden(),
        Refusal::NoName => words.lesson_needs_name(),
        Refusal::Locked => words.refused_locked(),
        Refusal::Full => words.refused_full(),
        Refusal::Unfit => {
            return words.refused_unfit(MOST_LAMPS, Pack::MOST_LEVELS, MOST_PINS);
        }
        Refusal::OutOfTurn | Refusal::Illegal => words.refused_turn(),
        Refusal::NoWin(_) => words.refused_no_win(),
        Refusal::NotStarted => words.refused_not_started(),
        Refusal::Started => words.refused_started(),
        Refusal::Unplayed => words.refused_unplayed(),
        Refusal::Crowded => words.refused_crowded(),
        Refusal::Slower => words.refused_slower(),
        Refusal::Storage => words.refused_storage(),
    }
    .to_owned()
}
