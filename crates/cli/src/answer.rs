//! What the commands that take a `LEVEL` share: reading each level and printing its answer.
//!
//! A command flattens [`Levels`] into its arguments and gives [`Levels::answer`] a function from
//! a level to an [`Answer`]. Bad input, warnings, packs, `--each-line` and `--json` are handled here.

use std::ffi::OsString;
use std::fmt::Display;

use anyhow::Result;
use clap::Args;
use graphe_core::{Localize, Located, Parsed, is_blank};
use graphe_formats::{ImportWarning, Imported};
use graphe_levels::{Entry, Pack};
use graphe_words::Locale;
use serde::Serialize;

use crate::diagnostic::{self, Source, printable};
use crate::output;
use crate::reading::{self, Reading, entries, level_parser};
use crate::status::Status;

/// Up to this many nodes, a person is told which label goes with which number.
const SHOWN_LABELS: usize = 40;

/// What a command finds about a level: a JSON object for programs, one line for people.
pub trait Answer: Serialize + Display {
    /// Whether its text is read by other programs, so that nothing may be added to it.
    const IS_FOR_PROGRAMS: bool = false;

    /// The exit status that it calls for.
    fn status(&self) -> Status;

    /// Whether its text gives nodes by their numbers, so that labels need a legend.
    fn gives_numbers(&self) -> bool {
        true
    }

    /// What the user should know besides.
    fn warnings(&self) -> &[String] {
        &[]
    }
}

/// The levels to read, and the form of their answers.
#[derive(Args)]
pub struct Levels {
    /// A level's code, a file that holds a level or a pack, or - for standard input
    #[arg(allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = level_parser())]
    level: OsString,
    /// Read one level a line and give one answer a line; blank lines are skipped
    #[arg(long)]
    each_line: bool,
    /// Answer with one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

/// Which level an answer is about.
#[derive(Default, Serialize)]
struct About {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    labels: Vec<String>,
}

#[derive(Serialize)]
struct Success<'a, A> {
    #[serde(flatten)]
    about: &'a About,
    #[serde(flatten)]
    answer: &'a A,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Failure<'a> {
    error: String,
    #[serde(flatten)]
    about: &'a About,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

/// What answers for a pack as a whole.
type Whole<'a, A> = Option<&'a dyn Fn(Pack) -> Result<A>>;

impl Levels {
    /// Prints what `find` answers for each level. An error from it is bad input for that level.
    pub fn answer<A: Answer>(&self, find: impl FnMut(Entry) -> Result<A>) -> Result<Status> {
        self.answer_packs(None, find)
    }

    /// The same, except that a pack gets a single answer from `whole`, if that is given.
    pub fn answer_packs<A: Answer>(
        &self,
        whole: Whole<A>,
        mut find: impl FnMut(Entry) -> Result<A>,
    ) -> Result<Status> {
        let mut input = self.or_report(self.reading.open(&self.level))?;
        if !self.each_line {
            let text = self.or_report(input.read_all())?;
            return self.answer_text(input.name(), None, text, whole, &mut find);
        }
        let (mut status, mut line) = (Status::Done, 0);
        while let Some(text) = self.or_report(input.read_line())? {
            line += 1;
            if !text.chars().all(is_blank) {
                let answered = self.answer_text(input.name(), Some(line), text, whole, &mut find);
                status = status.max(answered?);
            }
        }
        Ok(status)
    }

    /// Passes on a result whose error ends the command, first printing that error if `--json` asks.
    pub fn or_report<T>(&self, result: Result<T>) -> Result<T> {
        if let (Err(error), true) = (&result, self.json) {
            let error = format!("{error:#}");
            output::print_json(&Failure { error, about: &About::default(), column: None })?;
        }
        result
    }

    fn answer_text<A: Answer>(
        &self,
        name: &str,
        line: Option<usize>,
        text: String,
        whole: Whole<A>,
        find: &mut impl FnMut(Entry) -> Result<A>,
    ) -> Result<Status> {
        let source = Source { name, first_line: line.unwrap_or(1), text: &text };
        let Parsed { value, warnings } = match self.reading.import(&source) {
            Ok(parsed) => parsed,
            Err(error) => {
                let place = source.place(&error);
                let about = &About { line: line.or(Some(place.line)), ..About::default() };
                let advice = reading::advice(&error.cause).map(|advice| format!(" ({advice})"));
                let error = format!("{error}{}", advice.unwrap_or_default());
                return self.fail::<A>(&Failure { error, about, column: Some(place.column) });
            }
        };
        if !self.json {
            reading::show_warnings(&source, &warnings);
        }
        // A large text would weigh as much as the search that follows.
        drop(text);
        let said = |warning: &Located<ImportWarning>| warning.localize(Locale::EN);
        let levels = match (value, whole) {
            (Imported::Pack(pack), Some(whole)) => {
                let warnings: Vec<_> = warnings.iter().map(said).collect();
                return self.print(whole(pack), &About { line, ..About::default() }, &warnings);
            }
            (value, _) => entries(value),
        };
        let (mut status, mut warnings) = (Status::Done, warnings.iter().peekable());
        for (index, entry) in levels.into_iter().enumerate() {
            let is_own = |warning: &&Located<_>| !matches!(warning.cause, ImportWarning::InPack(level, _) if level != index);
            let own: Vec<_> = std::iter::from_fn(|| warnings.next_if(is_own)).map(said).collect();
            let about = About::new(line, &entry);
            status = status.max(self.print(find(entry), &about, &own)?);
        }
        Ok(status)
    }

    fn print<A: Answer>(
        &self,
        found: Result<A>,
        about: &About,
        warnings: &[String],
    ) -> Result<Status> {
        let answer = match found {
            Ok(answer) => answer,
            Err(error) => {
                let error = format!("{error:#}");
                output::tell(diagnostic::error(&format!("{}{error}", about.heading())));
                return self.fail::<A>(&Failure { error, about, column: None });
            }
        };
        if self.json {
            let warnings = [warnings, answer.warnings()].concat();
            output::print_json(&Success { about, answer: &answer, warnings })?;
            return Ok(answer.status());
        }
        for warning in answer.warnings() {
            output::tell(diagnostic::warning(&format!("{}{warning}", about.heading())));
        }
        if A::IS_FOR_PROGRAMS {
            output::print(&answer)?;
        } else {
            let legend = if answer.gives_numbers() { about.legend() } else { String::new() };
            output::print(format_args!("{}{answer}{legend}", about.heading()))?;
        }
        Ok(answer.status())
    }

    fn fail<A: Answer>(&self, failure: &Failure) -> Result<Status> {
        if self.json {
            output::print_json(failure)?;
        } else if self.each_line && !A::IS_FOR_PROGRAMS {
            let (heading, error) = (failure.about.heading(), printable(&failure.error));
            output::print(format_args!("{heading}error: {error}"))?;
        }
        Ok(Status::BadInput)
    }
}

impl About {
    fn new(line: Option<usize>, entry: &Entry) -> Self {
        let title = entry.title.get(Locale::EN).to_owned();
        Self {
            line,
            id: Some(entry.id.clone()).filter(|id| !id.is_empty()),
            title,
            labels: entry.labels.clone(),
        }
    }

    /// `line 3: `, `wheel (Wheel): `, or nothing.
    fn heading(&self) -> String {
        let line = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        printable(&match &self.id {
            None => line,
            Some(id) if self.title.is_empty() => format!("{line}{id}: "),
            Some(id) => format!("{line}{id} ({}): ", self.title),
        })
    }

    /// ` [0 = eggs, 1 = flour]`, since answers give nodes by their numbers.
    fn legend(&self) -> String {
        if !(1..=SHOWN_LABELS).contains(&self.labels.len()) {
            return String::new();
        }
        let named = self.labels.iter().enumerate().filter(|(_, label)| !label.is_empty());
        let pairs: Vec<_> = named.map(|(node, label)| format!("{node} = {label}")).collect();
        printable(&format!(" [{}]", pairs.join(", ")))
    }
}
