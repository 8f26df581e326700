//! What the commands that take a `LEVEL` share: reading each level and printing its answer.
//!
//! A command flattens [`Levels`] into its arguments and gives [`Levels::answer`] a function from
//! a level to an [`Answer`]. Bad input, warnings, `--each-line` and `--json` are handled here.

use std::ffi::OsString;
use std::fmt::Display;

use anyhow::Result;
use clap::Args;
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use graphe_core::{Language, Limits, Localize, Located, Parsed, is_blank};
use graphe_levels::{GameKind, Level, Warning};
use serde::Serialize;

use crate::diagnostic::{self, Source};
use crate::input::{self, Input};
use crate::output;
use crate::status::Status;

/// How many of a level's warnings a person is shown.
const SHOWN_WARNINGS: usize = 10;

/// What a command finds about a level: a JSON object for programs, one line for people.
pub trait Answer: Serialize + Display {
    /// The exit status that it calls for.
    fn status(&self) -> Status;
}

/// The levels to read, and the form of their answers.
#[derive(Args)]
pub struct Levels {
    /// A level's code, a file that holds one, or - for standard input
    #[arg(allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = OsStringValueParser::new().try_map(input::not_an_option))]
    level: OsString,
    /// Read the level as A-Graphe or B-Graphe, instead of detecting the game
    #[arg(long, ignore_case = true, value_parser = game_parser())]
    game: Option<GameKind>,
    /// Read one level a line and give one answer a line; blank lines are skipped
    #[arg(long)]
    each_line: bool,
    /// Answer with one JSON object a line
    #[arg(long)]
    json: bool,
}

/// Reads `a` or `b`.
pub fn game_parser() -> impl TypedValueParser<Value = GameKind> {
    PossibleValuesParser::new(GameKind::ALL.map(GameKind::letter))
        .try_map(|letter| GameKind::from_letter(&letter.to_lowercase()).ok_or("no such game"))
}

#[derive(Serialize)]
struct Success<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(flatten)]
    answer: &'a A,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Failure {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl Levels {
    /// Prints what `find` answers for each level. An error from it is bad input for that level.
    pub fn answer<A: Answer>(&self, mut find: impl FnMut(Level) -> Result<A>) -> Result<Status> {
        let mut input = self.or_report(Input::code_or_file(&self.level))?;
        if !self.each_line {
            let text = self.or_report(input.read_all())?;
            return self
                .answer_one(&Source { name: input.name(), first_line: 1, text: &text }, find);
        }
        let (mut status, mut first_line) = (Status::Done, 0);
        while let Some(text) = self.or_report(input.read_line())? {
            first_line += 1;
            if !text.chars().all(is_blank) {
                let source = Source { name: input.name(), first_line, text: &text };
                status = status.max(self.answer_one(&source, &mut find)?);
            }
        }
        Ok(status)
    }

    /// Passes on a result whose error ends the command, first printing that error if `--json` asks.
    pub fn or_report<T>(&self, result: Result<T>) -> Result<T> {
        if let (Err(error), true) = (&result, self.json) {
            output::print_json(&Failure { error: format!("{error:#}"), line: None, column: None })?;
        }
        result
    }

    fn answer_one<A: Answer>(
        &self,
        source: &Source,
        find: impl FnOnce(Level) -> Result<A>,
    ) -> Result<Status> {
        let line = self.each_line.then_some(source.first_line);
        let Parsed { value, warnings } =
            match Level::parse(source.text, self.game, Limits::COMMAND_LINE) {
                Ok(parsed) => parsed,
                Err(error) => {
                    output::tell(source.error(&error));
                    let place = source.place(&error);
                    let (line, column) = (line.or(Some(place.line)), Some(place.column));
                    return self.fail(&Failure { error: error.to_string(), line, column });
                }
            };
        match find(value) {
            Ok(answer) => self.succeed(source, &answer, &warnings),
            Err(error) => {
                let error = format!("{error:#}");
                output::tell(diagnostic::error(&error));
                self.fail(&Failure { error, line, column: None })
            }
        }
    }

    fn succeed(
        &self,
        source: &Source,
        answer: &impl Answer,
        warnings: &[Located<Warning>],
    ) -> Result<Status> {
        let line = self.each_line.then_some(source.first_line);
        if self.json {
            let warnings = warnings.iter().map(|warning| warning.localize(Language::English));
            output::print_json(&Success { line, answer, warnings: warnings.collect() })?;
        } else {
            show_warnings(source, warnings);
            output::print(format_args!("{}{answer}", label(line)))?;
        }
        Ok(answer.status())
    }

    fn fail(&self, failure: &Failure) -> Result<Status> {
        if self.json {
            output::print_json(failure)?;
        } else if self.each_line {
            let error = diagnostic::printable(&failure.error);
            output::print(format_args!("{}error: {error}", label(failure.line)))?;
        }
        Ok(Status::BadInput)
    }
}

fn label(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: ")).unwrap_or_default()
}

fn show_warnings(source: &Source, warnings: &[Located<Warning>]) {
    let (shown, others) = warnings.split_at(warnings.len().min(SHOWN_WARNINGS));
    shown.iter().for_each(|warning| output::tell(source.warning(warning)));
    if !others.is_empty() {
        output::tell(diagnostic::warning(&format!("and {} more; --json lists them", others.len())));
    }
}
