//! A network between the browser and a site, which a test can watch, slow down and cut.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const DELAY: Duration = Duration::from_millis(200);
/// The bytes of the frame by which the page pings its room, at times that no test can foresee.
const PING: usize = 7;

/// What becomes of requests.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Network {
    /// Requests are answered.
    #[default]
    Up,
    /// Requests come late, and so do their answers.
    Slow,
    /// Requests fail at once.
    Down,
    /// Requests are lost without a sign, as is all that follows on their connection.
    Stalled,
    /// The first on a connection, pings aside, arrives. All that follows it is lost.
    OneWay,
}

/// A relay on loopback. Unlike a browser's own offline mode, it also binds service workers.
#[derive(Clone, Default)]
pub struct Cable(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    network: Network,
    requests: Vec<String>,
    /// The browser's end of each connection that is not over, by its number.
    open: Vec<(usize, TcpStream)>,
}

/// The site at the far end.
#[derive(Clone)]
pub(crate) struct Upstream {
    pub address: SocketAddr,
    /// Makes the cable a reverse proxy, which serves the site under this path and nothing else.
    pub sub_path: Option<String>,
}

impl Upstream {
    /// What it is sent for these `bytes`, if they are for it.
    fn translate(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let (Some(sub_path), Some(request)) = (&self.sub_path, request_in(bytes)) else {
            return Some(bytes.to_vec());
        };
        let (method, path) = request.split_once(' ')?;
        let own_path = path.strip_prefix(sub_path)?;
        let (before, rest) = str::from_utf8(&bytes[request.len()..]).ok()?.split_once("Host: ")?;
        let (_, after) = rest.split_once("\r\n")?;
        Some(format!("{method} /{own_path}{before}Host: {}\r\n{after}", self.address).into())
    }
}

/// The method and path of a request, which on loopback comes in one piece.
fn request_in(bytes: &[u8]) -> Option<String> {
    Some(String::from_utf8_lossy(bytes).split_once(" HTTP/1.1")?.0.to_owned())
}

impl Cable {
    /// A cable from `listener` to `site`.
    pub(crate) fn between(listener: TcpListener, site: Upstream) -> Self {
        let cable = Self::default();
        let shared = cable.clone();
        thread::spawn(move || {
            for (number, browser) in listener.incoming().flatten().enumerate() {
                let (cable, site) = (shared.clone(), site.clone());
                thread::spawn(move || {
                    let _ = cable.relay(number, browser, &site);
                    cable.state().open.retain(|(known, _)| *known != number);
                });
            }
        });
        cable
    }

    /// Decides the fate of the next requests.
    pub fn set(&self, network: Network) {
        self.state().network = network;
    }

    /// Ends every connection, in a way that the browser notices at once.
    pub fn cut(&self) {
        for (_, browser) in &self.state().open {
            let _ = browser.shutdown(Shutdown::Both);
        }
    }

    /// The method and path of each request so far, such as `GET /icon.svg`.
    pub fn requests(&self) -> Vec<String> {
        self.state().requests.clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no holder of the lock panics")
    }

    fn relay(&self, number: usize, mut browser: TcpStream, upstream: &Upstream) -> io::Result<()> {
        let mut site = TcpStream::connect(upstream.address)?;
        self.state().open.push((number, browser.try_clone()?));
        let is_lost = Arc::new(AtomicBool::new(false));
        let back = (self.clone(), site.try_clone()?, browser.try_clone()?, Arc::clone(&is_lost));
        thread::spawn(move || back.0.relay_answers(back.1, back.2, &back.3));
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = browser.read(&mut buffer) {
            self.state().requests.extend(request_in(&buffer[..length]));
            let network = self.wait_for_passage();
            let loses = network == Network::Stalled || network == Network::OneWay && length > PING;
            let was_lost = is_lost.fetch_or(loses, Ordering::SeqCst);
            match upstream.translate(&buffer[..length]) {
                _ if was_lost || network == Network::Stalled => {}
                Some(bytes) if network != Network::Down => site.write_all(&bytes)?,
                _ => break,
            }
        }
        // The site is not told of the end of a lost connection either.
        if is_lost.load(Ordering::SeqCst) { Ok(()) } else { site.shutdown(Shutdown::Both) }
    }

    fn relay_answers(&self, mut site: TcpStream, mut browser: TcpStream, is_lost: &AtomicBool) {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = site.read(&mut buffer) {
            self.wait_for_passage();
            if !is_lost.load(Ordering::SeqCst) && browser.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        if !is_lost.load(Ordering::SeqCst) {
            let _ = browser.shutdown(Shutdown::Both);
        }
    }

    /// The network that some bytes meet. A slow one holds them up.
    fn wait_for_passage(&self) -> Network {
        let network = self.state().network;
        if network == Network::Slow {
            thread::sleep(DELAY);
        }
        network
    }
}
