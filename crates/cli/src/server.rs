//! The web server: accepting connections, bounding how long they last, and stopping.

mod asset;
mod players;
mod routes;

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use anyhow::{Context, Result};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::time::{sleep, timeout};

pub use self::players::Players;
pub use self::routes::FORWARDER;
use self::routes::Routes;
use crate::site;

/// How long a client may take to send the head of a request, or stay idle between two.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection takes new requests, and then how long it has to finish the last.
const CONNECTION_TIME: Duration = Duration::from_secs(120);
/// Ample for the cookies that other local servers may have set.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// Connections that may wait to be accepted. Past the default of 128, a class that arrives at once
/// has some dropped, and those try again only a second later.
const BACKLOG: i32 = 4096;
/// How long to wait for a descriptor to be freed when there is none left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// A server that is ready: from now on, requests are queued and Ctrl-C is caught.
pub struct Server {
    runtime: Runtime,
    stop_signals: Vec<StopSignal>,
}

impl Server {
    /// Serves the embedded site on `listener`, with a count of the players if one is given.
    /// [`FORWARDER`] leads to the `forwarded` fragment, if one is given.
    pub fn new(
        listener: std::net::TcpListener,
        players: Option<Players>,
        forwarded: Option<&str>,
    ) -> Result<Self> {
        // The only blocking work is storing the count, which is done one change at a time.
        let runtime =
            runtime::Builder::new_current_thread().max_blocking_threads(1).enable_all().build()?;
        let _inside = runtime.enter();
        let stop_signals = stop_signals().context("cannot catch Ctrl-C")?;
        make_room(&listener);
        listener.set_nonblocking(true)?;
        let routes = Arc::new(Routes::new(site::FILES, players).forwarding(forwarded));
        runtime.spawn(accept(TcpListener::from_std(listener)?, Arc::clone(&routes)));
        std::thread::spawn(move || routes.compress());
        Ok(Self { runtime, stop_signals })
    }

    /// Serves until Ctrl-C or a request to terminate, then lets a write in progress finish.
    pub fn run_until_stopped(mut self) {
        self.runtime.block_on(std::future::poll_fn(|context| {
            let is_stopped =
                self.stop_signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
            if is_stopped { Poll::Ready(()) } else { Poll::Pending }
        }));
        self.runtime.shutdown_timeout(Duration::from_secs(2));
    }
}

#[cfg(unix)]
type StopSignal = tokio::signal::unix::Signal;
#[cfg(windows)]
type StopSignal = tokio::signal::windows::CtrlC;

#[cfg(unix)]
fn stop_signals() -> io::Result<Vec<StopSignal>> {
    use tokio::signal::unix::{SignalKind, signal};
    Ok(vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?])
}

#[cfg(windows)]
fn stop_signals() -> io::Result<Vec<StopSignal>> {
    Ok(vec![tokio::signal::windows::ctrl_c()?])
}

/// Each browser opens six connections, and many systems allow a process only 256 or 1,024 unless
/// it asks. Where more is refused, a crowd is only served later.
fn make_room(listener: &std::net::TcpListener) {
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let _ = socket2::SockRef::from(listener).listen(BACKLOG);
}

async fn accept(listener: TcpListener, routes: Arc<Routes>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(converse(stream, Arc::clone(&routes)))),
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
}

/// Answers one client. Its errors end its connection and concern nobody else.
async fn converse(stream: TcpStream, routes: Arc<Routes>) {
    let _ = stream.set_nodelay(true);
    let routes = &routes;
    let service = service_fn(|request: hyper::Request<_>| async move {
        Ok::<_, Infallible>(routes.respond(&request.into_parts().0).await)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MAX_HEAD_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
    );
    if timeout(CONNECTION_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(CONNECTION_TIME, connection).await;
    }
}
