//! What the routes under `api/` share.

use std::sync::Arc;

use graphe_words::Locale;
use hyper::Uri;

use crate::address::Reach;
use crate::client::Address;
use crate::pool::Pool;
use crate::rooms::Rooms;

/// The state of those routes.
pub struct Api {
    pub rooms: Arc<Rooms>,
    pub reach: Reach,
    pub sockets: Pool,
    pub socket_memory: Pool,
}

impl Api {
    pub fn new(rooms: Arc<Rooms>, reach: Reach) -> Self {
        let sockets = Pool::new("sockets", rooms.limits.sockets);
        let socket_memory = Pool::new("memory for sockets", rooms.limits.socket_bytes);
        Self { rooms, reach, sockets, socket_memory }
    }
}

/// What is known of a request's sender.
#[derive(Clone, Copy)]
pub struct Client {
    pub address: Address,
    pub language: Locale,
}

/// The code in `/api/…/CODE/…`. Whatever stands there is a wrong code at worst.
pub fn code_in(uri: &Uri) -> &str {
    uri.path().split('/').nth(3).unwrap_or_default()
}
