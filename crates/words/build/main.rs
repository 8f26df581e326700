//! Compiles the catalogues to tables, and to one method of `Locale` for each message.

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
        if path.is_dir() {
            catalogues.push(Catalogue::read(&path)?);
        }
    }
    // English comes first: the others are checked against it.
    catalogues.sort_by_key(|catalogue| (catalogue.tag != "en", catalogue.tag.clone()));
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("catalogues.rs"), generate::source(&catalogues)?)?)
}
