//! `graphe duel`.

use std::fmt;

use anyhow::{Result, bail};
use clap::Args;
use graphe_core::Rules;
use graphe_levels::Level;
use graphe_pebble::{Advice, Duel};
use serde::Serialize;

use crate::answer::{Answer, Levels};
use crate::names::Names;
use crate::status::Status;
use crate::time_limit::{Shortage, TimeLimit};

const EXAMPLES: &str = "\
Examples:
  graphe duel null,null,0/1/
  graphe duel null,0/X,0/,1/2/ --tokens 3 --json
  graphe duel levels.txt --each-line --time-limit 60

Exit status: 0 whoever wins, 2 bad input, 3 undecided.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// How many nodes may be lit at once [default: no limit, or a pack's own]
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    #[command(flatten)]
    time_limit: TimeLimit,
}

#[derive(Serialize)]
struct Verdict {
    nodes: usize,
    tokens: Option<usize>,
    first_player_wins: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ran_out_of: Option<Shortage>,
    clicks: Vec<usize>,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        self.levels.answer(|entry| {
            let Level::Pebble(level) = entry.level else {
                bail!("only A-Graphe has two players, and this level is B-Graphe");
            };
            let (nodes, tokens) =
                (level.node_count(), self.tokens.or(entry.tokens.filter(|_| !entry.id.is_empty())));
            let duel = Duel::new(level, tokens);
            Ok(self.time_limit.search(|budget, _| {
                let Advice { clicks, wins } = duel.best_turn(&duel.start(), budget);
                let ran_out_of = wins.is_none().then(|| Shortage::behind(budget));
                Verdict { nodes, tokens, first_player_wins: wins, ran_out_of, clicks }
            }))
        })
    }
}

impl Answer for Verdict {
    fn status(&self) -> Status {
        if self.first_player_wins.is_some() { Status::Done } else { Status::Undecided }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        match self.tokens {
            None => f.write_str("With no token limit, ")?,
            Some(1) => f.write_str("With 1 token, ")?,
            Some(tokens) => write!(f, "With {tokens} tokens, ")?,
        }
        let (verdict, turn) = match self.first_player_wins {
            Some(true) => ("the first player wins", "A winning first turn"),
            Some(false) => ("the second player wins", "The most stubborn first turn"),
            None if self.ran_out_of == Some(Shortage::Memory) => (
                "the winner is undecided: matches on this level last too many turns for the \
                 search's memory, and more time would not help",
                "The best first turn found",
            ),
            None => ("the winner is undecided: raise --time-limit", "The best first turn found"),
        };
        let Some((lit, put_out)) = self.clicks.split_last() else {
            return write!(f, "{verdict}: no node can be lit.");
        };
        write!(f, "{verdict}. {turn}: ")?;
        put_out.iter().try_for_each(|&node| write!(f, "put out {}, ", names.of(node)))?;
        write!(f, "light {}.", names.of(*lit))
    }
}
