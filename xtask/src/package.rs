//! The crates as they would be published.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::process::{command, run};
use crate::workspace;

/// Each crate that `graphe` is made of, its folder, and the folder of data that it embeds, if any.
const PUBLISHED: [(&str, &str, Option<&str>); 10] = [
    ("graphe-words", "words", Some("catalogues")),
    ("graphe-core", "core", None),
    ("graphe-pebble", "pebble", None),
    ("graphe-untangle", "untangle", None),
    ("graphe-levels", "levels", Some("campaigns")),
    ("graphe-formats", "formats", None),
    ("graphe-records", "records", None),
    ("graphe-live", "live", None),
    ("graphe-server", "server", None),
    ("graphe", "cli", Some("site")),
];

/// The files that go with a crate wherever it is published.
pub const NOTICES: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];

/// Fails unless the packages are complete, and compile with nothing else of the workspace.
///
/// Cargo's own verification builds each in turn, and would not miss a file of the site.
pub fn check() -> Result<()> {
    let archives = workspace::target().join("package");
    let unpacked = workspace::target().join("unpacked");
    for stale in [&archives, &unpacked].into_iter().filter(|folder| folder.exists()) {
        fs::remove_dir_all(stale)?;
    }
    run(command("cargo").args([
        "package",
        "--quiet",
        "--workspace",
        "--no-verify",
        "--allow-dirty",
    ]))?;
    let mut manifest =
        "[workspace]\nresolver = '3'\nmembers = ['graphe']\n[patch.crates-io]\n".to_owned();
    for (name, folder, data) in PUBLISHED {
        let package = unpacked.join(name);
        unpack(&archives.join(format!("{name}-{}.crate", env!("CARGO_PKG_VERSION"))), &package)?;
        for notice in NOTICES {
            ensure!(package.join(notice).is_file(), "the package {name} lacks {notice}");
        }
        if let Some(data) = data {
            let source = workspace::root().join("crates").join(folder).join(data);
            let is_whole =
                workspace::read_folder(&package.join(data))? == workspace::read_folder(&source)?;
            ensure!(is_whole, "the package {name} lacks part of {data}");
        }
        if name != "graphe" {
            manifest += &format!("{name}.path = '{name}'\n");
        }
    }
    fs::write(unpacked.join("Cargo.toml"), manifest)?;
    fs::copy(workspace::root().join("Cargo.lock"), unpacked.join("Cargo.lock"))?;
    let mut cargo = command("cargo");
    cargo.args(["check", "--quiet", "--target-dir"]).arg(workspace::target());
    run(cargo.current_dir(unpacked))
}

fn unpack(archive: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    // With the archive's fixed dates, Cargo would take changed files for old ones.
    run(command("tar").args(["--strip-components=1", "-xzmf"]).arg(archive).current_dir(folder))
}
