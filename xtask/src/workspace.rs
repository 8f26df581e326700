//! Where things are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Contents by relative path, written with `/`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Cargo's build folder.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The page's HTML, styles, scripts and icons.
pub fn assets() -> PathBuf {
    root().join("crates/web/assets")
}

/// Every file at or under `path`, in order, but for hidden files and editors' backups.
pub fn list(path: &Path) -> Result<Vec<PathBuf>> {
    let is_litter = |name: &str| name.starts_with('.') || name.ends_with('~');
    let walk = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !is_litter(&entry.file_name().to_string_lossy())
    });
    let mut files = Vec::new();
    for entry in walk {
        let entry = entry?;
        if entry.path().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The contents of the files that [`list`] finds in `folder`.
pub fn read_folder(folder: &Path) -> Result<Files> {
    list(folder)?.iter().map(|path| Ok((relative(path, folder)?, read(path)?))).collect()
}

/// The contents of a file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The contents of a text file.
pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// When a file was last written, if it exists.
pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

/// `path` as seen from `folder`, written the same way on every system.
pub fn relative(path: &Path, folder: &Path) -> Result<String> {
    let parts: Vec<_> =
        path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
    Ok(parts.join("/"))
}
