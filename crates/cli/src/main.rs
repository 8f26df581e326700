//! The `graphe` command: serves the games, and puts their engines on the command line.

mod answer;
mod atomic;
mod commands;
mod diagnostic;
mod input;
mod output;
mod playable;
mod positions;
mod reading;
mod report;
mod server;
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
