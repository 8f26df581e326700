//! The routes for scripts.

use graphe_levels::stored;
use graphe_live::{Access, Activity, Code, Notice, Request};
use graphe_records::hand_in::{Outcome, judge};

use crate::harness::{CAKE, Host, LESSON, Reply, key, open_match, pack};

pub const WIN: &str = r#"{"level": "cake", "clicks": [0, 1, 2]}"#;

pub struct Class<'a> {
    pub host: &'a Host,
    pub code: String,
    pub key: String,
}

pub fn post_pack(host: &Host, toml: &str) -> Reply {
    host.ask("POST /api/classes", &["Content-Type: application/toml; charset=utf-8"], toml)
}

impl<'a> Class<'a> {
    pub fn open(host: &'a Host, toml: &str) -> Self {
        let reply = post_pack(host, toml);
        assert_eq!(reply.status, 201, "{}", reply.body);
        Self { host, code: reply.field("code"), key: reply.field("key") }
    }

    pub fn join(&self, name: &str) -> Reply {
        let body = serde_json::json!({ "name": name }).to_string();
        self.host.ask(&format!("POST /api/classes/{}/pupils", self.code), &[], &body)
    }

    pub fn post(&self, key: &str, body: &str) -> Reply {
        let headers = [&format!("Authorization: Bearer {key}"), "Content-Type: text/plain"];
        self.host.ask(&format!("POST /api/classes/{}/results", self.code), &headers, body)
    }

    pub fn table(&self, key: &str) -> Reply {
        let request = format!("GET /api/classes/{}/results.csv", self.code.to_lowercase());
        self.host.ask(&request, &[&format!("authorization: bearer {key}")], "")
    }
}

#[test]
fn a_script_runs_a_class_with_keys_that_pages_can_use() {
    let host = Host::new();
    let (class, entries) = (Class::open(&host, LESSON), pack(LESSON).entries);
    let code = Code::parse(&class.code);
    let [zoe, other] = ["Zoé", "=a,none,\"b"].map(|name| class.join(name).field("key"));
    for body in [
        WIN,
        WIN,
        r#"{"id": "cross", "positions": [[0, 0], [9.0, 0], [0, 9], [9, 9]], "planar": true}"#,
        r#"{"level": "knot", "positions": [[80, 60], [90, 90], [90, 0], [0, 90]], "helped": true}"#,
        r#"{"level": "k33", "marked": [[3,0],[0,4],[0,5],[1,3],[1,4],[1,5],[2,3],[2,4],[2,5]]}"#,
        r#"{"id": "k33", "witness": {"edges": [[0,3],[0,4],[0,5],[1,3],[1,4],[1,5],[2,3],[2,4],[2,5]]}}"#,
    ] {
        let reply = class.post(&zoe, body);
        assert_eq!(reply.status, 200, "{}", reply.body);
    }
    let mut pupil = host.hello(code, &other);
    assert_eq!(pupil.arrival().welcome.access, Access::Class { is_host: false, pupil: Some(2) });
    let level = entries[1].rules_id();
    for (is_stuck, status) in [(false, "playing"), (true, "stuck")] {
        pupil.ask(Request::Busy(Some(Activity { level, is_stuck })));
        let expected = format!(
            r#"pupil,level,title,status,moves,seconds,tokens,fewest_tokens
"'=a,none,""b","cake","Cake",none,,,,
"'=a,none,""b","cross","",{status},,,,
"'=a,none,""b","knot","",none,,,,
"'=a,none,""b","k33","",none,,,,
"Zoé","cake","Cake",won,3,0,3,
"Zoé","cross","",won,4,0,,
"Zoé","knot","",helped,1,0,,
"Zoé","k33","",won,0,0,,
"#
        );
        assert_eq!(class.table(&class.key).body, expected.replace('\n', "\r\n"));
    }
    let mut teacher = host.hello(code, &class.key);
    let Notice::Replay { game, .. } = teacher.ask(Request::Replay { pupil: 1, level }) else {
        panic!()
    };
    assert_eq!(judge(&entries[1], &stored::decode(&game.unwrap()).0).outcome, Outcome::Won);
    assert!(!host.has_on_disk(&zoe) && !host.has_on_disk(&class.key));

    teacher.ask(Request::Lock(true));
    assert_eq!(class.join("Late").error(), "403 locked");
    teacher.ask(Request::Remove(vec![1]));
    assert_eq!(class.post(&zoe, WIN).error(), "403 removed");
}

#[test]
fn a_result_that_is_no_win_is_told_why() {
    let host = Host::new();
    let class = Class::open(&host, LESSON);
    let zoe = class.join("Zoe").field("key");
    for (level, rest, cause) in [
        ("cake", r#""clicks": [0, 1]"#, "do not light the star"),
        ("cake", r#""clicks": [0, 2]"#, "click 2, on node 2"),
        ("cake", r#""clicks": [-1]"#, "click 1, on node -1"),
        ("cake", r#""positions": []"#, "needs “clicks”"),
        ("cross", r#""clicks": []"#, "needs “positions”"),
        ("cross", r#""positions": [[0,0],[9,9],[9,0],[0,9]]"#, "more crossings"),
        ("cross", r#""positions": [[0,0],[0,0],[9,0],[9,9]]"#, "lies on"),
        ("cross", r#""positions": [[0,0],[9,0],[0,9],[9,0.5]]"#, "integers"),
        ("cross", r#""positions": [[0,0],[9,0],[0,9],[9,9],[5,5]]"#, "5"),
        ("knot", r#""positions": [[0,0],[9,9],[90,0],[0,90]]"#, "nailed"),
        ("knot", r#""positions": [[80,60],[90,90],[91,0],[0,90]]"#, "away from their start"),
        ("k33", r#""marked": [[0,3],[0,4]]"#, "not a subdivision"),
        ("k33", r#""marked": [[0,99]]"#, "not a subdivision"),
        ("pie", r#""clicks": []"#, "“pie”"),
    ] {
        let reply = class.post(&zoe, &format!(r#"{{"level": "{level}", {rest}}}"#));
        assert!(reply.status == 422 && reply.field("message").contains(cause), "{}", reply.body);
    }
    for body in ["", "{", r#"{"clicks": []}"#, r#"{"level": "cake", "clicks": "012"}"#] {
        assert_eq!(class.post(&zoe, body).error(), "400 bad_json");
    }
    assert_eq!(class.table(&class.key).body.matches(",none,").count(), 4);
}

#[test]
fn only_the_right_key_gives_the_table_or_a_row() {
    let host = Host::new();
    let [class, other] = [(); 2].map(|()| Class::open(&host, CAKE));
    let [zoe, stranger] = [&class, &other].map(|class| class.join("Zoe").field("key"));
    for key in ["", &class.code, &other.key, &stranger] {
        assert_eq!(
            [class.table(key), class.post(key, WIN)].map(|it| it.error()),
            ["401 no_key"; 2]
        );
    }
    assert_eq!(class.table(&zoe).error(), "403 forbidden");
    assert_eq!(class.post(&class.key, WIN).error(), "403 forbidden");
    let code = host.open("Ann", open_match(CAKE)).1.to_string();
    for code in [&code, "BBBBBB", "%ff"] {
        let class = Class { code: code.to_owned(), key: key("Ann"), host: &host };
        assert_eq!([class.join("Bob"), class.table(&class.key)].map(|it| it.status), [404; 2]);
    }
}

#[test]
fn bad_requests_get_errors_that_name_the_cause() {
    let host = Host::new();
    let reply = post_pack(&host, &CAKE.replace("0/1/", "0/9/"));
    assert_eq!(
        [reply.error(), reply.field("line"), reply.field("column")],
        ["400 bad_pack", "3", "21"]
    );
    let french = host.ask("POST /api/classes", &["Accept-Language: fr-FR"], "= 1");
    assert!(french.field("message").starts_with("ligne 1, colonne 1"), "{}", french.body);
    let pairs = (0..120).flat_map(|a| (0..a).map(move |b| format!("{a},{b}|")));
    let dense = format!("[[level]]\ncode = '{}'", pairs.collect::<String>());
    let wide = "[[level]]\ncode = '0,1999'\n";
    for toml in [dense, wide.repeat(201), wide.repeat(30_000)] {
        assert_eq!(post_pack(&host, &toml).error(), "422 pack_too_large");
    }
    // Its bad last line is never read.
    let inline = format!("level = [{}] !", "{ # x\ncode = '0,1999' },".repeat(30_000));
    assert_eq!(post_pack(&host, &inline).error(), "422 pack_too_large");
    assert_eq!(post_pack(&host, &"#".repeat(3 << 20)).error(), "413 too_long");
    let as_json = host.ask("POST /api/classes", &["Content-Type: application/json"], CAKE);
    assert_eq!(as_json.error(), "415 not_toml");
    let read = host.ask("GET /api/classes", &[], "");
    assert!(
        read.error() == "405 wrong_method" && read.head.contains("allow: POST"),
        "{}",
        read.head
    );
    assert_eq!(host.ask("GET /api/nothing", &[], "").error(), "404 no_route");

    let class = Class::open(&host, CAKE);
    assert_eq!(class.join("\t").error(), "422 no_name");
    (0..100).for_each(|_| assert_eq!(class.join("Twin").status, 201));
    assert_eq!(class.join("One more").error(), "409 full");
    assert!(class.table(&class.key).body.contains("\"Twin 100\""));
}
