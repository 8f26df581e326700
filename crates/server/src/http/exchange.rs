//! A room over plain HTTP, for networks that block WebSockets: a socket that lasts for one request.

use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use hyper::{HeaderMap, Uri, header};

use super::api::{Api, Client, code_in};
use super::headers::header_text;
use crate::log;
use crate::rooms::Session;

/// A page sends at most an answer for each level, and a few requests more.
const MOST_REQUESTS: usize = 512;
const BLOCKED: &str = "a page cannot open a WebSocket, and uses plain requests instead. Its \
    network blocks them, or a proxy does not pass on the Upgrade header";

pub async fn exchange(
    State(api): State<Arc<Api>>,
    Extension(client): Extension<Client>,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    if uri.query() == Some("blocked") {
        log::warning(BLOCKED);
    }
    let requests: Vec<&[u8]> = graphe_live::frames_in(&body).unwrap_or_default();
    let typed = Some(code_in(&uri).to_owned()).filter(|typed| typed != "new");
    let address = api.reach.address_for_others(header_text(&headers, "host"));
    let (mut session, mut pending) =
        Session::new(api.rooms.clone(), client.address, typed, address);
    session.make_brief();
    let mut notices = Vec::new();
    for request in requests.into_iter().take(MOST_REQUESTS) {
        session.handle(request).await;
        notices.extend(pending.take_waiting());
        if notices.iter().any(|notice| notice.is_last) {
            break;
        }
    }
    let frames: Vec<&[u8]> = notices.iter().map(|notice| &*notice.bytes).collect();
    let body = graphe_live::encode(&frames);
    ([(header::CONTENT_TYPE, "application/octet-stream")], body).into_response()
}
