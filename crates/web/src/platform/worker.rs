//! The line to the worker. The app decides what is sent, and when the worker is replaced.

use graphe_play::{Event, WorkerEvent};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent, Worker};

use super::dom::{Listener, by_id};
use super::events::send;

/// A running worker. Dropping it ends the worker.
pub struct Connection {
    worker: Worker,
    _listeners: [Listener; 2],
}

/// Hands `message` to the worker, which is started if there is none.
pub fn post(connection: &mut Option<Connection>, message: &[u8]) {
    if connection.is_none() {
        *connection = Connection::open();
    }
    if connection
        .as_ref()
        .is_none_or(|open| open.worker.post_message(&Uint8Array::from(message)).is_err())
    {
        send(Event::Worker(WorkerEvent::Failed));
    }
}

impl Connection {
    fn open() -> Option<Self> {
        let script = by_id("worker").cast::<Element>().get_attribute("content")?;
        // Chromium starts no module worker for a page that is on a disk.
        let worker = Worker::new(&script).ok()?;
        let listeners = [
            Listener::new(&worker, "message", Box::new(|event| receive(event.unchecked_ref()))),
            Listener::new(&worker, "error", Box::new(|_| send(Event::Worker(WorkerEvent::Failed)))),
        ];
        Some(Self { worker, _listeners: listeners })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(event: &MessageEvent) {
    send(Event::Worker(match event.data().as_string().as_deref() {
        Some("started") => WorkerEvent::Started,
        Some(_) => WorkerEvent::Failed,
        None => WorkerEvent::Answered(event.data().unchecked_into::<Uint8Array>().to_vec()),
    }));
}
