//! The text form of saves and links: one `key value` field a line.
//!
//! A damaged line costs only itself, and the reader weighs a fraction of a JSON library.

use std::fmt::{Display, Write};

/// Collects fields.
#[derive(Debug, Default)]
pub struct Writer(String);

impl Writer {
    /// Adds a field. Its value may hold any text.
    pub fn field(&mut self, key: &str, value: &dyn Display) {
        self.0.push_str(key);
        self.0.push(' ');
        for character in value.to_string().chars() {
            match character {
                '\\' => self.0.push_str("\\\\"),
                '\n' => self.0.push_str("\\n"),
                '\r' => self.0.push_str("\\r"),
                _ => self.0.push(character),
            }
        }
        self.0.push('\n');
    }

    /// Adds a field unless its value is empty.
    pub fn text(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.field(key, &value);
        }
    }

    /// The fields, each ended by a line feed.
    pub fn finish(self) -> String {
        self.0
    }
}

/// The keys and values of `body`, in order.
pub fn fields(body: &str) -> impl Iterator<Item = (&str, String)> {
    body.lines().filter(|line| !line.is_empty()).map(|line| {
        let (key, value) = line.split_once(' ').unwrap_or((line, ""));
        (key, unescape(value))
    })
}

fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        text.push(match character {
            '\\' => match characters.next() {
                Some('n') => '\n',
                Some('r') => '\r',
                other => other.unwrap_or('\\'),
            },
            _ => character,
        });
    }
    text
}

/// Whole numbers separated by commas.
pub fn write_numbers(numbers: &mut dyn Iterator<Item = i64>) -> String {
    let mut text = String::new();
    for number in numbers {
        let separator = if text.is_empty() { "" } else { "," };
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{separator}{number}");
    }
    text
}

/// Reads what [`write_numbers`] wrote.
pub fn read_numbers(text: &str) -> Option<Vec<i32>> {
    text.split_terminator(',').map(|number| number.parse().ok()).collect()
}

/// Reads one number that is not negative.
pub fn read_count(text: &str) -> Option<u32> {
    text.parse().ok()
}

/// The CRC-32 of `bytes`, computed without a table.
pub fn checksum(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 & (crc & 1).wrapping_neg());
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_as_a_value() {
        let value = " two\r\nlines \\n and a \\";
        let mut writer = Writer::default();
        writer.field("title", &value);
        assert_eq!(fields(&writer.finish()).collect::<Vec<_>>(), [("title", value.to_owned())]);
    }

    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(checksum(b"123456789"), 0xcbf4_3926);
    }
}
