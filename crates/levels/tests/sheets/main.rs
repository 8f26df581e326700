//! Tests of the printed sheets.

mod documents;
mod worksheets;
