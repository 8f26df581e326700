//! How much a server takes on. `docs/hosts/hosting.md` states each of these.

use std::time::Duration;

use graphe_live::LONGEST_MESSAGE;

/// The bytes of a pack as it is sent to a page, which leave room for the rest of the message.
pub const LONGEST_PACK: usize = LONGEST_MESSAGE - 4096;
/// The bytes of a match's pack, and the wires of its level: each turn plays the whole game again.
pub const LONGEST_MATCH: usize = 128 << 10;
pub const MOST_WIRES: usize = 4000;
/// The size of a class's level of B-Graphe. Judging a drawing may cost their product.
pub const MOST_PINS: usize = graphe_live::MOST_PINS;
pub const MOST_THREADS: usize = 6000;
/// The bytes and the steps of one answer.
pub const LONGEST_ANSWER: usize = 512 << 10;
pub const MOST_STEPS: usize = 20_000;
/// The sockets of one key in one room. One more replaces the oldest, which is likely dead.
pub const SOCKETS_OF_A_KEY: usize = 8;
/// The bytes that may wait for one socket: a welcome, and as much again.
pub const MOST_UNSENT: usize = 2 * LONGEST_MESSAGE;
/// How many packs and answers are read at once.
pub const JUDGES: usize = 2;
/// Work on more bytes than this takes one judge at most, which leaves the other to ordinary levels.
pub const LIGHT_WORK: usize = 8 << 10;

/// How long a request may wait for its address's allowance to come back, before it is refused.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// An allowance that comes back with time.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    /// How much may be spent at once.
    pub burst: u32,
    /// How long each unit takes to come back.
    pub interval: Duration,
}

impl Rate {
    const fn new(burst: u32, each_second: u64) -> Self {
        Self { burst, interval: Duration::from_micros(1_000_000 / each_second) }
    }
}

/// The limits that depend on the machine rather than on the games. Those of an address allow for a
/// whole school behind it.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Rooms in the database.
    pub rooms: usize,
    /// Bytes of the database. No room is opened in the second half, which is for those that exist.
    pub database_bytes: u64,
    /// Open connections that have not become sockets.
    pub connections: usize,
    /// Open sockets.
    pub sockets: usize,
    /// Bytes that the buffers of all sockets may take, past the first 8 KB of each.
    pub socket_bytes: usize,
    /// A room's sockets that have no place in it: spectators, and pupils who are yet to join.
    pub visitors: usize,
    /// Rooms opened and packs corrected by one address. Each 10 KB of a pack counts as one more.
    pub openings: Rate,
    /// Entries from one address with a right code and no known key.
    pub arrivals: Rate,
    /// Different wrong codes from one address. Past it, typed codes wait their turn, except those
    /// of rooms that the address has been in.
    pub wrong_codes: Rate,
    /// Wrong codes from one address, with a larger allowance. Past it, every typed code waits.
    pub guesses: Rate,
    /// Requests of one key. A welcome counts as 10. Judging or exporting adds one for each
    /// 4 KB, and an answer that is no win adds one for each 5 ms that it took to judge.
    pub requests: Rate,
    /// The time between two pings of a socket. One that answers neither of two is closed.
    pub ping_interval: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 100_000,
            database_bytes: 4 << 30,
            connections: 10_000,
            sockets: 10_000,
            socket_bytes: 384 << 20,
            visitors: 200,
            openings: Rate::new(3000, 1),
            arrivals: Rate::new(5000, 50),
            wrong_codes: Rate::new(100, 2),
            guesses: Rate::new(3000, 20),
            requests: Rate::new(2000, 20),
            ping_interval: Duration::from_secs(10),
        }
    }
}
