//! A cell, and the number that it may hold.

use std::borrow::Cow;
use std::ops::Range;

use crate::items::is_torn;
use crate::names::{number, plain_number};

/// A larger exponent makes no node's number.
const LARGEST_EXPONENT: usize = 40;

#[derive(Debug, Clone, Default)]
pub struct Cell<'a> {
    /// Without its quotes, or the blanks around it.
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    pub is_quoted: bool,
}

impl Cell<'_> {
    /// The digits of a whole number, however a program has dressed it: `07`, `7.0`, `7,00`, `7e+00`.
    pub fn whole(&self) -> Option<Cow<'_, str>> {
        if plain_number(&self.text).is_some() {
            return Some(Cow::Borrowed(&self.text));
        }
        if let Some((digits, decimals, exponent)) = self.scientific() {
            let (moved, left) = decimals.split_at(exponent.min(decimals.len()));
            let digits = format!("{digits}{moved:0<exponent$}");
            return is_zero(left).then(|| without_padding(&digits).to_owned().into());
        }
        let text = self.text.trim_start_matches(['\'', '+']);
        let (digits, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // `1,000` may be a thousand, and `1,0` a pair.
        let is_round = is_zero(decimals)
            && decimals.len() != 3
            && !(decimals.len() == 1 && text.contains(','));
        number(digits).filter(|_| is_round).map(|_| without_padding(digits).into())
    }

    /// The value of a whole number.
    pub fn value(&self) -> Option<usize> {
        number(&self.whole()?)
    }

    /// The digits, the decimals and the exponent of `1.5e+03`. `2E3` is more likely a room.
    fn scientific(&self) -> Option<(&str, &str, usize)> {
        let (mantissa, exponent) = self.text.split_once(['e', 'E'])?;
        let (digits, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let exponent = exponent.strip_prefix('+').or((!decimals.is_empty()).then_some(exponent))?;
        let are_digits = number(digits).is_some() && decimals.bytes().all(|it| it.is_ascii_digit());
        let exponent = number(exponent).filter(|&it| are_digits && it <= LARGEST_EXPONENT)?;
        Some((digits, decimals, exponent))
    }

    /// Whether it is a long number cut short, as in a spreadsheet's `2.02401E+11`.
    pub fn is_rounded(&self) -> bool {
        self.scientific().is_some_and(|(_, decimals, exponent)| {
            !decimals.is_empty() && exponent > decimals.len().max(6)
        })
    }

    /// The two numbers in it, if it is a whole edge such as `1 2` or `(1, 2)`.
    pub fn pair(&self) -> Option<[&str; 2]> {
        let mut parts =
            self.text.split([' ', '\t', ',', ';', '(', ')']).filter(|it| !it.is_empty());
        let mut next = || parts.next().filter(|part| number(part).is_some());
        Some([next()?, next()?]).filter(|_| parts.next().is_none())
    }

    /// Whether the wrong separator seems to have cut it out of quotes or brackets.
    pub fn is_torn(&self) -> bool {
        !self.is_quoted && is_torn(&self.text)
    }

    /// Whether it is any kind of number.
    pub fn is_number(&self) -> bool {
        let text = self.text.trim_start_matches(['\'', '+', '-', '−']);
        let is_digits = |part: &str| !part.is_empty() && part.chars().all(is_digit);
        let (text, exponent) = text.split_once(['+', '-']).unwrap_or((text, ""));
        let mantissa = text.strip_suffix(['e', 'E']).filter(|_| is_digits(exponent));
        let text = if exponent.is_empty() { text } else { mantissa.unwrap_or_default() };
        text.splitn(2, ['.', ',']).all(is_digits) || self.whole().is_some()
    }

    /// Its text without the apostrophe that keeps a spreadsheet from taking it for a formula.
    pub fn name(&self) -> &str {
        self.text.strip_prefix('\'').filter(|name| needs_apostrophe(name)).unwrap_or(&self.text)
    }
}

/// Whether `name` starts as a formula does, or as one that already has its apostrophe.
pub fn needs_apostrophe(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// Full-width digits too, which East Asian keyboards type.
fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

fn is_zero(digits: &str) -> bool {
    digits.bytes().all(|digit| digit == b'0')
}

fn without_padding(digits: &str) -> &str {
    &digits[digits.bytes().take(digits.len() - 1).take_while(|&digit| digit == b'0').count()..]
}
