//! `graphe health`.

use std::io::{self, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use graphe_server::HEALTH_PATH;

use super::play::{DEFAULT_HOST, DEFAULT_PORT};
use crate::status::Status;
use crate::{diagnostic, output};

const PATIENCE: Duration = Duration::from_secs(10);

const EXAMPLES: &str = "\
Examples:
  graphe health
  graphe health --port 8080

Exit status: 0 healthy, 1 not.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The address that the server listens on
    #[arg(long, value_name = "H", default_value = DEFAULT_HOST)]
    host: String,
    /// The port that the server listens on
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        if let Err(error) = self.check() {
            output::tell(diagnostic::error(&format!("{error:#}")));
            return Ok(Status::Unhealthy);
        }
        output::print("ok")?;
        Ok(Status::Done)
    }

    fn check(&self) -> Result<()> {
        let Self { host, port } = self;
        let reply = self.ask().with_context(|| format!("no answer from {host}, port {port}"))?;
        let (_, body) = reply.split_once("\r\n\r\n").unwrap_or_default();
        let body: serde_json::Value = serde_json::from_str(body).unwrap_or_default();
        if body["status"] != "ok" {
            bail!("{}", body["message"].as_str().unwrap_or("another program has answered"));
        }
        Ok(())
    }

    fn ask(&self) -> io::Result<String> {
        let mut stream = TcpStream::connect((self.host.trim_matches(['[', ']']), self.port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.write_all(format!("GET {HEALTH_PATH} HTTP/1.0\r\n\r\n").as_bytes())?;
        io::read_to_string(stream)
    }
}
