//! `graphe render`.

use std::cell::Cell;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use graphe_core::Budget;
use graphe_formats::Imported;
use graphe_levels::{
    Entry, Key, Level, Pack, check_document_size, check_sheet_size, render, render_key, render_pack,
};
use graphe_words::Locale;

use crate::reading::{Reading, entries, level_parser};
use crate::status::Status;
use crate::time_limit::TimeLimit;
use crate::{atomic, diagnostic, output, playable};

const EXAMPLES: &str = "\
Examples:
  graphe render null,null,0/1/ -o sheet.svg
  graphe render '0,1|1,2|2,3|3,0|0,2' --solved --language fr -o answer.svg
  graphe render class.toml -o sheet.svg   Write sheet-1.svg, sheet-2.svg and so on
  graphe render class.toml -o class.html  Write one document, with several exercises a page
  graphe render class.toml --solved -o key.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A level's code, a file that holds a level or a pack, or - for standard input
    #[arg(allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = level_parser())]
    level: OsString,
    /// Draw a solution, or why there is none
    #[arg(long)]
    solved: bool,
    /// The file to write, in SVG or, if it ends in .html, as a document [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A-Graphe: how many nodes may be lit at once [default: the level's, or the fewest]
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    /// The language of the titles and the rules
    #[arg(long, value_parser = ["en", "fr"], default_value = "en")]
    language: String,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    reading: Reading,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let Some(imported) = self.reading.read(&self.level)? else { return Ok(Status::BadInput) };
        let file = self.output.as_deref().filter(|&path| path != "-");
        let extension = file.and_then(Path::extension).map(OsStr::to_ascii_lowercase);
        match (file, extension.as_deref().and_then(OsStr::to_str)) {
            (Some(path), Some("html" | "htm")) => self.document(imported, path),
            (_, Some("pdf")) => bail!("for a PDF, write FILE.html and print that in a browser"),
            _ => self.sheets(entries(imported), file),
        }
    }

    fn sheets(&self, levels: Vec<Entry>, file: Option<&Path>) -> Result<Status> {
        let count = levels.len();
        ensure!(
            count == 1 || file.is_some(),
            "a pack makes one sheet a level: name them with -o FILE.svg, or get one document with -o FILE.html"
        );
        for entry in &levels {
            check_sheet_size(&entry.level)?;
        }
        let mut status = Status::Done;
        for (index, entry) in levels.into_iter().enumerate() {
            let entry = self.entry(entry)?;
            let svg = if self.solved {
                let (key, outcome) = self.key(&entry);
                status = status.max(outcome);
                render_key(&entry, &key, self.language())
            } else {
                render(&entry, None, self.language())
            };
            match file {
                Some(path) => write(&numbered(path, index, count), svg)?,
                None => output::print(svg)?,
            }
        }
        Ok(status)
    }

    fn document(&self, imported: Imported, path: &Path) -> Result<Status> {
        let mut pack = Pack::default();
        if let Imported::Pack(read) = &imported {
            (pack.title, pack.chapters) = (read.title.clone(), read.chapters.clone());
        }
        let levels = entries(imported);
        // Before any search for a level's tokens.
        check_document_size(levels.iter().map(|entry| &entry.level))?;
        for entry in levels {
            pack.entries.push(self.entry(entry)?);
        }
        // To prove a level impossible is to answer it, so only a lack of time fails a key.
        let status = Cell::new(Status::Done);
        let key_of = |entry: &Entry| {
            let (key, outcome) = self.key(entry);
            if outcome == Status::Undecided {
                status.set(outcome);
            }
            key
        };
        write(path, render_pack(&pack, self.solved.then_some(&key_of), self.language())?)?;
        Ok(status.get())
    }

    fn entry(&self, entry: Entry) -> Result<Entry> {
        let tokens = self.tokens.or(entry.tokens).or_else(|| tokens_if_lost(&entry.level));
        playable::entry(entry, tokens, self.time_limit)
    }

    /// The answer to `entry`, after a warning for all that its author may not expect.
    fn key(&self, entry: &Entry) -> (Key, Status) {
        let name = if entry.id.is_empty() { String::new() } else { format!("{}: ", entry.id) };
        let warn = |warning: &str| output::tell(diagnostic::warning(&format!("{name}{warning}")));
        if let Some(Err(fault)) = entry.solution.as_ref().map(|held| held.check(entry)) {
            warn(&format!("the pack's solution is not drawn, since {fault}"));
        }
        let key = self.time_limit.search(|budget, _| Key::find(entry, budget));
        let asks_planarity = entry.question == graphe_levels::Question::Planarity;
        let has_answer = key.is_winnable.map(|is_winnable| is_winnable || asks_planarity);
        match has_answer {
            Some(true) => {}
            Some(false) => warn("the level cannot be won: its answer shows why"),
            None => {
                warn("no win was found, nor a proof that there is none; try a higher --time-limit")
            }
        }
        let status = Status::of(has_answer);
        (key, status)
    }

    fn language(&self) -> Locale {
        if self.language == "fr" { Locale::FR } else { Locale::EN }
    }
}

/// A level that no number of tokens wins still makes a sheet, with a token for each node.
fn tokens_if_lost(level: &Level) -> Option<usize> {
    let Level::Pebble(level) = level else { return None };
    let analysis = graphe_pebble::solve(level, &mut Budget::until(&|| true));
    analysis.min_tokens.is_none().then(|| level.node_count())
}

/// `sheet.svg` for a single sheet, or else `sheet-01.svg` and so on.
fn numbered(path: &Path, index: usize, count: usize) -> PathBuf {
    if count == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{:01$}.svg", index + 1, count.to_string().len()));
    path.with_file_name(name)
}

fn write(path: &Path, text: String) -> Result<()> {
    let contents = text + "\n";
    // A device or a pipe is written to, never replaced.
    let written = match path.symlink_metadata() {
        Ok(metadata) if !metadata.is_file() => std::fs::write(path, contents),
        _ => atomic::write(path, contents.as_bytes()),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}
