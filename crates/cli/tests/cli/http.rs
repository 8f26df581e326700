//! A running `graphe play`, and a client plain enough to send it anything.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::EXECUTABLE;

pub struct Server {
    pub process: Child,
    pub address: SocketAddr,
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Server {
    /// A server on any free port, that keeps its count in `data`.
    pub fn start(data: &Path, arguments: &[&str]) -> Self {
        Self::spawn(Self::command(data).args(["play", "--no-open", "--port", "0"]).args(arguments))
    }

    pub fn command(data: &Path) -> Command {
        let mut command = Command::new(EXECUTABLE);
        command.env("GRAPHE_DATA_DIR", data).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("it prints its address").parse().unwrap();
        Self { process, address }
    }

    /// Presses Ctrl-C, and tells whether the server then ends well.
    #[cfg(unix)]
    pub fn interrupt(&mut self) -> bool {
        let interrupt = format!("kill -INT {}", self.process.id());
        Command::new("sh").args(["-c", &interrupt]).status().unwrap();
        self.process.wait().unwrap().success()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream
    }

    /// Sends `request`, such as `GET /`, with `headers`.
    pub fn ask(&self, request: &str, headers: &[&str]) -> Reply {
        self.send(request, headers, "")
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        exchange(self.connect(), request, headers, body)
    }

    pub fn text(&self, request: &str) -> String {
        String::from_utf8(self.ask(request, &[]).body).unwrap()
    }
}

/// Sends one request on `stream`, and reads its reply.
pub fn exchange(
    mut stream: TcpStream,
    request: &str,
    headers: &[&str],
    body: impl AsRef<[u8]>,
) -> Reply {
    let body = body.as_ref();
    let mut head: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
    if !body.is_empty() {
        head += &format!("Content-Length: {}\r\n", body.len());
    }
    let head = format!("{request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{head}\r\n");
    stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
    let mut reader = BufReader::new(stream);
    let mut head = String::new();
    while reader.read_line(&mut head).unwrap() > "\r\n".len() {}
    let mut body = Vec::new();
    reader.read_to_end(&mut body).unwrap();
    Reply { status: head[9..12].parse().unwrap(), head, body }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> &str {
        let mut lines = self.head.lines().filter_map(|line| line.split_once(": "));
        lines.find(|(own, _)| own.eq_ignore_ascii_case(name)).unwrap_or_default().1
    }
}
