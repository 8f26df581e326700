//! A network between the browser and a site, which a test can watch and cut.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

/// What becomes of requests.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Network {
    /// They are answered.
    #[default]
    Up,
    /// They fail at once.
    Down,
    /// They are never answered.
    Stalled,
}

/// A relay on loopback. Unlike a browser's own offline mode, it also binds service workers.
#[derive(Clone, Default)]
pub struct Cable(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    network: Network,
    requests: Vec<String>,
}

impl Cable {
    /// A cable to `site`, and the address of its other end.
    pub(crate) fn to(site: SocketAddr) -> (Self, SocketAddr) {
        let listener = TcpListener::bind("127.0.0.1:0").expect("cannot listen on loopback");
        let address = listener.local_addr().expect("it is bound");
        let cable = Self::default();
        let shared = cable.clone();
        thread::spawn(move || {
            for browser in listener.incoming().flatten() {
                let cable = shared.clone();
                thread::spawn(move || cable.relay(browser, site));
            }
        });
        (cable, address)
    }

    /// Decides the fate of the next requests.
    pub fn set(&self, network: Network) {
        self.state().network = network;
    }

    /// The method and path of each request so far, such as `GET /icon.svg`.
    pub fn requests(&self) -> Vec<String> {
        self.state().requests.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder of the lock panics")
    }

    fn relay(&self, mut browser: TcpStream, site: SocketAddr) -> io::Result<()> {
        let mut site = TcpStream::connect(site)?;
        let (mut answers, mut back) = (site.try_clone()?, browser.try_clone()?);
        thread::spawn(move || {
            let _ = io::copy(&mut answers, &mut back);
            back.shutdown(Shutdown::Both)
        });
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = browser.read(&mut buffer) {
            match self.note(&buffer[..length]) {
                Network::Up => site.write_all(&buffer[..length])?,
                Network::Down => break,
                Network::Stalled => {}
            }
        }
        site.shutdown(Shutdown::Both)
    }

    /// Records a request, which on loopback comes in one piece, and tells its fate.
    fn note(&self, bytes: &[u8]) -> Network {
        let mut state = self.state();
        let text = String::from_utf8_lossy(bytes);
        state.requests.extend(text.split_once(" HTTP/1.1").map(|(request, _)| request.to_owned()));
        state.network
    }
}
