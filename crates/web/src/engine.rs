//! Asking the worker. Jobs run one at a time, in order, and a worker that dies is replaced.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use graphe_core::Language;
use graphe_jobs::{Header, Job, decode, encode};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::dom::{Listener, Timer, action, by_id};
use crate::preferences::language;

texts! {
    pub THINKING = "Thinking…" | "Je réfléchis…";
    pub NO_ANSWER = "The solver gave no answer. Try again." | "Le solveur n’a pas répondu. Réessayez.";
}

/// Milliseconds that a worker may take to load, to take up a job, to finish one, and to finish
/// one that nobody wants any more. Past them it is replaced.
const TO_LOAD: i32 = 60_000;
const TO_START: i32 = 2_000;
const TO_FINISH: i32 = 30_000;
const TO_ABANDON: i32 = 300;

type Reply = Box<dyn FnOnce(&[u8])>;

struct Request {
    id: u32,
    message: Vec<u8>,
    /// Gone once the job is cancelled.
    reply: Option<Reply>,
    started: bool,
    retried: bool,
}

struct Connection {
    worker: Worker,
    loaded: bool,
    _listeners: [Listener; 2],
}

/// The first request of the queue is with the worker.
#[derive(Default)]
struct Engine {
    connection: Option<Connection>,
    queue: VecDeque<Request>,
    watchdog: Option<Timer>,
    last_id: u32,
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// A job in progress. Dropping it cancels the job.
#[must_use]
pub struct Ticket(u32);

/// Puts `job` to the worker. `reply` is called later, with `None` if no answer could be had.
pub fn ask<J: Job<Answer: 'static>>(job: &J, reply: Rc<dyn Fn(Option<J::Answer>)>) -> Ticket {
    let header = Header { kind: J::KIND, french: language() == Language::French };
    let message = encode(job, encode(&header, Vec::new()));
    enqueue(message, Box::new(move |bytes| reply(decode(bytes).map(|(answer, _)| answer))))
}

fn enqueue(message: Vec<u8>, reply: Reply) -> Ticket {
    ENGINE.with_borrow_mut(|engine| {
        engine.last_id += 1;
        let id = engine.last_id;
        engine.queue.push_back(Request {
            id,
            message,
            reply: Some(reply),
            started: false,
            retried: false,
        });
        if engine.queue.len() == 1 {
            engine.send_first();
        }
        Ticket(id)
    })
}

impl Drop for Ticket {
    fn drop(&mut self) {
        ENGINE.with_borrow_mut(|engine| {
            if let Some(request) = engine.queue.iter_mut().find(|request| request.id == self.0) {
                request.reply = None;
                if request.started {
                    engine.watch(TO_ABANDON);
                }
            }
        });
    }
}

impl Engine {
    fn send_first(&mut self) {
        self.queue.retain(|request| request.reply.is_some());
        let Some(request) = self.queue.front_mut() else { return self.watchdog = None };
        request.started = false;
        if self.connection.is_none() {
            self.connection = Connection::open();
        }
        let sent = self.connection.as_ref().filter(|connection| {
            connection.worker.post_message(&Uint8Array::from(&request.message[..])).is_ok()
        });
        let patience =
            sent.map_or(0, |connection| if connection.loaded { TO_START } else { TO_LOAD });
        self.watch(patience);
    }

    fn started(&mut self) {
        if let (Some(connection), Some(request)) = (&mut self.connection, self.queue.front_mut()) {
            (connection.loaded, request.started) = (true, true);
            let patience = if request.reply.is_some() { TO_FINISH } else { TO_ABANDON };
            self.watch(patience);
        }
    }

    fn watch(&mut self, milliseconds: i32) {
        self.watchdog = Some(Timer::after(milliseconds, action(replace_worker)));
    }
}

impl Connection {
    fn open() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(
            &by_id("worker").cast::<Element>().get_attribute("content")?,
            &options,
        )
        .ok()?;
        let listeners = [
            Listener::new(&worker, "message", Box::new(|event| receive(event.unchecked_ref()))),
            Listener::new(&worker, "error", Box::new(|_| replace_worker())),
        ];
        Some(Self { worker, loaded: false, _listeners: listeners })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(event: &MessageEvent) {
    match event.data().as_string().as_deref() {
        Some("started") => ENGINE.with_borrow_mut(Engine::started),
        Some(_) => replace_worker(),
        None => finish(&event.data().unchecked_into::<Uint8Array>().to_vec()),
    }
}

fn finish(answer: &[u8]) {
    let request = ENGINE.with_borrow_mut(|engine| {
        let request = engine.queue.pop_front();
        engine.send_first();
        request
    });
    // Outside the borrow: a reply often asks again.
    if let Some(reply) = request.and_then(|request| request.reply) {
        reply(answer);
    }
}

/// Ends the worker, and gives the job that it had one more try on a new one.
fn replace_worker() {
    let gave_up = ENGINE.with_borrow_mut(|engine| {
        engine.connection = None;
        let gave_up = engine
            .queue
            .front_mut()
            .is_some_and(|request| std::mem::replace(&mut request.retried, true));
        if !gave_up {
            engine.send_first();
        }
        gave_up
    });
    if gave_up {
        finish(&[]);
    }
}
