//! The answer to each request.

mod api;
mod asset;
mod body;
mod buffers;
mod headers;
mod no_win;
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
use hyper::Uri;
use hyper::body::Incoming;
use hyper::header::{self, HeaderValue};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;

use self::api::{Api, Client};
pub use self::asset::checksum;
pub use self::buffers::ReadCounter;
use self::headers::is_from_another_site;
use self::problem::Problem;
pub use self::site::{FORWARDER, INDEX, Site};
use crate::address::Reach;
use crate::players::Players;
use crate::rooms::Rooms;

const CONTENT_SECURITY_POLICY: &str = include_str!("http/content-security-policy.txt").trim_ascii();

pub struct Routes {
    site: Site,
    players: Option<Arc<Players>>,
    /// All that is under `api/`.
    api: TowerToHyperService<Router>,
    reach: Reach,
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
        let language = headers::language(request.headers());
        request.extensions_mut().insert(Client { address: peer.into(), language });
        let response = if is_foreign {
            Problem::OtherSite.into_response()
        } else {
            let Ok(response) = self.api.call(request).await;
            response
        };
        Problem::fill_in(response, language)
    }
}
