//! Chromium, through ChromeDriver and the DevTools protocol.

use std::process::Command;

use serde_json::{Value, json};

use crate::Options;
use crate::process::{self, Listener};
use crate::session::{Engine, Outcome, Session};

const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    // It would ignore a test that changes the address more than 200 times in ten seconds.
    "--disable-ipc-flooding-protection",
    // The browser's own interface is a web page too, and takes most of the time that it needs to start.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,\
     WebUIOmniboxFullPopup,PreloadTopChromeWebUI,OptimizationHints,Translate,MediaRouter,\
     SpareRendererForSitePerProcess",
];

/// Without it, a machine that has no mouse matches `(hover: none)`.
const MOUSE: &str = "--blink-settings=primaryHoverType=2,availableHoverTypes=2,\
                     primaryPointerType=4,availablePointerTypes=4";

struct Chromium;

pub fn start(options: Options) -> (Session, Box<dyn Engine>) {
    let binary =
        process::find("GRAPHE_CHROMIUM", &["chromium", "chromium-browser", "google-chrome"]);
    let driver = Listener::start("successfully on port ", |_| {
        let mut command = Command::new(process::find("GRAPHE_CHROMEDRIVER", &["chromedriver"]));
        command.arg("--port=0");
        command
    });
    let language = format!("--accept-lang={}", options.language);
    let mut flags = [&FLAGS[..], &[&language]].concat();
    flags.extend((!options.touch).then_some(MOUSE));
    // As root, Chromium starts only without its sandbox.
    flags.extend(process::is_root().then_some("--no-sandbox"));
    let capabilities = json!({
        "goog:chromeOptions": { "binary": binary, "args": flags },
        "goog:loggingPrefs": { "browser": "SEVERE" },
    });
    (Session::start(driver, capabilities), Box::new(Chromium))
}

pub fn devtools(session: &Session, method: &str, parameters: Value) -> Outcome<Value> {
    session.post("goog/cdp/execute", json!({ "cmd": method, "params": parameters }))
}

impl Engine for Chromium {
    fn emulate(&self, session: &Session, options: Options) -> Outcome<()> {
        let Options { width, height, touch, dark, reduced_motion, .. } = options;
        let screen = json!({
            "width": width, "height": height, "deviceScaleFactor": options.pixel_ratio, "mobile": touch,
        });
        devtools(session, "Emulation.setDeviceMetricsOverride", screen)?;
        if touch {
            let fingers = json!({ "enabled": true, "maxTouchPoints": 5 });
            devtools(session, "Emulation.setTouchEmulationEnabled", fingers)?;
        }
        let scheme = if dark { "dark" } else { "light" };
        let motion = if reduced_motion { "reduce" } else { "no-preference" };
        let features = json!([
            { "name": "prefers-color-scheme", "value": scheme },
            { "name": "prefers-reduced-motion", "value": motion },
        ]);
        devtools(session, "Emulation.setEmulatedMedia", json!({ "features": features })).map(drop)
    }

    fn take_problems(&self, session: &Session) -> Outcome<Vec<String>> {
        let log = session.post("se/log", json!({ "type": "browser" }))?;
        let entries = log.as_array().ok_or("the browser's log is not a list")?;
        Ok(entries
            .iter()
            .map(|entry| entry["message"].as_str().unwrap_or_default().into())
            .collect())
    }
}
