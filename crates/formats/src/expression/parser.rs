//! One expression, read with two stacks and no recursion.

use std::ops::Range;

use graphe_core::Located;
use graphe_levels::wording::short;

use super::lexer::{Kind, Lexer, Token, lowered};
use super::lines::Lines;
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
    },
}

struct Parser<'a, 'b> {
    lexer: &'b mut Lexer<'a>,
    lines: &'b mut Lines,
    pending: Vec<Pending<'a>>,
    operands: Vec<usize>,
    nesting: usize,
}

/// Reads to the end of the line, and gives the line's term and where its text ends.
pub fn parse(lexer: &mut Lexer, lines: &mut Lines) -> Result<(usize, usize)> {
    let mut parser = Parser { lexer, lines, pending: Vec::new(), operands: Vec::new(), nesting: 0 };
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
            let below = self.operands.len();
            let opening = match token.kind {
                Kind::Operator(Operator::Subtract) => {
                    Pending::Operator(Operator::Negate, token.span())
                }
                Kind::Open(_) => Pending::Bracket { open: token, function: None, below },
                Kind::Name if self.lexer.peek()?.kind == Kind::Open(")") => {
                    Pending::Bracket { open: self.lexer.next()?, function: Some(token), below }
                }
                Kind::Name | Kind::Number => {
                    self.operands.push(self.lines.term_named(token.text, token.span())?);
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

    /// Reads on until another operand is due, or else to the line's end, whose place it gives.
    fn after_operand(&mut self, mut last: Token<'a>) -> Result<Option<usize>> {
        loop {
            let token = self.lexer.peek()?;
            if matches!(token.kind, Kind::Name | Kind::Number | Kind::Open(_)) {
                return self.unwritten_product(last, token).map(|()| None);
            }
            self.lexer.next()?;
            match token.kind {
                Kind::Operator(operator) => {
                    return self.push(operator, token.span()).map(|()| None);
                }
                Kind::Raised => self.raise(token)?,
                Kind::Close => self.close(token)?,
                Kind::Equals => return ExpressionError::StrayEquals.at(token.span()),
                _ => return self.separate(last, token),
            }
            last = token;
        }
    }

    /// A comma or a line's end. In a call, a semicolon is a comma, as in French spreadsheets.
    fn separate(&mut self, last: Token, token: Token) -> Result<Option<usize>> {
        self.reduce(0)?;
        match (self.pending.last(), token.kind) {
            (
                Some(&Pending::Bracket { function: Some(_), below, .. }),
                Kind::Comma | Kind::Semicolon,
            ) => {
                if self.operands.len() - below == MOST_ARGUMENTS {
                    return ExpressionError::TooManyArguments(MOST_ARGUMENTS).at(token.span());
                }
                Ok(None)
            }
            (_, Kind::Comma) => {
                let is_decimal = last.kind == Kind::Number
                    && self.lexer.peek().is_ok_and(|next| next.kind == Kind::Number);
                let cause = match is_decimal {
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
        // As in `2 x 3`, `2x3` and `(a+b)x(c+d)`.
        let is_times = next.text.strip_prefix(['x', 'X']).is_some_and(|rest| match rest {
            "" => ahead
                .peek()
                .is_ok_and(|it| matches!(it.kind, Kind::Name | Kind::Number | Kind::Open(_))),
            _ => rest.bytes().all(|byte| byte.is_ascii_digit()),
        });
        if is_times {
            return ExpressionError::LetterX.at(next.span());
        }
        let is_apart = last.end() < next.start && next.kind == Kind::Name;
        if last.kind == Kind::Name || next.kind == Kind::Number || is_apart {
            let neighbours = [last.text, next.text].map(short);
            return ExpressionError::MissingOperator(neighbours).at(next.span());
        }
        let is_negation = |it: &&Pending| matches!(it, Pending::Operator(Operator::Negate, _));
        if let Some(Pending::Operator(Operator::Divide | Operator::Power, _)) =
            self.pending.iter().rev().find(|it| !is_negation(it))
        {
            return ExpressionError::UnclearProduct.at(next.span());
        }
        self.lines.is_algebra = true;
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
        self.operands.push(self.lines.terms.add(Term { head, operands }, span)?);
        Ok(())
    }

    fn raise(&mut self, token: Token) -> Result<()> {
        let Some((is_negative, exponent)) = lowered(token.text) else {
            return ExpressionError::UnknownSign(short(token.text)).at(token.span());
        };
        self.lines.is_algebra = true;
        self.operands.push(self.lines.term_named(&exponent, token.span())?);
        if is_negative {
            self.apply(Head::Operator(Operator::Negate), 1, token.span())?;
        }
        self.apply(Head::Operator(Operator::Power), 2, token.span())
    }

    fn close(&mut self, token: Token) -> Result<()> {
        self.reduce(0)?;
        let Some(Pending::Bracket { open, function, below }) = self.pending.pop() else {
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
