//! Starting and stopping, accepting connections, and bounding how long they last.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{io, mem};

use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::time::{sleep, timeout};

use crate::address::Reach;
use crate::http::{ReadCounter, Routes, Site};
use crate::players::Players;
use crate::rooms::{Lobby, Rooms};
use crate::store::{Database, Store};
use crate::{Config, StopSignals, limits};

/// How long a client may take to send the head of a request, or stay idle between two.
const HEAD_TIME: Duration = Duration::from_secs(10);
/// How long a connection takes new requests, and then how long it has to finish the last. One that
/// has become a room's socket lasts for as long as it answers.
const CONNECTION_TIME: Duration = Duration::from_secs(120);
/// Ample for the cookies that other local servers may have set.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// Connections that may wait to be accepted. Past the default of 128, a class that arrives at once
/// has some dropped, and those try again only a second later.
const BACKLOG: i32 = 4096;
/// How long to wait for a descriptor to be freed when there is none left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// More would only wait for the one thread that stores.
const MOST_THREADS: usize = 4;

/// A running server. Dropping it closes every connection, and lets a write in progress finish.
pub struct Server {
    running: Option<Running>,
    reach: Reach,
}

struct Running {
    runtime: Runtime,
    store: Store<Lobby>,
    store_thread: JoinHandle<()>,
}

impl Server {
    /// Serves on `listener`, on threads of its own. Trouble with the data is no error here: it is
    /// told to [`Config::warn`], and the games are served.
    pub fn start(listener: std::net::TcpListener, mut config: Config) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(cores.min(MOST_THREADS))
            .max_blocking_threads(limits::JUDGES)
            .enable_all()
            .build()?;
        let _inside = runtime.enter();
        raise_connection_limits(&listener);
        listener.set_nonblocking(true)?;
        let reach = Reach::new(listener.local_addr()?, config.public_url.clone());
        let listener = TcpListener::from_std(listener)?;

        let database =
            Database::new(config.data_folder.clone(), config.limits.database_bytes, config.warn);
        let (store, store_thread) = Store::start(database, Lobby::new(config.room_days))?;
        let rooms = Arc::new(Rooms::new(store.clone(), &config));
        let players = config.counts_players.then(|| Arc::new(Players::new(store.clone(), &config)));
        // Rooms that were opened before they were turned off must still expire.
        if config.has_rooms || config.counts_players {
            runtime.spawn(Arc::clone(&rooms).run_housekeeping());
        }
        if let Some(players) = &players {
            runtime.spawn(Arc::clone(players).save_periodically());
        }

        let site = Site::new(mem::take(&mut config.files), &config);
        let routes = Routes::new(site, players, config.has_rooms.then_some(rooms), reach.clone());
        runtime.spawn(accept(listener, Arc::new(routes)));
        Ok(Self { running: Some(Running { runtime, store, store_thread }), reach })
    }

    /// Where other machines find the page, if that is known.
    pub fn address_for_others(&self) -> Option<String> {
        self.reach.address_for_others("localhost")
    }

    /// Catches Ctrl-C and requests to terminate, for the whole process and from now on.
    pub fn stop_signals(&self) -> io::Result<StopSignals<'_>> {
        StopSignals::catch(&self.running.as_ref().expect("it runs until it is dropped").runtime)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(Running { runtime, store, store_thread }) = self.running.take() {
            runtime.shutdown_timeout(Duration::from_secs(2));
            store.stop();
            let _ = store_thread.join();
        }
    }
}

/// Each browser opens six connections, and many systems allow a process only 256 or 1,024 unless
/// it asks. Where more is refused, a crowd is only served later.
fn raise_connection_limits(listener: &std::net::TcpListener) {
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let _ = socket2::SockRef::from(listener).listen(BACKLOG);
}

async fn accept(listener: TcpListener, routes: Arc<Routes>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                drop(tokio::spawn(serve_connection(stream, peer.ip(), routes.clone())))
            }
            Err(_) => sleep(ACCEPT_PAUSE).await,
        }
    }
}

/// Answers one client. Its errors end its connection and concern nobody else.
async fn serve_connection(stream: TcpStream, peer: IpAddr, routes: Arc<Routes>) {
    let _ = stream.set_nodelay(true);
    let (stream, read_counter) = ReadCounter::of(stream);
    let service = service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(read_counter.clone());
        routes.respond(request, peer)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_TIME)
            .max_buf_size(MAX_HEAD_BYTES)
            .half_close(true)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    if timeout(CONNECTION_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(CONNECTION_TIME, connection).await;
    }
}
