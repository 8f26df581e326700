//! Compiling a crate to a WebAssembly module and its JavaScript glue.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use super::{Profile, minify};
use crate::toolchain::{self, Toolchain, WASM};
use crate::{process, workspace};

/// What the compiler already uses, and every browser has had since 2021.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

const SHRINK: [&str; 8] = [
    // The first kilobyte is the far end of the stack.
    "--low-memory-unused",
    // Inlining larger functions saves plain bytes, but costs compressed ones.
    "--one-caller-inline-max-function-size=15",
    "-Oz",
    "-Oz",
    // Functions that are alike come together, and compress better.
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

pub struct Module {
    pub wasm: Vec<u8>,
    pub glue: String,
}

pub fn build(package: &str, profile: Profile) -> Result<Module> {
    let linked = compile(package, profile)?;
    let [wasm, glue] = ["bound.wasm", "bound.js"].map(|ending| linked.with_extension(ending));
    // The glue is written last, so its date says whether both are up to date.
    let inputs = workspace::modified(&linked).max(workspace::modified(&env::current_exe()?));
    if workspace::modified(&glue) <= inputs {
        let (bound, script) = bind(&linked).with_context(|| format!("cannot bind {package}"))?;
        fs::write(&wasm, bound)?;
        shrink(&wasm, profile)?;
        fs::write(&glue, minify::script(&script)?)?;
    }
    let module = Module { wasm: workspace::read(&wasm)?, glue: workspace::read_text(&glue)? };
    if profile == Profile::Published {
        let text = String::from_utf8_lossy(&module.wasm);
        for folder in local_folders()? {
            let path = folder.join("").display().to_string();
            ensure!(!text.contains(&path), "{package} names {path}, which is this machine's");
        }
    }
    Ok(module)
}

fn shrink(wasm: &Path, profile: Profile) -> Result<()> {
    if profile == Profile::Dev {
        return Ok(());
    }
    process::run(toolchain::wasm_opt()?.args(FEATURES).args(SHRINK).arg(wasm).arg("-o").arg(wasm))
}

/// One package at a time, so that the page gets none of the features that the worker asks for.
fn compile(package: &str, profile: Profile) -> Result<PathBuf> {
    let toolchain = Toolchain::find()?;
    let mut cargo = toolchain.cargo("rustc")?;
    // Cargo does no link-time optimisation for a crate that is also built as a Rust library.
    cargo.args(["--lib", "--crate-type", "cdylib"]);
    cargo.args(["--package", package, "--profile", profile.cargo_name()]);
    if profile == Profile::Published {
        let remap = |folder: &PathBuf| format!("--remap-path-prefix={}=", folder.display());
        let flags: Vec<String> = local_folders()?.iter().map(remap).collect();
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    }
    process::run(&mut cargo)?;
    let file = format!("{}.wasm", package.replace('-', "_"));
    Ok(toolchain.target_folder().join(WASM).join(profile.cargo_name()).join(file))
}

/// Where sources lie on this machine, which the places of published panics must leave out.
fn local_folders() -> Result<Vec<PathBuf>> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let home = home.context("cannot find Cargo's home folder")?;
    let registries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = registries.map(|registry| registry.path()).collect();
    folders.extend([
        workspace::root().into(),
        Toolchain::find()?.sysroot().into(),
        workspace::target(),
    ]);
    // The compiler remaps by the last match, so a folder must come after those that hold it.
    folders.sort();
    Ok(folders)
}

/// The module and its glue.
fn bind(linked: &Path) -> Result<(Vec<u8>, String)> {
    let mut output = Bindgen::new()
        .input_path(linked)
        .out_name("module")
        .web(true)?
        .omit_default_module_path(true)
        .generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "it imports JavaScript snippets, which are not bundled"
    );
    Ok((output.wasm_mut().emit_wasm(), output.js().to_owned()))
}
