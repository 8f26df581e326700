//! The `graphe` command: serves the games, and puts their engines on the command line.
//!
//! Each command is a module of `commands`, with its arguments and a `run` that returns a `Status`,
//! which becomes the exit status. A command that takes a level gets its text from `input`, which
//! tells a code from a file and bounds what is read. `reading` hands that text to `graphe-formats`
//! with the options that say how to read it. `answer` then drives the command over each level of a
//! pack or each line of a stream, and prints what it finds as a sentence or as JSON; for `check`
//! and `solve`, that is a `report`. A pack's levels run as a `batch`, and each search under a
//! `time_limit`. `playable` gives a level the tokens that a link or a sheet needs, and `drawing` the
//! positions that a picture or a file is to show. `play` and `export` take the built page from `site`.
//!
//! Results leave through `output` or `files`. Errors and warnings go through `diagnostic`, which shows the
//! line that they are about and keeps a user's text from steering the terminal.

mod answer;
mod atomic;
mod batch;
mod commands;
mod diagnostic;
mod drawing;
mod files;
mod input;
mod names;
mod output;
mod playable;
mod positions;
mod progress;
mod reading;
mod report;
mod site;
mod status;
mod time_limit;

use std::process::ExitCode;

use crate::commands::Cli;
use crate::status::Status;

fn main() -> ExitCode {
    let status = Cli::from_arguments().run().unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Done;
        }
        output::tell(diagnostic::error(&format!("{error:#}")));
        Status::BadInput
    });
    status.into()
}
