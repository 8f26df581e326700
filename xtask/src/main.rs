//! The project's chores: `cargo xtask --help`.

mod bundle;
mod checks;
mod dev;
mod imports;
mod npm;
mod package;
mod process;
mod release;
mod size;
mod third_language;
mod toolchain;
mod words;
mod workspace;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

use crate::bundle::Profile;

/// Bundles, serves, lints and tests Graphe.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site that `graphe` embeds
    Bundle {
        /// Build quickly, without optimising, into target/site
        #[arg(long)]
        dev: bool,
        /// Write the site to this folder
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
        /// Build nothing; fail if the site does not match its sources
        #[arg(long)]
        check: bool,
    },
    /// Serve the site, rebuilding it and reloading the page at each change
    Dev {
        /// The port to listen on
        #[arg(long, default_value_t = 8009)]
        port: u16,
    },
    /// Print the site's Brotli sizes, and fail if it is too heavy
    Size {
        /// A site other than the embedded one
        dir: Option<PathBuf>,
    },
    /// Run the browser tests
    E2e(checks::BrowserTests),
    /// Check the format, and lint the Rust and the JavaScript
    Lint,
    /// Add a generated language as data alone, and look for English in a browser
    ThirdLanguage,
    /// Check that the crates can be packaged, and build from their packages alone
    Package,
    /// Build a release: this system's archive, the site as a zip, the single file and checksums
    Release {
        /// Package an unoptimised binary instead, and play from each file in a browser
        #[arg(long)]
        check: bool,
    },
    /// Make the icons, the screenshots, the preview and the README's animation from the page
    Pictures,
    /// Run every check: lints, stale site, size, tests, packages, and browser tests in three browsers
    Test,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bundle { dev, out, check } => {
            let profile = if dev { Profile::Dev } else { Profile::Published };
            let folder = out.unwrap_or_else(|| profile.default_folder());
            if check { bundle::check(profile, &folder) } else { bundle::write(profile, &folder) }
        }
        Task::Dev { port } => dev::serve(port),
        Task::E2e(tests) => tests.run(),
        Task::Lint => checks::lint(),
        Task::ThirdLanguage => third_language::check(),
        Task::Package => package::check(),
        Task::Release { check: true } => release::check(),
        Task::Release { check: false } => release::build(),
        Task::Pictures => {
            let arguments = ["run", "--package", "graphe-e2e", "--example", "pictures"];
            process::run(process::command("cargo").args(arguments))
        }
        Task::Test => checks::test(),
        Task::Size { dir } => {
            size::check(&dir.unwrap_or_else(|| Profile::Published.default_folder()))
        }
    }
}
