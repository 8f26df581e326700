//! `graphe backup`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::play::data_folder;
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  graphe backup monday.sqlite3
  GRAPHE_DATA_DIR=/var/lib/graphe graphe backup monday.sqlite3   Back up a service's data";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The file to write, which must not exist yet
    file: PathBuf,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let folder = data_folder().context("there is no data folder: set GRAPHE_DATA_DIR")?;
        graphe_server::back_up(&folder, &self.file)?;
        output::tell(format_args!("Wrote and checked {}", self.file.display()));
        Ok(Status::Done)
    }
}
