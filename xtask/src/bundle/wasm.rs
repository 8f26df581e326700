//! Compiling a crate to a WebAssembly module and its JavaScript glue.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::{Module, Profile, minify};
use crate::toolchain::{Toolchain, WASM};
use crate::{process, workspace};

pub struct Built {
    pub wasm: Vec<u8>,
    pub glue: String,
}

pub fn build(module: &Module, profile: Profile) -> Result<Built> {
    let published = profile == Profile::Published;
    let mut output = Bindgen::new()
        .input_path(compile(module, profile)?)
        .out_name(module.name)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(published)
        .remove_producers_section(true)
        .generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "{} imports JavaScript snippets, which are not bundled",
        module.package
    );
    let mut glue = output.js().to_owned();
    if published {
        glue = minify::script(&shorten_imports(&mut output, glue));
    }
    Ok(Built { wasm: output.wasm_mut().emit_wasm(), glue })
}

fn compile(module: &Module, profile: Profile) -> Result<PathBuf> {
    let toolchain = Toolchain::find()?;
    let mut cargo = toolchain.cargo("build")?;
    cargo.args(["--lib", "--package", module.package, "--profile", profile.cargo_name()]);
    if profile == Profile::Published {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", path_remappings(&toolchain)?.join("\x1f"));
    }
    process::run(&mut cargo)?;
    let file = format!("{}.wasm", module.package.replace('-', "_"));
    Ok(toolchain.target_folder().join(WASM).join(profile.cargo_name()).join(file))
}

/// Flags that keep this machine's folders out of panic messages. The last match wins.
fn path_remappings(toolchain: &Toolchain) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let cargo_home = cargo_home.context("cannot find Cargo's home folder")?;
    let remap = |from: &Path, to: &str| format!("--remap-path-prefix={}={to}", from.display());
    let mut flags = vec![
        remap(workspace::root(), ""),
        remap(&cargo_home, "cargo"),
        remap(toolchain.sysroot(), "rust"),
    ];
    // A registry's folder is named after its host, which may be a mirror.
    let registries = cargo_home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let mut registries: Vec<_> = registries.map(|entry| remap(&entry.path(), "")).collect();
    registries.sort();
    flags.append(&mut registries);
    Ok(flags)
}

/// Numbers the imported functions. Their own names end in a hash, which does not compress, and
/// stand in both files.
fn shorten_imports(output: &mut Output, mut glue: String) -> String {
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let definition = format!(" {}: function", import.name);
        if glue.matches(&import.name).count() == 1 && glue.contains(&definition) {
            import.name = format!("_{number}");
            glue = glue.replace(&definition, &format!(" {}: function", import.name));
        }
    }
    glue
}
