//! The files of a release.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::bundle::{self, Profile};
use crate::package::NOTICES;
use crate::process::{self, command, run};
use crate::workspace;

/// Builds a release, and writes its files to `target/release-files`.
pub fn build() -> Result<()> {
    bundle::check(Profile::Published, &Profile::Published.default_folder())?;
    run(command("cargo").args(["build", "--release", "--locked", "--package", "graphe"]))?;
    let folder = workspace::target().join("release-files");
    package(&binary("release"), &folder)?;
    eprintln!("The release is in {}", folder.display());
    Ok(())
}

/// Packages the binary that the tests use, which spares an optimised build. A browser then plays
/// from each file, outside the workspace.
pub fn check() -> Result<()> {
    run(command("cargo").args(["build", "--package", "graphe"]))?;
    let folder = tempfile::tempdir()?;
    package(&binary("debug"), folder.path())?;
    let mut tests = command("cargo");
    tests.args(["test", "--package", "graphe-e2e", "--", "--ignored", "downloads::"]);
    run(tests.env("GRAPHE_RELEASE", folder.path()))
}

fn binary(profile: &str) -> PathBuf {
    workspace::target().join(profile).join(format!("graphe{EXE_SUFFIX}"))
}

/// Fills `folder` with an archive of `binary`, the site as a zip, the single file, and checksums.
fn package(binary: &Path, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    archive(binary, folder)?;
    zip_site(binary, &folder.join("graphe-site.zip"))?;
    run(command(binary).args(["export", "--single-file"]).arg(folder.join("graphe.html")))?;
    let files = workspace::read_folder(folder)?;
    let sums = files.iter().map(|(name, bytes)| format!("{:x}  {name}\n", Sha256::digest(bytes)));
    Ok(fs::write(folder.join("SHA256SUMS"), sums.collect::<String>())?)
}

fn archive(binary: &Path, folder: &Path) -> Result<()> {
    let system = process::read(command("rustc").args(["--print", "host-tuple"]))?;
    let (name, stage) = (format!("graphe-{system}"), tempfile::tempdir()?);
    let contents = stage.path().join(&name);
    fs::create_dir(&contents)?;
    fs::copy(binary, contents.join(format!("graphe{EXE_SUFFIX}")))?;
    for notice in NOTICES {
        fs::copy(workspace::root().join("crates/cli").join(notice), contents.join(notice))?;
    }
    let archive = folder.join(format!("{name}.tar.gz"));
    run(command("tar").arg("-czf").arg(archive).arg(name).current_dir(stage.path()))
}

/// The page is at the top of the zip, where hosts that take one look for it.
fn zip_site(binary: &Path, path: &Path) -> Result<()> {
    let site = tempfile::tempdir()?;
    run(command(binary).arg("export").arg(site.path()))?;
    let mut zip = ZipWriter::new(File::create(path)?);
    for (name, contents) in workspace::read_folder(site.path())? {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&contents)?;
    }
    zip.finish()?;
    Ok(())
}
