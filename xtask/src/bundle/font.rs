//! The display font, and its licence, from their npm package.

use anyhow::Result;

use super::site::Site;
use crate::{npm, workspace};

pub const PACKAGE: &str = "@fontsource/bree-serif";
pub const LICENCE: &str = "licence-of-the-font.txt";
const FONT: &str = "files/bree-serif-latin-400-normal.woff2";

/// Adds both files. To the style sheets, `{{font}}` is the font.
pub fn add(site: &mut Site) -> Result<()> {
    npm::install()?;
    let folder = workspace::root().join("node_modules").join(PACKAGE);
    site.add_hashed("font", "font", "woff2", workspace::read(&folder.join(FONT))?);
    site.add(LICENCE, workspace::read(&folder.join("LICENSE"))?);
    Ok(())
}
