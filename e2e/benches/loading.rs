//! How long a first visit takes to be playable, on a slow line, from `graphe play`.

use std::thread;
use std::time::{Duration, Instant};

use graphe_e2e::{Browser, Options, Site};
use serde_json::json;

const BITS_A_SECOND: f64 = 1.6e6;
const ROUND_TRIP_MILLISECONDS: f64 = 150.0;
const TARGET_MILLISECONDS: f64 = 2000.0;
const RUNS: usize = 7;
const COMPRESSION_TIME: Duration = Duration::from_secs(180);

/// Notes when the home screen or a board has first been painted.
const STOPWATCH: &str = "new MutationObserver((_, observer) => {
    if (!document.querySelector('.home, .surface [data-node]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => { window.playableAt = performance.now(); }));
}).observe(document, { childList: true, subtree: true });";

const BYTES: &str =
    "performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0)";

fn main() {
    let browser = Browser::start_on(Site::graphe(&[]), Options::phone());
    bypass_caches(&browser);
    browser.goto("");
    let first_level = |game| browser.attr(&format!("[data-game={game}] .primary"), "href").unwrap();
    let screens =
        [("Home", String::new()), ("A-Graphe", first_level('a')), ("B-Graphe", first_level('b'))];
    wait_for_compression(&browser);
    throttle(&browser);
    println!("{:<9} {:>7} {:>7} {:>10} {:>9}", "", "bytes", "ms", "÷ the line", "÷ target");
    for (name, fragment) in screens {
        let mut times: Vec<f64> = (0..RUNS).map(|_| visit(&browser, &fragment)).collect();
        times.sort_by(f64::total_cmp);
        let (median, bytes) = (times[RUNS / 2], browser.eval_as::<f64>(BYTES));
        // One round trip for the page, one for the files that it names, and their bytes.
        let line = 2.0 * ROUND_TRIP_MILLISECONDS + 8000.0 * bytes / BITS_A_SECOND;
        let (to_line, to_target) = (median / line, median / TARGET_MILLISECONDS);
        println!("{name:<9} {bytes:>7} {median:>7.0} {to_line:>10.2} {to_target:>9.2}");
    }
}

fn bypass_caches(browser: &Browser) {
    browser.cdp("Network.enable", json!({}));
    browser.cdp("Network.setCacheDisabled", json!({ "cacheDisabled": true }));
    browser.cdp("Network.setBypassServiceWorker", json!({ "bypass": true }));
}

/// The server compresses its files in the background, after it starts.
fn wait_for_compression(browser: &Browser) {
    let is_compressed =
        "Promise.all([...document.querySelectorAll('#glue, #wasm, [rel=stylesheet]')]
        .map((link) => fetch(link.href, { method: 'HEAD', cache: 'no-store' })))
        .then((files) => files.every((file) => file.headers.get('Content-Encoding') === 'br'))";
    let start = Instant::now();
    while !browser.eval_as::<bool>(is_compressed) {
        assert!(start.elapsed() < COMPRESSION_TIME, "the server does not send Brotli");
        thread::sleep(Duration::from_millis(500));
    }
}

fn throttle(browser: &Browser) {
    browser.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": STOPWATCH }));
    let line = json!({
        "offline": false,
        "latency": ROUND_TRIP_MILLISECONDS,
        "downloadThroughput": BITS_A_SECOND / 8.0,
        "uploadThroughput": BITS_A_SECOND / 8.0,
    });
    browser.cdp("Network.emulateNetworkConditions", line);
}

/// Milliseconds from asking for the page until it can be played.
fn visit(browser: &Browser, fragment: &str) -> f64 {
    browser.cdp("Page.navigate", json!({ "url": "about:blank" }));
    browser.goto(fragment);
    browser.wait_until("window.playableAt");
    browser.eval_as("window.playableAt")
}
