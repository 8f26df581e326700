//! What makes a level fit to play: its tokens, the page's limits, and its link.

use anyhow::{Context, Result, ensure};
use graphe_core::Limits;
use graphe_levels::{Entry, GameKind, Level, Link};
use graphe_pebble::solve;

use crate::diagnostic;
use crate::output::{self, count};
use crate::time_limit::TimeLimit;

/// `entry` with these tokens, or its own, or else the fewest that win it.
pub fn entry(entry: Entry, tokens: Option<usize>, time_limit: TimeLimit) -> Result<Entry> {
    let tokens = match (&entry.level, tokens.or(entry.tokens)) {
        (Level::Pebble(level), None) => Some(fewest_tokens(level, time_limit)?),
        (Level::Pebble(_), tokens) => tokens,
        (Level::Untangle(_), _) => None,
    };
    Ok(Entry { tokens, ..entry })
}

fn fewest_tokens(level: &graphe_pebble::Level, time_limit: TimeLimit) -> Result<usize> {
    let analysis = time_limit.search(|budget, _| solve(level, budget));
    let tokens =
        analysis.min_tokens.context("no number of tokens wins this level: give --tokens")?;
    if !analysis.optimal {
        let tokens = count(tokens, "token");
        let warning =
            format!("the level gets {tokens}, which win it, but fewer might: time ran out");
        output::tell(diagnostic::warning(&warning));
    }
    Ok(tokens)
}

/// Refuses a level that the page would refuse.
pub fn ensure_fits_page(game: GameKind, nodes: usize) -> Result<()> {
    let limit = match game {
        GameKind::Pebble => Limits::BROWSER.pebble_nodes,
        GameKind::Untangle => Limits::BROWSER.untangle_nodes,
    };
    ensure!(nodes <= limit, "the level has {nodes} nodes, and the limit in a browser is {limit}");
    Ok(())
}

/// The fragment of `link`, from `#` on, if the page can open it.
pub fn fragment(link: &Link) -> Result<String> {
    if let Link::Pack(pack) = link {
        for Entry { id, level, .. } in &pack.entries {
            ensure_fits_page(level.game(), level.node_count()).context(id.clone())?;
        }
    }
    let (fragment, limit) = (link.to_fragment(), Limits::BROWSER.input_bytes);
    ensure!(fragment.len() < limit, "the link is over the browsers' limit of {} MiB", limit >> 20);
    Ok(format!("#{fragment}"))
}
