//! A record of what a site was built from and of what was written.
//!
//! Comparing records, not rebuilding, tells a stale site whatever compiler is at hand.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};

use super::digest;
use crate::workspace::Files;

/// Hidden, so that it is neither embedded nor served.
const FILE_NAME: &str = ".stamp";

/// Digests by name.
pub struct Stamp(BTreeMap<String, String>);

impl Stamp {
    pub fn new(mut sources: BTreeMap<String, String>, outputs: &Files) -> Self {
        sources.extend(outputs.iter().map(|(name, contents)| (output_key(name), digest(contents))));
        Self(sources)
    }

    /// The stamp of the site in `folder`, if there is one.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let text = match fs::read_to_string(folder.join(FILE_NAME)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            text => {
                text.with_context(|| format!("cannot read the site in {}", folder.display()))?
            }
        };
        let entries = text.lines().filter_map(|line| line.split_once(' '));
        Ok(Some(Self(entries.map(|(digest, name)| (name.into(), digest.into())).collect())))
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let lines = self.0.iter().map(|(name, digest)| format!("{digest} {name}\n"));
        Ok(fs::write(folder.join(FILE_NAME), lines.collect::<String>())?)
    }

    /// Whether the bundler wrote this file.
    pub fn lists_output(&self, name: &str) -> bool {
        self.0.contains_key(&output_key(name))
    }

    /// The names of all that was added, removed or edited.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> Vec<&'a str> {
        let names: BTreeSet<_> = self.0.keys().chain(earlier.0.keys()).collect();
        let changed = names.into_iter().filter(|&name| self.0.get(name) != earlier.0.get(name));
        changed.map(String::as_str).collect()
    }
}

fn output_key(name: &str) -> String {
    format!("site/{name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamp(source: &str, output: &str) -> Stamp {
        let sources = BTreeMap::from([("a b.rs".to_owned(), digest(source.as_bytes()))]);
        Stamp::new(sources, &Files::from([(output.to_owned(), Vec::new())]))
    }

    #[test]
    fn edits_additions_and_removals_are_all_changes() {
        let folder = tempfile::tempdir().unwrap();
        stamp("old", "x").write(folder.path()).unwrap();
        let recorded = Stamp::read(folder.path()).unwrap().unwrap();
        assert!(stamp("old", "x").changes_since(&recorded).is_empty());
        assert_eq!(stamp("new", "y").changes_since(&recorded), ["a b.rs", "site/x", "site/y"]);
    }
}
