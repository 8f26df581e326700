//! Finding programs, and running those that listen on a port.

use std::cell::Cell;
use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use tempfile::TempDir;

const START_TIME: Duration = Duration::from_secs(60);

/// The program that `variable` names, or else the first of `names` that is on the `PATH`.
pub fn find(variable: &str, names: &[&str]) -> PathBuf {
    if let Some(chosen) = env::var_os(variable) {
        return which::which(&chosen)
            .unwrap_or_else(|_| panic!("{variable}: cannot find {}", chosen.display()));
    }
    let found = names.iter().find_map(|name| which::which(name).ok());
    found
        .unwrap_or_else(|| panic!("{} is not on the PATH: install it, or set {variable}", names[0]))
}

/// A program that listens on loopback. Dropping it ends it and removes its files.
pub struct Listener {
    child: Child,
    scratch: TempDir,
    pub port: u16,
}

impl Listener {
    /// Runs a command, given a scratch folder, and waits until it prints `announcement` and a port.
    pub fn start(announcement: &str, command: impl Fn(&Path) -> Command) -> Self {
        Self::start_until(|log| port_after(announcement, log), command)
    }

    /// Runs a program that prints nothing, and must be given its port.
    pub fn start_on_free_port(command: impl Fn(&Path, u16) -> Command) -> Self {
        let port = Cell::new(0);
        Self::start_until(
            |_| TcpStream::connect(("127.0.0.1", port.get())).ok().map(|_| port.get()),
            |scratch| {
                let free = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr());
                port.set(free.expect("cannot listen on loopback").port());
                command(scratch, port.get())
            },
        )
    }

    /// Runs a command, and waits until `find_port` succeeds on what it has printed.
    pub fn start_until(
        find_port: impl Fn(&str) -> Option<u16>,
        command: impl Fn(&Path) -> Command,
    ) -> Self {
        // ChromeDriver picks a port that is free for IPv6, and gives up if it is taken for IPv4.
        let attempt = || Self::try_start(&find_port, &command);
        attempt()
            .or_else(|_| attempt())
            .or_else(|_| attempt())
            .unwrap_or_else(|why| panic!("{why}"))
    }

    fn try_start(
        find_port: &dyn Fn(&str) -> Option<u16>,
        command: &dyn Fn(&Path) -> Command,
    ) -> Result<Self, String> {
        let scratch = tempfile::tempdir().expect("cannot make a temporary folder");
        let log = File::create(scratch.path().join("log")).expect("cannot make a log");
        let mut command = command(scratch.path());
        command.env("TMPDIR", scratch.path()).stdin(Stdio::null());
        command.stdout(log.try_clone().expect("cannot share the log")).stderr(log);
        let child =
            command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let mut listener = Self { child, scratch, port: 0 };
        let deadline = Instant::now() + START_TIME;
        loop {
            let log = listener.log();
            if let Some(port) = find_port(&log) {
                listener.port = port;
                return Ok(listener);
            }
            let is_running = matches!(listener.child.try_wait(), Ok(None));
            if !is_running || Instant::now() >= deadline {
                return Err(format!("{command:?} did not start:\n{log}"));
            }
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.scratch.path().join("log")).unwrap_or_default()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn port_after(announcement: &str, log: &str) -> Option<u16> {
    let (_, rest) = log.split_once(announcement)?;
    rest.split_once(|character: char| !character.is_ascii_digit())?.0.parse().ok()
}

/// Ends a browser that its driver started and could not close.
pub fn kill(id: u64) {
    let id = id.to_string();
    let (program, options) =
        if cfg!(windows) { ("taskkill", ["/F", "/PID"]) } else { ("sh", ["-c", "kill -KILL $0"]) };
    let _ = Command::new(program).args(options).arg(id).output();
}

/// Whether the tests run as the superuser.
pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}
