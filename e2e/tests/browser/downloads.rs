//! The files of a release, which `cargo xtask test` packages into the folder `GRAPHE_RELEASE`.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use graphe_e2e::{Options, Site};

use crate::player::visit_on;
use crate::single_file::win_by_hints;

#[test]
#[ignore = "needs a release's files"]
fn each_file_of_a_release_has_its_checksum_and_plays() {
    let folder = PathBuf::from(env::var_os("GRAPHE_RELEASE").expect("GRAPHE_RELEASE is not set"));
    let unpack = "sha256sum --check --strict SHA256SUMS && [ $(wc -l < SHA256SUMS) = 3 ] \
        && tar -xzf graphe-*.tar.gz -C \"$0\" --strip-components=1 \
        && unzip -q graphe-site.zip -d \"$0/site\"";
    let unpacked = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", unpack]).arg(unpacked.path()).current_dir(&folder);
    assert!(shell.status().unwrap().success());

    let play = |site| win_by_hints(&visit_on(site, Options::desktop(), ""));
    Site::with_binary(&unpacked.path().join("graphe"), play);
    play(Site::folder(unpacked.path().join("site"), "/games/"));
    play(Site::on_disk(&folder.join("graphe.html")));
}
