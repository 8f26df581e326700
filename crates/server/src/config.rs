//! What a server is started with.

use std::borrow::Cow;
use std::path::PathBuf;

use crate::{Limits, PublicUrl, TrustedProxy};

/// What a server serves, and where it keeps its data.
pub struct Config {
    /// Each file of the site, after its address from the page.
    pub files: Vec<(String, Cow<'static, [u8]>)>,
    /// Where the database is, or will be made at the first write. Without one, nothing is stored.
    pub data_folder: Option<PathBuf>,
    /// Whether the browsers that start each game are counted.
    pub counts_players: bool,
    /// Whether there are live matches and classes.
    pub has_rooms: bool,
    /// After how many days without a stored change a room is deleted.
    pub room_days: u32,
    /// Where others find the page, behind a proxy.
    pub public_url: Option<PublicUrl>,
    /// The proxies that may say which client a request comes from.
    pub trusted_proxies: Vec<TrustedProxy>,
    /// The fragment that [`FORWARDER`](crate::FORWARDER) leads to.
    pub forwarded: Option<String>,
    /// How much it takes on.
    pub limits: Limits,
}

impl Config {
    /// How many days a room is kept by default.
    pub const ROOM_DAYS: u32 = 30;

    /// Serves these files, each given as its name and its bytes, with the count and the rooms on.
    pub fn new(
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<Cow<'static, [u8]>>)>,
    ) -> Self {
        Self {
            files: files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect(),
            data_folder: None,
            counts_players: true,
            has_rooms: true,
            room_days: Self::ROOM_DAYS,
            public_url: None,
            trusted_proxies: Vec::new(),
            forwarded: None,
            limits: Limits::default(),
        }
    }
}
