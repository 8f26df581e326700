//! A WebSocket that is made again until it works, and is not trusted until it answers.
//!
//! Requests go in batches, each followed by a ping. The server answers in order, so the pong
//! confirms the batch. A socket that stays silent is replaced, since one whose network has changed
//! may never be closed.

use graphe_live::{Code, Notice, PING_SECONDS, Refusal, Request, VERSION};

use crate::connection::Connection;
use crate::tab::context::Context;
use crate::tab::effect::{Effect, SocketOrder};

/// Milliseconds that the server has to answer. Each failure in a row adds as many again, for a
/// large pack on a slow network.
const PATIENCE: f64 = 5000.0;
/// The same for a socket that was idle while the page was out of sight or offline.
const SHORT_PATIENCE: f64 = 2500.0;
const MOST_PATIENCE: f64 = 30_000.0;
/// Milliseconds before another try. Each failure in a row doubles them.
const PAUSE: f64 = 400.0;
const LONGEST_PAUSE: f64 = 8000.0;

/// What a WebSocket tells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is open.
    Opened,
    /// A frame has come.
    Received(Vec<u8>),
    /// It is closed, or could not be opened.
    Closed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// There is no socket until the deadline.
    Paused,
    /// It must be open by the deadline.
    Opening,
    /// It is pinged at the deadline.
    Idle,
    /// It must answer by the deadline.
    Asked,
    Ended,
}

/// What has come from the server.
pub enum Incoming {
    Notice(Notice),
    /// It has dealt with these requests.
    Confirmed(Vec<Request>),
}

pub struct Socket {
    pub number: u32,
    pub connection: Connection,
    phase: Phase,
    /// When the phase ends, by the host's elapsed time.
    deadline: f64,
    failures: u32,
    /// What is to be said once, and is not confirmed yet.
    queue: Vec<Request>,
    /// What the server is known to have, of what is to be said on every socket.
    told: Vec<Request>,
    /// The batch that waits for its pong, and how much of the queue is in it.
    batch: (Vec<Request>, usize),
}

impl Socket {
    pub fn new() -> Self {
        Self {
            number: 0,
            connection: Connection::Connecting,
            phase: Phase::Paused,
            deadline: 0.0,
            failures: 0,
            queue: Vec::new(),
            told: Vec::new(),
            batch: Default::default(),
        }
    }

    pub fn deadline(&self) -> Option<f64> {
        (self.phase != Phase::Ended).then_some(self.deadline)
    }

    /// Says `request` as soon as it can be, and again until it is confirmed.
    pub fn ask(&mut self, request: Request) {
        if self.queue.last() != Some(&request) {
            self.queue.push(request);
        }
    }

    /// Ends the pause before the next try.
    pub fn hurry(&mut self) {
        if self.phase == Phase::Paused {
            self.deadline = 0.0;
        }
    }

    pub fn is_asking(&self, request: &Request) -> bool {
        self.queue.contains(request)
    }

    /// Whether something that was asked is still to be confirmed.
    pub fn has_queue(&self) -> bool {
        self.phase != Phase::Ended && !self.queue.is_empty()
    }

    /// Whether a batch can be sent.
    pub fn is_idle(&self) -> bool {
        self.phase == Phase::Idle
    }

    /// Acts on the deadline, at once if the page `is_back`. `fresh` gives a new socket's number.
    pub fn tick(&mut self, code: Option<Code>, is_back: bool, fresh: &mut u32, cx: &mut Context) {
        let now = cx.host.elapsed();
        match self.phase {
            Phase::Opening | Phase::Asked if now >= self.deadline => self.fail(None, cx),
            Phase::Opening | Phase::Asked if is_back => {
                self.deadline = self.deadline.min(now + SHORT_PATIENCE)
            }
            Phase::Idle if is_back => {
                self.send_batch(Vec::new(), 0, cx);
                self.deadline = now + SHORT_PATIENCE;
            }
            Phase::Paused if is_back || now >= self.deadline => {
                *fresh += 1;
                self.number = *fresh;
                self.order(SocketOrder::Open(graphe_live::socket_path(code)), cx);
                self.wait(Phase::Opening, cx);
            }
            _ => {}
        }
    }

    /// Sends the queue, and those of the `standing` requests that this socket has not carried yet.
    pub fn flush(&mut self, standing: Vec<Request>, cx: &mut Context) {
        let news = standing.iter().filter(|request| !self.told.contains(request));
        let batch: Vec<Request> = self.queue.iter().chain(news).cloned().collect();
        self.told = standing;
        if !batch.is_empty() || cx.host.elapsed() >= self.deadline {
            self.send_batch(batch, self.queue.len(), cx);
        }
    }

    pub fn receive(&mut self, event: SocketEvent, key: &str, cx: &mut Context) -> Option<Incoming> {
        match event {
            _ if matches!(self.phase, Phase::Paused | Phase::Ended) => {}
            SocketEvent::Opened => {
                self.send(&Request::Hello { version: VERSION, key: key.to_owned() }, cx);
                self.send_batch(self.queue.clone(), self.queue.len(), cx);
            }
            SocketEvent::Closed => self.fail(None, cx),
            SocketEvent::Received(frame) => {
                let unreadable = Notice::Refused(Refusal::Version);
                return Some(
                    self.take_notice(graphe_live::decode(&frame).unwrap_or(unreadable), cx),
                );
            }
        }
        None
    }

    pub fn close(&mut self, cx: &mut Context) {
        if !matches!(self.phase, Phase::Paused | Phase::Ended) {
            self.order(SocketOrder::Close, cx);
        }
        (self.phase, self.told) = (Phase::Ended, Vec::new());
    }

    fn take_notice(&mut self, notice: Notice, cx: &mut Context) -> Incoming {
        match notice {
            Notice::Pong => {
                let (batch, queued) = std::mem::take(&mut self.batch);
                self.queue.drain(..queued);
                // A server that cannot store still answers a socket's greeting. The next batch,
                // which follows at once, shows whether it is well again.
                let is_ailing = matches!(self.connection, Connection::Down(Some(_)));
                if !is_ailing || !self.told.is_empty() {
                    (self.connection, self.failures) = (Connection::Up, 0);
                }
                self.phase = Phase::Idle;
                self.deadline = cx.host.elapsed() + f64::from(PING_SECONDS * 1000);
                return Incoming::Confirmed(batch);
            }
            Notice::Refused(refusal) if refusal.is_passing() => self.fail(Some(refusal), cx),
            Notice::Refused(refusal) if refusal.is_final() => {
                self.close(cx);
                self.connection = Connection::Ended(refusal);
            }
            // A long answer is on its way.
            _ if self.phase == Phase::Asked => self.wait(Phase::Asked, cx),
            _ => {}
        }
        Incoming::Notice(notice)
    }

    fn fail(&mut self, refusal: Option<Refusal>, cx: &mut Context) {
        self.close(cx);
        let pause = (PAUSE * f64::from(1 << self.failures.min(8))).min(LONGEST_PAUSE);
        // A class that lost the server together does not come back together.
        let share = 0.5 + (cx.host.seed() % 512) as f64 / 1024.0;
        (self.phase, self.deadline) = (Phase::Paused, cx.host.elapsed() + pause * share);
        (self.connection, self.failures) = (Connection::Down(refusal), self.failures + 1);
    }

    fn send_batch(&mut self, batch: Vec<Request>, queued: usize, cx: &mut Context) {
        for request in batch.iter().chain([&Request::Ping]) {
            self.send(request, cx);
        }
        self.batch = (batch, queued);
        self.wait(Phase::Asked, cx);
    }

    fn wait(&mut self, phase: Phase, cx: &Context) {
        let patience = (PATIENCE * f64::from(self.failures + 1)).min(MOST_PATIENCE);
        (self.phase, self.deadline) = (phase, cx.host.elapsed() + patience);
    }

    fn send(&self, request: &Request, cx: &mut Context) {
        self.order(SocketOrder::Send(graphe_live::encode(request)), cx);
    }

    fn order(&self, order: SocketOrder, cx: &mut Context) {
        cx.emit(Effect::Socket(self.number, order));
    }
}
