//! Days of the player's calendar.

use std::fmt;

/// Milliseconds in a day.
pub const DAY: i64 = 86_400_000;

/// A day, counted from 1 January 1970. It displays as `2008-08-03`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day that displays as `text`.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers =
            text.split('-').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?;
        let [year @ 1970..=9999, month @ 1..=12, day @ 1..=31] = numbers[..] else { return None };
        let years: u32 = (1970..year).map(year_length).sum();
        let months: u32 = month_lengths(year)[..month as usize - 1].iter().sum();
        Some(Self(years + months + day - 1)).filter(|parsed| parsed.to_string() == text)
    }

    /// The day so many `days` earlier, or the first that there is.
    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// From 1 on Monday to 7 on Sunday.
    pub fn weekday(self) -> u8 {
        // Day 0 was a Thursday.
        ((self.0 % 7 + 3) % 7 + 1) as u8
    }
}

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn year_length(year: u32) -> u32 {
    month_lengths(year).iter().sum()
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month, mut left) = (1970, 0, self.0);
        while left >= year_length(year) {
            left -= year_length(year);
            year += 1;
        }
        while left >= month_lengths(year)[month] {
            left -= month_lengths(year)[month];
            month += 1;
        }
        write!(f, "{year}-{:02}-{:02}", month + 1, left + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_those_of_the_calendar() {
        for (number, date) in [(0, "1970-01-01"), (11_016, "2000-02-29"), (20_812, "2026-12-25")] {
            assert_eq!(
                (Day(number).to_string().as_str(), Day::parse(date)),
                (date, Some(Day(number)))
            );
        }
        for wrong in ["2100-02-29", "2026-1-5", "2026-13-01", "1969-12-31", "today"] {
            assert_eq!(Day::parse(wrong), None);
        }
        assert_eq!([4, 10, 11].map(|day| Day(day).weekday()), [1, 7, 1]);
    }
}
