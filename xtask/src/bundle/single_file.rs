//! The template from which `graphe_levels::SingleFile` makes the whole game as one file.

use anyhow::{Context, Result};
use base64ct::{Base64, Encoding};

use super::site::Site;
use super::{font, minify};
use crate::workspace;

/// Adds the template, which is `page` with all that its first paint needs inside it. To the page,
/// `{{single_file}}` is the template.
pub fn add_template(site: &mut Site, page: &str) -> Result<()> {
    let asset = |name| workspace::read_text(&workspace::assets().join(name));
    let text = |name| str::from_utf8(site.contents(name));
    let data = |name| Base64::encode_string(site.contents(name));
    let font = format!("data:font/woff2;base64,{}", data("{{font}}"));
    let head = site
        .fill(&asset("single-file-head.html")?)
        .replace("{{icon_data}}", &data("icon.svg"))
        .replace("{{style_text}}", &text("{{style}}")?.replace(&site.fill("{{font}}"), &font))
        .replace("{{unpack_text}}", &minify::script(&asset("unpack.js")?)?)
        .replace("{{loader_text}}", text("{{loader}}")?)
        .replace("{{font_licence}}", text(font::LICENCE)?);
    let element = &page[page.find("<html").context("the page has no html element")?..];
    site.add_hashed("single_file", "single-file", "txt", element.replace("{{head}}", &head).into());
    Ok(())
}
