//! Compiles `catalogues/*.ftl` to tables, and to one method of `Locale` for each message.

mod catalogue;
mod generate;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::catalogue::Catalogue;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=catalogues");
    let mut catalogues = Vec::new();
    for entry in fs::read_dir("catalogues")? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let catalogue = Catalogue::parse(tag, &fs::read_to_string(&path)?);
            catalogues.push(catalogue.with_context(|| format!("in {}", path.display()))?);
        }
    }
    // English comes first: the others are checked against it.
    catalogues.sort_by_key(|catalogue| (catalogue.tag != "en", catalogue.tag.clone()));
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("catalogues.rs"), generate::source(&catalogues)?)?)
}
