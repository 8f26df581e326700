//! The notices that wait for one socket.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use graphe_live::{Notice, Refusal};
use hyper::body::Bytes;
use tokio::sync::mpsc;

use crate::limits::MOST_UNSENT;

/// What a frame takes in memory beside its bytes.
const OVERHEAD: usize = 128;

/// A notice, encoded once for all who get it.
#[derive(Clone)]
pub struct Frame {
    pub bytes: Bytes,
    /// Whether the socket is closed after it.
    pub is_last: bool,
}

impl From<Notice> for Frame {
    fn from(notice: Notice) -> Self {
        let is_last = matches!(notice, Notice::Refused(refusal) if refusal.is_final());
        Self { bytes: graphe_live::encode(&notice).into(), is_last }
    }
}

#[derive(Clone)]
pub struct Outbox {
    frames: mpsc::UnboundedSender<Frame>,
    unsent: Arc<AtomicUsize>,
}

/// The socket's end of an [`Outbox`].
pub struct Pending {
    frames: mpsc::UnboundedReceiver<Frame>,
    unsent: Arc<AtomicUsize>,
}

impl Outbox {
    pub fn new() -> (Self, Pending) {
        let ((sender, frames), unsent) = (mpsc::unbounded_channel(), Arc::default());
        (Self { frames: sender, unsent: Arc::clone(&unsent) }, Pending { frames, unsent })
    }

    /// A socket that has fallen too far behind is told to come back, and is sent nothing more.
    pub fn send(&self, frame: impl Into<Frame>) {
        const CLOSED: usize = usize::MAX / 2;
        let (frame, unsent): (Frame, _) = (frame.into(), self.unsent.load(Relaxed));
        let size = frame.bytes.len() + OVERHEAD;
        if unsent + size <= MOST_UNSENT {
            self.unsent.fetch_add(size, Relaxed);
            let _ = self.frames.send(frame);
        } else if unsent < CLOSED / 2 {
            self.unsent.store(CLOSED, Relaxed);
            let _ = self.frames.send(Notice::Refused(Refusal::Slower).into());
        }
    }
}

impl Pending {
    pub async fn next(&mut self) -> Option<Frame> {
        let frame = self.frames.recv().await?;
        self.unsent.fetch_sub(frame.bytes.len() + OVERHEAD, Relaxed);
        Some(frame)
    }

    /// The frames that wait now. They go on counting as unsent, which bounds a plain answer.
    pub fn take_waiting(&mut self) -> impl Iterator<Item = Frame> {
        std::iter::from_fn(|| self.frames.try_recv().ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_a_reader_that_falls_behind_is_cut_off() {
        let frame = Frame { bytes: vec![0; MOST_UNSENT / 4].into(), is_last: false };
        let (outbox, mut pending) = Outbox::new();
        for _ in 0..10 {
            outbox.send(frame.clone());
            assert!(!pending.next().await.unwrap().is_last);
        }
        (0..100).for_each(|_| outbox.send(frame.clone()));
        pending.next().await;
        outbox.send(Notice::Pong);
        drop(outbox);
        let mut ends = Vec::new();
        while let Some(frame) = pending.next().await {
            ends.push(frame.is_last);
        }
        assert_eq!(ends, [false, false, true]);
    }
}
