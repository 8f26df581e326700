//! The site's files, and the pages that lead into it.

use std::sync::Arc;
use std::thread;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::response::Html;
use axum::routing::get;
use hyper::{StatusCode, Uri};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::asset::{self, Asset, Encoding};
use crate::Config;

/// The page itself.
pub const INDEX: &str = "index.html";

/// A page that leads to a link too long to be passed to a browser.
pub const FORWARDER: &str = "open.html";

/// Tells the page where the count is. Without it, the page never asks.
const PLAYERS_TAG: &str = r#"<meta name="graphe-players" content="players">"#;
/// Without it, the page offers no live room.
const ROOMS_TAG: &str = r#"<meta name="graphe-rooms" content="on">"#;

/// What an address must not hold as it is, in an attribute of HTML.
const UNSAFE_IN_HTML: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

/// Starts to compress the files. Requests need not wait: until then they get what is ready.
pub fn routes(config: Config) -> Router {
    let tags = [(config.counts_players, PLAYERS_TAG), (config.has_rooms, ROOMS_TAG)];
    let tags: String = tags.into_iter().filter_map(|(is_on, tag)| is_on.then_some(tag)).collect();
    let files = config.files.into_iter().map(|(name, contents)| match name.as_str() {
        INDEX => Asset::new(&name, with_tags(&contents, &tags)),
        _ => Asset::new(&name, Bytes::from_owner(contents)),
    });
    let forwarded = config.forwarded.map(|fragment| forwarder(&format!("./{fragment}")));
    let mut routes = Router::new();
    let mut served = Vec::new();
    for asset in files.chain(forwarded.map(|page| Asset::new(FORWARDER, page.into()))) {
        let asset = Arc::new(asset);
        served.push(Arc::downgrade(&asset));
        let route = get(asset::send).with_state(Arc::clone(&asset));
        if asset.name == INDEX {
            routes = routes.route("/", route.clone());
        }
        routes = routes.route(&format!("/{}", asset.name), route);
    }
    thread::spawn(move || {
        for encoding in Encoding::ALL.into_iter().rev() {
            served.iter().map_while(|it| it.upgrade()).for_each(|asset| asset.compress(encoding));
        }
    });
    routes.fallback(mend_link).with_state(config.public_url.map(|url| url.folder()))
}

fn with_tags(page: &[u8], tags: &str) -> Bytes {
    String::from_utf8_lossy(page).replacen("</head>", &format!("{tags}</head>"), 1).into()
}

/// A redirection would put the link in a header, which browsers and proxies allow little room.
fn forwarder(link: &str) -> String {
    let link = utf8_percent_encode(link, UNSAFE_IN_HTML).to_string().replace('&', "&amp;");
    format!(
        r#"<!doctype html><title>Graphe</title><meta http-equiv="refresh" content="0;url={link}">"#
    )
}

/// Opens a link whose `#` a mail filter has escaped, and so turned into a path.
async fn mend_link(
    State(folder): State<Option<String>>,
    uri: Uri,
) -> Result<Html<String>, (StatusCode, &'static str)> {
    let decoded = graphe_levels::unwrap_links(uri.path());
    let (_, fragment) =
        decoded.split_once('#').ok_or((StatusCode::NOT_FOUND, "404 Not Found\n"))?;
    let depth = uri.path().matches('/').count() - 1;
    let folder = folder.unwrap_or_else(|| format!("./{}", "../".repeat(depth)));
    Ok(Html(forwarder(&format!("{folder}#{fragment}"))))
}
