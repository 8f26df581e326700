//! The files of a site being put together, and the names that they are given.

use anyhow::{Result, bail};

use super::digest;
use crate::workspace::Files;

/// The server knows a file that never changes by this many hexadecimal digits in its name.
const HASH_DIGITS: usize = 10;

/// Browsers look for a new release at this address, so it has no hash.
pub const SERVICE_WORKER: &str = "service-worker.js";

/// Static hosts answer with this page for a file that they lack.
pub const NOT_FOUND: &str = "404.html";

/// Only installers, link previews and hosts ask for the files whose names end so.
const NEVER_CACHED: [&str; 4] = [".png", ".jpg", ".webp", NOT_FOUND];

pub struct Site {
    files: Files,
    /// Each `{{placeholder}}`, and the file that it stands for.
    addresses: Vec<(String, String)>,
}

impl Site {
    /// A site that has only files with fixed names.
    pub fn new(files: Files) -> Self {
        Self { files, addresses: Vec::new() }
    }

    /// Adds a file under a fixed name.
    pub fn add(&mut self, name: &str, contents: Vec<u8>) {
        self.files.insert(name.to_owned(), contents);
    }

    /// Adds `STEM-HASH.EXTENSION`, for which `{{PLACEHOLDER}}` will stand.
    pub fn add_hashed(
        &mut self,
        placeholder: &str,
        stem: &str,
        extension: &str,
        contents: Vec<u8>,
    ) {
        let name = format!("{stem}-{}.{extension}", &digest(&contents)[..HASH_DIGITS]);
        self.addresses.push((format!("{{{{{placeholder}}}}}"), name.clone()));
        self.files.insert(name, contents);
    }

    /// The contents of a file that was added, by its name or its placeholder.
    pub fn contents(&self, name: &str) -> &[u8] {
        &self.files[&self.fill(name)]
    }

    /// `template` with the names of the files added so far in place of their placeholders.
    pub fn fill(&self, template: &str) -> String {
        let replace =
            |text: String, (placeholder, name): &(String, String)| text.replace(placeholder, name);
        self.addresses.iter().fold(template.to_owned(), replace)
    }

    /// All the files, with the page and the service worker that the templates give. To both,
    /// `{{release}}` is a hash of the whole site; `{{files}}` names those to keep for offline use.
    pub fn finish(mut self, page: &str, service_worker: &str) -> Result<Files> {
        let names: Vec<&str> = self.files.keys().map(String::as_str).collect();
        let digests: String = self.files.values().map(|contents| digest(contents)).collect();
        let release =
            digest([page, service_worker, &names.join(" "), &digests].concat().as_bytes());
        let is_cached = |name: &&str| !NEVER_CACHED.iter().any(|end| name.ends_with(end));
        let names = Vec::from_iter(names.into_iter().filter(is_cached)).join(" ");
        self.addresses.push(("{{release}}".to_owned(), release[..HASH_DIGITS].to_owned()));
        self.addresses.push(("{{files}}".to_owned(), names));
        for (name, template) in [("index.html", page), (SERVICE_WORKER, service_worker)] {
            let text = self.fill(template);
            if let Some(line) = text.lines().find(|line| line.contains("{{")) {
                bail!("{name} has an unknown placeholder: {}", line.trim());
            }
            self.files.insert(name.to_owned(), text.into());
        }
        Ok(self.files)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn styled() -> Site {
        let mut site = Site::new(Files::new());
        site.add_hashed("style", "style", "css", b"abc".into());
        site
    }

    #[test]
    fn the_page_names_files_by_their_contents() {
        let files = styled().finish("<link href={{style}}>", "").unwrap();
        assert_eq!(files["index.html"], b"<link href=style-a9993e3647.css>");
        assert_eq!(files["style-a9993e3647.css"], b"abc");
    }

    #[test]
    fn a_misspelt_placeholder_is_refused() {
        assert!(styled().finish("{{stile}}", "").unwrap_err().to_string().contains("{{stile}}"));
    }

    #[test]
    fn the_service_worker_lists_the_files_for_playing_and_changes_with_any() {
        let service_worker = |icon: &str, page| {
            let mut site = styled();
            site.files.insert("icon.svg".to_owned(), icon.into());
            site.add("icon-512.png", Vec::new());
            site.finish(page, "{{release}} {{files}}").unwrap().remove(SERVICE_WORKER).unwrap()
        };
        assert!(service_worker("a", "a")[HASH_DIGITS..] == *b" icon.svg style-a9993e3647.css");
        assert_ne!(service_worker("a", "a"), service_worker("b", "a"));
        assert_ne!(service_worker("a", "a"), service_worker("a", "b"));
    }
}
