//! Messages that take variables.

/// What a variable stands for.
#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    /// A number, which selects a variant by itself or by its plural category.
    Number(u64),
    /// A text, which selects the variant that has it as a key.
    Text(&'a str),
}

impl From<u64> for Value<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Value<'_> {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value<'_> {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Value<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

pub enum Part {
    Text(&'static str),
    /// A value, by its index.
    Variable(usize),
    /// A value's index, and the variants that it chooses from by their keys, the default one last.
    Select(usize, &'static [(&'static str, &'static [Part])]),
}

/// Unicode's plural categories.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a language uses only some of them")]
pub enum Plural {
    Zero,
    One,
    Two,
    Few,
    Many,
    Other,
}

/// The category of each number below 200. From 100 on, the last two digits decide.
pub type Plurals = [Plural; 200];

impl Value<'_> {
    fn text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.to_owned(),
        }
    }

    fn category(self, plurals: &Plurals) -> Option<&'static str> {
        let Self::Number(number) = self else { return None };
        let index = if number < 100 { number } else { 100 + number % 100 };
        Some(["zero", "one", "two", "few", "many", "other"][plurals[index as usize] as usize])
    }
}

pub fn write(parts: &[Part], values: &[Value<'_>], plurals: &Plurals, out: &mut String) {
    for part in parts {
        match *part {
            Part::Text(text) => out.push_str(text),
            Part::Variable(index) => out.push_str(&values[index].text()),
            Part::Select(index, variants) => {
                let keyed = |key: &str| variants.iter().find(|(known, _)| *known == key);
                let chosen = keyed(&values[index].text())
                    .or_else(|| keyed(values[index].category(plurals)?))
                    .or(variants.last());
                write(chosen.map_or(&[], |(_, parts)| parts), values, plurals, out);
            }
        }
    }
}
