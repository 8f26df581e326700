//! The answer to each request.

mod asset;
mod body;
mod buffers;
mod loss;
mod problem;
mod result;
mod scripts;
mod site;
mod socket;

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use graphe_words::Locale;
use hyper::body::Incoming;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::service::Service;
use hyper::{StatusCode, Uri};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

pub use self::asset::checksum;
use self::body::Bodies;
pub use self::buffers::Intake;
use self::problem::Problem;
pub use self::site::{FORWARDER, INDEX, Site};
use crate::address::Reach;
use crate::players::Players;
use crate::rooms::{Address, Rooms};

const CONTENT_SECURITY_POLICY: &str = include_str!("http/content-security-policy.txt").trim_ascii();

pub struct Routes {
    site: Site,
    players: Option<Arc<Players>>,
    /// All that is under `api/`.
    api: TowerToHyperService<Router>,
    reach: Reach,
}

/// What the routes under `api/` share.
struct Api {
    rooms: Arc<Rooms>,
    reach: Reach,
    bodies: Bodies,
    socket_memory: Arc<Semaphore>,
}

impl Api {
    fn new(rooms: Arc<Rooms>, reach: Reach) -> Self {
        let socket_memory = Arc::new(Semaphore::new(rooms.limits.socket_bytes));
        Self { rooms, reach, bodies: Bodies::new(), socket_memory }
    }
}

/// What is known of a request's sender.
#[derive(Clone, Copy)]
struct Client {
    address: Address,
    language: Locale,
}

impl Routes {
    pub fn new(
        site: Site,
        players: Option<Arc<Players>>,
        rooms: Option<Arc<Rooms>>,
        reach: Reach,
    ) -> Self {
        let api = match rooms {
            None => Router::new().fallback(async || Problem::RoomsOff),
            Some(rooms) => Router::new()
                .route("/api/rooms/{code}/socket", get(socket::upgrade))
                .route("/api/classes", post(scripts::open))
                .route("/api/classes/{code}/pupils", post(scripts::join))
                .route("/api/classes/{code}/results", post(scripts::answer))
                .route("/api/classes/{code}/results.csv", get(scripts::export))
                .method_not_allowed_fallback(async || Problem::WrongMethod)
                .fallback(async || Problem::NoRoute)
                .with_state(Arc::new(Api::new(rooms, reach.clone()))),
        };
        Self { site, players, api: TowerToHyperService::new(api), reach }
    }

    pub async fn respond(
        &self,
        request: Request<Incoming>,
        peer: IpAddr,
    ) -> Result<Response, Infallible> {
        let mut response = self.route(request.map(Body::new), peer).await;
        let headers = response.headers_mut();
        for (name, value) in [
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
            (header::CACHE_CONTROL, "no-store"),
        ] {
            headers.entry(name).or_insert(HeaderValue::from_static(value));
        }
        Ok(response)
    }

    async fn route(&self, mut request: Request, peer: IpAddr) -> Response {
        let sub_path = self.reach.sub_path();
        match request.uri().path().strip_prefix(sub_path).filter(|_| !sub_path.is_empty()) {
            Some("") => return Redirect::temporary(&format!("{sub_path}/")).into_response(),
            Some(own) if own.starts_with('/') => {
                *request.uri_mut() = own.parse::<Uri>().unwrap_or_default();
            }
            _ => {}
        }
        let is_foreign = is_from_another_site(request.headers(), self.reach.public_origin());
        if !request.uri().path().starts_with("/api/") {
            let head = request.into_parts().0;
            return self.site.respond(&head, self.players.as_ref(), is_foreign).await;
        }
        let wants_french = header_text(request.headers(), "accept-language").starts_with("fr");
        let language = if wants_french { Locale::FR } else { Locale::EN };
        request.extensions_mut().insert(Client { address: peer.into(), language });
        let response = if is_foreign {
            Problem::OtherSite.into_response()
        } else {
            let Ok(response) = self.api.call(request).await;
            response
        };
        Problem::word(response, language)
    }
}

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> &'a str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// Whether a browser sends this for a page that is not the server's. Scripts name no origin.
fn is_from_another_site(headers: &HeaderMap, public_origin: Option<&str>) -> bool {
    let origin = header_text(headers, "origin");
    match header_text(headers, "sec-fetch-site") {
        _ if public_origin == Some(origin) => false,
        "same-origin" => false,
        "cross-site" | "same-site" => true,
        // Over plain HTTP, and for sockets, browsers send only the origin.
        _ if headers.contains_key(header::ORIGIN) => {
            let named = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
            !named.is_some_and(|named| named.eq_ignore_ascii_case(header_text(headers, "host")))
        }
        _ => false,
    }
}

fn json(status: StatusCode, value: &serde_json::Value) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], format!("{value}\n")).into_response()
}

/// The code in `/api/…/CODE/…`. Whatever stands there is a wrong code at worst.
fn code_in(uri: &Uri) -> &str {
    uri.path().split('/').nth(3).unwrap_or_default()
}
