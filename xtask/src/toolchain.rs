//! Finding, or installing, the tools that build for WebAssembly and check the workflows.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{process, workspace};

/// The target that the page is built for.
pub const WASM: &str = "wasm32-unknown-unknown";

/// The release that is installed when the usual toolchain will not do.
const FALLBACK_VERSION: &str = "1.96.0";

/// The oldest Binaryen that is trusted, and the one that is installed for want of it.
const BINARYEN_VERSION: u32 = 121;

/// A toolchain that has the [`WASM`] target.
pub struct Toolchain {
    sysroot: PathBuf,
}

impl Toolchain {
    /// The usual toolchain if it has it, or else conda-forge's, kept in a cache folder.
    pub fn find() -> Result<Self> {
        let usual = process::read(process::command("rustc").args(["--print", "sysroot"]))?;
        if has_wasm(Path::new(&usual)) {
            return Ok(Self { sysroot: usual.into() });
        }
        let sysroot = cache_folder()?.join(format!("toolchain-{FALLBACK_VERSION}"));
        if !has_wasm(&sysroot) {
            let packages = ["rust", &format!("rust-std-{WASM}")]
                .map(|name| format!("{name}={FALLBACK_VERSION}"));
            install(&sysroot, &packages, &format!("run `rustup target add {WASM}`"))?;
        }
        Ok(Self { sysroot })
    }

    /// Where it is installed.
    pub fn sysroot(&self) -> &Path {
        &self.sysroot
    }

    /// A build folder of its own, so that it never invalidates or waits for native builds.
    pub fn target_folder(&self) -> PathBuf {
        workspace::target().join("wasm")
    }

    /// `cargo SUBCOMMAND --target wasm32-unknown-unknown`.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = std::iter::once(self.sysroot.join("bin")).chain(env::split_paths(&inherited));
        let mut cargo = process::command("cargo");
        cargo.env("PATH", env::join_paths(path)?).env("CARGO_TARGET_DIR", self.target_folder());
        cargo.args([subcommand, "--target", WASM]);
        Ok(cargo)
    }
}

/// Binaryen's optimiser: the usual one if it is recent, or else conda-forge's.
pub fn wasm_opt() -> Result<Command> {
    // It prints `wasm-opt version 121`.
    let version = process::read(process::command("wasm-opt").arg("--version")).unwrap_or_default();
    if version.split(' ').nth(2).and_then(|number| number.parse().ok()) >= Some(BINARYEN_VERSION) {
        return Ok(process::command("wasm-opt"));
    }
    let prefix = cache_folder()?.join(format!("binaryen-{BINARYEN_VERSION}"));
    if !prefix.join("bin").is_dir() {
        let advice = format!("install Binaryen {BINARYEN_VERSION} or later");
        install(&prefix, &[format!("binaryen={BINARYEN_VERSION}")], &advice)?;
    }
    Ok(process::command(prefix.join("bin/wasm-opt")))
}

/// The checker of GitHub's workflows: the usual one, or else conda-forge's.
pub fn actionlint() -> Result<Command> {
    if process::is_installed("actionlint") {
        return Ok(process::command("actionlint"));
    }
    let prefix = cache_folder()?.join("actionlint");
    if !prefix.join("bin").is_dir() {
        install(&prefix, &["actionlint", "shellcheck"].map(String::from), "install actionlint")?;
    }
    let mut actionlint = process::command(prefix.join("bin/actionlint"));
    actionlint.arg("-shellcheck").arg(prefix.join("bin/shellcheck"));
    Ok(actionlint)
}

fn has_wasm(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(WASM).join("lib").is_dir()
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder to keep a toolchain in")?.join("graphe"))
}

/// Fetches `packages` from conda-forge. Whoever has no micromamba is given the `advice`.
fn install(prefix: &Path, packages: &[String], advice: &str) -> Result<()> {
    ensure!(
        process::is_installed("micromamba"),
        "a tool is missing: {advice}, \
         or install micromamba so that it can be fetched from conda-forge"
    );
    eprintln!("Installing {} in {}", packages.join(", "), prefix.display());
    process::run(
        process::command("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .args(packages),
    )
}
