//! The line that tells keyboard users the keys of a board.

use graphe_play::Role;

use crate::platform::dom::El;
use crate::platform::preferences::words;
use crate::ui::prose::list;

/// `keys` are the board's own, one a line. Screen readers have them from the board's label.
pub fn line(keys: &str, role: Role) -> El {
    let keys = match role {
        Role::Solo => format!("{keys}\n{}", words().solo_keys()),
        Role::Match => keys.to_owned(),
        Role::Spectator | Role::Replay => String::new(),
    };
    list("ul keys", &keys).attr("aria-hidden", "true")
}
