//! Imports point one way between the modules of each crate.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result, ensure};
use syn::{Item, UseTree, Visibility};

use crate::workspace::{self, Files};

/// A module or an item, by the names that lead to it from the crate's root.
type Path = Vec<String>;

/// Fails if the modules of a crate import each other in a circle, or a screen imports another.
pub fn check() -> Result<()> {
    for folder in fs::read_dir(workspace::root().join("crates"))? {
        let folder = folder?.path();
        let imports = imports(&workspace::read_folder(&folder.join("src"))?)?;
        // Folders count too, each as a whole.
        let top = |path: &Path| path.iter().take(1).cloned().collect::<Path>();
        let between_folders = imports.iter().map(|(from, to)| (top(from), top(to)));
        let between_folders = between_folders.filter(|(from, to)| from != to).collect();
        for circle in [imports.clone(), between_folders].map(in_circles) {
            let (name, modules) = (folder.display(), circle.join(", "));
            ensure!(circle.is_empty(), "these modules of {name} import each other: {modules}");
        }
        for (from, to) in &imports {
            let screen = |path: &Path| {
                path.get(..2).filter(|start| start[0] == "screens").map(<[_]>::to_vec)
            };
            let is_across = screen(from).zip(screen(to)).is_some_and(|(from, to)| from != to);
            ensure!(!is_across, "{} imports another screen, {}", from.join("::"), to.join("::"));
        }
    }
    Ok(())
}

/// Each module, with each that it takes an item from. A `pub use` only leads on to another.
fn imports(files: &Files) -> Result<BTreeSet<(Path, Path)>> {
    let (mut modules, mut uses, mut exports) = (BTreeSet::new(), Vec::new(), BTreeMap::new());
    for (file, contents) in files.iter().filter(|(file, _)| file.ends_with(".rs")) {
        let names =
            file.trim_end_matches(".rs").split('/').filter(|name| !matches!(*name, "mod" | "lib"));
        let module: Path = names.map(str::to_owned).collect();
        for item in
            syn::parse_file(str::from_utf8(contents)?).with_context(|| format!("in {file}"))?.items
        {
            let Item::Use(item) = item else { continue };
            for path in paths(&item.tree, module.clone()) {
                match item.vis {
                    Visibility::Inherited => uses.push((module.clone(), path)),
                    _ => _ = exports.insert([&module[..], &path[path.len() - 1..]].concat(), path),
                }
            }
        }
        modules.insert(module);
    }
    let mut imports = BTreeSet::new();
    for (module, mut path) in uses {
        // A function may be exported under the name of its own module.
        while let Some(source) = exports.get(&path).filter(|_| !modules.contains(&path)) {
            path = source.clone();
        }
        while !modules.contains(&path) && path.pop().is_some() {}
        if path != module {
            imports.insert((module, path));
        }
    }
    Ok(imports)
}

/// What a `use` in the module at `path` names. Another crate's items seem to be the module's own.
fn paths(tree: &UseTree, mut path: Path) -> Vec<Path> {
    let name = match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| paths(tree, path.clone())).collect();
        }
        UseTree::Glob(_) => "*".to_owned(),
        UseTree::Path(step) => step.ident.to_string(),
        UseTree::Name(last) => last.ident.to_string(),
        UseTree::Rename(last) => last.ident.to_string(),
    };
    match name.as_str() {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        _ => path.push(name),
    }
    if let UseTree::Path(step) = tree { paths(&step.tree, path) } else { vec![path] }
}

/// The modules that are left once all those at either end of a chain of imports are taken away.
fn in_circles(mut imports: BTreeSet<(Path, Path)>) -> Vec<String> {
    loop {
        let (importing, imported): (BTreeSet<Path>, BTreeSet<Path>) =
            imports.iter().cloned().unzip();
        let count = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importing.contains(to));
        if imports.len() == count {
            return importing.iter().map(|path| path.join("::")).collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circle(last: &str) -> Vec<String> {
        let files = [
            ("lib.rs", "use std::fmt; pub use ui::Button;"),
            ("app.rs", "use crate::{Button, store};"),
            ("store.rs", ""),
            ("ui/mod.rs", "pub use button::Button;"),
            ("ui/button.rs", last),
        ];
        in_circles(
            imports(&files.map(|(name, text)| (name.to_owned(), text.into())).into()).unwrap(),
        )
    }

    #[test]
    fn a_circle_is_found_through_exports() {
        assert_eq!(circle("use super::super::app::go_back;"), ["app", "ui::button"]);
        assert_eq!(circle("use crate::store::{self, load};"), [""; 0]);
    }
}
