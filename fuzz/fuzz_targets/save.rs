//! Every kind of save.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| graphe_fuzz::check_saves(text));
