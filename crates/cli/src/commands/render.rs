//! `graphe render`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use graphe_core::{Budget, Language};
use graphe_levels::{Challenge, Level, Solution, check_sheet_size, render};

use crate::reading::{Reading, Subject, level_parser};
use crate::report::fault_in;
use crate::status::Status;
use crate::time_limit::TimeLimit;
use crate::{atomic, diagnostic, output, playable};

const EXAMPLES: &str = "\
Examples:
  graphe render null,null,0/1/ -o sheet.svg
  graphe render '0,1|1,2|2,3|3,0|0,2' --solved --language fr -o answer.svg
  graphe render class.toml -o sheet.svg   Write sheet-1.svg, sheet-2.svg and so on";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A level's code, a file that holds a level or a pack, or - for standard input
    #[arg(allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = level_parser())]
    level: OsString,
    /// Draw a solution
    #[arg(long)]
    solved: bool,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
    /// A-Graphe: how many nodes may be lit at once [default: the level's, or the fewest]
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    /// The language of the title and the rule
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
        let subjects = Subject::all(imported);
        let (count, file) = (subjects.len(), self.output.as_deref().filter(|&path| path != "-"));
        ensure!(count == 1 || file.is_some(), "a pack makes one sheet a level: name them with -o");
        for subject in &subjects {
            check_sheet_size(&subject.level)?;
        }
        let mut status = Status::Done;
        for (index, subject) in subjects.into_iter().enumerate() {
            let name = subject.id.as_ref().map(|id| format!("{id}: ")).unwrap_or_default();
            match (self.sheet(subject)?, file) {
                (Ok(svg), Some(path)) => write(&numbered(path, index, count), svg)?,
                (Ok(svg), None) => output::print(svg)?,
                (Err((failure, reason)), _) => {
                    output::tell(diagnostic::error(&format!(
                        "{name}no solution to draw: {reason}"
                    )));
                    status = status.max(failure);
                }
            }
        }
        Ok(status)
    }

    fn sheet(&self, subject: Subject) -> Result<Result<String, Unsolved>> {
        let tokens = self.tokens.or(subject.tokens).or_else(|| tokens_if_lost(&subject.level));
        let mut entry = playable::entry(subject, tokens, self.time_limit)?;
        let language = if self.language == "fr" { Language::French } else { Language::English };
        if !self.solved {
            return Ok(Ok(render(&entry, None, language)));
        }
        let held = entry.solution.take().filter(|held| fault_in(held, &entry.challenge).is_none());
        let solution = held.map_or_else(|| self.solve(&entry.challenge), Ok);
        Ok(solution.map(|solution| render(&entry, Some(&solution), language)))
    }

    fn solve(&self, challenge: &Challenge) -> Result<Solution, Unsolved> {
        self.time_limit.search(|budget, _| match challenge {
            Challenge::Untangle(level) => graphe_untangle::draw(level, budget)
                .map(Solution::Drawing)
                .map_err(|_| (Status::Unwinnable, "the level is not planar")),
            Challenge::Pebble(puzzle) => {
                let analysis = graphe_pebble::solve(puzzle.level(), budget);
                match analysis.is_winnable_with(puzzle.tokens()) {
                    Some(true) => Ok(Solution::Clicks(analysis.clicks)),
                    Some(false) => Err((Status::Unwinnable, "the level cannot be won")),
                    None => Err((Status::Undecided, "time ran out; raise --time-limit")),
                }
            }
        })
    }
}

/// The status that the lack of a solution calls for, and its reason.
type Unsolved = (Status, &'static str);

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

fn write(path: &Path, svg: String) -> Result<()> {
    let contents = svg + "\n";
    // A device or a pipe is written to, never replaced.
    let written = match path.symlink_metadata() {
        Ok(metadata) if !metadata.is_file() => std::fs::write(path, contents),
        _ => atomic::write(path, contents.as_bytes()),
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}
