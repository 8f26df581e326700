//! Text in an address: Base64url, which no mail or chat program mangles, behind a CRC-32.

use base64ct::{Base64UrlUnpadded, Encoding};
use graphe_core::Limits;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::fields::checksum;

const LONGEST: usize = 2 * Limits::BROWSER.input_bytes;
const BEST_COMPRESSION: u8 = 9;

/// `bytes` as text for an address.
pub fn wrap(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(&[&checksum(bytes).to_be_bytes(), bytes].concat())
}

/// What `data` holds, if it is intact.
pub fn unwrap(data: &str) -> Option<Vec<u8>> {
    // A link in a message often takes the punctuation or the words after it along.
    let data = data.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next()?;
    if data.len() > LONGEST {
        return None;
    }
    let bytes = Base64UrlUnpadded::decode_vec(data).ok()?;
    let (sum, rest) = bytes.split_first_chunk()?;
    (u32::from_be_bytes(*sum) == checksum(rest)).then(|| rest.to_vec())
}

/// `bytes`, compressed with DEFLATE, as text for an address.
pub fn deflate(bytes: &[u8]) -> String {
    wrap(&compress_to_vec(bytes, BEST_COMPRESSION))
}

/// What compressed `data` holds, if it is intact.
pub fn inflate(data: &str) -> Option<Vec<u8>> {
    decompress_to_vec_with_limit(&unwrap(data)?, LONGEST).ok()
}
