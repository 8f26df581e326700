//! Origins, addresses, limits and rates.

use std::time::Duration;

use graphe_live::{Code, LONGEST_MESSAGE, Notice, Refusal, Request, VERSION};
use graphe_server::Rate;
use tungstenite::Message;

use crate::harness::{CAKE, Host, eventually, key, open_class, open_match, saved};
use crate::page::Page;
use crate::scripts::{Class, WIN, post_pack};

const UPGRADE: [&str; 4] = [
    "Connection: upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
];

/// An allowance that does not come back during a test.
fn only(burst: u32) -> Rate {
    Rate { burst, interval: Duration::from_secs(3600) }
}

/// Announces a message of `length` bytes, and sends only the first `sent` of them.
fn begin_message(page: &mut Page, length: usize, sent: usize) {
    let head = [&[0x82, 0xff][..], &(length as u64).to_be_bytes(), &[0; 4]].concat();
    std::io::Write::write_all(page.0.get_mut(), &[head, vec![0; sent]].concat()).unwrap();
}

#[test]
fn other_sites_can_neither_write_nor_open_a_socket() {
    let host = Host::with(|config| config.public_url = "https://school.example".parse().ok());
    for header in [
        "Origin: https://other.example",
        "Origin: http://localhost:1",
        "Origin: http://school.example",
        "Origin: null",
        "Sec-Fetch-Site: cross-site",
    ] {
        assert_eq!(host.ask("POST /api/classes", &[header], CAKE).error(), "403 other_site");
        assert_eq!(host.ask("POST /players/a", &[header], "").status, 403);
        let headers = [&UPGRADE[..], &[header]].concat();
        assert_eq!(host.ask("GET /api/rooms/new/socket", &headers, "").error(), "403 other_site");
    }
    for header in ["Origin: http://localhost", "Origin: https://school.example"] {
        assert_eq!(host.ask("POST /api/classes", &[header], CAKE).status, 201);
    }
}

#[test]
fn a_sub_path_works_whether_or_not_the_proxy_strips_it() {
    let url = "https://school.example/maths/graphe/";
    let host = Host::with(|config| config.public_url = url.parse().ok());
    for path in ["", "maths/graphe/"] {
        assert!(host.text(&format!("GET /{path}")).contains(r#"name="graphe-rooms" content="on""#));
        assert_eq!(host.text(&format!("GET /{path}players")), "0 0");
        let mut page = host.socket(&format!("{path}api/rooms/new/socket"));
        page.send(Request::Hello { version: VERSION, key: key("Ann") });
        page.send(open_match(CAKE));
        assert_eq!(page.arrival().welcome.address.as_deref(), Some(url));
    }
    assert!(host.ask("GET /maths/graphe", &[], "").head.contains("location: /maths/graphe/"));
    assert_eq!(host.ask("GET /maths/grapheplayers", &[], "").status, 404);
}

#[test]
fn rooms_can_be_turned_off() {
    let host = Host::with(|config| config.has_rooms = false);
    assert!(!host.text("GET /").contains("graphe-rooms"));
    assert_eq!(post_pack(&host, CAKE).error(), "404 rooms_off");
    assert_eq!(host.ask("GET /api/health", &[], "").field("status"), "ok");
    assert_eq!(host.ask("GET /api/rooms/new/socket", &UPGRADE, "").status, 404);
}

#[test]
fn a_socket_that_breaks_the_protocol_is_told_and_closed() {
    let host = Host::new();
    let frame = |request| Message::binary(graphe_live::encode(&request));
    let hello = |version, key: &str| frame(Request::Hello { version, key: key.to_owned() });
    for (message, refusal) in [
        (hello(VERSION + 1, ""), Refusal::Version),
        (hello(VERSION, "short"), Refusal::Malformed),
        (frame(Request::Ping), Refusal::Malformed),
        (Message::text("hello"), Refusal::Malformed),
        (Message::binary(vec![255; 9]), Refusal::Malformed),
    ] {
        let mut page = host.socket("api/rooms/new/socket");
        page.0.send(message).unwrap();
        assert_eq!(page.end(), refusal);
    }
    // The head of a frame is enough for it to be refused.
    let mut page = host.hello(None, &key("Ann"));
    begin_message(&mut page, LONGEST_MESSAGE + 1, 0);
    assert_eq!(page.end(), Refusal::Malformed);
}

#[test]
fn long_messages_share_a_bounded_memory_and_short_ones_need_none_of_it() {
    let host = Host::with(|config| config.limits.socket_bytes = 45_000);
    // Each buffer that this pack passes through takes about 12 KB of that.
    let level = |id| CAKE.replace("cake", id) + &format!("instructions = '{}'\n", "é".repeat(1000));
    let long_pack = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"].map(level).concat();
    let (_teacher, code) = host.open("Ann", open_class(&long_pack));
    let first = host.join(code, "Bob");
    assert_eq!(host.hello(Some(code), &key("Ann")).end(), Refusal::Slower);

    // A message counts before it is whole.
    let mut page = host.hello(None, &key("Eve"));
    begin_message(&mut page, LONGEST_MESSAGE, 20_000);
    assert_eq!(page.next(), Notice::Refused(Refusal::Slower));

    host.open("Zoe", open_match(CAKE)).0.news();
    drop(first);
    eventually(|| matches!(host.hello(Some(code), &key("Ann")).next(), Notice::Welcome(_)));
}

#[test]
fn wrong_codes_stop_guessers_and_not_their_school() {
    let elsewhere = Host::new();
    let unseen = elsewhere.open("far", open_class(CAKE)).1;
    let host = Host::on(&elsewhere.folder, |config| {
        (config.limits.wrong_codes, config.limits.guesses) = (only(3), only(8));
    });
    let class = Class::open(&host, CAKE);
    let guess = |sign: char| {
        let code = format!("BBBBB{sign}");
        Class { code, key: String::new(), host: &host }.join("Eve").status
    };
    assert_eq!(['B', 'C', 'D', 'F'].map(guess), [404, 404, 404, 429]);
    // A right guess looks like a wrong one.
    assert_eq!(host.hello(Code::parse("BBBBBG"), &key("Eve")).end(), Refusal::Slower);
    assert_eq!(host.hello(Some(unseen), &key("Eve")).end(), Refusal::Slower);
    let zoe = class.join("Zoe").field("key");

    assert_eq!(['H', 'J', 'K'].map(guess), [429; 3]);
    assert_eq!(class.join("Max").error(), "429 slower");
    assert_eq!(class.post(&zoe, WIN).status, 200);
    host.enter(unseen, "far");
}

#[test]
fn a_retried_code_and_bad_packs_cost_their_address_nothing() {
    let host = Host::with(|config| {
        let limits = &mut config.limits;
        (limits.wrong_codes, limits.guesses, limits.openings) = (only(2), only(2), only(1));
    });
    let wrong = Class { code: "BBBBBB".to_owned(), key: String::new(), host: &host };
    for _ in 0..20 {
        assert_eq!([wrong.join("Eve").status, post_pack(&host, "[[level").status], [404, 400]);
    }
    assert_eq!(Class::open(&host, CAKE).join("Zoe").status, 201);
}

#[test]
fn an_address_past_its_allowance_waits_its_turn() {
    let slow = Rate { burst: 1, interval: Duration::from_millis(100) };
    let host = Host::with(|config| {
        let limits = &mut config.limits;
        (limits.wrong_codes, limits.guesses, limits.openings) = (slow, slow, slow);
    });
    for code in ["BBBBBB", "BBBBBC", "BBBBBD"] {
        let class = Class::open(&host, CAKE);
        assert_eq!(host.hello(Code::parse(code), &key("Eve")).end(), Refusal::NoRoom);
        assert_eq!(class.join("Zoe").status, 201);
    }
}

#[test]
fn idle_connections_give_way_to_newcomers() {
    let host = Host::with(|config| config.limits.connections = 4);
    let (mut ann, _) = host.open("Ann", open_match(CAKE));
    let mut idle = [(); 4].map(|()| host.connect());
    assert_eq!(post_pack(&host, CAKE).status, 201);
    assert_eq!(std::io::Read::read(&mut idle[0], &mut [0]).unwrap(), 0);
    ann.news();
}

#[test]
fn only_a_trusted_proxy_can_name_the_client() {
    for (proxy, second_client) in [("127.0.0.1", 201), ("127.0.0.2", 429)] {
        let host = Host::with(|config| {
            config.trusted_proxies = vec![proxy.parse().unwrap()];
            config.limits.openings = only(1);
        });
        let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"].map(|chain| {
            host.ask("POST /api/classes", &[&format!("X-Forwarded-For: {chain}")], CAKE).status
        });
        assert_eq!(statuses, [201, second_client, 429]);
    }
}

#[test]
fn a_link_whose_hash_was_escaped_leads_to_the_page() {
    let leads_to = |host: &Host, path: &str| {
        let page = host.text(&format!("GET {path}"));
        page.split_once("url=").unwrap().1.strip_suffix("\">").unwrap().to_owned()
    };
    let host = Host::new();
    assert_eq!(leads_to(&host, "/%23/a/3?fbclid=x"), "./../../#/a/3");
    for path in ["/%23%2Fa%2F3", "/index.html%2523%252Fa%252F3"] {
        assert_eq!(leads_to(&host, path), "./#/a/3");
    }
    assert_eq!(leads_to(&host, "/%23%22%3E%3Cb%3E&"), "./#%22%3E%3Cb%3E&amp;");
    let host = Host::with(|config| config.public_url = "https://school.example/g".parse().ok());
    for path in ["/g/%23/a/3", "/%23/a/3", "/g%2F%23%2Fa%2F3"] {
        assert_eq!(leads_to(&host, path), "/g/#/a/3");
    }
}

#[test]
fn a_flood_is_slowed_alone_and_for_a_while() {
    let host = Host::with(|config| {
        config.limits.requests = Rate { burst: 20, interval: Duration::from_millis(100) };
    });
    let (mut ann, code) = host.open("Ann", open_match(CAKE));
    let mut eve = host.enter(code, "Eve").0;
    (0..500).for_each(|_| eve.send(Request::Ping));
    assert_eq!(eve.end(), Refusal::Slower);
    ann.news();
    eventually(|| matches!(host.hello(Some(code), &key("Eve")).next(), Notice::Welcome(_)));
}

#[test]
fn rooms_are_limited_in_number_and_in_rate() {
    let host = Host::with(|config| (config.limits.rooms, config.limits.openings) = (1, only(4)));
    let code = host.open("Ann", open_match(CAKE)).1;
    assert_eq!(host.hello(None, &key("Bob")).refusal(open_match(CAKE)), Refusal::Crowded);
    assert_eq!(host.open("Ann", open_match(CAKE)).1, code);
    assert_eq!([(); 2].map(|()| post_pack(&host, CAKE).error()), ["503 crowded", "429 slower"]);
}

#[test]
fn onlookers_never_take_the_place_of_players() {
    let host = Host::with(|config| (config.limits.visitors, config.limits.sockets) = (1, 100));
    let (first, code) = host.open("Ann", open_match(CAKE));
    let secret = host.entrance(code, "Ann").invitation;
    let idle = host.enter(code, "Idle").0;
    let mut watcher = host.hello_invited(code, &secret, "Eve");
    watcher.arrival();
    assert_eq!(idle.end(), Refusal::Slower);
    assert_eq!(host.hello(Some(code), &key("Max")).end(), Refusal::Slower);
    let _tabs = [(); 8].map(|()| host.enter(code, "Ann"));
    assert_eq!(first.end(), Refusal::Slower);

    let host = Host::with(|config| config.limits.sockets = 5);
    let (_ann, code) = host.open("Ann", open_match(CAKE));
    let [oldest, _b, _c, _d] = ["a", "b", "c", "d"].map(|name| host.enter(code, name).0);
    let _tabs = [(); 4].map(|()| host.enter(code, "Ann"));
    assert_eq!(oldest.end(), Refusal::Slower);
    assert_eq!(host.socket("api/rooms/new/socket").end(), Refusal::Slower);
}

#[test]
fn a_page_that_stops_reading_is_cut_off() {
    let host = Host::new();
    let (mut teacher, code) = host.open("teacher", open_class(CAKE));
    let mut asleep = host.join(code, "Zoe").0;
    // Far more than the system's buffers and the server's hold together.
    const EDITIONS: usize = 24;
    for edition in 0..EDITIONS {
        let note = format!("pack.tell {edition}{}\nlevel ", "x".repeat(900_000));
        teacher.send(Request::Correct(saved(CAKE).replace("level ", &note)));
        teacher.arrival();
    }
    let notices = std::iter::repeat_with(|| asleep.next());
    let before = notices.take_while(|notice| *notice != Notice::Refused(Refusal::Slower));
    assert!(before.filter(|notice| matches!(notice, Notice::Welcome(_))).count() < EDITIONS);
}
