//! A bound on the memory of all sockets.
//!
//! A socket's two buffers grow to the longest message read and written, and never shrink. A message
//! that is never finished is in them too, so bytes are counted as they come off the connection.

use graphe_live::Refusal;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_util::io::InspectReader;

use crate::pool::Lease;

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
    /// How long each buffer may be.
    incoming: usize,
    outgoing: usize,
    pub lease: Lease,
}

impl Buffers {
    pub fn new(lease: Lease, read_counter: ReadCounter) -> Self {
        let start = *read_counter.0.borrow();
        Self { read_counter, start, incoming: FREE_BYTES, outgoing: FREE_BYTES, lease }
    }

    /// Finds room for the message that is coming in, and ends only when there is none.
    pub async fn overflow(&mut self) -> Refusal {
        loop {
            let length = self.read_counter.0.borrow_and_update().wrapping_sub(self.start);
            if let Err(refusal) = grow(&mut self.incoming, length, &self.lease) {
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
        grow(&mut self.incoming, length, &self.lease)
    }

    pub fn make_room_to_send(&mut self, length: usize) -> Result<(), Refusal> {
        grow(&mut self.outgoing, length, &self.lease)
    }
}

fn grow(room: &mut usize, length: usize, lease: &Lease) -> Result<(), Refusal> {
    if length > *room {
        lease.grow(length - *room)?;
        *room = length;
    }
    Ok(())
}
