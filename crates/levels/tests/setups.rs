//! Goals, starts, nails and ideas go with a level into packs, saves and links.

use graphe_core::Limits;
use graphe_levels::fields::checksum;
use graphe_levels::stored::{Condition, decode, encode};
use graphe_levels::{History, Link, LinkError, Pack, SavedGame, SharedGame, packed};
use graphe_untangle::{Goal, Point};

const FILE: &str = include_str!("samples/pack-2.toml");
const SAVE: &str = include_str!("samples/levels-2.txt");
const LINK: &str = include_str!("samples/links-2.txt");

fn sample() -> Pack {
    Pack::from_toml(FILE, Limits::BROWSER).unwrap()
}

#[test]
fn version_2_of_files_saves_and_links_holds_the_same_pack() {
    let pack = sample();
    let [knot, k5] = &pack.entries[..] else { panic!("{pack:?}") };
    let puzzle = knot.pins(0).unwrap();
    assert_eq!((puzzle.goal(), puzzle.nailed()), (Goal::Knot { moves: 1 }, &[0, 2][..]));
    assert_eq!(puzzle.start_points()[1], Point { x: 90, y: 90 });
    assert_eq!(knot.idea.translation("fr"), Some("Regardez dedans."));
    assert_eq!(k5.pins(0).unwrap().goal(), Goal::FewestCrossings { crossings: 1 });
    assert!(k5.setup.is_least && k5.pins(0) != k5.pins(1));

    assert_eq!(pack.to_toml(), FILE);
    assert_eq!(decode::<Pack>(SAVE), (pack.clone(), Condition::Whole));
    assert_eq!(encode(&pack), SAVE);
    assert_eq!(Link::from_fragment(LINK), Ok(Link::Pack(pack.clone())));
    // A link of this length is now compressed, and holds the same text.
    let text = packed::unwrap(LINK.strip_prefix("/link/2/").unwrap()).unwrap();
    assert_eq!(Link::Pack(pack).to_fragment(), format!("/link/3/{}", packed::deflate(&text)));
}

/// Wins are stored under it.
#[test]
fn a_fingerprint_follows_the_rules_and_nothing_else() {
    let mut knot = sample().entries.remove(0);
    assert_eq!(knot.fingerprint(), 2_915_998_842);
    (knot.idea, knot.setup.is_least) = ("Another".into(), true);
    assert_eq!(knot.fingerprint(), 2_915_998_842);
    knot.setup.nailed.pop();
    assert_ne!(knot.fingerprint(), 2_915_998_842);
    knot.setup = Default::default();
    assert_eq!(knot.fingerprint(), checksum(format!("{} 0", knot.level).as_bytes()));
}

#[test]
fn a_link_cannot_move_a_nail_or_change_the_start() {
    let knot = sample().entries.remove(0);
    let (start, to) = (knot.setup.start.clone(), Point { x: 5, y: 9 });
    let drag = |start, node: usize| {
        let history = History::of_moves(&[vec![(node, to)]]);
        let game = SavedGame { start, history, ..SavedGame::default() };
        Link::from_fragment(&Link::Position(SharedGame { entry: knot.clone(), game }).to_fragment())
    };
    assert!(drag(start.clone(), 1).is_ok());
    assert_eq!(drag(start, 0), Err(LinkError::IllegalMove));
    assert_eq!(drag(vec![to; 4], 1), Err(LinkError::IllegalMove));
}

#[test]
fn a_damaged_start_takes_what_needs_it_along_and_spares_the_level() {
    let (pack, condition) = decode::<Pack>(&SAVE.replace("from 0,0,", "from "));
    assert_eq!(condition, Condition::Damaged);
    assert!(pack.entries[0].setup.is_classic() && pack.entries[1].setup.is_least);
}

#[test]
fn a_wrong_setup_is_refused_at_its_key() {
    let start = "start = [[0, 0], [9, 9], [9, 0], [0, 9]]\n";
    let cases = [
        ("start = [[0, 0]]".to_owned(), "start", "4 in all"),
        (start.replace("[0, 0]", "[0, 2000000000]"), "start", "within"),
        ("moves = 1".to_owned(), "moves", "needs a start"),
        ("nailed = [0]".to_owned(), "nailed", "needs a start"),
        (format!("{start}nailed = [4]"), "nailed", "node 4"),
        (format!("{start}nailed = 1"), "nailed", "array"),
        (format!("{start}moves = 0"), "moves", "from 1 to 4"),
        (format!("{start}moves = 99"), "moves", "from 1 to 4"),
        (format!("{start}moves = 1\ncrossings = 1"), "crossings", "one goal"),
        ("crossings = -1".to_owned(), "-1", "whole number"),
        ("least = true".to_owned(), "least", "crossings = 2"),
        ("[[level]]\ncode = 'null'\ntokens = 1\nmoves = 1".to_owned(), "moves", "for B-Graphe"),
    ];
    for (keys, place, cause) in cases {
        let text = format!("[[level]]\ncode = '0,1|2,3'\n{keys}");
        let error = Pack::from_toml(&text, Limits::BROWSER).unwrap_err();
        assert_eq!(&text[error.span.clone()], place);
        assert!(error.cause.to_string().contains(cause), "{}", error.cause);
    }
}
