//! Answers about levels of either game.

use graphe_core::{Limits, Localize};
use graphe_formats::{Alternative, Format, ImportOptions, Imported, Origin};
use graphe_jobs::{
    Choice, Export, Exported, FileFormat, FindImpossible, Import, Levels, Problem, Reading,
};
use graphe_levels::{Entry, Key, Level, Question, render, render_key, render_pack};
use graphe_words::Locale;

use crate::desk::Desk;

pub fn import(job: Import, desk: Desk<'_>) -> Option<Reading> {
    let language = desk.locale;
    let text = match graphe_formats::decode(&job.bytes) {
        Ok(text) => text.into_owned(),
        Err(error) => {
            let problem = Problem { span: 0..0, message: error.localize(language) };
            return Some(Reading {
                text: String::new(),
                result: Err(problem),
                alternatives: Vec::new(),
            });
        }
    };
    let (result, alternatives) =
        match graphe_formats::import_with_summary(&text, &options(&job), Limits::BROWSER) {
            Ok(parsed) => {
                let (imported, summary) = parsed.value;
                let is_native = matches!(summary.format, Format::Code | Format::Link);
                let imported = graphe_jobs::Imported {
                    levels: levels(imported, job.tokens, desk)?,
                    summary: (!is_native).then(|| summary.localize(language)),
                    warnings: parsed
                        .warnings
                        .iter()
                        .map(|warning| warning.cause.assumption(language))
                        .collect(),
                };
                let open = parsed.warnings.iter().flat_map(|warning| warning.cause.alternatives());
                (Ok(imported), offered(open, language))
            }
            Err(error) => {
                let problem =
                    Problem { span: error.span.clone(), message: error.localize(language) };
                (Err(problem), offered(error.cause.alternatives(), language))
            }
        };
    Some(Reading { text, result, alternatives })
}

fn options(job: &Import) -> ImportOptions {
    let mut options = ImportOptions::default();
    options.origin = job.file_name.as_deref().map_or(Origin::Typed, Origin::of_file);
    for choice in &job.choices {
        let alternative = match *choice {
            Choice::Game(game) => Alternative::Game(game),
            Choice::Header(true) => Alternative::Header,
            Choice::Header(false) => Alternative::NoHeader,
            Choice::Edges => Alternative::Format(Format::Edges),
            Choice::Adjacency => Alternative::Format(Format::Adjacency),
            Choice::Expression => Alternative::Format(Format::Expression),
            Choice::JoinRoots => Alternative::JoinRoots,
            Choice::Reverse => Alternative::Reverse,
        };
        alternative.apply(&mut options);
    }
    options
}

fn offered<'a>(
    alternatives: impl IntoIterator<Item = &'a Alternative>,
    language: Locale,
) -> Vec<(Choice, String)> {
    let mut offers: Vec<(Choice, String)> = Vec::new();
    for alternative in alternatives {
        let choice = match *alternative {
            Alternative::Game(game) => Choice::Game(game),
            Alternative::Header => Choice::Header(true),
            Alternative::NoHeader => Choice::Header(false),
            Alternative::Format(Format::Edges) => Choice::Edges,
            Alternative::Format(Format::Adjacency) => Choice::Adjacency,
            Alternative::Format(Format::Expression) => Choice::Expression,
            Alternative::JoinRoots => Choice::JoinRoots,
            Alternative::Reverse => Choice::Reverse,
            _ => continue,
        };
        if offers.iter().all(|(known, _)| *known != choice) {
            offers.push((choice, alternative.localize(language)));
        }
    }
    offers
}

fn levels(imported: Imported, typed_tokens: Option<usize>, desk: Desk<'_>) -> Option<Levels> {
    Some(match imported {
        Imported::Pack(pack) => Levels::Pack(pack),
        Imported::Level(mut entry) => {
            let tokens =
                entry.tokens.or(typed_tokens).or_else(|| fewest_tokens(&entry.level, desk));
            entry.tokens = tokens.filter(|_| entry.level.game() == graphe_levels::GameKind::Pebble);
            Levels::One(entry)
        }
    })
}

/// A level that cannot be won gets a token for every node; the game then says that it is impossible.
fn fewest_tokens(level: &Level, desk: Desk<'_>) -> Option<usize> {
    let Level::Pebble(level) = level else { return None };
    let analysis = desk.within(2.0, |budget| graphe_pebble::solve(level, budget));
    Some(analysis.min_tokens.unwrap_or(level.node_count()))
}

pub fn export(Export { pack, format }: Export, desk: Desk<'_>) -> Option<Exported> {
    let (entry, language) = (pack.entries.first()?, desk.locale);
    let plain = |text| Some(Exported { text, warnings: Vec::new() });
    let refusal = |why: String| Some(Exported { text: String::new(), warnings: vec![why] });
    // The whole key of a pack has ten seconds.
    let seconds = (10.0 / pack.entries.len() as f64).min(3.0);
    let key_of = |entry: &Entry| desk.within(seconds, |budget| Key::find(entry, budget));
    let format = match format {
        FileFormat::Pack => return plain(pack.to_toml()),
        FileFormat::Worksheet | FileFormat::Solution => {
            return match graphe_levels::check_sheet_size(&entry.level) {
                Err(error) => refusal(error.localize(language)),
                Ok(()) if format == FileFormat::Worksheet => plain(render(entry, None, language)),
                Ok(()) => plain(render_key(entry, &key_of(entry), language)),
            };
        }
        FileFormat::Document | FileFormat::DocumentKey => {
            let key_of = (format == FileFormat::DocumentKey).then_some(&key_of as _);
            return match render_pack(&pack, key_of, language) {
                Ok(document) => plain(document),
                Err(error) => refusal(error.localize(language)),
            };
        }
        FileFormat::Edges => Format::Edges,
        FileFormat::Dot => Format::Dot,
        FileFormat::GraphMl => Format::GraphMl,
        FileFormat::Graph6 => Format::Graph6,
        FileFormat::Untangle => Format::Untangle,
    };
    match graphe_formats::export(entry, format) {
        Ok((text, losses)) => {
            let warnings = losses.iter().map(|loss| loss.localize(language)).collect();
            Some(Exported { text, warnings })
        }
        Err(error) => refusal(error.localize(language)),
    }
}

/// A level that asks whether it is planar has an answer either way.
pub fn find_impossible(FindImpossible(pack): FindImpossible, desk: Desk<'_>) -> Option<Vec<usize>> {
    let seconds = (3.0 / pack.entries.len() as f64).min(1.0);
    let is_impossible = |&index: &usize| {
        let entry = &pack.entries[index];
        entry.question != Question::Planarity
            && desk.within(seconds, |budget| Key::find(entry, budget)).is_winnable == Some(false)
    };
    Some((0..pack.entries.len()).filter(is_impossible).collect())
}
