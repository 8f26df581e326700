//! A pack that a teacher hands out: the pupil's page, and the teacher's table of results.

pub mod classwork;
pub mod lesson;
pub mod results;
pub mod table;
mod tokens;
