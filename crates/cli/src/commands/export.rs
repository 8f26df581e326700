//! `graphe export`.
//!
//! An export leaves a list of what it wrote. The next one replaces or removes a file only if it is
//! on that list and has not been edited since.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::site::{self, FILES};
use crate::status::Status;
use crate::{atomic, output};

const LIST: &str = ".graphe-export";
const LIST_HEADER: &str = "graphe export 1\n";

const EXAMPLES: &str = "\
Examples:
  graphe export public
  graphe export /var/www/html/games/graphe";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder to write to. An earlier export is updated; other files are left alone
    dir: PathBuf,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let folder = &self.dir;
        ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
        let earlier = untouched_files(folder)?;
        for file in FILES {
            let path = folder.join(file.name);
            let is_ours = earlier.contains(&path)
                || fs::read(&path).is_ok_and(|found| found == file.contents);
            ensure!(is_ours || path.symlink_metadata().is_err(), in_the_way(&path));
        }
        // The page goes last, so that a live site never names a file that is not there yet.
        let (page, others): (Vec<_>, Vec<_>) =
            FILES.iter().partition(|file| file.name == site::INDEX);
        for file in others.iter().chain(&page) {
            write(&folder.join(file.name), file.contents)?;
        }
        for path in earlier {
            if FILES.iter().all(|file| folder.join(file.name) != path) {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        write(&folder.join(LIST), list().as_bytes())?;
        output::tell(format_args!(
            "Wrote {} to {}",
            output::count(FILES.len(), "file"),
            folder.display()
        ));
        Ok(Status::Done)
    }
}

fn in_the_way(path: &Path) -> String {
    format!("{} would be overwritten: move it, or export to another folder", path.display())
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    atomic::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

fn list() -> String {
    let lines =
        FILES.iter().map(|file| format!("{} {}\n", site::checksum(file.contents), file.name));
    LIST_HEADER.to_owned() + &lines.collect::<String>()
}

/// The files that an earlier export wrote to `folder`, and that are still as it left them.
fn untouched_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let path = folder.join(LIST);
    let list = match fs::read_to_string(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        list => list.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let lines = list.strip_prefix(LIST_HEADER).with_context(|| in_the_way(&path))?.lines();
    let untouched = lines.filter_map(|line| {
        let (checksum, name) = line.split_once(' ')?;
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = folder.join(name);
        (is_inside && site::checksum(&fs::read(&path).ok()?) == checksum).then_some(path)
    });
    Ok(untouched.collect())
}
