//! `graphe generate --pack`: the levels as one file that the page imports.

use anyhow::{Result, ensure};
use graphe_core::Limits;
use graphe_levels::{Entry, GameKind, Pack};

use crate::{output, playable};

const MOST_LEVELS: u64 = Pack::MOST_LEVELS as u64;

#[derive(Default)]
pub struct PackWriter(Pack);

impl PackWriter {
    /// Refuses, before any is generated, levels that a pack could not hold.
    pub fn allow(count: u64, game: GameKind, nodes: Option<usize>) -> Result<()> {
        let fits = (1..=MOST_LEVELS).contains(&count);
        ensure!(fits, "--pack takes from 1 to {MOST_LEVELS} levels, not {count}");
        playable::ensure_fits_page(game, nodes.unwrap_or_default())
    }

    /// The level's id tells how to get it again.
    pub fn add(&mut self, mut entry: Entry, family: &str, seed: u64) {
        entry.id = format!("{family}-{seed}");
        self.0.entries.push(entry);
    }

    pub fn print(self) -> Result<()> {
        let (text, limit) = (self.0.to_toml(), Limits::BROWSER.input_bytes);
        ensure!(text.len() <= limit, "the pack is over the browsers' limit of {} MiB", limit >> 20);
        output::print(text.trim_end())
    }
}
