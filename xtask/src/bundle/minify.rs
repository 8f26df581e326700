//! Minifying scripts and style sheets, with esbuild.

use std::io::{Seek, Write};

use anyhow::Result;

use crate::{npm, process};

/// Old enough that a browser which cannot run the games still runs the loader, which tells it so.
const SCRIPT_TARGET: &str = "--target=es2017";

/// The oldest browsers that run the games.
const STYLE_TARGET: &str = "--target=chrome111,firefox114,safari15.4";

pub fn script(source: &str) -> Result<String> {
    esbuild(source, &["--loader=js", SCRIPT_TARGET, "--supported:dynamic-import=true"])
}

pub fn style(source: &str) -> Result<String> {
    esbuild(source, &["--loader=css", STYLE_TARGET])
}

fn esbuild(source: &str, options: &[&str]) -> Result<String> {
    let mut input = tempfile::tempfile()?;
    input.write_all(source.as_bytes())?;
    input.rewind()?;
    let mut esbuild = npm::tool("esbuild")?;
    process::read(esbuild.args(["--minify", "--charset=utf8"]).args(options).stdin(input))
}
