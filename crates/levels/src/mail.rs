//! Undoing what mail filters, trackers and pasting do to links.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use percent_encoding::percent_decode_str;

/// Each filter that a message goes through may wrap its links once more.
const MOST_WRAPPINGS: usize = 5;

/// The checksum that stands before [packed](crate::packed) text.
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// `text` with its wrapped or escaped links written out, so that their `#/…` can be found. What a
/// filter put before or after a link stays there.
pub fn unwrap_links(text: &str) -> String {
    text.split_inclusive(char::is_whitespace).map(unwrap_word).collect()
}

fn unwrap_word(word: &str) -> String {
    let mut word = word.to_owned();
    for _ in 0..MOST_WRAPPINGS {
        let inner = without_proofpoint(&word);
        let inner = percent_decode_str(inner.as_deref().unwrap_or(&word)).decode_utf8_lossy();
        if inner == word {
            break;
        }
        word = inner.into_owned();
    }
    word
}

/// Proofpoint's filter has escapes of its own. Its version 2 writes `-` for `%` and `_` for `/`.
/// Its version 3 writes `*` for `#`, and ends the link with `__;`.
fn without_proofpoint(word: &str) -> Option<String> {
    if let Some((before, rest)) = word.split_once("/v2/url?u=") {
        let (link, after) = rest.split_once('&')?;
        return Some(format!("{before}/{}&{after}", link.replace('-', "%").replace('_', "/")));
    }
    let (before, rest) = word.split_once("/v3/__")?;
    let (link, after) = rest.split_once("__;")?;
    Some(format!("{before}/{};{after}", link.replace("*/", "#/")))
}

/// The start of `data` that is [packed](crate::packed) text, found by its checksum. Where a line
/// break was lost, the next word follows it with nothing between.
pub fn intact_start(data: &str) -> Option<&str> {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let data = &data[..data.bytes().take_while(is_base64).count()];
    let whole_groups = data.to_owned() + &"A".repeat(data.len().wrapping_neg() % 4);
    let bytes = Base64UrlUnpadded::decode_vec(&whole_groups).ok()?;
    let (sum, contents) = bytes.split_first_chunk::<4>()?;
    let mut digest = CRC.digest();
    let last = contents.iter().position(|&byte| {
        digest.update(&[byte]);
        digest.clone().finalize() == u32::from_be_bytes(*sum)
    })?;
    data.get(..((sum.len() + last + 1) * 4).div_ceil(3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::packed;

    #[test]
    fn each_kind_of_wrapping_comes_off() {
        for wrapped in [
            "https://example.org/#/hand-in/1/A_n/x-y_&",
            "https://example.org/%23/hand-in/1/A_n/x-y_&",
            "https://example.org/#%2fhand-in%2f1%2fA_n%2fx-y_&",
            "https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23%2Fhand-in%2F1%2FA_n%2Fx-y_&data=05%7C",
            "https://a.example/?q=https%3A%2F%2Fb.example%2F%3Furl%3Dx%252F%2523%252Fhand-in%252F1%252FA_n%252Fx-y_%26z",
            "https://filter.example/v2/url?u=https-3A__example.org_-23_hand-2Din_1_A-5Fn_x-2Dy-5F&d=Dw",
            "https://filter.example/v3/__https://example.org/*/hand-in/1/A_n/x-y___;Iw!!Ab$",
        ] {
            let plain = unwrap_links(wrapped);
            let fragment = plain.split_once('#').unwrap().1.split(['&', ';']).next();
            assert_eq!(fragment, Some("/hand-in/1/A_n/x-y_"), "{wrapped}");
        }
    }

    #[test]
    fn other_words_stay_as_they_are() {
        let text = "Zoé: 100% won,\r\n  a-b_c */ #/a/first-light\n";
        assert_eq!(unwrap_links(text), text);
    }

    #[test]
    fn packed_text_of_any_length_is_told_from_the_word_after_it() {
        for length in 1..8 {
            let data = packed::wrap(&b"abcdefg"[..length]);
            for word in ["", "B", "Bo", "Bob", "https://", "Zoé: 1"] {
                assert_eq!(intact_start(&format!("{data}{word}")), Some(&*data));
            }
            assert_eq!(intact_start(&data[..data.len() - 1]), None);
        }
    }
}
