//! Sites that run from what a player downloads.

use std::path::Path;
use std::process::Command;

use url::Url;

use crate::Site;
use crate::process::Listener;

impl Site {
    /// One HTML file, opened from the disk.
    pub fn on_disk(file: &Path) -> Self {
        Self::at(Url::from_file_path(file).expect("the path is absolute").into())
    }

    /// Runs `visit` on what the `graphe` at this path serves, from a folder with nothing in it.
    pub fn with_binary(binary: &Path, visit: impl FnOnce(Self)) {
        let server = Listener::start("http://127.0.0.1:", |scratch| {
            let mut command = Command::new(binary);
            command.args(["play", "--no-open", "--port", "0"]);
            command.current_dir(scratch).env("GRAPHE_DATA_DIR", scratch);
            command
        });
        visit(Self::at(format!("http://127.0.0.1:{}/", server.port)));
    }
}
