//! Accepting connections, and bounding how many there are and how long they last.

use std::net::IpAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::buffers::ReadCounter;
use crate::log;
use crate::pool::Pool;

/// How long a client may take to send the head of a request, or stay idle between two.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection takes new requests, and then how long it has to finish the last. One that
/// has become a room's socket lasts for as long as it answers.
const CONNECTION_TIME: Duration = Duration::from_secs(120);
/// Ample for the cookies that other local servers may have set.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long to wait for a descriptor to be freed when there is none left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// The connection that a request has come on.
#[derive(Clone)]
pub struct Connection {
    /// The other end, which may be a proxy.
    pub peer: IpAddr,
    pub read_counter: ReadCounter,
    /// Cancelling it closes the connection.
    pub hang_up: CancellationToken,
}

/// Serves up to `most` connections at once, not counting those that have become sockets.
pub async fn accept(listener: TcpListener, router: Router, most: usize) {
    let connections = Pool::new("connections", most);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip()),
            Err(error) => {
                log::warning(&format!("a connection could not be accepted: {error}"));
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        let hang_up = CancellationToken::new();
        let lease = connections.lease(peer.into(), &hang_up);
        if lease.grow(1).is_ok() {
            let router = router.clone();
            tokio::spawn(async move {
                hang_up.run_until_cancelled(serve(stream, peer, hang_up.clone(), router)).await;
                drop(lease);
            });
        }
    }
}

/// Answers one client. Its errors end its connection and concern nobody else.
async fn serve(stream: TcpStream, peer: IpAddr, hang_up: CancellationToken, router: Router) {
    let _ = stream.set_nodelay(true);
    let (stream, read_counter) = ReadCounter::of(stream);
    let connection = Connection { peer, read_counter, hang_up };
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(connection.clone());
        router.call(request)
    });
    let mut serving = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MAX_HEAD_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if timeout(CONNECTION_TIME, serving.as_mut()).await.is_err() {
        serving.as_mut().graceful_shutdown();
        let _ = timeout(CONNECTION_TIME, serving).await;
    }
}
