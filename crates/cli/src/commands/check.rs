//! `graphe check`.

use anyhow::Result;
use clap::Args;

use crate::report::{Aim, Detail, Request};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  graphe check null,null,0/1/ --tokens 3
  graphe check '0,1|2,3' --positions drawing.json
  graphe check levels.txt --each-line --json --time-limit 60";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    request: Request,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        self.request.report(Detail::Verdict, Aim::default())
    }
}
