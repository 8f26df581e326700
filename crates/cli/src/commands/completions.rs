//! `graphe completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::output;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  source <(graphe completions bash)
  graphe completions fish > ~/.config/fish/completions/graphe.fish";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "graphe", &mut script);
        output::print(String::from_utf8(script)?.trim_end())?;
        Ok(Status::Done)
    }
}
