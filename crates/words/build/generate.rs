//! Writing the catalogues as Rust.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, ensure};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Catalogue, Message, Part};

/// A message's id, and its variables in the order of its method's parameters.
type Signature<'a> = (&'a str, Vec<&'a str>);

/// The first catalogue is the English one.
pub fn source(catalogues: &[Catalogue]) -> Result<String> {
    let english = catalogues.first().context("there is no catalogue")?;
    let signatures = english.messages.iter().map(|(id, message)| signature(id, message));
    let (plain, patterns): (Vec<_>, Vec<_>) = (signatures.collect::<Result<Vec<_>>>()?)
        .into_iter()
        .partition(|(_, variables)| variables.is_empty());
    let mut source = format!("static CATALOGUES: [Catalogue; {}] = [", catalogues.len());
    for catalogue in catalogues {
        source += &check(catalogue, english)
            .and_then(|()| table(catalogue, &plain, &patterns))
            .with_context(|| format!("in {}.ftl", catalogue.tag))?;
    }
    source += "];\nimpl Locale {\n";
    for (index, (id, _)) in plain.iter().enumerate() {
        let body = format!("self.catalogue().texts[{index}]");
        writeln!(source, "{}(self) -> &'static str {{ {body} }}", method(id))?;
    }
    for (index, (id, variables)) in patterns.iter().enumerate() {
        let parameters = joined(variables, |name| format!("{name}: impl Into<Value<'a>>"));
        let body = format!(
            "self.fill({index}, &[{}])",
            joined(variables, |name| format!("{name}.into()"))
        );
        writeln!(source, "{}<'a>(self, {parameters}) -> String {{ {body} }}", method(id))?;
    }
    Ok(source + "}\n")
}

fn signature<'a>(id: &'a str, message: &'a Message) -> Result<Signature<'a>> {
    let used = message.variables();
    let Some(declared) = &message.declared else {
        ensure!(used.len() < 2, "{id} needs a comment `# Variables: $first, $second`");
        return Ok((id, used.into_iter().collect()));
    };
    let declared: Vec<&str> = declared.iter().map(String::as_str).collect();
    ensure!(used == declared.iter().copied().collect(), "{id} does not use the variables it lists");
    Ok((id, declared))
}

/// Fails unless `catalogue` has exactly the messages of `english`, with the same variables.
fn check(catalogue: &Catalogue, english: &Catalogue) -> Result<()> {
    for (id, original) in &english.messages {
        let message = catalogue.messages.get(id).with_context(|| format!("{id} is missing"))?;
        let expected = original.variables();
        ensure!(message.variables() == expected, "{id} must use the variables {expected:?}");
    }
    for id in catalogue.messages.keys() {
        ensure!(english.messages.contains_key(id), "{id} is not in the English catalogue");
    }
    Ok(())
}

fn table(catalogue: &Catalogue, plain: &[Signature], patterns: &[Signature]) -> Result<String> {
    let parts_of = |id: &str| &catalogue.messages[id].parts[..];
    let texts = joined(plain, |(id, _)| match parts_of(id) {
        [Part::Text(text)] => format!("{text:?}"),
        _ => unreachable!("a message without variables is one text"),
    });
    let patterns = joined(patterns, |(id, variables)| pattern(parts_of(id), variables));
    let (tag, plurals) = (&catalogue.tag, plurals(&catalogue.tag)?);
    Ok(format!(
        "Catalogue {{ tag: {tag:?}, plurals: [{plurals}], texts: &[{texts}], patterns: &[{patterns}] }},\n"
    ))
}

fn pattern(parts: &[Part], variables: &[&str]) -> String {
    let index = |name: &str| variables.iter().position(|known| *known == name).expect("checked");
    let parts = joined(parts, |part| match part {
        Part::Text(text) => format!("Part::Text({text:?})"),
        Part::Variable(name) => format!("Part::Variable({})", index(name)),
        Part::Select(name, variants) => {
            let variant = |(key, parts): &(String, Vec<Part>)| {
                format!("({key:?}, {})", pattern(parts, variables))
            };
            format!("Part::Select({}, &[{}])", index(name), joined(variants, variant))
        }
    });
    format!("&[{parts}]")
}

/// The plural category of each number below 200, by Unicode's rules for the language.
fn plurals(tag: &str) -> Result<String> {
    let language = LanguageIdentifier::from_parts(
        tag.parse::<LanguageIdentifier>()?.language,
        None,
        None,
        &[],
    );
    let rules =
        PluralRules::create(language, PluralRuleType::CARDINAL).map_err(|why| anyhow!(why))?;
    let categories = (0..200).map(|number| rules.select(number).map_err(|why| anyhow!(why)));
    Ok(joined(&categories.collect::<Result<Vec<_>>>()?, |category| {
        let name = format!("{category:?}");
        format!("Plural::{}{}", &name[..1], name[1..].to_lowercase())
    }))
}

fn method(id: &str) -> String {
    format!("/// The message `{id}`.\npub fn {}", id.replace('-', "_"))
}

fn joined<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(", ")
}
