//! Finding, or installing, a Rust toolchain that builds for WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{process, workspace};

/// The target that the page is built for.
pub const WASM: &str = "wasm32-unknown-unknown";

/// The release that is installed when the usual toolchain lacks the target.
const FALLBACK_VERSION: &str = "1.96.0";

/// A toolchain that has the [`WASM`] target.
pub struct Toolchain {
    sysroot: PathBuf,
}

impl Toolchain {
    /// The usual toolchain if it has the target, or else conda-forge's, kept in a cache folder.
    pub fn find() -> Result<Self> {
        let usual = process::read(process::command("rustc").args(["--print", "sysroot"]))?;
        if has_wasm(Path::new(&usual)) {
            return Ok(Self { sysroot: usual.into() });
        }
        let sysroot = cache_folder()?.join(format!("toolchain-{FALLBACK_VERSION}"));
        if !has_wasm(&sysroot) {
            install(&sysroot)?;
        }
        Ok(Self { sysroot })
    }

    /// The folder that holds the toolchain.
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

fn has_wasm(sysroot: &Path) -> bool {
    sysroot.join("lib/rustlib").join(WASM).join("lib").is_dir()
}

fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder to keep a toolchain in")?.join("graphe"))
}

fn install(prefix: &Path) -> Result<()> {
    ensure!(
        process::is_installed("micromamba"),
        "this Rust toolchain cannot build for WebAssembly: run `rustup target add {WASM}`, \
         or install micromamba so that a toolchain can be fetched from conda-forge"
    );
    eprintln!("Installing Rust {FALLBACK_VERSION} for {WASM} in {}", prefix.display());
    process::run(
        process::command("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(prefix)
            .arg(format!("rust={FALLBACK_VERSION}"))
            .arg(format!("rust-std-{WASM}={FALLBACK_VERSION}")),
    )
}
