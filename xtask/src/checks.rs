//! Lints and tests.

use std::process::Command;
use std::time::Instant;
use std::{env, thread};

use anyhow::{Result, ensure};
use clap::Args;

use crate::bundle::{self, MODULES, Profile};
use crate::process::{command, run};
use crate::toolchain::{self, Toolchain};
use crate::{imports, npm, package, release, size, third_language, words};

/// What the full check runs in the other browsers too: each kind of input, drawing and message once.
const MAIN_TESTS: &[&str] = &[
    "smoke::",
    "lamps::",
    "pins::",
    "knots::a_finger",
    "looks::titles",
    "hints::elsewhere_a_dead_end",
    "hints::a_solution",
    "hints::an_impossible_level",
    "matches::two_people",
    "matches::a_match_is_played_by_sending",
    "live_matches::",
    "links::",
    "screens::",
    "single_file::",
    "editor::a_level_of",
];

const PINCH_TEST: &str = "pins::wheel_pinch_and_pan";

/// Which browser tests to run, and on what.
#[derive(Args, Default)]
pub struct BrowserTests {
    /// Test a quick build of the present sources, instead of the embedded site
    #[arg(long)]
    dev: bool,
    /// Use Firefox instead of Chromium
    #[arg(long)]
    firefox: bool,
    /// Use WebKit instead of Chromium
    #[arg(long, conflicts_with = "firefox")]
    webkit: bool,
    /// Run only the tests whose names contain one of these
    filters: Vec<String>,
}

impl BrowserTests {
    /// Runs them.
    pub fn run(&self) -> Result<()> {
        npm::install()?;
        let mut tests = cargo(&["test", "--package", "graphe-e2e"]);
        if self.dev {
            let folder = Profile::Dev.default_folder();
            bundle::write(Profile::Dev, &folder)?;
            tests.env("GRAPHE_SITE", folder);
        }
        if self.firefox {
            tests.env("GRAPHE_BROWSER", "firefox");
        }
        if env::var_os("RUST_TEST_THREADS").is_none() {
            // A test spends much of its time waiting for frames, so one a core leaves cores idle.
            let cores = thread::available_parallelism().map_or(1, usize::from);
            tests.env("RUST_TEST_THREADS", (cores + cores.div_ceil(2)).to_string());
        }
        tests.arg("--").args(&self.filters);
        if self.webkit {
            eprintln!("WebKit's driver cannot play two fingers: leaving out {PINCH_TEST}");
            tests.env("GRAPHE_BROWSER", "webkit").args(["--skip", PINCH_TEST]);
        }
        run(&mut tests)
    }

    fn main_tests() -> Self {
        Self { filters: MAIN_TESTS.iter().map(ToString::to_string).collect(), ..Self::default() }
    }
}

type Step = (&'static str, fn() -> Result<()>);

const LINTS: &[Step] = &[
    ("rustfmt", || run(&mut cargo(&["fmt", "--all", "--check"]))),
    ("Clippy", || {
        run(&mut cargo(&["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]))
    }),
    ("Clippy for WebAssembly", clippy_for_wasm),
    ("Import circles", imports::check),
    ("Unused words", words::check),
    ("Documentation", document),
    ("ESLint and TypeScript", || npm::run_script("lint")),
    ("Workflows", || run(&mut toolchain::actionlint()?)),
];

const TESTS: &[Step] = &[
    ("Stale site", || bundle::check(Profile::Published, &Profile::Published.default_folder())),
    ("Size", || size::check(&Profile::Published.default_folder())),
    ("Tests", || {
        run(&mut cargo(&["test", "--workspace", "--exclude", "graphe-e2e", "--no-fail-fast"]))
    }),
    ("Graphviz, NetworkX and Mermaid", || {
        run(&mut cargo(&[
            "test",
            "--workspace",
            "--exclude",
            "graphe-e2e",
            "--test",
            "formats",
            "--",
            "--ignored",
        ]))
    }),
    ("nginx and Caddy", || {
        let tests = ["test", "--workspace", "--exclude", "graphe-e2e", "--test", "cli"];
        run(cargo(&tests).args(["--", "--ignored", "proxies"]))
    }),
    ("Packages", package::check),
    ("Release", release::check),
    ("Chromium", || BrowserTests::default().run()),
    ("A third language", third_language::check),
    ("Firefox", || BrowserTests { firefox: true, ..BrowserTests::main_tests() }.run()),
    ("WebKit", || BrowserTests { webkit: true, ..BrowserTests::main_tests() }.run()),
];

/// Checks the format, and lints the Rust and the JavaScript.
pub fn lint() -> Result<()> {
    run_all(LINTS)
}

/// Runs every check that the project has.
pub fn test() -> Result<()> {
    run_all(&[LINTS, TESTS].concat())
}

/// Goes on after a failure, so that one run shows all that is wrong.
fn run_all(steps: &[Step]) -> Result<()> {
    let mut failed = Vec::new();
    for (name, step) in steps {
        eprintln!("==> {name}");
        let start = Instant::now();
        match step() {
            Ok(()) => eprintln!("<== {name} passed in {} s", start.elapsed().as_secs()),
            Err(error) => {
                eprintln!("<== {name} FAILED: {error:#}");
                failed.push(*name);
            }
        }
    }
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(())
}

fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = command("cargo");
    cargo.args(arguments);
    cargo
}

fn clippy_for_wasm() -> Result<()> {
    let mut clippy = Toolchain::find()?.cargo("clippy")?;
    clippy.args(MODULES.iter().flat_map(|(package, _)| ["--package", package]));
    run(clippy.args(["--", "-D", "warnings"]))
}

fn document() -> Result<()> {
    run(cargo(&["doc", "--workspace", "--no-deps"]).env("RUSTDOCFLAGS", "-D warnings"))
}
