//! Levels in the formats of other programs: recognised, read and written.

mod decode;
mod detect;
mod dot;
mod draft;
mod graph6;
mod graphml;
mod messages;
mod names;
mod numbering;
mod table;
mod untangle_id;
mod write;
mod xml;

use std::ops::Range;

use graphe_core::{Limits, Located, Parsed};

pub use decode::{DecodeError, decode};
pub use messages::{ImportError, ImportWarning};
pub(crate) use names::Names;
pub use write::{ExportError, ExportWarning, export};
pub(crate) use xml::Escaped;

use crate::{Entry, GameKind, Level, Link, Pack, Words};
use draft::Draft;

/// How deep subgraphs, elements and arrays may be nested.
pub(crate) const MAX_DEPTH: usize = 64;

type Result<T> = std::result::Result<T, Located<ImportError>>;
type Outcome = Result<Parsed<Imported, ImportWarning>>;

/// A way to write a level down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The code of either game.
    Code,
    /// Graphviz's language.
    Dot,
    /// GraphML.
    GraphMl,
    /// nauty's graph6, sparse6 and digraph6.
    Graph6,
    /// One edge a row, as scripts and spreadsheets save them.
    Edges,
    /// A game ID of Simon Tatham's Untangle.
    Untangle,
    /// An address that holds a level or a pack.
    Link,
    /// A pack file.
    Pack,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Code,
        Self::Dot,
        Self::GraphMl,
        Self::Graph6,
        Self::Edges,
        Self::Untangle,
        Self::Link,
        Self::Pack,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Code => "code",
            Self::Dot => "dot",
            Self::GraphMl => "graphml",
            Self::Graph6 => "graph6",
            Self::Edges => "edges",
            Self::Untangle => "untangle",
            Self::Link => "link",
            Self::Pack => "pack",
        }
    }

    /// The format that [`name`](Self::name) stands for.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}

/// What the reader should not work out for itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The game. By default, directed graphs are A-Graphe and others B-Graphe.
    pub game: Option<GameKind>,
    /// The format. By default, it is detected.
    pub format: Option<Format>,
    /// Arrows run from a child to the parent that needs it.
    pub reverse: bool,
    /// Several roots get a new root above them.
    pub join_roots: bool,
}

/// What a text holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Imported {
    /// One level.
    #[non_exhaustive]
    Level {
        /// The level.
        level: Level,
        /// Nothing, or a name for each node. An empty name leaves a node its number.
        labels: Vec<String>,
        /// The tokens, if the text gives them.
        tokens: Option<usize>,
        /// The title, if the text gives one.
        title: Words,
    },
    /// A pack of levels.
    Pack(Pack),
}

impl From<Level> for Imported {
    fn from(level: Level) -> Self {
        Self::Level { level, labels: Vec::new(), tokens: None, title: Words::default() }
    }
}

impl From<Entry> for Imported {
    fn from(Entry { challenge, labels, title, .. }: Entry) -> Self {
        let tokens = challenge.tokens();
        Self::Level { level: challenge.into(), labels, tokens, title }
    }
}

/// Reads a level or a pack in any [`Format`].
///
/// ```
/// use graphe_core::Limits;
/// use graphe_levels::{ImportOptions, Imported, import};
///
/// let text = "digraph { tokens=3; cake -> { eggs flour } }";
/// let parsed = import(text, &ImportOptions::default(), Limits::BROWSER)?;
/// let Imported::Level { level, labels, tokens, .. } = parsed.value else { unreachable!() };
/// assert_eq!(level.to_string(), "null,null,0/1/");
/// assert_eq!(labels, ["eggs", "flour", "cake"]);
/// assert_eq!(tokens, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn import(
    text: &str,
    options: &ImportOptions,
    limits: Limits,
) -> std::result::Result<Parsed<Imported, ImportWarning>, Located<ImportError>> {
    if text.len() > limits.input_bytes {
        return Err(Located::new(0..0, ImportError::TooLong(limits.input_bytes)));
    }
    let inside = detect::unfenced(text);
    shifted(read(&text[inside.clone()], options, limits), inside.start)
}

/// The outcome for a part of a text that starts at `start`, with its places in the whole.
fn shifted(mut outcome: Outcome, start: usize) -> Outcome {
    let shift = |span: &mut Range<usize>| *span = span.start + start..span.end + start;
    match &mut outcome {
        Ok(parsed) => parsed.warnings.iter_mut().for_each(|warning| shift(&mut warning.span)),
        Err(error) => shift(&mut error.span),
    }
    outcome
}

fn read(text: &str, options: &ImportOptions, limits: Limits) -> Outcome {
    let read = match options.format.or_else(|| detect::format(text)) {
        None => return code_or_table(text, options, limits),
        Some(Format::Code) => return code(text, options, limits),
        Some(Format::Link) => return link(text),
        Some(Format::Pack) => return pack(text, limits),
        Some(Format::Dot) => dot::read,
        Some(Format::GraphMl) => graphml::read,
        Some(Format::Graph6) => graph6::read,
        Some(Format::Edges) => table::read,
        Some(Format::Untangle) => untangle_id::read,
    };
    let mut draft = Draft::new(options, limits);
    read(text, &mut draft)?;
    draft.finish()
}

/// Codes and edge lists shade into each other, so a text is a list only once it fails as a code.
fn code_or_table(text: &str, options: &ImportOptions, limits: Limits) -> Outcome {
    let as_code = match table::says_directed(text) {
        true => Located::new(0..0, ImportError::NoEdges),
        false => match code(text, options, limits) {
            Err(error) => error,
            read => return read,
        },
    };
    if !table::is_plausible(text) {
        return Err(as_code);
    }
    let mut draft = Draft::new(options, limits);
    match table::read(text, &mut draft) {
        Ok(()) => draft.finish(),
        // The reading that went further is the one that was meant.
        Err(as_table) if as_table.place(text).line > as_code.place(text).line => Err(as_table),
        Err(as_table) => Err(if detect::starts_like_a_code(text) { as_code } else { as_table }),
    }
}

fn code(text: &str, options: &ImportOptions, limits: Limits) -> Outcome {
    let start = detect::after_comments(text);
    let parsed = Level::parse(&text[start..], options.game, limits);
    let outcome = parsed.map_err(|error| error.map(ImportError::Code)).map(|parsed| {
        let warnings = parsed.warnings.into_iter().map(|it| it.map(ImportWarning::Code));
        let no_arrows = options.reverse.then(|| Located::new(0..0, ImportWarning::NoArrows));
        Parsed { value: parsed.value.into(), warnings: warnings.chain(no_arrows).collect() }
    });
    shifted(outcome, start)
}

fn pack(text: &str, limits: Limits) -> Outcome {
    let Parsed { value, warnings } =
        Pack::read_toml(text, limits).map_err(|error| error.map(ImportError::Pack))?;
    Ok(Parsed { value: Imported::Pack(value), warnings })
}

fn link(text: &str) -> Outcome {
    let span = graphe_core::code_span(text);
    let start = detect::link_start(text).unwrap_or(span.start).min(span.end);
    // Mail wraps long addresses.
    let fragment: String =
        text[start..span.end].chars().filter(|&c| !graphe_core::is_blank(c)).collect();
    let value = match Link::from_fragment(&fragment) {
        Ok(Link::Level(entry)) => entry.into(),
        Ok(Link::Position(game) | Link::Replay(game) | Link::Match(game)) => game.entry.into(),
        Ok(Link::Pack(pack)) => Imported::Pack(pack),
        Err(error) => return Err(Located::new(start..span.end, ImportError::Link(error))),
    };
    Ok(Parsed { value, warnings: Vec::new() })
}
