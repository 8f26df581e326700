//! A room's WebSocket: its frames, and noticing that it is dead.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use graphe_live::{LONGEST_MESSAGE, Notice, Refusal};
use hyper::HeaderMap;
use tokio::time::{Instant, sleep_until, timeout};

use super::api::{Api, Client, code_in};
use super::buffers::Buffers;
use super::connection::Connection;
use super::headers::header_text;
use super::problem::Problem;
use crate::pool::Lease;
use crate::rooms::{Pending, Session};

/// The default of 128 KB would make 5,000 sockets take 640 MB. It grows for a longer message.
const READ_BUFFER: usize = 1024;
/// How many pings may go unanswered.
const MISSED_PINGS: u32 = 2;
/// After how many pings a socket is closed that is still in no room.
const PINGS_OUTSIDE: u32 = 3;
/// How long a frame may take to leave, and how long the other end has to close.
const SEND_TIME: Duration = Duration::from_secs(30);
const CLOSE_TIME: Duration = Duration::from_secs(2);

pub async fn upgrade(
    State(api): State<Arc<Api>>,
    Extension(client): Extension<Client>,
    Extension(Connection { read_counter, hang_up, .. }): Extension<Connection>,
    uri: hyper::Uri,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    let upgrade = upgrade
        .map_err(|_| Problem::NotASocket)?
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        // Answers to its own pings must not pile up for a client that never reads.
        .max_write_buffer_size(LONGEST_MESSAGE + READ_BUFFER)
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE);
    let typed = Some(code_in(&uri).to_owned()).filter(|typed| typed != "new");
    let address = api.reach.address_for_others(header_text(&headers, "host"));
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        let slot = api.sockets.lease(client.address, &hang_up);
        let memory = api.socket_memory.lease(client.address, &hang_up);
        let mut buffers = Buffers::new(memory, read_counter);
        let (session, pending) = Session::new(api.rooms.clone(), client.address, typed, address);
        let ping_interval = api.rooms.limits.ping_interval;
        let ending = tokio::select! {
            ending = serve(&mut socket, &slot, &mut buffers, session, pending, ping_interval) => ending,
            () = hang_up.cancelled() => Some(Goodbye(Some(Refusal::Slower))),
        };
        if let Some(goodbye) = ending {
            let _ = timeout(CLOSE_TIME, close(socket, buffers, goodbye)).await;
        }
    }))
}

/// The refusal that a socket is sent before it is closed, if it has not had one.
struct Goodbye(Option<Refusal>);

/// Gives nothing if the other end has gone.
async fn serve(
    socket: &mut WebSocket,
    slot: &Lease,
    buffers: &mut Buffers,
    mut session: Session,
    mut pending: Pending,
    ping_interval: Duration,
) -> Option<Goodbye> {
    let refuse = |refusal| Some(Goodbye(Some(refusal)));
    if let Err(refusal) = slot.grow(1) {
        return refuse(refusal);
    }
    let mut is_protected = false;
    let (mut next_ping, mut pings, mut missed) = (Instant::now() + ping_interval, 0, 0);
    loop {
        if !is_protected && session.has_place() {
            is_protected = true;
            [slot, &buffers.lease].into_iter().for_each(Lease::protect);
        }
        // In this order, a request is read only once the last is answered, and silence is held
        // against a socket only when nothing of it is waiting.
        tokio::select! {
            biased;
            frame = pending.next() => {
                let frame = frame?;
                if let Err(refusal) = buffers.make_room_to_send(frame.bytes.len()) {
                    return refuse(refusal);
                }
                send(socket, Message::Binary(frame.bytes)).await?;
                if frame.is_last {
                    return Some(Goodbye(None));
                }
            }
            refusal = buffers.overflow() => return refuse(refusal),
            message = socket.recv() => {
                missed = 0;
                match message? {
                    Ok(Message::Binary(frame)) => match buffers.received(frame.len()) {
                        Ok(()) => session.handle(&frame).await,
                        Err(refusal) => return refuse(refusal),
                    },
                    Ok(Message::Close(_)) => return Some(Goodbye(None)),
                    // Text, a broken frame or one that is too long: none can be read.
                    Ok(Message::Text(_)) | Err(_) => session.handle(&[]).await,
                    Ok(Message::Ping(_) | Message::Pong(_)) => {}
                }
            }
            () = sleep_until(next_ping) => {
                pings += 1;
                if missed >= MISSED_PINGS || pings >= PINGS_OUTSIDE && !session.is_in_room() {
                    return None;
                }
                send(socket, Message::Ping(Bytes::new())).await?;
                (next_ping, missed) = (Instant::now() + ping_interval, missed + 1);
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(SEND_TIME, socket.send(message)).await.ok()?.ok()
}

/// To hang up with requests unread would reset the connection, and could lose the last notice.
async fn close(mut socket: WebSocket, mut buffers: Buffers, Goodbye(refusal): Goodbye) {
    if let Some(refusal) = refusal {
        let _ = socket.send(Message::binary(graphe_live::encode(&Notice::Refused(refusal)))).await;
    }
    let _ = socket.send(Message::Close(None)).await;
    tokio::select! {
        () = async { while let Some(Ok(_)) = socket.recv().await {} } => {}
        _ = buffers.overflow() => {}
    }
}
