//! The puzzles of one day, and the calendar.

mod calendar;
mod puzzles;
