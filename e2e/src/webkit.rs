//! WebKit, the engine of Safari and of every browser on an iPhone, through WebKitGTK's driver.
//!
//! Its browser has no headless mode, so each gets an X server of its own. The driver plays a finger
//! as a mouse, and keeps no log: a script put in each page notes errors once the page has loaded.

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{fs, io, thread};

use serde_json::json;

use crate::Options;
use crate::process::{self, Listener};
use crate::session::{Engine, Outcome, Session};

/// The session's storage outlasts a reload, and the site makes no use of it.
const NOTE_PROBLEMS: &str = "if (window.isWatched || location.protocol !== 'http:') return;
    window.isWatched = true;
    const note = (problem) => sessionStorage.problems =
        JSON.stringify([...JSON.parse(sessionStorage.problems ?? '[]'), String(problem)]);
    console.error = (...parts) => note(parts.join(' '));
    addEventListener('error', (event) => note(event.message));
    addEventListener('unhandledrejection', (event) => note(event.reason));
    addEventListener('securitypolicyviolation', (event) =>
        note(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`));";

const TAKE_PROBLEMS: &str = "if (location.protocol !== 'http:') return [];
    const problems = JSON.parse(sessionStorage.problems ?? '[]');
    delete sessionStorage.problems;
    return problems;";

/// The toolbar would otherwise keep the window wider than a phone.
const NARROW_TOOLBAR: &str = "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }";

struct WebKit {
    _display: Listener,
}

pub fn start(options: Options) -> (Session, Box<dyn Engine>) {
    let display = Listener::start_until(
        |log| log.lines().find_map(|line| line.parse().ok()),
        |_| {
            let mut command = Command::new(process::find("GRAPHE_XVFB", &["Xvfb"]));
            // It takes a free display, and prints its number.
            command.args(["-displayfd", "1", "-screen", "0", "1600x1200x24"]);
            command.args(["-nolisten", "tcp", "-nolisten", "unix"]);
            command
        },
    );
    let driver = Listener::start_on_free_port(|scratch, port| {
        let mut command = Command::new(process::find("GRAPHE_WEBKITDRIVER", &["WebKitWebDriver"]));
        command.arg(format!("--port={port}"));
        command.env("DISPLAY", format!(":{}", display.port)).env("GDK_BACKEND", "x11");
        set_up_desktop(&mut command, scratch, options).expect("cannot write WebKit's settings");
        command
    });
    (Session::start(driver, json!({})), Box::new(WebKit { _display: display }))
}

/// WebKit takes its user's preferences from the desktop's.
fn set_up_desktop(driver: &mut Command, home: &Path, options: Options) -> io::Result<()> {
    let gtk = home.join("gtk-3.0");
    fs::create_dir(&gtk)?;
    fs::write(gtk.join("gtk.css"), NARROW_TOOLBAR)?;
    let animations = !options.reduced_motion;
    fs::write(gtk.join("settings.ini"), format!("[Settings]\ngtk-enable-animations={animations}"))?;
    driver.envs(["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"].map(|name| (name, home)));
    driver.env("GTK_THEME", if options.dark { "Adwaita:dark" } else { "Adwaita" });
    // Only the locale's name counts, and few machines have the real one.
    let locale = format!("{}.UTF-8", options.language.replace('-', "_"));
    fs::create_dir(home.join(&locale))?;
    fs::copy("/usr/lib/locale/C.utf8/LC_CTYPE", home.join(&locale).join("LC_CTYPE"))?;
    driver.env("LOCPATH", home).env("LC_CTYPE", locale).env("LANG", "C");
    driver.env_remove("LC_ALL").env_remove("LANGUAGE");
    // There is no screen reader to wait for.
    driver.env("NO_AT_BRIDGE", "1");
    Ok(())
}

fn execute(session: &Session, script: &str) -> Outcome<serde_json::Value> {
    session.run(session.client.execute(script, Vec::new()))
}

impl Engine for WebKit {
    fn emulate(&self, session: &Session, Options { width, height, .. }: Options) -> Outcome<()> {
        // The window is sized with its bars, which take a moment to settle.
        let mut page = json!(null);
        for _ in 0..50 {
            page = execute(session, "return [innerWidth, innerHeight]")?;
            if page == json!([width, height]) {
                return Ok(());
            }
            let bars = execute(session, "return outerHeight - innerHeight")?.as_u64();
            let bars = bars.and_then(|bars| u32::try_from(bars).ok()).unwrap_or(0);
            session.run(session.client.set_window_size(width, height + bars))?;
            thread::sleep(Duration::from_millis(50));
        }
        Err(format!("the page stays at {page}, not [{width},{height}]"))
    }

    fn page_loaded(&self, session: &Session) -> Outcome<()> {
        execute(session, NOTE_PROBLEMS).map(drop)
    }

    fn take_problems(&self, session: &Session) -> Outcome<Vec<String>> {
        serde_json::from_value(execute(session, TAKE_PROBLEMS)?).map_err(|error| error.to_string())
    }
}
