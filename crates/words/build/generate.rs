//! Writing the catalogues as Rust.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, ensure};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Catalogue, Message, Part};

/// The first catalogue is the English one.
///
/// Each message holds its own versions, so that a module has only the words that it says.
pub fn source(catalogues: &[Catalogue]) -> Result<String> {
    let english = catalogues.first().context("there is no catalogue")?;
    let mut source = format!("static CATALOGUES: [Catalogue; {}] = [", catalogues.len());
    for catalogue in catalogues {
        let tag = &catalogue.tag;
        let plurals = check(catalogue, english)
            .and_then(|()| plurals(tag))
            .with_context(|| format!("in catalogues/{tag}"))?;
        writeln!(source, "Catalogue {{ tag: {tag:?}, plurals: [{plurals}] }},")?;
    }
    source += "];\nimpl Locale {\n";
    for (index, Catalogue { tag, .. }) in catalogues.iter().enumerate() {
        let name = tag.to_uppercase().replace('-', "_");
        writeln!(source, "/// The language `{tag}`.\npub const {name}: Self = Self({index});")?;
    }
    for (id, message) in &english.messages {
        let versions: Vec<&[Part]> =
            catalogues.iter().map(|catalogue| &catalogue.messages[id].parts[..]).collect();
        source += &method(id, &variables(id, message)?, &versions);
    }
    Ok(source + "}\n")
}

/// A message's variables, in the order of its method's parameters.
fn variables<'a>(id: &str, message: &'a Message) -> Result<Vec<&'a str>> {
    let used = message.variables();
    let Some(declared) = &message.declared else {
        ensure!(used.len() < 2, "{id} needs a comment `# Variables: $first, $second`");
        return Ok(used.into_iter().collect());
    };
    let declared: Vec<&str> = declared.iter().map(String::as_str).collect();
    ensure!(used == declared.iter().copied().collect(), "{id} does not use the variables it lists");
    Ok(declared)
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

fn method(id: &str, variables: &[&str], versions: &[&[Part]]) -> String {
    let head = format!("/// The message `{id}`.\npub fn {}", id.replace('-', "_"));
    if variables.is_empty() {
        let texts = joined(versions, |parts| match parts {
            [Part::Text(text)] => format!("{text:?}"),
            _ => unreachable!("a message without variables is one text"),
        });
        return format!("{head}(self) -> &'static str {{ self.pick(&[{texts}]) }}\n");
    }
    let parameters = joined(variables, |name| format!("{name}: impl Into<Value<'a>>"));
    let patterns = joined(versions, |parts| pattern(parts, variables));
    let values = joined(variables, |name| format!("{name}.into()"));
    format!(
        "{head}<'a>(self, {parameters}) -> String {{ self.fill(&[{patterns}], &[{values}]) }}\n"
    )
}

fn joined<T>(items: &[T], write: impl Fn(&T) -> String) -> String {
    items.iter().map(write).collect::<Vec<_>>().join(", ")
}
