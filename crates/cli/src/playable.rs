//! What makes a level fit to play: its tokens, the page's limits, and its link.

use anyhow::{Context, Result, ensure};
use graphe_core::Limits;
use graphe_levels::{Effort, Entry, GameKind, Key, Link};

use crate::output::count;
use crate::time_limit::TimeLimit;

/// Gives a level of A-Graphe that has no tokens the fewest that win it, and returns a warning if
/// they are not proven fewest.
pub fn give_tokens(entry: &mut Entry, time_limit: TimeLimit) -> Result<Option<String>> {
    entry.tokens = entry.tokens.filter(|_| entry.level.game() == GameKind::Pebble);
    if entry.level.game() == GameKind::Untangle || entry.tokens.is_some() {
        return Ok(None);
    }
    let key = time_limit.search(|budget, _| Key::search(entry, Effort::Best, budget));
    let fewest = key.cost.context("no number of tokens wins this level: give --tokens")?;
    entry.tokens = Some(fewest as usize);
    let tokens = count(fewest, "token");
    Ok((!key.is_least())
        .then(|| format!("the level gets {tokens}, which win it, but fewer might: time ran out")))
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
