//! Turning the page's sources into a static site.

mod font;
mod minify;
mod single_file;
mod site;
mod sources;
mod stamp;
mod wasm;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::site::{NOT_FOUND, SERVICE_WORKER, Site};
pub use self::sources::Sources;
use self::stamp::Stamp;
use crate::workspace::{self, Files};

/// The crates that become WebAssembly modules, and the stems of their files' names. To the page
/// and the scripts, `{{STEM_wasm}}` is a module and `{{STEM_js}}` its glue.
pub const MODULES: [(&str, &str); 2] = [("graphe-web", "page"), ("graphe-worker", "engines")];

/// Every script: `NAME.js` among the assets, `{{NAME}}` to `index.html` and to later scripts.
const SCRIPTS: &[&str] = &["loader", "worker"];

/// How the site is built.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As small as can be.
    Published,
    /// As soon as can be, with the functions' names.
    Dev,
}

impl Profile {
    /// Where the site goes unless told otherwise.
    pub fn default_folder(self) -> PathBuf {
        match self {
            Self::Published => workspace::root().join("crates/cli/site"),
            Self::Dev => workspace::target().join("site"),
        }
    }

    fn cargo_name(self) -> &'static str {
        match self {
            Self::Published => "web",
            Self::Dev => "web-dev",
        }
    }
}

/// Builds the site in memory.
pub fn build(profile: Profile) -> Result<Files> {
    let assets = workspace::assets();
    let read_text = |name: &str| workspace::read_text(&assets.join(name));
    let mut site = Site::new(workspace::read_folder(&assets.join("static"))?);
    for (package, stem) in MODULES {
        let module = wasm::build(package, profile)?;
        site.add_hashed(&format!("{stem}_js"), stem, "js", module.glue.into());
        site.add_hashed(&format!("{stem}_wasm"), stem, "wasm", module.wasm);
    }
    font::add(&mut site)?;
    let style = minify::style(&site.fill(&style_sheet(&assets.join("style"))?))?;
    site.add_hashed("style", "style", "css", style.into());
    for name in SCRIPTS {
        let script = minify::script(&site.fill(&read_text(&format!("{name}.js"))?))?;
        site.add_hashed(name, name, "js", script.into());
    }
    let page = words::fill(&read_text("index.html")?);
    single_file::add_template(&mut site, &page)?;
    site.add(NOT_FOUND, words::fill(&read_text(NOT_FOUND)?).into());
    let page = page.replace("{{head}}", &read_text("site-head.html")?);
    site.finish(&page, &read_text(SERVICE_WORKER)?)
}

/// Builds the site into `folder`, in place of the one that was there.
pub fn write(profile: Profile, folder: &Path) -> Result<()> {
    // Read first: a source that is edited during the build must leave the site stale.
    let sources = Sources::find()?.digests(profile)?;
    let files = build(profile)?;
    if let Some(previous) = Stamp::read(folder)? {
        for name in workspace::read_folder(folder)?.keys() {
            if previous.lists_output(name) && !files.contains_key(name) {
                fs::remove_file(folder.join(name))?;
            }
        }
    }
    for (name, contents) in &files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Stamp::new(sources, &files).write(folder)?;
    eprintln!("Wrote {} files to {}", files.len(), folder.display());
    Ok(())
}

/// Fails unless `folder` holds what the bundler wrote, from the sources as they now are.
pub fn check(profile: Profile, folder: &Path) -> Result<()> {
    let recorded = Stamp::read(folder)?;
    let recorded = recorded
        .with_context(|| format!("{} holds no site: run `cargo xtask bundle`", folder.display()))?;
    let present = Stamp::new(Sources::find()?.digests(profile)?, &workspace::read_folder(folder)?);
    let changes = present.changes_since(&recorded);
    ensure!(
        changes.is_empty(),
        "the site is stale: run `cargo xtask bundle`. Changed since it was built:\n  {}",
        changes.join("\n  ")
    );
    eprintln!("The site matches its sources");
    Ok(())
}

fn style_sheet(folder: &Path) -> Result<String> {
    let mut sheet = String::new();
    for (name, contents) in workspace::read_folder(folder)? {
        if name.ends_with(".css") {
            sheet += str::from_utf8(&contents).context(name)?;
        }
    }
    Ok(sheet)
}

fn digest(contents: &[u8]) -> String {
    sha1_smol::Sha1::from(contents).digest().to_string()
}
