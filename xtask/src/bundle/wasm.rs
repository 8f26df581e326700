//! Compiling the page to a WebAssembly module, in two halves, and its JavaScript glue.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::{PACKAGE, Profile, glue, minify, reach, split};
use crate::toolchain::{self, Toolchain, WASM};
use crate::{process, workspace};

/// A module with nothing in it.
const EMPTY: &[u8] = b"\0asm\x01\0\0\0";

/// The standard library is built again, so that it too is small and a panic is a bare trap.
const BUILD_STD: &str = "-Zbuild-std=std,panic_abort";
const COMPILER_FLAGS: &str =
    "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none";

/// The stack comes first in memory: at 768 KiB, the data's addresses take three bytes, not four.
const LINKER_FLAGS: [&str; 2] = ["-Clink-arg=--emit-relocs", "-Clink-arg=-zstack-size=786432"];

/// What the compiler already uses, and every browser has had since 2021.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// By name, functions that are alike come together, and compress better.
const REORDER: &str = "--reorder-functions-by-name";
const SHRINK: &[&str] = &[
    "--debuginfo",
    // The first kilobyte is the far end of the stack.
    "--low-memory-unused",
    "--one-caller-inline-max-function-size=15",
    "-Oz",
    "-Oz",
    REORDER,
];
const FINISH: &[&str] = &[REORDER, "--strip-debug", "--strip-target-features"];

pub struct Built {
    /// What the first move needs.
    pub first: Vec<u8>,
    /// The other screens, and the worker's jobs.
    pub rest: Vec<u8>,
    pub glue: String,
}

pub fn build(profile: Profile) -> Result<Built> {
    let linked = compile(profile)?;
    let mut output = bind(&linked)?;
    let glue = glue::with_loader(output.js())?;
    if profile == Profile::Dev {
        return Ok(Built { first: output.wasm_mut().emit_wasm(), rest: EMPTY.into(), glue });
    }
    let module = output.wasm_mut();
    let glue = minify::script(&glue::shorten_names(module, &glue));
    module.customs = walrus::ModuleCustomSections::default();
    let whole = optimise(&module.emit_wasm(), SHRINK)?;
    let [first, rest] = split::split(&whole, &reach::deferred(&workspace::read(&linked)?)?)?;
    Ok(Built { first: optimise(&first, FINISH)?, rest: optimise(&rest, FINISH)?, glue })
}

fn compile(profile: Profile) -> Result<PathBuf> {
    let toolchain = Toolchain::find()?;
    let mut cargo = toolchain.cargo("rustc")?;
    cargo.args(["--lib", "--package", PACKAGE, "--profile", profile.cargo_name()]);
    if profile == Profile::Published {
        // These flags are not stable yet. Only this build uses them, and its output is committed.
        cargo.env("RUSTC_BOOTSTRAP", "1");
        cargo.env("CARGO_ENCODED_RUSTFLAGS", COMPILER_FLAGS.replace(' ', "\x1f"));
        cargo.args([BUILD_STD, "-Zbuild-std-features=", "--"]).args(LINKER_FLAGS);
    }
    process::run(&mut cargo)?;
    let file = format!("{}.wasm", PACKAGE.replace('-', "_"));
    Ok(toolchain.target_folder().join(WASM).join(profile.cargo_name()).join(file))
}

fn bind(linked: &Path) -> Result<Output> {
    let output = Bindgen::new()
        .input_path(linked)
        .out_name("page")
        .web(true)?
        .remove_producers_section(true)
        .generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "{PACKAGE} imports JavaScript snippets, which are not bundled"
    );
    Ok(output)
}

fn optimise(module: &[u8], passes: &[&str]) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("module.wasm");
    fs::write(&file, module)?;
    process::run(
        toolchain::wasm_opt()?.args(FEATURES).args(passes).arg(&file).arg("-o").arg(&file),
    )?;
    workspace::read(&file)
}
