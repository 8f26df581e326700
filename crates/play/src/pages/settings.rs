//! Changing the settings.

use graphe_records::{Effects, Settings, Theme};
use graphe_words::Locale;

/// One of the player's choices. `None` follows the browser.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// The language.
    Language(Option<Locale>),
    /// The colour scheme.
    Theme(Option<Theme>),
    /// How much moves and glows.
    Effects(Option<Effects>),
    /// Whether every campaign level is open.
    UnlockAll(bool),
    /// Whether nodes show their numbers.
    ShowNumbers(bool),
    /// Whether A-Graphe's first chapter keeps quiet about a lost position.
    HideDeadEnds(bool),
    /// Whether it tells after every move if the game can still be won.
    CheckEachMove(bool),
    /// Whether lamps that nothing needs go out by themselves.
    PutOutSpare(bool),
    /// Whether pins are put down on a grid.
    Snap(bool),
    /// Whether moves make sounds.
    Sound(bool),
}

impl Setting {
    pub(crate) fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(locale) => {
                settings.language = locale.map(|locale| locale.tag().to_owned())
            }
            Self::Theme(theme) => settings.theme = theme,
            Self::Effects(effects) => settings.effects = effects,
            Self::UnlockAll(on) => settings.unlock_all = on,
            Self::ShowNumbers(on) => settings.show_numbers = on,
            Self::HideDeadEnds(on) => settings.hide_dead_ends = on,
            Self::CheckEachMove(on) => settings.check_each_move = on,
            Self::PutOutSpare(on) => settings.put_out_spare = Some(on),
            Self::Snap(on) => settings.snap = on,
            Self::Sound(on) => settings.sound = on,
        }
    }
}
