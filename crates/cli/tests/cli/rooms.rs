//! Live rooms, in what only the real process shows: its flags, its death, and its disk.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use graphe_core::Limits;
use graphe_levels::{Pack, stored};
use graphe_live::{Code, Notice, Request, Side, VERSION};
use serde_json::Value;
use tempfile::tempdir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::graphe;
use crate::http::{Reply, Server};

pub const PACK: &str = "[[level]]\nid = 'cake'\ncode = 'null,null,0/1/'\ntokens = 3\n";
const WIN: &str = r#"{"level": "cake", "clicks": [0, 1, 2]}"#;

pub fn field(reply: &Reply, name: &str) -> String {
    let body: Value = serde_json::from_slice(&reply.body).unwrap();
    body[name].as_str().unwrap_or_else(|| panic!("{body}")).to_owned()
}

struct Class {
    path: String,
    key: String,
}

impl Class {
    fn open(server: &Server, pack: &str) -> Self {
        let reply = server.send("POST /api/classes", &[], pack);
        Self { path: format!("/api/classes/{}", field(&reply, "code")), key: field(&reply, "key") }
    }

    /// A new pupil posts `result`. Gives the answer to that, or the refusal to let them join.
    fn hand_in(&self, server: &Server, result: &str) -> Reply {
        let joined = server.send(&format!("POST {}/pupils", self.path), &[], r#"{"name": "Zoe"}"#);
        if joined.status != 201 {
            return joined;
        }
        let bearer = format!("Authorization: Bearer {}", field(&joined, "key"));
        server.send(&format!("POST {}/results", self.path), &[&bearer], result)
    }

    fn wins(&self, server: &Server) -> usize {
        let bearer = format!("Authorization: Bearer {}", self.key);
        let table = server.ask(&format!("GET {}/results.csv", self.path), &[&bearer]);
        assert_eq!(table.status, 200);
        String::from_utf8(table.body).unwrap().matches(",won,").count()
    }
}

struct Page(WebSocket<TcpStream>);

impl Page {
    fn new(server: &Server, code: Option<Code>) -> Self {
        let url = format!("ws://{}/{}", server.address, graphe_live::socket_path(code));
        let mut page = Self(tungstenite::client(url, server.connect()).unwrap().0);
        page.send(Request::Hello { version: VERSION, key: "k".repeat(32) });
        page
    }

    fn send(&mut self, request: Request) {
        self.0.send(Message::binary(graphe_live::encode(&request))).unwrap();
    }

    fn next(&mut self) -> Notice {
        std::iter::repeat_with(|| self.0.read().unwrap())
            .find_map(|message| graphe_live::decode(&message.into_data()))
            .unwrap()
    }

    fn open_match(&mut self) -> graphe_live::Welcome {
        let pack = stored::encode(&Pack::from_toml(PACK, Limits::BROWSER).unwrap());
        let name = "Ann".to_owned();
        self.send(Request::OpenMatch { name, pack, is_unlimited: false, first: Side::Host });
        let (Notice::Welcome(welcome), _) = (self.next(), self.next()) else { panic!() };
        welcome
    }
}

#[test]
fn what_was_acknowledged_survives_a_kill_in_the_middle_of_writing() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    let (class, mut page) = (Class::open(&server, PACK), Page::new(&server, None));
    let code = page.open_match().code;
    page.send(Request::Turn { round: 0, number: 0, clicks: vec![1] });
    page.next();
    for round in 1..=5 {
        assert_eq!(class.hand_in(&server, WIN).status, 200);
        server.text("POST /players/a");
        let mut writes: Vec<_> = (0..20).map(|_| server.connect()).collect();
        for stream in &mut writes {
            stream.write_all(b"POST /players/b HTTP/1.1\r\nHost: a\r\n\r\n").unwrap();
        }
        writes[0].read_exact(&mut [0]).unwrap();
        drop(server);
        server = Server::start(data.path(), &[]);
        assert_eq!(class.wins(&server), round);
        assert!(server.text("GET /players").starts_with(&format!("{round} ")));
    }
    let mut page = Page::new(&server, Some(code));
    page.next();
    assert!(matches!(page.next(), Notice::Match(state) if state.series.turns == [[1]]));
    assert_eq!(data.path().read_dir().unwrap().count(), 3, "the database, its log and its index");
}

#[test]
fn the_flags_reach_the_rooms() {
    let data = tempdir().unwrap();
    let url = "https://school.example/graphe";
    let mut command = Server::command(data.path());
    command.args(["--no-open", "--port", "0", "--room-days", "7", "--public-url", url]);
    let mut server = Server::spawn(command.stderr(Stdio::piped()));
    let welcome = Page::new(&server, None).open_match();
    assert_eq!((welcome.address, welcome.days_kept), (Some(format!("{url}/")), 7));
    let mut said = BufReader::new(server.process.stderr.take().unwrap()).lines();
    assert_eq!(said.next().unwrap().unwrap(), format!("Other machines can reach it at {url}/"));

    let server = Server::start(data.path(), &["--no-rooms"]);
    assert_eq!(server.send("POST /api/classes", &[], PACK).status, 404);
    for wrong in [["--public-url", "school.example"], ["--room-days", "0"]] {
        let run = graphe(&[&["play", "--no-open"], &wrong[..]].concat());
        assert!(run.status == 2 && run.stderr.contains(wrong[0]), "{}", run.stderr);
    }
}

#[test]
fn what_solve_prints_can_be_posted_as_it_is() {
    let data = tempdir().unwrap();
    let knot = "[[level]]\ncode = '0,1|2,3'\nstart = [[0,0],[9,9],[9,0],[0,9]]\nmoves = 1\n";
    let (file, pack) =
        (data.path().join("pack.toml"), format!("{PACK}{knot}[[level]]\ncode = '0,1|1,2'"));
    std::fs::write(&file, &pack).unwrap();
    let server = Server::start(data.path(), &[]);
    let class = Class::open(&server, &pack);
    for line in graphe(&["solve", "--json", file.to_str().unwrap()]).stdout.lines() {
        assert_eq!(class.hand_in(&server, line).status, 200, "{line}");
    }
    assert_eq!(class.wins(&server), 3);
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_loses_nothing_that_was_acknowledged() {
    let data = tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    let script = r#"ulimit -f 500 && exec "$0" play --no-open --port 0 2>/dev/null"#;
    shell.args(["-c", script, crate::EXECUTABLE]).env("GRAPHE_DATA_DIR", data.path());
    let server = Server::spawn(shell.stdout(Stdio::piped()));
    let class = Class::open(&server, PACK);
    let wins = (0..99).take_while(|_| class.hand_in(&server, WIN).status == 200).count();
    let refused = class.hand_in(&server, WIN);
    assert!(refused.status == 503 && field(&refused, "message").contains("disk"));
    assert_eq!((server.ask("GET /", &[]).status, class.wins(&server)), (200, wins));
    drop(server);
    let server = Server::start(data.path(), &[]);
    assert_eq!((class.hand_in(&server, WIN).status, class.wins(&server)), (200, wins + 1));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_shows_what_it_holds_until_it_can_be_written() {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let scratch = tempdir().unwrap();
    let set_mode = |path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    let (data, copy) = (scratch.path().join("data"), scratch.path().join("graphe"));
    fs::create_dir(&data).unwrap();
    let mut command = std::process::Command::new(crate::EXECUTABLE);
    // No folder is closed to the superuser, so the server then runs as nobody.
    if data.metadata().unwrap().uid() == 0 {
        set_mode(scratch.path(), 0o755);
        assert!(
            std::process::Command::new("cp").arg(crate::EXECUTABLE).arg(&copy).status().is_ok()
        );
        command = std::process::Command::new(&copy);
        command.uid(65534);
    }
    command.args(["--no-open", "--port", "0"]).env("GRAPHE_DATA_DIR", &data);
    command.stdout(Stdio::piped()).stderr(Stdio::null());
    set_mode(&data, 0o777);
    let mut server = Server::spawn(&mut command);
    let class = Class::open(&server, PACK);
    class.hand_in(&server, WIN);
    server.text("POST /players/a");
    server.interrupt();

    set_mode(&data, 0o555);
    let server = Server::spawn(&mut command);
    assert_eq!((&*server.text("POST /players/a"), class.wins(&server)), ("2 0", 1));
    assert!(field(&class.hand_in(&server, WIN), "message").contains("cannot be written to"));
    set_mode(&data, 0o777);
    assert!((0..1000).any(|_| class.hand_in(&server, WIN).status == 200));
    server.text("GET /players");
    drop(server);
    assert_eq!(Server::spawn(&mut command).text("GET /players"), "2 0");
}
