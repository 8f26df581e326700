//! Adjacency lists.

#![no_main]

use graphe_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| graphe_fuzz::check_import(
    bytes,
    Some(Format::Adjacency),
    None
));
