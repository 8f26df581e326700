//! Tabs on a network that a test controls, with the real server at its other end.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use graphe_live::{Code, Notice, Request};
use graphe_play::*;
use graphe_server::{Config, Server};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::device::Device;
use crate::tab::Tab;

pub struct Site {
    server: Option<Server>,
    address: SocketAddr,
    pub folder: TempDir,
}

impl Site {
    pub fn new() -> Self {
        let address = ([127, 0, 0, 1], 0).into();
        let mut site = Self { server: None, address, folder: TempDir::new().unwrap() };
        site.start();
        site
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    /// Starts on the port that it had.
    pub fn start(&mut self) {
        let listener = TcpListener::bind(self.address).unwrap();
        self.address = listener.local_addr().unwrap();
        let mut config = Config::new([("index.html", b"<head></head>".to_vec())]);
        config.data_folder = Some(self.folder.path().to_owned());
        self.server = Some(Server::start(listener, config).unwrap());
    }

    /// Changes the database behind the server's back, as the passing of time does.
    pub fn alter(&self, statements: &str) {
        let database = rusqlite::Connection::open(self.folder.path().join("graphe.sqlite3"));
        database.unwrap().execute_batch(statements).unwrap();
    }

    /// A tab on a device of its own.
    pub fn visit(&self, seed: u64, address: &str) -> Client {
        self.visit_by(Link::Up, seed, address)
    }

    pub fn visit_by(&self, link: Link, seed: u64, address: &str) -> Client {
        let device = Device::new(seed);
        device.0.has_rooms.set(true);
        self.open_tab(&device, link, address)
    }

    pub fn visit_on(&self, device: &Device, address: &str) -> Client {
        self.open_tab(device, Link::Up, address)
    }

    fn open_tab(&self, device: &Device, link: Link, address: &str) -> Client {
        let (tab, sockets) = (Tab::open(device, address), BTreeMap::new());
        let mut client = Client { tab, sockets, server: self.address, link };
        client.exchange();
        client
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Up,
    /// What the tab sends arrives, and the answers are lost.
    Deaf,
    /// Nothing passes, and nothing says so.
    Silent,
    /// Plain requests pass, and no WebSocket does.
    Filtered,
}

pub struct Client {
    tab: Tab,
    server: SocketAddr,
    /// Each socket, and how many of the tab's pings it has not answered.
    sockets: BTreeMap<u32, (WebSocket<TcpStream>, usize)>,
    pub link: Link,
}

impl Deref for Client {
    type Target = Tab;

    fn deref(&self) -> &Tab {
        &self.tab
    }
}

impl DerefMut for Client {
    fn deref_mut(&mut self) -> &mut Tab {
        &mut self.tab
    }
}

/// Lets the tabs and the server say all that they have to.
pub fn settle<const N: usize>(mut clients: [&mut Client; N]) {
    for _ in 0..100 {
        if !clients.iter_mut().fold(false, |has_spoken, client| client.exchange() | has_spoken) {
            return;
        }
    }
    panic!("the tabs and the server never stop talking");
}

impl Client {
    pub fn ask(&mut self, command: RoomCommand) {
        self.send(Event::Room(command));
        settle([self]);
    }

    pub fn reload(&mut self) {
        self.tab.reload();
        self.sockets.clear();
    }

    /// Lets the next deadline come: a ping, the end of a wait for an answer, or another try.
    pub fn wait(&mut self) {
        assert!(self.ring(Alarm::Line), "nothing is waited for");
        settle([self]);
    }

    /// Waits until `is_done`. The server learns of a closed socket in its own time.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..500 {
            settle([self]);
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
            self.ring(Alarm::Line);
        }
        panic!("it never happened, at {}", self.address);
    }

    pub fn code(&self) -> Code {
        Code::parse(self.address.rsplit(['/', '-']).next().unwrap()).unwrap()
    }

    /// The link of the offer at `index`, among those that the room gives.
    pub fn room_link(&mut self, index: usize) -> String {
        self.ask(RoomCommand::Invite);
        let Some(Dialog::Share(offers)) = self.dialog() else { panic!("no links") };
        offers[index].1.route.as_ref().unwrap().href()
    }

    pub fn door(&self) -> &Door {
        let View::Door(door) = self.app.view() else { panic!("{} is no door", self.address) };
        door
    }

    /// Carries out the tab's orders, hands it what has come, and tells whether there was any.
    fn exchange(&mut self) -> bool {
        let is_order = |effect: &mut Effect| matches!(effect, Effect::Socket(..));
        let orders: Vec<_> = self.tab.effects.extract_if(.., is_order).collect();
        let mut events = Vec::new();
        for effect in &orders {
            let Effect::Socket(number, order) = effect.clone() else { unreachable!() };
            events.extend(self.carry_out(number, order).map(|event| (number, event)));
        }
        if self.link != Link::Silent && events.is_empty() {
            self.sockets.retain(|&number, (socket, pings)| {
                let is_open = drain(socket, pings, &mut |frame| events.push((number, frame)));
                events.extend((!is_open).then_some((number, SocketEvent::Closed)));
                is_open
            });
        }
        events.retain(|_| matches!(self.link, Link::Up | Link::Filtered));
        let has_spoken = !orders.is_empty() || !events.is_empty();
        for (number, event) in events {
            self.tab.send(Event::Socket(number, event));
        }
        has_spoken
    }

    fn carry_out(&mut self, number: u32, order: SocketOrder) -> Option<SocketEvent> {
        match order {
            SocketOrder::Close => _ = self.sockets.remove(&number),
            SocketOrder::Open(path) if self.link == Link::Up => {
                let Ok(stream) = TcpStream::connect(self.server) else {
                    return Some(SocketEvent::Closed);
                };
                stream.set_nodelay(true).unwrap();
                stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
                let address = format!("ws://{}/{path}", self.server);
                self.sockets.insert(number, (tungstenite::client(address, stream).unwrap().0, 0));
                return Some(SocketEvent::Opened);
            }
            SocketOrder::Open(_) if self.link == Link::Filtered => {
                return Some(SocketEvent::Closed);
            }
            SocketOrder::Post(path, body) if self.link != Link::Silent => {
                let answer = post(self.server, &path, &body);
                return Some(answer.map_or(SocketEvent::Closed, SocketEvent::Answered));
            }
            SocketOrder::Send(frame) if self.link != Link::Silent => {
                let (socket, pings) = self.sockets.get_mut(&number)?;
                *pings += usize::from(graphe_live::decode(&frame) == Some(Request::Ping));
                // A failure shows at the next read.
                let _ = socket.send(Message::binary(frame));
            }
            SocketOrder::Open(_) | SocketOrder::Send(_) | SocketOrder::Post(..) => {}
        }
        None
    }
}

fn post(server: SocketAddr, path: &str, body: &[u8]) -> Option<Vec<u8>> {
    let (mut stream, mut answer) = (TcpStream::connect(server).ok()?, Vec::new());
    let head = format!(
        "POST /{path} HTTP/1.1\r\nHost: {server}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat()).ok()?;
    stream.read_to_end(&mut answer).ok()?;
    let end_of_head = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n")?;
    Some(answer.split_off(end_of_head + 4))
}

/// Reads up to the answer to a ping of its own, and tells whether the socket is still open.
fn drain(
    socket: &mut WebSocket<TcpStream>,
    pings: &mut usize,
    receive: &mut dyn FnMut(SocketEvent),
) -> bool {
    let _ = socket.send(Message::binary(graphe_live::encode(&Request::Ping)));
    while let Ok(message) = socket.read() {
        let Message::Binary(frame) = message else { continue };
        if graphe_live::decode(&frame) == Some(Notice::Pong) {
            let Some(left) = pings.checked_sub(1) else { return true };
            *pings = left;
        }
        receive(SocketEvent::Received(frame.into()));
    }
    false
}
