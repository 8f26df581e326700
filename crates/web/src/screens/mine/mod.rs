//! The player's own packs: making, ordering and handing out their levels.

mod list;
mod pack;
