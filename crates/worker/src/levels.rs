//! Answers about levels of either game.

use graphe_core::{Language, Limits, Localize, Located, Rules};
use graphe_jobs::{Export, Exported, Import, Problem, Reading};
use graphe_levels::{
    Challenge, Entry, Format, GameKind, ImportError, ImportOptions, Imported, Level, Pack,
    Solution, save,
};

use crate::within;

pub fn import(job: Import, language: Language) -> Option<Reading> {
    Some(match graphe_levels::decode(&job.bytes) {
        Ok(text) => {
            let result = read(&text, &job, language).map_err(|error| Problem {
                span: (error.span.start, error.span.end),
                message: error.localize(language),
                several_roots: matches!(error.cause, ImportError::SeveralRoots(_)),
            });
            Reading { text: text.into_owned(), result }
        }
        Err(error) => {
            let problem =
                Problem { span: (0, 0), message: error.localize(language), several_roots: false };
            Reading { text: String::new(), result: Err(problem) }
        }
    })
}

fn read(
    text: &str,
    job: &Import,
    language: Language,
) -> Result<graphe_jobs::Imported, Located<ImportError>> {
    let mut options = ImportOptions::default();
    (options.game, options.reverse, options.join_roots) =
        (GameKind::from_letter(&job.game), job.reverse, job.join_roots);
    let parsed = graphe_levels::import(text, &options, Limits::BROWSER)?;
    let (is_pack, pack) = match parsed.value {
        Imported::Pack(pack) => (true, pack),
        Imported::Level { level, labels, tokens, title, .. } => {
            let tokens = tokens.or(job.tokens).or_else(|| fewest_tokens(&level));
            let mut pack = pack_of(Challenge::new(level, tokens));
            pack.entries
                .iter_mut()
                .for_each(|entry| (entry.labels, entry.title) = (labels.clone(), title.clone()));
            (false, pack)
        }
    };
    let warnings = parsed.warnings.iter().map(|warning| warning.localize(language)).collect();
    Ok(graphe_jobs::Imported { pack: save::encode(&pack), is_pack, warnings })
}

/// A level that cannot be won gets a token for every node; the game then says that it is impossible.
fn fewest_tokens(level: &Level) -> Option<usize> {
    let Level::Pebble(level) = level else { return None };
    Some(
        within(2.0, |budget| graphe_pebble::solve(level, budget))
            .min_tokens
            .unwrap_or(level.node_count()),
    )
}

pub fn pack_of(challenge: Option<Challenge>) -> Pack {
    let mut pack = Pack::default();
    pack.entries.extend(challenge.map(Entry::new));
    pack
}

pub fn export(job: Export, language: Language) -> Option<Exported> {
    let pack: Pack = save::decode(&job.pack).0;
    let plain = |text| Some(Exported { text, warnings: Vec::new() });
    let entry = pack.entries.first()?;
    let format = match job.format.as_str() {
        "pack" => return plain(pack.to_toml()),
        "svg" => return plain(graphe_levels::render(entry, None, language)),
        "solved-svg" => {
            return plain(graphe_levels::render(entry, solution(entry).as_ref(), language));
        }
        name => Format::from_name(name)?,
    };
    let level = match &entry.challenge {
        Challenge::Pebble(puzzle) => Level::Pebble(puzzle.level().clone()),
        Challenge::Untangle(level) => Level::Untangle(level.clone()),
    };
    Some(match graphe_levels::export(&level, &entry.labels, entry.challenge.tokens(), format) {
        Ok((text, warnings)) => Exported {
            text,
            warnings: warnings.iter().map(|warning| warning.localize(language)).collect(),
        },
        Err(error) => Exported { text: String::new(), warnings: vec![error.localize(language)] },
    })
}

fn solution(entry: &Entry) -> Option<Solution> {
    entry.solution.clone().or_else(|| {
        within(3.0, |budget| match &entry.challenge {
            Challenge::Pebble(puzzle) => match puzzle.outlook(&puzzle.start(), budget) {
                graphe_pebble::Outlook::Winnable(clicks) => Some(Solution::Clicks(clicks)),
                _ => None,
            },
            Challenge::Untangle(level) => {
                graphe_untangle::draw(level, budget).ok().map(Solution::Drawing)
            }
        })
    })
}
