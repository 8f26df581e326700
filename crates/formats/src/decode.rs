//! From a file's bytes to its text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use graphe_core::{Localize, english_errors};
use graphe_words::Locale;

/// The detector is slow, so it sees only this many bytes, from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

/// Why a file is not text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DecodeError {
    /// The file is a spreadsheet's workbook, or another office document or archive.
    Workbook,
    /// The file is binary, of some other kind.
    Binary,
    /// Some of its bytes are no character of its encoding.
    Damaged,
}

/// Gives the text of a file, without its byte order mark. UTF-8 is borrowed.
///
/// The mark names the encoding. A file that has none and is not UTF-8 is read as a browser would
/// read it, which in Western Europe means Windows-1252.
///
/// ```
/// assert_eq!(graphe_formats::decode(b"n\x9cud")?, "nœud");
/// assert_eq!(graphe_formats::decode(b"\xff\xfe0\0,\01\0")?, "0,1");
/// # Ok::<(), graphe_formats::DecodeError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(DecodeError::Workbook);
    }
    let (text, _, is_damaged) = likely_encoding(bytes).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(DecodeError::Binary);
    }
    if is_damaged { Err(DecodeError::Damaged) } else { Ok(text) }
}

fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A few names say little about their language, so the detector is told to expect a western one.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

impl Localize for DecodeError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Workbook => language.import_file_workbook().into(),
            Self::Binary => language.import_file_binary().into(),
            Self::Damaged => language.import_file_damaged().into(),
        }
    }
}

english_errors!(DecodeError);
