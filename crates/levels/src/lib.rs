//! Graphe's levels as files, packs, links and saves: what stands above both games.
//!
//! ```
//! use graphe_core::Limits;
//! use graphe_levels::{GameKind, Level};
//!
//! let level = Level::parse("NULL, null, 0/1", None, Limits::BROWSER)?.value;
//! assert_eq!(level.game(), GameKind::Pebble);
//! assert_eq!(level.to_string(), "null,null,0/1/");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "files")]
mod formats;
mod level;
mod link;
mod pack;
mod record;
#[cfg(feature = "files")]
mod render;
#[doc(hidden)]
pub mod save;
#[cfg(feature = "files")]
mod wording;

#[cfg(feature = "files")]
pub use formats::{
    DecodeError, ExportError, ExportWarning, Format, ImportError, ImportOptions, ImportWarning,
    Imported, decode, export, import,
};
pub use level::{GameKind, Level, ParseError, Warning};
pub use link::{Link, LinkError, SharedGame};
#[cfg(feature = "files")]
pub use pack::PackError;
pub use pack::{Challenge, Chapter, Entry, Pack, Solution, Words};
#[cfg(feature = "files")]
pub use render::render;
