//! Reading one language's catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser;

pub struct Catalogue {
    /// The language's tag, such as `fr` or `pt-BR`.
    pub tag: String,
    pub messages: BTreeMap<String, Message>,
}

pub struct Message {
    pub parts: Vec<Part>,
    /// The order that its `Variables:` comment gives, if it has one.
    pub declared: Option<Vec<String>>,
}

pub enum Part {
    Text(String),
    Variable(String),
    /// A variable, and the variants that it chooses from by their keys, the default one last.
    Select(String, Vec<(String, Vec<Part>)>),
}

impl Catalogue {
    /// Reads every `.ftl` file in `folder`, whose name is the language's tag.
    pub fn read(folder: &Path) -> Result<Self> {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut catalogue = Self { tag, messages: BTreeMap::new() };
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                let added = catalogue.add(&fs::read_to_string(&path)?);
                added.with_context(|| format!("in {}", path.display()))?;
            }
        }
        Ok(catalogue)
    }

    fn add(&mut self, text: &str) -> Result<()> {
        let resource = parser::parse(text).map_err(|(_, errors)| {
            anyhow!("line {}: {}", text[..errors[0].pos.start].lines().count(), errors[0].kind)
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.with_context(|| format!("{id} has no text"))?;
            let parts = parts(pattern).with_context(|| format!("in {id}"))?;
            let comment = message.comment.map(|comment| comment.content).unwrap_or_default();
            let declared = comment
                .iter()
                .find_map(|line| line.strip_prefix("Variables: $"))
                .map(|names| names.trim().split(", $").map(str::to_owned).collect());
            let earlier = self.messages.insert(id.to_owned(), Message { parts, declared });
            ensure!(earlier.is_none(), "{id} stands twice");
        }
        Ok(())
    }
}

impl Message {
    /// The variables that it uses.
    pub fn variables(&self) -> BTreeSet<&str> {
        let (mut names, mut pending) = (BTreeSet::new(), Vec::from_iter(&self.parts));
        while let Some(part) = pending.pop() {
            if let Part::Variable(name) | Part::Select(name, _) = part {
                names.insert(name.as_str());
            }
            if let Part::Select(_, variants) = part {
                pending.extend(variants.iter().flat_map(|(_, parts)| parts));
            }
        }
        names
    }
}

fn parts(pattern: Pattern<&str>) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for element in pattern.elements {
        let part = match element {
            PatternElement::TextElement { value } => Part::Text(value.to_owned()),
            PatternElement::Placeable { expression } => placeable(expression)?,
        };
        match (parts.last_mut(), part) {
            (Some(Part::Text(before)), Part::Text(text)) => before.push_str(&text),
            (_, part) => parts.push(part),
        }
    }
    Ok(parts)
}

fn placeable(expression: Expression<&str>) -> Result<Part> {
    Ok(match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Part::Variable(id.name.to_owned())
        }
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned())
        }
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            mut variants,
        } => {
            variants.sort_by_key(|variant| variant.default);
            let variants = variants.into_iter().map(|variant| {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                Ok((key.to_owned(), parts(variant.value)?))
            });
            Part::Select(id.name.to_owned(), variants.collect::<Result<_>>()?)
        }
        _ => bail!("only text, variables and selectors on variables are read"),
    })
}
