//! Any text, with its format detected.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| graphe_fuzz::check_import(bytes, None, None));
