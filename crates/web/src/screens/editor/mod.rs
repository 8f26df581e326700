//! The level editors' screen.

mod canvas;
mod goal;
mod panel;
mod root;
mod source;
mod tools;
