//! The answer to each request.

use std::sync::Arc;

use graphe_levels::GameKind;
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::http::{request, response};
use hyper::{Method, StatusCode, header};

use super::asset::{Asset, Encoding};
use super::players::Players;
use crate::site::{self, File};

type Response = hyper::Response<Full<Bytes>>;

const CONTENT_SECURITY_POLICY: &str = include_str!("content-security-policy.txt").trim_ascii();

/// Tells the page where the count is. Without it, the page never asks.
const PLAYERS_TAG: &str = r#"<meta name="graphe-players" content="players">"#;

/// A page that leads to a link too long to be passed to a browser.
pub const FORWARDER: &str = "open.html";

pub struct Routes {
    assets: Vec<Asset>,
    players: Option<Arc<Players>>,
}

impl Routes {
    pub fn new(files: &[File], players: Option<Players>) -> Self {
        let assets = files.iter().map(|file| match file.name {
            site::INDEX if players.is_some() => {
                Asset::new(file.name, with_players_tag(file.contents))
            }
            _ => Asset::new(file.name, file.contents.into()),
        });
        Self { assets: assets.collect(), players: players.map(Arc::new) }
    }

    /// Adds the [`FORWARDER`], if there is a fragment for it. A redirection would put the
    /// fragment in a header, which browsers allow less room than an address.
    pub fn forwarding(mut self, fragment: Option<&str>) -> Self {
        self.assets.extend(fragment.map(|fragment| {
            let refresh = format!(r#"<meta http-equiv="refresh" content="0;url=./{fragment}">"#);
            Asset::new(FORWARDER, format!("<!doctype html><title>Graphe</title>{refresh}").into())
        }));
        self
    }

    /// Compresses every file. Requests need not wait: until then they get what is ready.
    pub fn compress(&self) {
        for encoding in Encoding::ALL.into_iter().rev() {
            self.assets.iter().for_each(|asset| asset.compress(encoding));
        }
    }

    pub async fn respond(&self, request: &request::Parts) -> Response {
        let name = match request.uri.path() {
            "/" => site::INDEX,
            path => path.strip_prefix('/').unwrap_or_default(),
        };
        let reads = matches!(request.method, Method::GET | Method::HEAD);
        if let Some(asset) = self.assets.iter().find(|asset| asset.name == name) {
            return if reads { send(asset, request) } else { allow_only("GET, HEAD") };
        }
        let game = name.strip_prefix("players/").and_then(GameKind::from_letter);
        match (&self.players, game) {
            (Some(players), None) if name == "players" && reads => count(players, None).await,
            (Some(_), None) if name == "players" => allow_only("GET, HEAD"),
            (Some(_), Some(_)) if request.method != Method::POST => allow_only("POST"),
            (Some(_), Some(_)) if is_from_another_site(request) => refuse(StatusCode::FORBIDDEN),
            (Some(players), Some(game)) => count(players, Some(game)).await,
            _ => refuse(StatusCode::NOT_FOUND),
        }
    }
}

fn with_players_tag(page: &[u8]) -> Bytes {
    String::from_utf8_lossy(page).replacen("</head>", &format!("{PLAYERS_TAG}</head>"), 1).into()
}

fn header_text<'a>(request: &'a request::Parts, name: &str) -> &'a str {
    request.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn is_from_another_site(request: &request::Parts) -> bool {
    matches!(header_text(request, "sec-fetch-site"), "cross-site" | "same-site")
}

fn send(asset: &Asset, request: &request::Parts) -> Response {
    let mut head = head(StatusCode::OK)
        .header(header::ETAG, &asset.etag)
        .header(header::CACHE_CONTROL, asset.cache_control())
        .header(header::VARY, "Accept-Encoding");
    if asset.is_among(header_text(request, "if-none-match")) {
        return finish(head.status(StatusCode::NOT_MODIFIED), Bytes::new());
    }
    let (encoding, body) = asset.body(header_text(request, "accept-encoding"));
    if let Some(encoding) = encoding {
        head = head.header(header::CONTENT_ENCODING, encoding.name());
    }
    finish(head.header(header::CONTENT_TYPE, asset.media_type()), body)
}

/// The counts, after adding a player to the game that `started`.
async fn count(players: &Arc<Players>, started: Option<GameKind>) -> Response {
    let players = Arc::clone(players);
    match tokio::task::spawn_blocking(move || players.count(started)).await {
        Ok([a, b]) => text(head(StatusCode::OK), format!("{a} {b}")),
        Err(_) => refuse(StatusCode::SERVICE_UNAVAILABLE),
    }
}

fn allow_only(methods: &'static str) -> Response {
    let mut response = refuse(StatusCode::METHOD_NOT_ALLOWED);
    response.headers_mut().insert(header::ALLOW, header::HeaderValue::from_static(methods));
    response
}

fn refuse(status: StatusCode) -> Response {
    text(head(status), format!("{status}\n"))
}

fn text(head: response::Builder, text: String) -> Response {
    let head = head.header(header::CONTENT_TYPE, "text/plain; charset=utf-8");
    finish(head.header(header::CACHE_CONTROL, "no-store"), text.into())
}

fn head(status: StatusCode) -> response::Builder {
    hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::REFERRER_POLICY, "no-referrer")
}

fn finish(head: response::Builder, body: Bytes) -> Response {
    head.body(Full::new(body)).expect("no header comes from the request")
}
