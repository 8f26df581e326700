//! A bound on the memory of all sockets.
//!
//! A socket's two buffers grow to the longest message read and written, and never shrink. A message
//! that is never finished is in them too, so bytes are counted as they come off the connection.

use std::sync::Arc;

use graphe_live::Refusal;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio_util::io::InspectReader;

/// What each buffer may take without asking, so that ordinary play goes on whatever others hold.
const FREE_BYTES: usize = 8 << 10;

/// How many bytes a connection has read.
#[derive(Clone)]
pub struct ReadCounter(watch::Receiver<usize>);

impl ReadCounter {
    /// Wraps `stream` so that the bytes read from it are counted.
    pub fn of(stream: TcpStream) -> (impl AsyncRead + AsyncWrite, Self) {
        let (counter, count) = watch::channel(0_usize);
        let add = move |bytes: &[u8]| {
            counter.send_modify(|count| *count = count.wrapping_add(bytes.len()));
        };
        (InspectReader::new(stream, add), Self(count))
    }
}

/// One socket's share of the memory, which it gives back when it is dropped.
pub struct Buffers {
    read_counter: ReadCounter,
    /// The count at the end of the last whole message.
    start: usize,
    incoming: Share,
    outgoing: Share,
}

struct Share(OwnedSemaphorePermit);

impl Buffers {
    /// `memory` has a permit for each byte that sockets may take.
    pub fn new(memory: &Arc<Semaphore>, read_counter: ReadCounter) -> Self {
        let share =
            || Share(Arc::clone(memory).try_acquire_many_owned(0).expect("it is never closed"));
        let start = *read_counter.0.borrow();
        Self { read_counter, start, incoming: share(), outgoing: share() }
    }

    /// Finds room for the message that is coming in, and ends only when there is none.
    pub async fn overflow(&mut self) -> Refusal {
        loop {
            let length = self.read_counter.0.borrow_and_update().wrapping_sub(self.start);
            if let Err(refusal) = self.incoming.grow_to(length) {
                return refusal;
            }
            if self.read_counter.0.changed().await.is_err() {
                return std::future::pending().await;
            }
        }
    }

    /// Counts a whole message, so that what follows is the next one.
    pub fn received(&mut self, length: usize) -> Result<(), Refusal> {
        self.start = *self.read_counter.0.borrow();
        self.incoming.grow_to(length)
    }

    pub fn make_room_to_send(&mut self, length: usize) -> Result<(), Refusal> {
        self.outgoing.grow_to(length)
    }
}

impl Share {
    fn grow_to(&mut self, length: usize) -> Result<(), Refusal> {
        let room = FREE_BYTES + self.0.num_permits();
        if length > room {
            let missing = u32::try_from(length - room).map_err(|_| Refusal::Slower)?;
            let more = Arc::clone(self.0.semaphore()).try_acquire_many_owned(missing);
            self.0.merge(more.map_err(|_| Refusal::Slower)?);
        }
        Ok(())
    }
}
