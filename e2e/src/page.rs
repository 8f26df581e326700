//! Reading the page, and waiting for it.

use std::thread;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::session::{Outcome, or_fail};
use crate::{Browser, Point};

const WAIT_TIME: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Brings an element into view and gives its centre, unless it is missing, hidden or moving.
const STEADY_CENTRE: &str = "async (element) => {
    if (!element?.checkVisibility({ visibilityProperty: true })) return null;
    const centre = () => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const [x, y] = centre();
    if (!element.contains(document.elementFromPoint(x, y)) && element instanceof HTMLElement) {
        element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    }
    await new Promise(requestAnimationFrame);
    const before = centre();
    await new Promise(requestAnimationFrame);
    const after = centre();
    return element.isConnected && Math.hypot(after[0] - before[0], after[1] - before[1]) < 0.1 && after;
}";

impl Browser {
    /// The value of a JavaScript expression, awaited if it is a promise.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        or_fail(self.try_eval(expression))
    }

    /// The value of a JavaScript expression, as a Rust value.
    #[track_caller]
    pub fn eval_as<T: DeserializeOwned>(&self, expression: &str) -> T {
        let value = self.eval(expression);
        or_fail(
            T::deserialize(&value).map_err(|error| format!("`{expression}` is {value}: {error}")),
        )
    }

    /// Runs JavaScript statements, which may `await`.
    #[track_caller]
    pub fn run(&self, statements: &str) {
        self.eval(&format!("(async () => {{ {statements}\n}})()"));
    }

    /// Waits until a JavaScript expression is truthy.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        self.poll(&format!("Boolean(await ({expression}))"), &format!("`{expression}`"));
    }

    /// Waits until an element matches `css`.
    #[track_caller]
    pub fn wait_for(&self, css: &str) {
        self.poll(&format!("{} !== null", first(css)), &format!("`{css}`"));
    }

    /// Waits until no element matches `css`.
    #[track_caller]
    pub fn wait_gone(&self, css: &str) {
        self.poll(&format!("{} === null", first(css)), &format!("`{css}` to go"));
    }

    /// Waits until the text of the first match of `css` contains `part`.
    #[track_caller]
    pub fn wait_for_text(&self, css: &str, part: &str) {
        let contains = format!("{}?.textContent.includes({})", first(css), json!(part));
        self.poll(&contains, &format!("`{css}` to say \"{part}\""));
    }

    /// Waits until `is_done`, which is what `awaited` tells in words.
    #[track_caller]
    pub fn wait_on(&self, awaited: &str, is_done: impl Fn() -> bool) {
        let deadline = Instant::now() + WAIT_TIME;
        while !is_done() {
            assert!(Instant::now() < deadline, "waited {WAIT_TIME:?} for {awaited}");
            thread::sleep(POLL_INTERVAL);
        }
    }

    /// Waits until the page has been drawn again.
    #[track_caller]
    pub fn next_frame(&self) {
        self.run(
            "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);",
        );
    }

    /// The trimmed text of the first match of `css`, once there is one.
    #[track_caller]
    pub fn text(&self, css: &str) -> String {
        self.wait_for(css);
        self.eval_as(&format!("{}.textContent.trim()", first(css)))
    }

    /// An attribute of the first match of `css`, once there is one.
    #[track_caller]
    pub fn attr(&self, css: &str, name: &str) -> Option<String> {
        self.wait_for(css);
        self.eval_as(&format!("{}.getAttribute({})", first(css), json!(name)))
    }

    /// How many elements match `css` now.
    #[track_caller]
    pub fn count(&self, css: &str) -> usize {
        self.eval_as(&format!("document.querySelectorAll({}).length", json!(css)))
    }

    /// The centre of the first match of `css`, once it is visible and stands still.
    #[track_caller]
    pub fn centre(&self, css: &str) -> Point {
        let awaited = format!("`{css}` to be visible and still");
        let centre = self.poll(&format!("({STEADY_CENTRE})({})", first(css)), &awaited);
        or_fail(serde_json::from_value(centre).map_err(|error| error.to_string()))
    }

    /// The first value of `expression` that is neither null nor false.
    #[track_caller]
    fn poll(&self, expression: &str, awaited: &str) -> Value {
        let deadline = Instant::now() + WAIT_TIME;
        loop {
            // An error may only mean that the page is loading.
            let last_error = match self.try_eval(expression) {
                Ok(Value::Null | Value::Bool(false)) => String::new(),
                Ok(value) => return value,
                Err(error) => format!(": {error}"),
            };
            assert!(Instant::now() < deadline, "waited {WAIT_TIME:?} for {awaited}{last_error}");
            thread::sleep(POLL_INTERVAL);
        }
    }

    fn try_eval(&self, expression: &str) -> Outcome<Value> {
        let script = format!("return (async () => ({expression}\n))()");
        self.session.run(self.session.client.execute(&script, Vec::new()))
    }
}

fn first(css: &str) -> String {
    format!("document.querySelector({})", json!(css))
}
