//! The browser tests: one executable, with a module a topic.

mod harness;
mod smoke;
