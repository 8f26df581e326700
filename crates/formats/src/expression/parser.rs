//! One expression, read with two stacks and no recursion.

use std::ops::Range;

use graphe_core::Located;
use graphe_levels::wording::short;

use super::functions;
use super::lexer::{Kind, Lexer, Token, lowered};
use super::scope::Scope;
use super::terms::{Head, Operator, Term};
use crate::error::ExpressionError;
use crate::error::{ImportError, Result};
use crate::names::composed;

/// How many brackets and signs of negation may be open at once.
const MOST_NESTING: usize = 256;
const MOST_ARGUMENTS: usize = 32;

/// What waits for the operands that follow it.
enum Pending<'a> {
    Operator(Operator, Range<usize>),
    /// `below` operands were on the stack when it opened.
    Bracket {
        open: Token<'a>,
        function: Option<Token<'a>>,
        below: usize,
        commas: Commas,
    },
}

/// What has separated the arguments of a call so far.
#[derive(Clone, Default)]
struct Commas {
    /// The first comma that stands right between two digits.
    between_digits: Option<Range<usize>>,
    /// Whether there is a separator of any other sort.
    has_other: bool,
}

struct Parser<'a, 'b> {
    lexer: &'b mut Lexer<'a>,
    scope: &'b mut Scope,
    pending: Vec<Pending<'a>>,
    operands: Vec<usize>,
    nesting: usize,
    /// Where the line starts, unless that is with a name and `=`.
    untitled_start: Option<usize>,
}

/// Reads to the end of the line, and gives the line's term and where its text ends. The lexer has
/// passed the line's name and `=` if it `is_named`.
pub fn parse(lexer: &mut Lexer, scope: &mut Scope, is_named: bool) -> Result<(usize, usize)> {
    let untitled_start = (!is_named).then_some(lexer.peek()?.start);
    let (pending, operands) = (Vec::new(), Vec::new());
    let mut parser = Parser { lexer, scope, pending, operands, nesting: 0, untitled_start };
    loop {
        let last = parser.operand()?;
        if let Some(end) = parser.after_operand(last)? {
            return Ok((parser.operands[0], end));
        }
    }
}

impl<'a> Parser<'a, '_> {
    /// Reads what opens before an operand, then its number or its name.
    fn operand(&mut self) -> Result<Token<'a>> {
        loop {
            let token = self.lexer.next()?;
            let (below, commas) = (self.operands.len(), Commas::default());
            let opening = match token.kind {
                Kind::Operator(Operator::Subtract) => {
                    Pending::Operator(Operator::Negate, token.span())
                }
                Kind::Open(_) => Pending::Bracket { open: token, function: None, below, commas },
                Kind::Name if token.text != "π" && self.lexer.peek()?.kind == Kind::Open(")") => {
                    Pending::Bracket {
                        open: self.lexer.next()?,
                        function: Some(token),
                        below,
                        commas,
                    }
                }
                Kind::Name | Kind::Number => {
                    self.refuse_function_as_value(token)?;
                    self.operands.push(self.scope.term_named(token.text, token.span())?);
                    return Ok(token);
                }
                _ if token.ends_line() => {
                    return ExpressionError::MissingOperand.at(token.start..token.start);
                }
                _ => return ExpressionError::MissingOperand.at(token.span()),
            };
            self.nesting += 1;
            if self.nesting > MOST_NESTING {
                return Err(Located::new(token.span(), ImportError::TooDeep(MOST_NESTING)));
            }
            self.pending.push(opening);
        }
    }

    /// Refuses `sin²(x)`, `f^2(x)` and `sinx`, which would make a variable of the function.
    fn refuse_function_as_value(&self, name: Token) -> Result<()> {
        if name.kind != Kind::Name
            || !self.scope.is_typed
            || self.scope.definitions.contains_key(name.text)
        {
            return Ok(());
        }
        if let Some(call) = functions::unbracketed_call(name.text) {
            return ExpressionError::MissingBrackets(short(&call)).at(name.span());
        }
        let mut ahead = *self.lexer;
        let mut exponent = ahead.scan();
        if exponent.kind == Kind::Operator(Operator::Power) {
            exponent = ahead.scan();
            if exponent.kind == Kind::Operator(Operator::Subtract) {
                exponent = ahead.scan();
            }
        } else if exponent.kind != Kind::Raised {
            return Ok(());
        }
        let is_short = exponent.kind != Kind::Name || exponent.text.chars().count() == 1;
        let argument = ahead.scan();
        let may_be_function =
            functions::is_function_letter(name.text) || name.text.chars().count() > 2;
        let is_call = functions::is_known(name.text) && argument.starts_operand()
            || may_be_function && argument.kind == Kind::Open(")");
        if exponent.ends_operand() && is_short && is_call {
            return ExpressionError::RaisedFunction(short(name.text))
                .at(name.start..exponent.end());
        }
        Ok(())
    }

    /// Reads on until another operand is due, or else to the line's end, whose place it gives.
    fn after_operand(&mut self, mut last: Token<'a>) -> Result<Option<usize>> {
        loop {
            let token = self.lexer.peek()?;
            if token.starts_operand() {
                return self.unwritten_product(last, token).map(|()| None);
            }
            self.lexer.next()?;
            match token.kind {
                Kind::Operator(operator) => {
                    return self.push(operator, token.span()).map(|()| None);
                }
                Kind::Colon => return self.divide_by_colon(last, token).map(|()| None),
                Kind::Raised => self.raise(token)?,
                Kind::Close => self.close(token)?,
                Kind::Equals => return ExpressionError::StrayEquals.at(token.span()),
                _ => return self.separate(last, token),
            }
            last = token;
        }
    }

    /// `12 : 4` is a division, but `Area: a*b` has a title and `A1:A3` is a range.
    fn divide_by_colon(&mut self, last: Token, colon: Token) -> Result<()> {
        let is_tight = last.touches(&colon);
        let is_word = last.kind == Kind::Name
            && (last.text.chars().count() > 1 || !last.text.chars().all(char::is_lowercase));
        let is_first = self.untitled_start == Some(last.start);
        if is_tight != colon.touches(&self.lexer.peek()?) || is_word && (is_tight || is_first) {
            return ExpressionError::UnclearColon.at(colon.span());
        }
        self.push(Operator::Divide, colon.span())
    }

    /// A comma or a line's end. In a call, a semicolon is a comma, as in French spreadsheets.
    fn separate(&mut self, last: Token, token: Token) -> Result<Option<usize>> {
        self.reduce(0)?;
        let next = { *self.lexer }.scan();
        let is_between_numbers = [last.kind, next.kind] == [Kind::Number; 2];
        match (self.pending.last_mut(), token.kind) {
            (
                Some(Pending::Bracket { function: Some(function), below, commas, .. }),
                Kind::Comma | Kind::Semicolon,
            ) => {
                if self.operands.len() - *below == MOST_ARGUMENTS {
                    return ExpressionError::TooManyArguments(MOST_ARGUMENTS).at(token.span());
                }
                let is_tight =
                    token.kind == Kind::Comma && last.touches(&token) && token.touches(&next);
                if is_tight && is_between_numbers && self.scope.is_typed {
                    commas.between_digits.get_or_insert(token.span());
                } else {
                    commas.has_other = true;
                }
                // `max(2,5)` has two arguments, but `max(2,5; x)` and `sqrt(2,25)` have a decimal.
                let is_clear =
                    functions::takes_several_arguments(function.text) && !commas.has_other;
                match commas.between_digits.clone() {
                    Some(comma) if !is_clear => ExpressionError::UnclearComma.at(comma),
                    _ => Ok(None),
                }
            }
            (_, Kind::Comma) => {
                let cause = match is_between_numbers {
                    true => ExpressionError::DecimalComma,
                    false => ExpressionError::StrayComma,
                };
                cause.at(token.span())
            }
            (Some(Pending::Bracket { open, .. }), _) => Err(unclosed(open)),
            _ => Ok(Some(last.end())),
        }
    }

    /// `2x`, `2(a+b)` and `(a+b)(a-b)` are products. Other neighbours could mean several things.
    fn unwritten_product(&mut self, last: Token, next: Token) -> Result<()> {
        let mut ahead = *self.lexer;
        ahead.next()?;
        // As in `2 x 3`, `2x3x4` and `(a+b)x(c+d)`.
        let is_times = next.text.strip_prefix(['x', 'X']).is_some_and(|rest| match rest {
            "" => ahead.scan().starts_operand(),
            _ => rest.starts_with(|first: char| first.is_ascii_digit()),
        });
        if is_times {
            return ExpressionError::LetterX.at(next.span());
        }
        let is_apart = !last.touches(&next) && next.kind == Kind::Name;
        let is_after_name = last.kind == Kind::Name && ![last.text, next.text].contains(&"π");
        // `1_000` and `0b101` are one number to a programmer.
        let is_number = next.text.starts_with('_') || last.text == "0" && next.kind == Kind::Name;
        if is_after_name || next.kind == Kind::Number || is_apart || is_number {
            let neighbours = [last.text, next.text].map(short);
            return ExpressionError::MissingOperator(neighbours).at(next.span());
        }
        let is_negation = |it: &&Pending| matches!(it, Pending::Operator(Operator::Negate, _));
        if let Some(Pending::Operator(Operator::Divide | Operator::Power, _)) =
            self.pending.iter().rev().find(|it| !is_negation(it))
        {
            return ExpressionError::UnclearProduct.at(next.span());
        }
        self.scope.is_algebra = true;
        self.push(Operator::Multiply, next.start..next.start)
    }

    fn push(&mut self, operator: Operator, span: Range<usize>) -> Result<()> {
        // Powers group to the right, so one that waits is not yet due.
        self.reduce(operator.rank() + u8::from(operator == Operator::Power))?;
        self.pending.push(Pending::Operator(operator, span));
        Ok(())
    }

    /// Applies the waiting operators that bind at least as tightly as `rank`, so that equal ones
    /// group to the left.
    fn reduce(&mut self, rank: u8) -> Result<()> {
        let is_due = |it: &mut Pending| matches!(it, Pending::Operator(it, _) if it.rank() >= rank);
        while let Some(Pending::Operator(operator, span)) = self.pending.pop_if(is_due) {
            let is_unary = operator == Operator::Negate;
            self.nesting -= usize::from(is_unary);
            self.apply(Head::Operator(operator), if is_unary { 1 } else { 2 }, span)?;
        }
        Ok(())
    }

    fn apply(&mut self, head: Head, count: usize, span: Range<usize>) -> Result<()> {
        let operands = self.operands.split_off(self.operands.len() - count);
        self.operands.push(self.scope.terms.add(Term { head, operands }, span)?);
        Ok(())
    }

    fn raise(&mut self, token: Token) -> Result<()> {
        let Some((is_negative, exponent)) = lowered(token.text) else {
            return ExpressionError::LongExponent.at(token.span());
        };
        self.scope.is_algebra = true;
        self.operands.push(self.scope.term_named(&exponent, token.span())?);
        if is_negative {
            self.apply(Head::Operator(Operator::Negate), 1, token.span())?;
        }
        self.apply(Head::Operator(Operator::Power), 2, token.span())
    }

    fn close(&mut self, token: Token) -> Result<()> {
        self.reduce(0)?;
        let Some(Pending::Bracket { open, function, below, .. }) = self.pending.pop() else {
            return ExpressionError::Unopened.at(token.span());
        };
        if !matches!(open.kind, Kind::Open(closer) if closer == token.text) {
            return Err(unclosed(&open));
        }
        self.nesting -= 1;
        let Some(function) = function else { return Ok(()) };
        let head = Head::Call(composed(function.text).into_owned());
        self.apply(head, self.operands.len() - below, function.span())
    }
}

fn unclosed(open: &Token) -> Located<ImportError> {
    let closer = if let Kind::Open(closer) = open.kind { closer } else { ")" };
    Located::new(open.span(), ImportError::Unclosed(closer))
}
