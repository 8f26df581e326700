//! A file as it is served: its type, how long it may be kept, and its compressed forms.

use std::io::Write;
use std::sync::{Arc, OnceLock};

use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::response::{AppendHeaders, IntoResponse, Response};
use flate2::write::GzEncoder;
use hyper::{HeaderMap, StatusCode, header};

use super::headers::header_text;

/// The bundler puts this many hexadecimal digits in the name of a file that never changes.
const HASH_DIGITS: usize = 10;

/// Unoptimised, the best quality would keep a core busy for many seconds.
const BROTLI_QUALITY: u32 = if cfg!(debug_assertions) { 4 } else { 11 };
/// The usual 22 bits take over 20 MB more while compressing, and make the site no smaller.
const BROTLI_WINDOW_BITS: u32 = 18;

/// A way to compress.
#[derive(Clone, Copy)]
pub enum Encoding {
    Brotli,
    Gzip,
}

impl Encoding {
    /// Every encoding, the smallest and slowest first.
    pub const ALL: [Self; 2] = [Self::Brotli, Self::Gzip];

    fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// Whether an `Accept-Encoding` header names this encoding without refusing it.
    fn is_accepted(self, header: &str) -> bool {
        header.split(',').any(|choice| {
            let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
            let is_refused =
                weight.split_once('=').is_some_and(|(_, q)| q.trim().parse() == Ok(0.0));
            name.trim().eq_ignore_ascii_case(self.name()) && !is_refused
        })
    }

    fn compress(self, plain: &[u8]) -> std::io::Result<Vec<u8>> {
        match self {
            Self::Brotli => {
                let mut encoder = brotli::CompressorWriter::new(
                    Vec::new(),
                    4096,
                    BROTLI_QUALITY,
                    BROTLI_WINDOW_BITS,
                );
                encoder.write_all(plain).map(|()| encoder.into_inner())
            }
            Self::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
                encoder.write_all(plain).and_then(|()| encoder.finish())
            }
        }
    }
}

/// A short text that changes when `contents` does.
pub fn checksum(contents: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(contents);
    format!("{:08x}-{:x}", crc.sum(), contents.len())
}

pub struct Asset {
    pub name: String,
    /// Weak, since it is the same for every encoding.
    etag: String,
    media_type: String,
    plain: Bytes,
    /// By encoding; empty until compressed, and for ever if compressing gains nothing.
    compressed: [OnceLock<Bytes>; Encoding::ALL.len()],
}

impl Asset {
    pub fn new(name: &str, plain: Bytes) -> Self {
        let etag = format!("W/\"{}\"", checksum(&plain));
        let guessed = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if guessed.type_() == "text" { "; charset=utf-8" } else { "" };
        let media_type = format!("{guessed}{charset}");
        Self { name: name.to_owned(), etag, media_type, plain, compressed: Default::default() }
    }

    pub fn compress(&self, encoding: Encoding) {
        if let Ok(bytes) = encoding.compress(&self.plain)
            && bytes.len() < self.plain.len()
        {
            self.compressed[encoding as usize].get_or_init(|| bytes.into());
        }
    }

    /// The smallest form that is ready and that an `Accept-Encoding` header allows.
    fn body(&self, accepted: &str) -> (Option<Encoding>, Bytes) {
        let allowed = Encoding::ALL.into_iter().filter(|encoding| encoding.is_accepted(accepted));
        let mut ready = allowed.filter_map(|encoding| {
            Some((Some(encoding), self.compressed[encoding as usize].get()?.clone()))
        });
        ready.next().unwrap_or_else(|| (None, self.plain.clone()))
    }

    /// Whether an `If-None-Match` header says that the client has this version.
    fn is_among(&self, etags: &str) -> bool {
        let own = self.etag.trim_start_matches("W/");
        etags.split(',').any(|etag| ["*", own].contains(&etag.trim().trim_start_matches("W/")))
    }

    fn cache_control(&self) -> &'static str {
        let hash = self.name.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-'));
        let is_hashed = hash.is_some_and(|(_, hash)| {
            hash.len() == HASH_DIGITS && hash.bytes().all(|digit| digit.is_ascii_hexdigit())
        });
        if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" }
    }
}

pub async fn send(State(asset): State<Arc<Asset>>, request: HeaderMap) -> Response {
    let caching = [
        (header::ETAG, &*asset.etag),
        (header::CACHE_CONTROL, asset.cache_control()),
        (header::VARY, "Accept-Encoding"),
    ];
    if asset.is_among(header_text(&request, "if-none-match")) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let (encoding, body) = asset.body(header_text(&request, "accept-encoding"));
    let encoding = AppendHeaders(encoding.map(|it| (header::CONTENT_ENCODING, it.name())));
    let media_type = [(header::CONTENT_TYPE, &*asset.media_type)];
    (caching, media_type, encoding, Body::from(body)).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_encoding_that_is_ready_and_accepted_is_sent() {
        let asset = Asset::new("a.js", vec![b'a'; 999].into());
        let sent = |accepted| asset.body(accepted).0.map(Encoding::name);
        assert_eq!(sent("gzip, br"), None);
        asset.compress(Encoding::Gzip);
        assert_eq!(sent("gzip, br"), Some("gzip"));
        asset.compress(Encoding::Brotli);
        assert_eq!(sent("gzip, BR;q=0.5"), Some("br"));
        assert_eq!(sent("gzip, br; q=0.0"), Some("gzip"));
        assert_eq!(sent("zstd"), None);
    }

    #[test]
    fn files_have_the_types_that_browsers_ask_for() {
        for (name, media_type) in [
            ("a.js", "text/javascript; charset=utf-8"),
            ("a.woff2", "font/woff2"),
            ("a.webmanifest", "application/manifest+json"),
            ("a.svg", "image/svg+xml"),
        ] {
            assert_eq!(Asset::new(name, Bytes::new()).media_type, media_type);
        }
    }

    #[test]
    fn only_hashed_names_are_immutable() {
        let is_immutable =
            |name| Asset::new(name, Bytes::new()).cache_control().contains("immutable");
        assert!(is_immutable("page-0123456789.wasm"));
        assert!(
            !["index.html", "icon-192.png", "icon-monochrome.svg"].into_iter().any(is_immutable)
        );
    }
}
