//! What was shared opens, and what was damaged on the way says so.

use graphe_core::{Game, Limits};
use graphe_levels::{Entry, History, Level, Link, LinkError, SavedGame, SharedGame};

/// One link of each kind. They are never edited once their version is released.
const SAMPLES: &str = include_str!("samples/links-1.txt");

fn entry(code: &str) -> Entry {
    Entry::with_tokens(Level::parse(code, None, Limits::BROWSER).unwrap().value, Some(3)).unwrap()
}

fn summary(link: &Link) -> String {
    let game = |kind, SharedGame { entry, game }: &SharedGame| {
        format!("{kind} {} after {}", entry.level, game.history.cursor())
    };
    match link {
        Link::Level(entry) => {
            format!("{} {} {:?}", entry.title.original, entry.level, entry.labels)
        }
        Link::Position(shared) => game("position", shared),
        Link::Replay(shared) => game("replay", shared),
        Link::Match(shared) => game("match", shared),
        Link::Pack(pack) => format!("{} of {}", pack.title.original, pack.entries.len()),
    }
}

#[test]
fn links_of_version_1_open() {
    let links: Vec<Link> =
        SAMPLES.lines().map(|sample| Link::from_fragment(sample).unwrap()).collect();
    let expected = [
        r#"Thé null,0/ ["eau", "thé"]"#,
        "position 0,1|2,3 after 1",
        "replay null,0/ after 0",
        "match null,null,0/1/ after 1",
        "Class of 2",
    ];
    assert_eq!(links.iter().map(summary).collect::<Vec<_>>(), expected);
    for link in links {
        assert_eq!(Link::from_fragment(&link.to_fragment()), Ok(link));
    }
}

/// The writer leaves nothing out, so a link that is written back to the letter was read whole.
#[test]
fn every_field_of_a_link_of_version_1_is_read() {
    for sample in SAMPLES.lines() {
        assert_eq!(Link::from_fragment(sample).unwrap().to_fragment(), sample);
    }
}

#[test]
fn a_later_version_is_told_from_damage() {
    let sample = SAMPLES.lines().next().unwrap();
    assert_eq!(Link::from_fragment(&sample.replacen("/1/", "/9/", 1)), Err(LinkError::Newer));
    assert_eq!(Link::from_fragment("/link/9/zzz"), Err(LinkError::Newer));
    assert_eq!(Link::from_fragment(&sample.replacen("/1/", "/0/", 1)), Err(LinkError::Damaged));
    assert!(LinkError::Newer.to_string().contains("newer version"));
}

#[test]
fn every_cut_and_every_changed_letter_is_noticed() {
    for sample in SAMPLES.lines() {
        for at in 0..sample.len() {
            let other = if &sample[at..=at] == "A" { "B" } else { "A" };
            assert_eq!(Link::from_fragment(&sample[..at]), Err(LinkError::Damaged));
            assert_eq!(
                Link::from_fragment(&[&sample[..at], other, &sample[at + 1..]].concat()),
                Err(LinkError::Damaged)
            );
        }
    }
}

#[test]
fn the_punctuation_of_a_sentence_does_no_harm() {
    let sample = SAMPLES.lines().next().unwrap();
    assert_eq!(
        Link::from_fragment(&format!("{sample}). Your turn!")),
        Ok(Link::from_fragment(sample).unwrap())
    );
}

#[test]
fn an_intact_link_with_an_illegal_move_is_refused() {
    let puzzle = entry("null,null,0/1/").lamps().unwrap();
    let mut game = Game::new(puzzle);
    game.play(1).unwrap();

    let shared = SharedGame {
        entry: entry("null,0/"),
        game: SavedGame { history: History::of(&game), ..SavedGame::default() },
    };
    for link in [Link::Position(shared.clone()), Link::Match(shared)] {
        assert_eq!(Link::from_fragment(&link.to_fragment()), Err(LinkError::IllegalMove));
    }
}
