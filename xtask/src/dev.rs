//! The edit-and-reload loop.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::bundle::{self, Profile, Sources};
use crate::workspace::{self, Files};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Added to the page as it is served. `BUILD` stands for the build that the page belongs to.
const RELOADER: &str = r#"<script>setInterval(async () => {
  const latest = await fetch("latest-build").then((answer) => answer.text(), () => "BUILD");
  if (latest !== "BUILD") location.reload();
}, 300)</script>"#;

/// Serves the latest build that succeeded, until interrupted.
pub fn serve(port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))?;
    let address = server.server_addr();
    let site = Arc::new(Mutex::new(Files::new()));
    let served = Arc::clone(&site);
    thread::spawn(move || {
        for request in server.incoming_requests() {
            respond(request, &served.lock().expect("no holder of the lock panics"));
        }
    });
    let mut sources = Sources::find()?;
    loop {
        let built_from = modification_times(&sources);
        match bundle::build(Profile::Dev) {
            Ok(files) => {
                *site.lock().expect("no holder of the lock panics") = with_reloader(files);
                eprintln!("Serving http://{address}/ and watching for changes");
            }
            Err(error) => eprintln!("Error: {error:#}"),
        }
        while modification_times(&sources) == built_from {
            thread::sleep(POLL_INTERVAL);
        }
        // A manifest may be half edited; the build will then say what is wrong with it.
        sources = Sources::find().unwrap_or(sources);
    }
}

fn modification_times(sources: &Sources) -> Vec<(Option<SystemTime>, PathBuf)> {
    let files = sources.files().unwrap_or_default().into_iter();
    files.map(|file| (workspace::modified(&file), file)).collect()
}

fn with_reloader(mut files: Files) -> Files {
    let build = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().to_string();
    files.entry("index.html".into()).or_default().extend(RELOADER.replace("BUILD", &build).bytes());
    files.insert("latest-build".into(), build.into());
    files
}

fn respond(request: Request, files: &Files) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    let response = match files.get(name) {
        Some(contents) => {
            let media_type = mime_guess::from_path(name).first_raw().unwrap_or("text/plain");
            Response::from_data(contents.clone()).with_header(header("Content-Type", media_type))
        }
        None if files.is_empty() => {
            Response::from_string("Building…").with_header(header("Refresh", "1"))
        }
        None => Response::from_string("Not found").with_status_code(404),
    };
    // The browser may have left; that is no concern of the server's.
    let _ = request.respond(response.with_header(header("Cache-Control", "no-store")));
}
