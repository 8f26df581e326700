//! A WebDriver session, driven without `async`.

use std::time::Duration;

use fantoccini::error::CmdError;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use tokio::runtime::Runtime;
use url::Url;

use crate::Options;
use crate::process::{self, Listener};

const COMMAND_TIME: Duration = Duration::from_secs(90);

/// A result whose error is ready to be shown.
pub type Outcome<T> = Result<T, String>;

/// The value, or else a panic at the line of the test that asked for it.
#[track_caller]
pub fn or_fail<T>(outcome: Outcome<T>) -> T {
    match outcome {
        Ok(value) => value,
        Err(message) => panic!("{message}"),
    }
}

/// What WebDriver leaves to each browser.
pub trait Engine {
    /// Makes the present tab behave as the device.
    fn emulate(&self, session: &Session, options: Options) -> Outcome<()>;

    /// Called when the driver has loaded a page.
    fn page_loaded(&self, _: &Session) -> Outcome<()> {
        Ok(())
    }

    /// The errors and failed requests since the last call.
    fn take_problems(&self, session: &Session) -> Outcome<Vec<String>>;
}

/// A browser with a new profile, and its driver. Dropping it ends both.
pub struct Session {
    pub client: Client,
    runtime: Runtime,
    _driver: Listener,
}

impl Session {
    pub fn start(driver: Listener, capabilities: Value) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.expect("cannot start a runtime");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(capabilities).expect("they are an object"));
        let client =
            runtime.block_on(builder.connect(&format!("http://127.0.0.1:{}", driver.port)));
        let client = client
            .unwrap_or_else(|error| panic!("the browser did not start: {error}\n{}", driver.log()));
        Self { client, runtime, _driver: driver }
    }

    /// Waits for one of the client's commands.
    pub fn run<T>(&self, command: impl Future<Output = Result<T, CmdError>>) -> Outcome<T> {
        let answer =
            self.runtime.block_on(async { tokio::time::timeout(COMMAND_TIME, command).await });
        answer.map_err(|_| "the browser does not answer")?.map_err(|error| error.to_string())
    }

    /// Sends a command that the client has no method for.
    pub fn post(&self, path: &'static str, body: Value) -> Outcome<Value> {
        self.run(self.client.issue_cmd(Post { path, body }))
    }

    /// Something that the driver said about the browser when it started it.
    pub fn capability(&self, name: &str) -> Option<&Value> {
        self.client.capabilities()?.get(name)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.run(self.client.clone().close()).is_err() {
            let id = self.capability("goog:processID").or_else(|| self.capability("moz:processID"));
            id.and_then(Value::as_u64).into_iter().for_each(process::kill);
        }
    }
}

#[derive(Debug)]
struct Post {
    path: &'static str,
    body: Value,
}

impl WebDriverCompatibleCommand for Post {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.body.to_string()))
    }
}
