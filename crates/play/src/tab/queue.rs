//! Asking the worker. Jobs run one at a time, in order, and a worker that dies is replaced.

use std::cell::Cell;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};

use graphe_jobs::Job;
use graphe_words::Locale;

use super::effect::{Alarm, Effect};

/// Milliseconds that a worker may take to load, to take up a job, to finish one, and to finish
/// one that nobody wants any more. Past them it is replaced.
const TO_LOAD: u32 = 60_000;
const TO_START: u32 = 2_000;
const TO_FINISH: u32 = 30_000;
const TO_ABANDON: u32 = 300;

/// The first and the longest wait, in milliseconds, before a worker that failed is tried again.
const FIRST_RETRY: u32 = 2_000;
const LAST_RETRY: u32 = 64_000;

/// What the worker said.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum WorkerEvent {
    /// The worker has taken up the job.
    Started,
    /// Here is its answer.
    Answered(Vec<u8>),
    /// The worker could not load, or it crashed.
    Failed,
}

type Mailbox = Cell<Option<Vec<u8>>>;

/// A job that was given to the worker, or none. Dropping or replacing it cancels the job.
pub struct Pending<J>(Option<Rc<Mailbox>>, PhantomData<J>);

impl<J> Default for Pending<J> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl<J: Job> Pending<J> {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Takes the reply, if it has come. The reply is itself `None` if the worker gave no answer.
    pub fn take_reply(&mut self) -> Option<Option<J::Answer>> {
        let bytes = self.0.as_ref()?.take()?;
        self.cancel();
        Some(J::decode_answer(&bytes))
    }
}

struct QueuedJob {
    message: Vec<u8>,
    mailbox: Weak<Mailbox>,
    was_retried: bool,
}

impl QueuedJob {
    fn is_wanted(&self) -> bool {
        self.mailbox.strong_count() > 0
    }
}

/// Where the first request of the queue is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Unsent,
    Sent,
    Started,
    Abandoned,
}

#[derive(Default)]
pub struct Queue {
    requests: VecDeque<QueuedJob>,
    phase: Phase,
    is_loaded: bool,
    /// The wait that followed the last failure, if the worker has not answered since.
    last_retry: Option<u32>,
}

impl Queue {
    pub fn ask<J: Job>(&mut self, job: &J, locale: Locale) -> Pending<J> {
        let mailbox = Rc::default();
        let request = QueuedJob {
            message: job.message(locale),
            mailbox: Rc::downgrade(&mailbox),
            was_retried: false,
        };
        self.requests.push_back(request);
        Pending(Some(mailbox), PhantomData)
    }

    /// Sends the next job that is still wanted, or cuts short one that no longer is.
    pub fn advance(&mut self, effects: &mut Vec<Effect>) {
        if self.phase == Phase::Unsent {
            self.requests.retain(QueuedJob::is_wanted);
        }
        let Some(first) = self.requests.front() else { return };
        let patience = match self.phase {
            Phase::Unsent => {
                effects.push(Effect::PostToWorker(first.message.clone()));
                self.phase = Phase::Sent;
                if self.is_loaded { TO_START } else { TO_LOAD }
            }
            Phase::Started if !first.is_wanted() => {
                self.phase = Phase::Abandoned;
                TO_ABANDON
            }
            _ => return,
        };
        effects.push(Effect::SetAlarm(Alarm::Watchdog, patience));
    }

    pub fn receive(&mut self, event: WorkerEvent, effects: &mut Vec<Effect>) {
        match event {
            WorkerEvent::Started if self.phase == Phase::Sent => {
                (self.phase, self.is_loaded) = (Phase::Started, true);
                effects.push(Effect::SetAlarm(Alarm::Watchdog, TO_FINISH));
            }
            WorkerEvent::Started => {}
            WorkerEvent::Answered(bytes) => {
                self.last_retry = None;
                self.deliver(bytes, effects);
            }
            WorkerEvent::Failed => self.replace_worker(effects),
        }
    }

    fn deliver(&mut self, reply: Vec<u8>, effects: &mut Vec<Effect>) {
        self.phase = Phase::Unsent;
        effects.push(Effect::CancelAlarm(Alarm::Watchdog));
        if let Some(mailbox) = self.requests.pop_front().and_then(|first| first.mailbox.upgrade()) {
            mailbox.set(Some(reply));
        }
    }

    /// Ends the worker, and gives the job that it had one more try on a new one.
    fn replace_worker(&mut self, effects: &mut Vec<Effect>) {
        (self.phase, self.is_loaded) = (Phase::Unsent, false);
        effects.extend([Effect::StopWorker, Effect::CancelAlarm(Alarm::Watchdog)]);
        let Some(first) = self.requests.front_mut() else { return };
        if std::mem::replace(&mut first.was_retried, true) {
            let wait = self.last_retry.map_or(FIRST_RETRY, |last| LAST_RETRY.min(2 * last));
            self.last_retry = Some(wait);
            effects.push(Effect::SetAlarm(Alarm::Retry, wait));
            self.deliver(Vec::new(), effects);
        }
    }
}
