//! The files of a site being put together, and the names that they are given.

use anyhow::{Result, bail};

use super::digest;
use crate::workspace::Files;

/// The server knows a file that never changes by this many hexadecimal digits in its name.
const HASH_DIGITS: usize = 10;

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

    /// `template` with the names of the files added so far in place of their placeholders.
    pub fn fill(&self, template: &str) -> String {
        let replace =
            |text: String, (placeholder, name): &(String, String)| text.replace(placeholder, name);
        self.addresses.iter().fold(template.to_owned(), replace)
    }

    /// All the files, with the `index.html` that `template` gives.
    pub fn finish(mut self, template: &str) -> Result<Files> {
        let page = self.fill(template);
        if let Some(line) = page.lines().find(|line| line.contains("{{")) {
            bail!("index.html has an unknown placeholder: {}", line.trim());
        }
        self.files.insert("index.html".to_owned(), page.into());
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
        let files = styled().finish("<link href={{style}}>").unwrap();
        assert_eq!(files["index.html"], b"<link href=style-a9993e3647.css>");
        assert_eq!(files["style-a9993e3647.css"], b"abc");
    }

    #[test]
    fn a_misspelt_placeholder_is_refused() {
        assert!(styled().finish("{{stile}}").unwrap_err().to_string().contains("{{stile}}"));
    }
}
