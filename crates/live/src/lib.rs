//! What Graphe's page and its server say to each other in a live room, and the rules that both
//! apply to it. It is for those two alone, and is not stable.
//!
//! A room is a match or a class, and is known by a [`Code`]. A page opens one WebSocket to it, at
//! [`socket_path`], and each binary frame holds one [`Request`] or one [`Notice`]. The first request
//! is [`Request::Hello`], with a key that the page has made at random for this room and has stored
//! before it speaks. The server keeps only the key's hash, and gives it whatever is then opened or
//! joined. So every request can be sent twice, and a lost answer loses no seat.
//!
//! The server answers a socket's requests in order. It answers with whole states rather than
//! changes, and only once they are on the disk. A [`Series`] holds the turns of a match.

mod class;
mod code;
mod messages;
mod refusal;
mod series;

pub use class::{ClassState, Presence, Pupil, Verdict, for_players};
pub use code::Code;
pub use graphe_records::results::Activity;
pub use messages::{Access, MatchState, Notice, Request, Seated, Welcome};
pub use refusal::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use series::{Change, Series, Side};

/// Goes up with any change to the messages.
pub const VERSION: u32 = 1;

/// The most lamps that the level of a match has.
pub const MOST_LAMPS: usize = 200;

/// The most pins that a level of a class has.
pub const MOST_PINS: usize = 2000;

/// The most bytes of a message, and of a pack that a script sends.
pub const LONGEST_MESSAGE: usize = 1 << 20;

/// Seconds between the pings of a page that is in sight. Browsers slow a hidden page's timers, so
/// the server also sends WebSocket pings, which the browser answers by itself.
pub const PING_SECONDS: u32 = 10;

/// The address of a room's socket, from that of the page. Without a code, it opens a new room.
pub fn socket_path(code: Option<Code>) -> String {
    format!("api/rooms/{}/socket", code.as_ref().map_or("new", Code::as_str))
}

/// A request or a notice, as a frame.
pub fn encode<T: Serialize>(message: &T) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).unwrap_or_default()
}

/// The request or the notice that a frame holds.
pub fn decode<T: DeserializeOwned>(frame: &[u8]) -> Option<T> {
    postcard::from_bytes(frame).ok()
}
