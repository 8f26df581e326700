//! Drives Graphe in a real browser. Whatever goes wrong panics, with a message and a screenshot.
//!
//! ```no_run
//! use graphe_e2e::{Browser, Options};
//!
//! let browser = Browser::start(Options::phone().french());
//! browser.goto("");
//! browser.tap("a");
//! browser.wait_for("svg");
//! ```
//!
//! A console error, an uncaught exception, a breach of the Content-Security-Policy or a failed
//! request fails the test when its [`Browser`] is dropped. WebKit's driver does not tell of
//! failed requests.
//!
//! | Variable | Effect |
//! |---|---|
//! | `GRAPHE_BROWSER` | `chromium` (the default), `firefox` or `webkit` |
//! | `GRAPHE_SITE` | A folder to serve, instead of running `graphe` |
//! | `GRAPHE_PROGRAM` | A `graphe` to run, instead of the workspace's |
//! | `GRAPHE_CHROMIUM`, `GRAPHE_CHROMEDRIVER`, `GRAPHE_FIREFOX`, `GRAPHE_GECKODRIVER`, `GRAPHE_WEBKITDRIVER`, `GRAPHE_XVFB` | A program that is not on the `PATH` |

mod browser;
mod cable;
mod chromium;
mod downloads;
mod firefox;
mod input;
mod options;
mod page;
mod process;
mod saves;
mod server;
mod session;
mod site;
mod webkit;

pub use browser::{Brand, Browser, Tab};
pub use cable::{Cable, Network};
pub use fantoccini::key::Key;
pub use input::{Point, Target};
pub use options::Options;
pub use server::Server;
pub use site::{Site, graphe};

/// The root of the workspace.
fn root() -> &'static std::path::Path {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("e2e is in the workspace")
}
