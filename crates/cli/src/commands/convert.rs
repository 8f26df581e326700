//! `graphe convert`.

use std::fmt;

use anyhow::Result;
use clap::Args;
use graphe_core::Localize;
use graphe_formats::{ExportWarning, Format, export};
use graphe_levels::{Entry, Link, Pack, Solution};
use graphe_words::Locale;
use serde::Serialize;

use super::play::DEFAULT_PORT;
use crate::answer::{Answer, Levels};
use crate::playable;
use crate::reading::format_parser;
use crate::status::Status;
use crate::time_limit::TimeLimit;

const EXAMPLES: &str = "\
Examples:
  graphe convert null,null,0/1/ --to dot
  graphe convert friends.csv --to code
  graphe convert class.toml --to link --base https://example.org/graphe/";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = format_parser(Format::ALL))]
    to: Format,
    /// A-Graphe: how many nodes may be lit at once [default for a link or a pack: the fewest]
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    /// The address of the site that a link opens
    #[arg(long, value_name = "URL", default_value_t = format!("http://127.0.0.1:{DEFAULT_PORT}/"))]
    base: String,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    levels: Levels,
}

#[derive(Serialize)]
struct Conversion {
    format: &'static str,
    text: String,
    #[serde(skip)]
    losses: Vec<String>,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let whole = |pack| self.pack(pack);
        let holds_packs = matches!(self.to, Format::Link | Format::Pack);
        self.levels.answer_packs(holds_packs.then_some(&whole), |entry| self.level(entry))
    }

    fn level(&self, entry: Entry) -> Result<Conversion> {
        if !matches!(self.to, Format::Link | Format::Pack) {
            let entry = Entry { tokens: self.tokens.or(entry.tokens), ..entry };
            let (text, mut losses) = export(&entry, self.to)?;
            losses.extend(entry.solution.map(|_| ExportWarning::Solution));
            return Ok(self.conversion(text, &losses));
        }
        playable::ensure_fits_page(entry.level.game(), entry.level.node_count())?;
        let entry = playable::entry(entry, self.tokens, self.time_limit)?;
        if self.to == Format::Link {
            return self.link(&Link::Level(entry));
        }
        let mut pack = Pack::default();
        pack.entries.push(entry);
        self.pack(pack)
    }

    fn pack(&self, pack: Pack) -> Result<Conversion> {
        if self.to == Format::Link {
            return self.link(&Link::Pack(pack));
        }
        Ok(self.conversion(pack.to_toml().trim_end().to_owned(), &[]))
    }

    fn link(&self, link: &Link) -> Result<Conversion> {
        let base = self.base.split('#').next().unwrap_or_default();
        let has_clicks = |entry: &Entry| matches!(entry.solution, Some(Solution::Clicks(_)));
        let loses_clicks = matches!(link, Link::Pack(pack) if pack.entries.iter().any(has_clicks));
        let losses = loses_clicks.then_some(ExportWarning::Solution);
        Ok(self.conversion(format!("{base}{}", playable::fragment(link)?), losses.as_slice()))
    }

    fn conversion(&self, text: String, losses: &[ExportWarning]) -> Conversion {
        let losses = losses.iter().map(|loss| loss.localize(Locale::EN)).collect();
        Conversion { format: self.to.name(), text, losses }
    }
}

impl Answer for Conversion {
    const IS_FOR_PROGRAMS: bool = true;

    fn status(&self) -> Status {
        Status::Done
    }

    fn warnings(&self) -> &[String] {
        &self.losses
    }
}

impl fmt::Display for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
