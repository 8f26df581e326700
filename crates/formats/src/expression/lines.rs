//! A text of definitions, whose last line is the star.

use std::ops::Range;

use foldhash::HashMap;
use graphe_core::Located;
use graphe_levels::wording::short;

use super::functions;
use super::lexer::{Kind, Lexer, Token};
use super::parser;
use super::scope::Scope;
use super::terms::Head;
use crate::error::ExpressionError;
use crate::error::Result;
use crate::names::composed;
use crate::text::is_among;
use crate::warning::ExpressionWarning;

/// Short names that are no products of their letters.
const SHORT_WORDS: &str = "pi mu nu xi phi psi chi rho tau eta eps inf max min sum len tmp val";

pub struct Lines {
    pub scope: Scope,
    pub star: usize,
    /// For each term that is a whole line, the first such line.
    pub first_lines: HashMap<usize, Line>,
    /// Whether a line other than the last defines no name.
    pub has_loose_line: bool,
    pub warnings: Vec<Located<ExpressionWarning>>,
}

pub struct Line {
    pub name: Option<String>,
    span: Range<usize>,
}

/// What stands before a line's `=`.
struct Target {
    name: String,
    span: Range<usize>,
    /// As in `f(x) = …`.
    has_parameters: bool,
}

impl Lines {
    fn new(most_terms: usize) -> Self {
        Self {
            scope: Scope::new(most_terms, true),
            star: 0,
            first_lines: HashMap::default(),
            has_loose_line: false,
            warnings: Vec::new(),
        }
    }

    pub fn read(text: &str, most_terms: usize) -> Result<Self> {
        let (mut lines, mut lexer) = (Self::new(most_terms), Lexer::new(text));
        if !skip_empty_lines(&mut lexer)? {
            return ExpressionError::MissingOperand.at(0..0);
        }
        loop {
            let start = lexer.peek()?.start;
            let target = Target::read(&mut lexer);
            let (term, end) = parser::parse(&mut lexer, &mut lines.scope, target.is_some())?;
            let is_last = !skip_empty_lines(&mut lexer)?;
            if let Some(target) = &target {
                lines.define(target, term, is_last)?;
            }
            lines.has_loose_line |= target.is_none() && !is_last;
            let line = Line { name: target.map(|target| target.name), span: start..end };
            lines.first_lines.entry(term).or_insert(line);
            if is_last {
                lines.star = term;
                break;
            }
        }
        lines.check_names()?;
        lines.warn_of_unused_line();
        lines.warnings.sort_by_key(|warning| warning.span.start);
        Ok(lines)
    }

    fn warn_once(&mut self, span: Range<usize>, warning: ExpressionWarning) {
        let kind = std::mem::discriminant(&warning);
        if self.warnings.iter().all(|given| std::mem::discriminant(&given.cause) != kind) {
            self.warnings.push(Located::new(span, warning));
        }
    }

    fn define(&mut self, target: &Target, term: usize, is_last: bool) -> Result<()> {
        let Target { name, span, has_parameters } = target;
        if *has_parameters && !is_last {
            return ExpressionError::FunctionDefined.at(span.clone());
        }
        if let Some(early_use) = self.scope.terms.variable(name) {
            return ExpressionError::UsedBeforeDefined(short(name)).at(early_use);
        }
        match self.scope.definitions.insert(name.clone(), term) {
            Some(_) => ExpressionError::DefinedTwice(short(name)).at(span.clone()),
            None => Ok(()),
        }
    }

    /// Looks for products that were written without their sign, and read as something else.
    fn check_names(&mut self) -> Result<()> {
        let letters =
            |name: &str| name.chars().all(char::is_alphabetic).then(|| name.chars().count());
        let variables = self.scope.terms.iter().filter_map(|(term, _)| match &term.head {
            Head::Leaf(name) => Some(name),
            Head::Operator(_) | Head::Call(_) => None,
        });
        let lengths: Vec<_> = variables
            .chain(self.scope.definitions.keys())
            .filter_map(|name| letters(name))
            .collect();
        let is_algebra = self.scope.is_algebra
            || lengths.contains(&1)
            || lengths.iter().all(|&length| length == 2);
        let mut doubts = Vec::new();
        for (term, span) in self.scope.terms.iter() {
            match &term.head {
                Head::Call(name)
                    if self.scope.definitions.contains_key(name)
                        || self.scope.terms.variable(name).is_some() =>
                {
                    return ExpressionError::ValueCalled(short(name)).at(span);
                }
                Head::Call(name)
                    if letters(name) == Some(1)
                        && term.operands.len() == 1
                        && !functions::is_function_letter(name) =>
                {
                    doubts.push((span, ExpressionWarning::Call(short(name))));
                }
                Head::Call(name) if term.operands.len() == 1 => {
                    let product = functions::unwritten_product(name);
                    let names = product.map(|product| [short(name), short(&product)]);
                    doubts.extend(names.map(|names| (span, ExpressionWarning::OneName(names))));
                }
                Head::Leaf(name)
                    if is_algebra
                        && matches!(letters(name), Some(2 | 3))
                        && !is_among(name, SHORT_WORDS) =>
                {
                    let product = Vec::from_iter(name.chars().map(String::from)).join("*");
                    doubts.push((
                        span,
                        ExpressionWarning::OneName([name, &product].map(|it| short(it))),
                    ));
                }
                _ => {}
            }
        }
        for (span, doubt) in doubts {
            self.warn_once(span, doubt);
        }
        Ok(())
    }

    fn warn_of_unused_line(&mut self) {
        let mut is_needed = vec![false; self.scope.terms.len()];
        is_needed[self.star] = true;
        for term in (0..=self.star).rev() {
            for &operand in &self.scope.terms[term].operands {
                is_needed[operand] |= is_needed[term];
            }
        }
        let unused = self.first_lines.iter().filter(|(term, _)| !is_needed[**term]);
        let spans = unused.map(|(_, line)| line.span.clone());
        if let Some(span) = spans.clone().min_by_key(|span| span.start) {
            self.warn_once(span, ExpressionWarning::UnusedLines(spans.count()));
        }
    }
}

impl Target {
    /// Reads `t =` or `f(x, y) =`, if the line starts so.
    fn read(lexer: &mut Lexer) -> Option<Self> {
        let mut ahead = *lexer;
        let first = ahead.next().ok().filter(|token| token.kind == Kind::Name)?;
        let (mut name, mut last) = (first.text.to_owned(), first);
        let has_parameters = ahead.peek().ok()?.kind == Kind::Open(")");
        while has_parameters && last.kind != Kind::Close {
            let fits = |next: &Token| match last.kind {
                Kind::Name if last.start > first.start => next.text == "," || next.text == ")",
                Kind::Name => true,
                _ => next.kind == Kind::Name,
            };
            last = ahead.next().ok().filter(fits)?;
            name.push_str(last.text);
        }
        ahead.next().ok().filter(|token| token.kind == Kind::Equals)?;
        *lexer = ahead;
        let name = composed(&name).into_owned();
        Some(Self { name, span: first.start..last.end(), has_parameters })
    }
}

/// Whether another line follows.
fn skip_empty_lines(lexer: &mut Lexer) -> Result<bool> {
    loop {
        match lexer.peek()? {
            Token { kind: Kind::End, .. } => return Ok(false),
            token if token.ends_line() => drop(lexer.next()?),
            _ => return Ok(true),
        }
    }
}
