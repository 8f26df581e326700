//! Lists the files of `site/`, for the binary to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=site");
    let mut entries: Vec<_> = names(Path::new("site"))?.iter().map(|name| entry(name)).collect();
    entries.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("site.rs"), format!("&[{}]", entries.join(",")))
}

fn entry(name: &str) -> String {
    let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/site/", {name:?})"#);
    format!("File {{ name: {name:?}, contents: include_bytes!({path}) }}")
}

/// The relative paths of the files under `site`, but for hidden ones.
fn names(site: &Path) -> io::Result<Vec<String>> {
    let (mut names, mut folders) = (Vec::new(), vec![String::new()]);
    while let Some(folder) = folders.pop() {
        for entry in site.join(&folder).read_dir()? {
            let entry = entry?;
            match entry.file_name().to_string_lossy() {
                name if name.starts_with('.') => {}
                name if entry.path().is_dir() => folders.push(format!("{folder}{name}/")),
                name => names.push(format!("{folder}{name}")),
            }
        }
    }
    Ok(names)
}
