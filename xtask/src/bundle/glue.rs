//! Adapting the JavaScript that wasm-bindgen writes.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use walrus::Module;

/// Where wasm-bindgen's own way to instantiate the module begins. It runs to the end.
const USUAL_LOADER: &str = "let wasmModule, wasmInstance, wasm;";

/// To be called with the first half of the module, and later with the rest.
const LOADER: &str = r#"let wasm;
export async function load(response) {
    const first = wasm;
    const imports = { ...__wbg_get_imports(), first };
    // Only this type can be compiled while it downloads, and not every host sends it.
    const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.instantiateStreaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports));
    wasm = { ...first, ...instance.exports };
    if (!first) wasm.__wbindgen_start();
}
"#;

/// `glue`, made to load a module that comes in two halves.
pub fn with_loader(glue: &str) -> Result<String> {
    let (bindings, _) = glue.split_once(USUAL_LOADER).context("wasm-bindgen's glue has changed")?;
    Ok([bindings, LOADER].concat())
}

/// Numbers what wasm-bindgen named. Its names end in a hash, which does not compress, and stand in
/// both files.
pub fn shorten_names(module: &mut Module, glue: &str) -> String {
    let is_in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    let imports = module.imports.iter_mut().map(|import| &mut import.name);
    let names = imports.chain(module.exports.iter_mut().map(|export| &mut export.name));
    let generated = names.filter(|name| name.starts_with("__") || name.starts_with("wasm_bindgen"));
    let mut names: BTreeMap<_, _> = generated.map(|name| (name.clone(), name)).collect();
    let mut shortened = String::new();
    let mut count = 0;
    for piece in glue.split_inclusive(|character| !is_in_name(character)) {
        let word = piece.trim_end_matches(|character| !is_in_name(character));
        match names.get_mut(word) {
            Some(name) => {
                if *name == word {
                    **name = format!("_{count}");
                    count += 1;
                }
                shortened.extend([name, &piece[word.len()..]]);
            }
            None => shortened.push_str(piece),
        }
    }
    shortened
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_changes_in_both_files_and_only_as_a_whole_word() {
        let mut module = Module::default();
        let signature = module.types.add(&[], &[]);
        for name in ["__a_1", "__a_12", "start"] {
            module.add_import_func("glue", name, signature);
        }
        let glue = shorten_names(&mut module, "__a_12: x.__a_1(start, __a_123, __a_12)");
        assert_eq!(glue, "_0: x._1(start, __a_123, _0)");
        let names = module.imports.iter().map(|import| import.name.as_str());
        assert_eq!(Vec::from_iter(names), ["_1", "_0", "start"]);
    }
}
