//! The text form of saves and links: one `key value` field a line.
//!
//! A damaged line costs only itself.

use std::fmt::{Display, Write};

use graphe_untangle::Point;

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

/// The key and the value of one line.
pub(crate) fn split_field(line: &str) -> (&str, String) {
    let (key, value) = line.split_once(' ').unwrap_or((line, ""));
    (key, unescape(value))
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
pub(crate) fn write_numbers(numbers: &mut dyn Iterator<Item = i64>) -> String {
    let mut text = String::new();
    for number in numbers {
        let separator = if text.is_empty() { "" } else { "," };
        // Writing to a `String` cannot fail.
        let _ = write!(text, "{separator}{number}");
    }
    text
}

/// Reads what [`write_numbers`] wrote.
pub(crate) fn read_numbers(text: &str) -> Option<Vec<i32>> {
    text.split_terminator(',').map(|number| number.parse().ok()).collect()
}

/// Nodes or edges, by their numbers.
pub fn write_indices(indices: &[usize]) -> String {
    write_numbers(&mut indices.iter().map(|&index| index as i64))
}

/// Reads what [`write_indices`] wrote.
pub fn read_indices(text: &str) -> Option<Vec<usize>> {
    read_numbers(text)?.into_iter().map(|number| number.try_into().ok()).collect()
}

/// Reads one number that is not negative.
pub fn read_count(text: &str) -> Option<u32> {
    text.parse().ok()
}

/// A drawing, as `x,y` for each node.
pub fn write_points(points: &[Point]) -> String {
    write_numbers(&mut points.iter().flat_map(|point| [point.x.into(), point.y.into()]))
}

/// Reads what [`write_points`] wrote.
pub fn read_points(text: &str) -> Option<Vec<Point>> {
    let numbers = read_numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    let in_range = numbers.iter().all(|number| (-Point::LIMIT..=Point::LIMIT).contains(number));
    in_range.then(|| pairs.iter().map(|&[x, y]| Point { x, y }).collect())
}

/// The value that `name` stands for in `names`.
pub fn named<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    names.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

/// The name of `value` in `names`, or nothing.
pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|(_, known)| known == value).map_or("", |(name, _)| name)
}

/// The names of a flag's two values.
pub const YES_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];

/// The CRC-32 of `bytes`.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_as_a_value() {
        let value = " two\r\nlines \\n and a \\";
        let mut writer = Writer::default();
        writer.field("title", &value);
        assert_eq!(
            writer.finish().lines().map(split_field).collect::<Vec<_>>(),
            [("title", value.to_owned())]
        );
    }

    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(checksum(b"123456789"), 0xcbf4_3926);
    }
}
