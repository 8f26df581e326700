//! The site's files, and the player count.

use std::borrow::Cow;
use std::sync::Arc;
use std::thread;

use axum::body::{Body, Bytes};
use axum::response::{IntoResponse, Response};
use graphe_levels::GameKind;
use hyper::http::request::Parts;
use hyper::{Method, StatusCode, header};

use super::asset::{Asset, Encoding};
use super::headers::header_text;
use crate::Config;
use crate::players::Players;

/// The page itself.
pub const INDEX: &str = "index.html";

/// A page that leads to a link too long to be passed to a browser.
pub const FORWARDER: &str = "open.html";

/// Tells the page where the count is. Without it, the page never asks.
const PLAYERS_TAG: &str = r#"<meta name="graphe-players" content="players">"#;
/// Without it, the page offers no live room.
const ROOMS_TAG: &str = r#"<meta name="graphe-rooms" content="on">"#;

pub struct Site(Arc<Vec<Asset>>);

impl Site {
    /// Starts to compress the files. Requests need not wait: until then they get what is ready.
    pub fn new(files: Vec<(String, Cow<'static, [u8]>)>, config: &Config) -> Self {
        let tags = [(config.counts_players, PLAYERS_TAG), (config.has_rooms, ROOMS_TAG)];
        let tags: String =
            tags.into_iter().filter_map(|(is_on, tag)| is_on.then_some(tag)).collect();
        let assets = files.into_iter().map(|(name, contents)| match name.as_str() {
            INDEX if !tags.is_empty() => Asset::new(&name, with_tags(&contents, &tags)),
            _ => Asset::new(&name, Bytes::from_owner(contents)),
        });
        let assets: Arc<Vec<_>> =
            Arc::new(assets.chain(config.forwarded.as_deref().map(forwarder)).collect());
        let (served, count) = (Arc::downgrade(&assets), assets.len());
        thread::spawn(move || {
            for encoding in Encoding::ALL.into_iter().rev() {
                for index in 0..count {
                    let Some(assets) = served.upgrade() else { return };
                    assets[index].compress(encoding);
                }
            }
        });
        Self(assets)
    }

    pub async fn respond(
        &self,
        request: &Parts,
        players: Option<&Arc<Players>>,
        is_foreign: bool,
    ) -> Response {
        let name = match request.uri.path() {
            "/" => INDEX,
            path => path.strip_prefix('/').unwrap_or_default(),
        };
        let reads = matches!(request.method, Method::GET | Method::HEAD);
        if let Some(asset) = self.0.iter().find(|asset| asset.name == name) {
            return if reads { send(asset, request) } else { allow_only("GET, HEAD") };
        }
        let game = name.strip_prefix("players/").and_then(GameKind::from_letter);
        match (players, game) {
            (Some(players), None) if name == "players" && reads => count(players, None).await,
            (Some(_), None) if name == "players" => allow_only("GET, HEAD"),
            (Some(_), Some(_)) if request.method != Method::POST => allow_only("POST"),
            (Some(_), Some(_)) if is_foreign => refuse(StatusCode::FORBIDDEN),
            (Some(players), Some(game)) => count(players, Some(game)).await,
            _ => refuse(StatusCode::NOT_FOUND),
        }
    }
}

fn with_tags(page: &[u8], tags: &str) -> Bytes {
    String::from_utf8_lossy(page).replacen("</head>", &format!("{tags}</head>"), 1).into()
}

/// A redirection would put the fragment in a header, which browsers allow less room than an address.
fn forwarder(fragment: &str) -> Asset {
    let refresh = format!(r#"<meta http-equiv="refresh" content="0;url=./{fragment}">"#);
    Asset::new(FORWARDER, format!("<!doctype html><title>Graphe</title>{refresh}").into())
}

fn send(asset: &Asset, request: &Parts) -> Response {
    let mut head = Response::builder()
        .header(header::ETAG, &asset.etag)
        .header(header::CACHE_CONTROL, asset.cache_control())
        .header(header::VARY, "Accept-Encoding");
    let response = if asset.is_among(header_text(&request.headers, "if-none-match")) {
        head.status(StatusCode::NOT_MODIFIED).body(Body::empty())
    } else {
        let (encoding, body) = asset.body(header_text(&request.headers, "accept-encoding"));
        if let Some(encoding) = encoding {
            head = head.header(header::CONTENT_ENCODING, encoding.name());
        }
        head.header(header::CONTENT_TYPE, asset.media_type()).body(body.into())
    };
    response.expect("no header comes from the request")
}

/// The counts, after adding a player to the game that `started`.
async fn count(players: &Arc<Players>, started: Option<GameKind>) -> Response {
    // In a task of its own, so that a client who hangs up takes no unsaved player away.
    let players = Arc::clone(players);
    match tokio::spawn(async move { players.count(started).await }).await {
        Ok([a, b]) => format!("{a} {b}").into_response(),
        Err(_) => refuse(StatusCode::SERVICE_UNAVAILABLE),
    }
}

fn allow_only(methods: &'static str) -> Response {
    ([(header::ALLOW, methods)], refuse(StatusCode::METHOD_NOT_ALLOWED)).into_response()
}

fn refuse(status: StatusCode) -> Response {
    (status, format!("{status}\n")).into_response()
}
