//! Times a classroom that fetches the whole site at once, from `graphe play` and from Python's
//! `http.server`: `cargo bench -p graphe --bench server`. It needs `python3`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Barrier;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use anyhow::{Context, Result, ensure};

const GRAPHE: &str = env!("CARGO_BIN_EXE_graphe");
/// How many a browser opens to one host.
const CONNECTIONS: usize = 6;
/// A pupil who lacks a file after this long is not served.
const PATIENCE: Duration = Duration::from_secs(10);
/// Each figure is that of the median of so many runs.
const RUNS: usize = 3;

struct Server {
    process: Child,
    address: SocketAddr,
}

/// How a class fared. Those who were not served count as having waited for [`PATIENCE`].
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Outcome {
    mean_wait: Duration,
    longest_wait: Duration,
    served: usize,
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let site = tempfile::tempdir()?;
    let files = export(site.path())?;
    let graphe = Server::start(Command::new(GRAPHE).args([
        "play",
        "--no-open",
        "--no-count",
        "--port",
        "0",
    ]))?;
    let python = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "0"];
    let python = Server::start(Command::new("python3").args(python).current_dir(site.path()))?;
    // Graphe compresses its files in its first seconds.
    thread::sleep(Duration::from_secs(5));
    println!(
        "{:>6}  {:<16}{:>7}{:>9}{:>11}{:>11}{:>9}",
        "pupils", "server", "KB", "served", "mean", "longest", "speed"
    );
    for pupils in [30, 300] {
        let mut baseline = None;
        for (name, server, encoding) in [
            ("http.server", &python, "identity"),
            ("graphe, plain", &graphe, "identity"),
            ("graphe, Brotli", &graphe, "br"),
        ] {
            let request = |file| {
                format!(
                    "GET /{file} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: {encoding}\r\n\r\n"
                )
            };
            let requests: Vec<String> = files.iter().map(request).collect();
            let kilobytes = server.fetch(&requests, Instant::now() + PATIENCE)? / 1000;
            let mut outcomes: Vec<_> =
                (0..RUNS).map(|_| server.serve_class(pupils, &requests)).collect();
            outcomes.sort();
            let Outcome { mean_wait, longest_wait, served } = outcomes.swap_remove(RUNS / 2);
            let speed = baseline.get_or_insert(mean_wait).div_duration_f64(mean_wait);
            let [mean, longest] = [mean_wait, longest_wait].map(|wait| wait.as_millis());
            println!(
                "{pupils:>6}  {name:<16}{kilobytes:>7}{served:>9}{mean:>8} ms{longest:>8} ms{speed:>8.1}×"
            );
        }
    }
    Ok(())
}

/// Writes the site, and names its files.
fn export(folder: &Path) -> Result<Vec<String>> {
    ensure!(
        Command::new(GRAPHE).arg("export").arg(folder).output()?.status.success(),
        "cannot export"
    );
    let names =
        fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    ensure!(names.len() >= CONNECTIONS, "there is no site: run `cargo xtask bundle`");
    names.sort();
    Ok(names)
}

impl Server {
    /// Runs a command whose first line gives its address.
    fn start(command: &mut Command) -> Result<Self> {
        let process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let process = process.with_context(|| format!("cannot run {command:?}"))?;
        let mut server = Self { process, address: (Ipv4Addr::LOCALHOST, 0).into() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().context("it has no output")?)
            .read_line(&mut line)?;
        server.address = line.split('/').nth(2).context("it gave no address")?.parse()?;
        Ok(server)
    }

    /// Every pupil starts at the same instant, and shares `requests` among its connections.
    fn serve_class(&self, pupils: usize, requests: &[String]) -> Outcome {
        let bell = Barrier::new(pupils * CONNECTIONS);
        let connection = |index: usize| {
            bell.wait();
            let start = Instant::now();
            let share = requests.iter().skip(index % CONNECTIONS).step_by(CONNECTIONS);
            (start, self.fetch(share, start + PATIENCE).ok().map(|_| Instant::now()))
        };
        let times: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..pupils * CONNECTIONS)
                .map(|index| scope.spawn(move || connection(index)))
                .collect();
            threads.into_iter().map(|thread| thread.join().expect("a client panicked")).collect()
        });
        let start = times.iter().map(|&(start, _)| start).min().expect("there are pupils");
        let wait = |pupil: &[(Instant, Option<Instant>)]| {
            let each = pupil.iter().map(|(_, end)| end.map_or(PATIENCE, |end| end - start));
            each.max().unwrap_or_default().min(PATIENCE)
        };
        let waits: Vec<_> = times.chunks(CONNECTIONS).map(wait).collect();
        Outcome {
            mean_wait: waits.iter().sum::<Duration>() / pupils as u32,
            longest_wait: waits.iter().copied().max().unwrap_or_default(),
            served: waits.iter().filter(|&&wait| wait < PATIENCE).count(),
        }
    }

    /// Sends each request, on one connection if the server allows it, and counts the bodies' bytes.
    fn fetch<'a>(
        &self,
        requests: impl IntoIterator<Item = &'a String>,
        deadline: Instant,
    ) -> Result<u64> {
        let time_left = || deadline.saturating_duration_since(Instant::now());
        let (mut kept, mut bytes) = (None, 0);
        for request in requests {
            let mut stream = match kept.take() {
                Some(stream) => stream,
                None => BufReader::new(TcpStream::connect_timeout(&self.address, time_left())?),
            };
            stream.get_ref().set_read_timeout(Some(time_left()))?;
            stream.get_mut().write_all(request.as_bytes())?;
            let mut head = String::new();
            while stream.read_line(&mut head)? > "\r\n".len() {}
            ensure!(head.get(9..12) == Some("200"), "refused: {head}");
            let head = head.to_ascii_lowercase();
            let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
            let length = length.context("there is no length")?.parse()?;
            ensure!(
                io::copy(&mut stream.by_ref().take(length), &mut io::sink())? == length,
                "cut short"
            );
            bytes += length;
            kept = head.starts_with("http/1.1").then_some(stream);
        }
        Ok(bytes)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
