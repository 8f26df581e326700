//! The level code, such as `null,null,0/1/`.

mod cells;
mod messages;

use std::fmt::{self, Write};
use std::str::FromStr;

use graphe_core::{Limits, Located, Parsed, code_span, is_blank};

use crate::{Level, LevelError};
use cells::{LineEnds, Reader};
pub use messages::{ParseError, Warning};

type Outcome = Result<Parsed<Level, Warning>, Located<ParseError>>;

impl Level {
    /// Reads a code as people type or paste it.
    ///
    /// In a code without commas, each line is a node. In a code with commas, a line end is a mere
    /// wrap, except where it cannot be one, as between two `null`. Where it could as well be a
    /// forgotten comma, the error asks which is meant.
    ///
    /// Each `+` or `-` shifts a node by one row. Other repeats count once, with a warning.
    ///
    /// ```
    /// use graphe_core::Limits;
    /// use graphe_pebble::Level;
    ///
    /// let parsed = Level::parse("« NULL x, null, 0/1 »", Limits::BROWSER)?;
    /// assert_eq!(parsed.value.to_string(), "nullX,null,0/1/");
    ///
    /// let error = Level::parse("null,0/7/", Limits::BROWSER).unwrap_err();
    /// assert_eq!(error.span, 7..8);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(
        text: &str,
        limits: Limits,
    ) -> Result<Parsed<Level, Warning>, Located<ParseError>> {
        if text.len() > limits.input_bytes {
            return Err(Located::new(0..0, ParseError::TooLong(limits.input_bytes)));
        }
        let span = code_span(text);
        let code = &text[span.clone()];
        let code = code.strip_suffix([',', ';', '|']).unwrap_or(code).trim_end_matches(is_blank);
        if code.is_empty() {
            return Err(Located::new(span, ParseError::Empty));
        }
        let (text, start) = (&text[..span.start + code.len()], span.start);
        let reader = |line_ends| Reader::new(text, start, limits.pebble_nodes, line_ends);
        if code.contains(',') {
            read_with_commas(reader(LineEnds::Wrap), reader(LineEnds::Separate))
        } else {
            read(&mut reader(LineEnds::Separate))
        }
    }
}

/// Chooses between the two readings of the line ends that could go either way.
fn read_with_commas(mut wrapping: Reader, mut separating: Reader) -> Outcome {
    let wrapped = read(&mut wrapping);
    let lines_separate = wrapping.line_end_separated;
    let Some(doubt) = wrapping.first_wrap.filter(|_| lines_separate || wrapped.is_err()) else {
        return wrapped;
    };
    match (wrapped, read(&mut separating)) {
        (Err(_), separated) if separating.line_end_separated => separated,
        (wrapped, Err(_)) => wrapped,
        _ => Err(doubt.map(ParseError::AmbiguousLineEnd)),
    }
}

fn read(reader: &mut Reader) -> Outcome {
    let (nodes, spans): (Vec<_>, Vec<_>) = reader.cells()?.into_iter().unzip();
    let level = Level::new(nodes).map_err(|error| {
        let span = match &error {
            LevelError::NoNodes => 0..0,
            LevelError::NoSuchChild { node, .. } => spans[*node].highest_child.clone(),
            LevelError::Cycle(nodes) => spans[nodes[0]].cell.clone(),
            LevelError::LitAndSpent(node) | LevelError::ShiftTooLarge(node) => {
                spans[*node].cell.clone()
            }
        };
        Located::new(span, ParseError::Level(error))
    })?;
    let mut warnings = std::mem::take(&mut reader.warnings);
    let unneeded = level.unneeded();
    if let Some(&first) = unneeded.first() {
        warnings.push(Located::new(spans[first].cell.clone(), Warning::Unneeded(unneeded)));
    }
    Ok(Parsed { value: level, warnings })
}

/// Reads within the limits of the command line, and leaves the warnings out.
impl FromStr for Level {
    type Err = Located<ParseError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, Limits::COMMAND_LINE).map(|parsed| parsed.value)
    }
}

/// The canonical code.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in 0..self.node_count() {
            if node > 0 {
                f.write_char(',')?;
            }
            if self.children(node).is_empty() {
                f.write_str("null")?;
            }
            for child in self.children(node) {
                write!(f, "{child}/")?;
            }
            let marks = self.marks(node);
            let (crossed, lit, spent) =
                (marks.crossed.into(), marks.lit.into(), marks.spent.into());
            let counts =
                [('X', crossed), ('@', lit), ('!', spent), ('+', marks.shift), ('-', -marks.shift)];
            for (mark, count) in counts {
                (0..count).try_for_each(|_| f.write_char(mark))?;
            }
        }
        Ok(())
    }
}
