//! What the routes under `api/` share.

use std::sync::Arc;

use graphe_words::Locale;
use hyper::Uri;
use tokio::sync::Semaphore;

use super::body::Bodies;
use crate::address::Reach;
use crate::rooms::{Address, Rooms};

/// The state of those routes.
pub struct Api {
    pub rooms: Arc<Rooms>,
    pub reach: Reach,
    pub bodies: Bodies,
    pub socket_memory: Arc<Semaphore>,
}

impl Api {
    pub fn new(rooms: Arc<Rooms>, reach: Reach) -> Self {
        let socket_memory = Arc::new(Semaphore::new(rooms.limits.socket_bytes));
        Self { rooms, reach, bodies: Bodies::new(), socket_memory }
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
