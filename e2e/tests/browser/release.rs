//! Releases of the site, to put on a host and to damage.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use graphe_e2e::{Browser, Options, Site};
use tempfile::TempDir;

/// The site's files, by name.
pub struct Release(BTreeMap<String, Vec<u8>>);

impl Release {
    pub fn current() -> Self {
        let entries = fs::read_dir(Site::source()).unwrap().map(Result::unwrap);
        let files = entries.map(|entry| {
            (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
        });
        Self(files.filter(|(name, _)| !name.starts_with('.')).collect())
    }

    /// The site as it was at a commit.
    pub fn committed(commit: &str) -> Self {
        let show = |arguments: &[&str]| {
            let mut git = Command::new("git");
            let output = git.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments).output();
            let output = output.expect("this test needs git");
            assert!(
                output.status.success(),
                "this test needs commit {commit}; in a shallow clone, run `git fetch --unshallow`: {}",
                String::from_utf8_lossy(&output.stderr)
            );
            output.stdout
        };
        let site = format!("{commit}:crates/cli/site");
        let names = String::from_utf8(show(&["ls-tree", "--full-tree", "--name-only", &site]));
        let file =
            |name: &str| (name.into(), show(&["cat-file", "blob", &format!("{site}/{name}")]));
        Self(names.unwrap().lines().filter(|name| !name.starts_with('.')).map(file).collect())
    }

    /// Another release, which shares no hash with this one: as if every source had changed.
    pub fn next(&self) -> Self {
        let in_names = self.0.keys().filter_map(|name| name.rsplit(['-', '.']).nth(1));
        let mut hashes: Vec<&str> = in_names.filter(|hash| hash.len() == 10).collect();
        hashes.push(self.id());
        let rehash = |text: &str| {
            let reversed = |hash: &str| hash.chars().rev().collect::<String>();
            hashes.iter().fold(text.to_owned(), |text, hash| text.replace(hash, &reversed(hash)))
        };
        let files = self.0.iter().map(|(name, contents)| {
            let text = str::from_utf8(contents);
            (rehash(name), text.map_or_else(|_| contents.clone(), |text| rehash(text).into()))
        });
        Self(files.collect())
    }

    pub fn id(&self) -> &str {
        let page = str::from_utf8(&self.0["index.html"]).unwrap();
        &page.split_once(r#"name="graphe-release" content=""#).unwrap().1[..10]
    }

    /// The name of the file that starts and ends so.
    pub fn name(&self, start: &str, end: &str) -> &str {
        self.0.keys().find(|name| name.starts_with(start) && name.ends_with(end)).unwrap()
    }

    /// How many files a browser needs for offline use: all but the service worker, the page for
    /// missing files, and the pictures that only installers and previews ask for.
    pub fn files_to_cache(&self) -> usize {
        let left_out = ["service-worker.js", "404.html", ".png", ".jpg", ".webp"];
        self.0.keys().filter(|name| !left_out.iter().any(|end| name.ends_with(end))).count()
    }

    /// Puts it in `folder`, in place of the files that were there.
    pub fn upload(&self, folder: &Path) {
        fs::create_dir_all(folder).unwrap();
        let present = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        present.filter(|path| path.is_file()).for_each(|path| fs::remove_file(path).unwrap());
        self.0.iter().for_each(|(name, contents)| fs::write(folder.join(name), contents).unwrap());
    }

    /// A new folder that holds it.
    pub fn hosted(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        self.upload(folder.path());
        folder
    }
}

/// A browser for the site in `folder`, on a blank page.
pub fn browser_for(folder: &TempDir, options: Options) -> Browser {
    Browser::start_on(Site::folder(folder.path(), "/games/"), options.reduced_motion())
}

/// Runs a script that loads a page, and waits for that page's first screen.
pub fn leave_by(browser: &Browser, script: &str) {
    browser.run(&format!("window.leaving = true; setTimeout(() => {{ {script} }}, 50);"));
    browser.wait_until("!window.leaving && document.querySelector('main:not(.splash)')");
}
