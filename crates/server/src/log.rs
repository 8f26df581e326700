//! What the host is told, through `tracing`.
//!
//! No message holds anything that a client sent, so none holds a key, a code or a name. One that
//! repeats is logged the 1st, 10th, 100th… time, so that a flood shows without filling the disk.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use graphe_live::Refusal;

use crate::client::Address;

/// How long a message's repeats are counted, before it is logged as new.
const COUNTING_TIME: Duration = Duration::from_secs(600);

/// When each message first came, and how many times it has.
struct Repeats(BTreeMap<String, (Instant, u64)>);

impl Repeats {
    /// Counts `message`, and gives its count if it is to be logged.
    fn count(&mut self, message: &str, now: Instant) -> Option<u64> {
        self.0.retain(|_, (first, _)| now - *first < COUNTING_TIME);
        let (_, times) = self.0.entry(message.to_owned()).or_insert((now, 0));
        *times += 1;
        (*times == 10_u64.pow(times.ilog10())).then_some(*times)
    }
}

fn count(message: &str) -> Option<u64> {
    static REPEATS: Mutex<Repeats> = Mutex::new(Repeats(BTreeMap::new()));
    REPEATS.lock().unwrap_or_else(PoisonError::into_inner).count(message, Instant::now())
}

/// Logs that a socket's request was refused.
pub fn refusal(client: Address, refusal: Refusal) {
    // What a variant holds comes from the client.
    let debug = format!("{refusal:?}");
    refused(client, debug.split(['(', ' ']).next().unwrap_or_default());
}

/// Logs that a request was refused, by the name of its error.
pub fn refused(client: Address, error: &str) {
    if let Some(times) = count(error) {
        tracing::info!(%client, times, "refused: {error}");
    }
}

/// Logs that a client has reached the limit on `what`.
pub fn limit(client: Address, what: &'static str) {
    if let Some(times) = count(what) {
        tracing::warn!(%client, times, "limit reached: {what}");
    }
}

/// Logs that `peer` looks like a proxy, and that the server has not been told to believe it.
pub fn untrusted_proxy(peer: IpAddr) {
    const MESSAGE: &str = "X-Forwarded-For is ignored, so the clients of this peer share its limits. \
        If the peer is your proxy, name it with --trust-proxy";
    if let Some(times) = count(MESSAGE) {
        tracing::warn!(%peer, times, "{MESSAGE}");
    }
}

/// Logs something that the host may have to mend.
pub fn warning(message: &str) {
    if let Some(times) = count(message) {
        tracing::warn!(times, "{message}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_takes_few_lines_and_hides_no_other_message() {
        let (mut repeats, now) = (Repeats(BTreeMap::new()), Instant::now());
        let logged: Vec<_> = (0..5000).filter_map(|_| repeats.count("flood", now)).collect();
        assert_eq!(logged, [1, 10, 100, 1000]);
        assert_eq!(repeats.count("other", now), Some(1));
        assert_eq!(repeats.count("flood", now + COUNTING_TIME), Some(1));
    }
}
