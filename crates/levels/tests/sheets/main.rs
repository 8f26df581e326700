//! Tests of the printed sheets.

mod documents;
mod keys;
mod pictures;
mod worksheets;
