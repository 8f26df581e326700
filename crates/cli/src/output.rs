//! Results go to standard output, all else to standard error. Unlike `println!`, nothing here
//! panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use serde::Serialize;

/// Prints a result and a line end.
pub fn print(result: impl Display) -> Result<()> {
    // Standard output alone would make a system call for each line.
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{result}").and_then(|()| out.flush()).context("cannot write to standard output")
}

/// Prints a result as one line of JSON.
pub fn print_json(result: &impl Serialize) -> Result<()> {
    // Written as it is made: a converted level can be hundreds of megabytes.
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, result)
        .map_err(io::Error::from)
        .and_then(|()| writeln!(out))
        .and_then(|()| out.flush())
        .context("cannot write to standard output")
}

/// Says something beside the results, in colour if a terminal is there to show it.
pub fn tell(message: impl Display) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Whether `error` means only that the reader of the results has seen enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// `1 node`, `2 nodes`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
