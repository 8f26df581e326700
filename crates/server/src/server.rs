//! Starting and stopping.

use std::io;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

use crate::address::Reach;
use crate::players::Players;
use crate::rooms::{Lobby, Rooms};
use crate::store::{Database, Store};
use crate::{Config, Limits, StopSignals, http, limits};

/// Connections that may wait to be accepted. Past the default of 128, a class that arrives at once
/// has some dropped, and those try again only a second later.
const BACKLOG: i32 = 4096;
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
    /// logged, and the games are served.
    pub fn start(listener: std::net::TcpListener, mut config: Config) -> io::Result<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(cores.min(MOST_THREADS))
            .max_blocking_threads(limits::JUDGES)
            .enable_all()
            .build()?;
        let _inside = runtime.enter();
        let _ = socket2::SockRef::from(&listener).listen(BACKLOG);
        fit_to_descriptors(&mut config.limits);
        listener.set_nonblocking(true)?;
        let reach = Reach::new(listener.local_addr()?, config.public_url.clone());
        let listener = TcpListener::from_std(listener)?;

        let database = Database::new(config.data_folder.clone(), config.limits.database_bytes);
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

        let most_connections = config.limits.connections;
        let router = http::router(config, &reach, store.clone(), rooms, players);
        runtime.spawn(http::accept(listener, router, most_connections));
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

/// Many systems allow a process only 256 or 1,024 descriptors unless it asks for more. The server's
/// own limits must be reached before the system's, which would keep every newcomer out.
fn fit_to_descriptors(limits: &mut Limits) {
    let allowed = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
    let allowed = usize::try_from(allowed).unwrap_or(usize::MAX);
    limits.sockets = limits.sockets.min(allowed / 2);
    limits.connections = limits.connections.min(allowed / 3);
}
