//! From a file's bytes to its text.

use std::borrow::Cow;

use graphe_core::{Localize, english_errors, say};
use graphe_words::Locale;

/// How many bytes are looked at to tell text from the rest, and one encoding from another.
const SAMPLE: usize = 1024;

/// What Windows-1252 has in place of Latin-1's controls, from 0x80 on.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Why a file is not text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// It is a spreadsheet's workbook, or another office document or archive.
    Workbook,
    /// It is some other binary file.
    Binary,
    /// It is UTF-16 with half a character.
    BrokenUtf16,
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252. UTF-8 is borrowed whole.
///
/// ```
/// assert_eq!(graphe_formats::decode(b"n\x9cud")?, "nœud");
/// assert_eq!(graphe_formats::decode(b"0\0,\01\0")?, "0,1");
/// # Ok::<(), graphe_formats::DecodeError>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(DecodeError::Workbook);
    }
    let text = match (utf16_order(bytes), str::from_utf8(bytes)) {
        (Some(unit), _) => Cow::Owned(from_utf16(bytes, unit)?),
        (None, Ok(text)) => Cow::Borrowed(text),
        (None, Err(_)) => Cow::Owned(from_mixed(bytes)),
    };
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25 | 28..=31)).count();
    if sample.contains(&0) || controls > 2 + sample.len() / 32 || text.starts_with("%PDF-") {
        return Err(DecodeError::Binary);
    }
    Ok(text)
}

/// Without a byte order mark, UTF-16 shows by the zeros on one side of its ASCII characters.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let (pairs, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let is_high = |side: usize| zeros(side) > pairs.len() / 4 + 4 * zeros(1 - side);
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if is_high(1) => Some(u16::from_le_bytes),
        _ if is_high(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, []) = bytes.as_chunks() else { return Err(DecodeError::BrokenUtf16) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|character| character.map_err(|_| DecodeError::BrokenUtf16))
        .collect()
}

/// Windows-1252, line by line, since a file that two programs wrote to may be UTF-8 in part.
fn from_mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| from_windows_1252(byte))),
        }
    }
    text
}

fn from_windows_1252(byte: u8) -> char {
    let special = matches!(byte, 0x80..0xa0).then(|| usize::from(byte - 0x80));
    special.and_then(|index| WINDOWS_1252.chars().nth(index)).unwrap_or(char::from(byte))
}

impl Localize for DecodeError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Workbook => say!(
                language,
                "this is a workbook or an archive, not text: save the sheet as CSV",
                "ceci est un classeur ou une archive, pas du texte\u{a0}: enregistrez la feuille en CSV",
            ),
            Self::Binary => say!(
                language,
                "this is a binary file, not text in UTF-8, UTF-16 or Windows-1252",
                "ceci est un fichier binaire, pas du texte en UTF-8, UTF-16 ou Windows-1252",
            ),
            Self::BrokenUtf16 => say!(
                language,
                "the text stops in the middle of a UTF-16 character",
                "le texte s’interrompt au milieu d’un caractère UTF-16",
            ),
        }
    }
}

english_errors!(DecodeError);
