//! B-Graphe's code.

#![no_main]

use graphe_formats::Format;
use graphe_levels::GameKind;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| graphe_fuzz::check_import(
    bytes,
    Some(Format::Code),
    Some(GameKind::Untangle)
));
