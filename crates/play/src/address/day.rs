//! Days of the player's calendar.

use std::fmt;
use std::ops::Range;

use graphe_words::Locale;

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

    /// Its year, its month and its day of the month.
    pub fn date(self) -> [u32; 3] {
        let (mut year, mut month, mut left) = (1970, 0, self.0);
        while left >= year_length(year) {
            left -= year_length(year);
            year += 1;
        }
        while left >= month_lengths(year)[month] {
            left -= month_lengths(year)[month];
            month += 1;
        }
        [year, month as u32 + 1, left + 1]
    }

    /// The numbers of the days of its month.
    pub fn month(self) -> Range<u32> {
        let [year, month, day] = self.date();
        let first = self.0 + 1 - day;
        first..first + month_lengths(year)[month as usize - 1]
    }

    fn month_name(self, words: Locale) -> &'static str {
        words.months().lines().nth(self.date()[1] as usize - 1).unwrap_or_default()
    }

    /// Its date, as a reader of that language writes it.
    pub fn in_words(self, words: Locale) -> String {
        let [year, _, day] = self.date();
        words.date(day, self.month_name(words), &year.to_string())
    }

    /// Its month and year, as a reader of that language writes them.
    pub fn month_in_words(self, words: Locale) -> String {
        words.month(self.month_name(words), &self.date()[0].to_string())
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
        let [year, month, day] = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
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
        let french = Locale::matching("fr").unwrap();
        assert_eq!(Day(20_812).in_words(Locale::default()), "25 December 2026");
        assert_eq!(Day(20_788).in_words(french), "1er décembre 2026");
        assert_eq!(Day(11_016).month(), 10_988..11_017);
        assert_eq!([4, 10, 11].map(|day| Day(day).weekday()), [1, 7, 1]);
    }
}
