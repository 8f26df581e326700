//! The bodies of scripts' requests and answers, within bounds on their size, time and memory.

use std::time::Duration;

use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use graphe_live::LONGEST_MESSAGE;
use http_body_util::BodyExt;
use tokio::time::timeout;

use super::api::Client;
use super::connection::Connection;
use super::problem::Problem;
use crate::pool::{Lease, Pool};

const BODY_TIME: Duration = Duration::from_secs(30);
/// The bytes of all the bodies that are being read, judged or sent.
const MOST_HELD: usize = 64 << 20;
/// So much of a refused body is still read, since most clients listen only once they have sent it.
const MOST_DRAINED: usize = 16 << 20;
/// An answer this short is not counted, so that one that gives a new key is never refused.
const FREE_BYTES: usize = 8 << 10;

pub fn memory() -> Pool {
    Pool::new("memory for bodies", MOST_HELD)
}

/// A layer that reads a request's body whole, and counts it and its answer until that has left.
pub async fn buffer(
    State(memory): State<Pool>,
    Extension(client): Extension<Client>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    let lease = memory.lease(client.address, &connection.hang_up);
    let (head, body) = request.into_parts();
    let body =
        timeout(BODY_TIME, collect(body, &lease)).await.map_err(|_| Problem::Unfinished)??;
    let (head, body) = next.run(Request::from_parts(head, body.into())).await.into_parts();
    let bytes = body.collect().await.map_err(|_| Problem::Unfinished)?.to_bytes();
    lease.grow(bytes.len().saturating_sub(FREE_BYTES))?;
    Ok(Response::from_parts(head, Bytes::from_owner(Outgoing { bytes, _lease: lease }).into()))
}

pub fn text(body: Bytes) -> Result<String, Problem> {
    String::from_utf8(body.into()).map_err(|_| Problem::NotText)
}

async fn collect(mut body: Body, lease: &Lease) -> Result<Vec<u8>, Problem> {
    let (mut kept, mut length) = (Ok(Vec::new()), 0);
    while length <= MOST_DRAINED
        && let Some(frame) = body.frame().await
    {
        let data = frame.map_err(|_| Problem::Unfinished)?.into_data().unwrap_or_default();
        length += data.len();
        kept = kept.and_then(|mut bytes| {
            if length > LONGEST_MESSAGE {
                return Err(Problem::TooLong);
            }
            lease.grow(data.len())?;
            bytes.extend_from_slice(&data);
            Ok(bytes)
        });
    }
    kept
}

struct Outgoing {
    bytes: Bytes,
    _lease: Lease,
}

impl AsRef<[u8]> for Outgoing {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
