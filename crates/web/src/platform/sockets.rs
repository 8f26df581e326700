//! WebSockets to the page's own server. The app decides what is sent, and when one is replaced.

use std::cell::RefCell;

use graphe_play::{Event, SocketEvent, SocketOrder};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{
    BinaryType, MessageEvent, Url, WebSocket, XmlHttpRequest, XmlHttpRequestResponseType,
};

use super::dom::{Listener, window};
use super::events::send;

/// Dropping it closes the socket, with no further event.
struct Socket {
    number: u32,
    socket: WebSocket,
    _listeners: [Listener; 3],
}

/// A plain request that stands in for a socket. Dropping it ends it, with no further event.
struct Post {
    number: u32,
    /// It goes first, since aborting a request sets off its events at once.
    _listener: Listener,
    _request: Abort,
}

thread_local! {
    static POSTED: RefCell<Vec<Post>> = const { RefCell::new(Vec::new()) };
    static OPEN: RefCell<Vec<Socket>> = const { RefCell::new(Vec::new()) };
}

pub fn carry_out(number: u32, order: SocketOrder) {
    let has_worked = OPEN.with_borrow_mut(|open| match order {
        SocketOrder::Open(path) => Socket::open(number, &path).map(|it| open.push(it)).is_some(),
        SocketOrder::Send(frame) => open
            .iter()
            .find(|open| open.number == number)
            .is_some_and(|open| open.socket.send_with_u8_array(&frame).is_ok()),
        SocketOrder::Post(path, body) => POSTED.with_borrow_mut(|posted| {
            posted.retain(|post| post.number != number);
            Post::send(number, &path, &body).map(|post| posted.push(post)).is_some()
        }),
        SocketOrder::Close => {
            POSTED.with_borrow_mut(|posted| posted.retain(|post| post.number != number));
            open.retain(|open| open.number != number);
            true
        }
    });
    if !has_worked {
        send(Event::Socket(number, SocketEvent::Closed));
    }
}

impl Socket {
    fn open(number: u32, path: &str) -> Option<Self> {
        let address = Url::new_with_base(path, &window().location().href().ok()?).ok()?.href();
        let socket = WebSocket::new(&address.replacen("http", "ws", 1)).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, read: fn(web_sys::Event) -> SocketEvent| {
            Listener::new(&socket, name, Box::new(move |it| send(Event::Socket(number, read(it)))))
        };
        let listeners = [
            on("open", |_| SocketEvent::Opened),
            on("close", |_| SocketEvent::Closed),
            on("message", |event| {
                let frame = event.unchecked_ref::<MessageEvent>().data();
                SocketEvent::Received(Uint8Array::new(&frame).to_vec())
            }),
        ];
        Some(Self { number, socket, _listeners: listeners })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

impl Post {
    fn send(number: u32, path: &str, body: &[u8]) -> Option<Self> {
        let request = XmlHttpRequest::new().ok()?;
        request.open("POST", path).ok()?;
        request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
        request.send_with_opt_u8_array(Some(body)).ok()?;
        let ended = request.clone();
        let tell = move |_| {
            let event = match (ended.status(), ended.response()) {
                (Ok(200), Ok(body)) => SocketEvent::Answered(Uint8Array::new(&body).to_vec()),
                _ => SocketEvent::Closed,
            };
            send(Event::Socket(number, event));
        };
        let _listener = Listener::new(&request, "loadend", Box::new(tell));
        Some(Self { number, _listener, _request: Abort(request) })
    }
}

struct Abort(XmlHttpRequest);

impl Drop for Abort {
    fn drop(&mut self) {
        let _ = self.0.abort();
    }
}
