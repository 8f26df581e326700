//! What the A-Graphe campaign promises. That each solution wins is tested with both campaigns.

mod board;
mod filler;
mod ideas;
mod players;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use graphe_core::{Budget, Game, Limits};
use graphe_levels::{Entry, GameKind, Pack, Solution, Translated};
use graphe_pebble::{Layout, Level, Puzzle, State, difficulty, solve};

const PHONE: [f32; 2] = [374.0, 600.0];

fn campaign() -> Pack {
    Pack::campaign(GameKind::Pebble)
}

fn retired() -> Vec<Entry> {
    Pack::from_toml(include_str!("../../campaigns/a-retired.toml"), Limits::BROWSER)
        .unwrap()
        .entries
}

fn chapter(id: &str) -> Vec<Entry> {
    let entries: Vec<_> =
        campaign().entries.into_iter().filter(|entry| entry.chapter == id).collect();
    assert!(!entries.is_empty(), "{id}");
    entries
}

fn puzzle(entry: &Entry) -> Puzzle {
    entry.lamps().unwrap()
}

/// Plays by the game's own rules, finishing each node's children in ascending order of `rank` and
/// putting out each lamp as soon as it has served.
fn depth_first_wins(puzzle: &Puzzle, rank: impl Fn(usize) -> i32) -> bool {
    let (level, mut game) = (puzzle.level(), Game::new(puzzle.clone()));
    let mut path = vec![level.root()];
    while let Some(&node) = path.last() {
        let is_dark = |game: &Game<Puzzle>, node| game.position().state(node) == State::Dark;
        let dark = level.children(node).iter().copied().filter(|&child| is_dark(&game, child));
        if let Some(child) = dark.min_by_key(|&child| rank(child)) {
            path.push(child);
            continue;
        }
        if game.play(node).is_err() {
            break;
        }
        path.pop();
        for &child in level.children(node) {
            let is_needed = level.parents(child).iter().any(|&parent| is_dark(&game, parent));
            if !is_needed && !level.marks(child).crossed && node != level.root() {
                game.play(child).unwrap();
            }
        }
    }
    game.position().is_won()
}

/// Colour refinement, without marks. Isomorphic graphs get the same colours, so graphs that get
/// different ones are not isomorphic.
fn colours(level: &Level) -> Vec<u64> {
    let sorted = |colours: &[u64], nodes: &[usize]| {
        let mut found: Vec<u64> = nodes.iter().map(|&node| colours[node]).collect();
        found.sort_unstable();
        found
    };
    let mut colours = vec![0; level.node_count()];
    for _ in 0..level.node_count() {
        let refine = |node| {
            let mut hasher = DefaultHasher::new();
            [level.children(node), level.parents(node)]
                .map(|nodes| sorted(&colours, nodes))
                .hash(&mut hasher);
            hasher.finish()
        };
        colours = (0..level.node_count()).map(refine).collect();
    }
    sorted(&colours, level.top_down())
}

#[test]
fn every_chapter_and_level_speaks_both_languages() {
    let Pack { chapters, entries, .. } = campaign();
    let runs: Vec<_> = entries.chunk_by(|one, next| one.chapter == next.chapter).collect();
    assert_eq!(runs.iter().map(|run| run.len()).collect::<Vec<_>>(), [6, 6, 6, 6, 6, 12, 6]);
    let is_bilingual =
        |words: &Translated| !words.original.is_empty() && words.translation("fr").is_some();
    for (chapter, entries) in chapters.iter().zip(runs) {
        assert!(is_bilingual(&chapter.title) && is_bilingual(&chapter.note), "{}", chapter.id);
        for entry in entries {
            assert_eq!(entry.chapter, chapter.id);
            assert!(is_bilingual(&entry.title) && is_bilingual(&entry.idea), "{}", entry.id);
        }
    }
}

#[test]
fn marks_come_with_their_chapters() {
    let entries = campaign().entries;
    for (mark, id, lesson) in [('X', "crosses", "crossed"), ('@', "lit", "head-start")] {
        let has_mark = |entry: &Entry| entry.level.to_string().contains(mark);
        assert_eq!(entries.iter().find(|entry| has_mark(entry)).unwrap().id, lesson);
        assert!(chapter(id)[0].id == lesson && chapter(id).iter().all(has_mark));
    }
}

#[test]
fn retired_levels_keep_their_ids_to_themselves_and_can_be_won() {
    let current = campaign().entries;
    for entry in retired() {
        assert!(current.iter().all(|other| other.id != entry.id), "{}", entry.id);
        let Some(Solution::Clicks(clicks)) = &entry.solution else { panic!("{}", entry.id) };
        let mut game = Game::new(puzzle(&entry).clone());
        clicks.iter().for_each(|&click| game.play(click).unwrap());
        assert!(game.position().is_won(), "{}", entry.id);
    }
}

/// A mirror gives each lamp off its axis a twin of the same colour.
#[test]
fn the_askew_levels_are_small_and_have_no_mirror() {
    let is_lopsided = |entry: &Entry| {
        let level = &puzzle(entry).level().clone();
        let alone = colours(level).chunk_by(PartialEq::eq).filter(|twins| twins.len() == 1).count();
        2 * alone > level.node_count()
    };
    assert!(!is_lopsided(&chapter("sharing")[0]));
    for entry in chapter("askew") {
        assert!(entry.level.node_count() <= 21 && is_lopsided(&entry), "{}", entry.id);
    }
}

#[test]
fn every_token_and_every_node_is_needed() {
    for entry in &campaign().entries {
        let puzzle = puzzle(entry);
        let (level, tokens) = (puzzle.level(), puzzle.tokens());
        assert_eq!(solve(level, &mut Budget::unlimited()).lower_bound, tokens, "{}", entry.id);
        assert!(level.unneeded().is_empty(), "{}", entry.id);
        let mut lit = (0..level.node_count()).filter(|&node| level.marks(node).lit);
        assert!(lit.all(|node| level.children(node).is_empty()), "{}", entry.id);
    }
}

#[test]
fn no_two_levels_have_the_same_graph() {
    let colours_of = |code: &str| colours(&code.parse().unwrap());
    assert_eq!(colours_of("null,0/,null,1/2/"), colours_of("null,null,1/,0/2/"));
    let mut seen = HashSet::new();
    for entry in &campaign().entries {
        assert!(seen.insert(colours(puzzle(entry).level())), "{}", entry.id);
    }
}

#[test]
fn depth_first_play_wins_only_in_the_first_chapter() {
    let entries = campaign().entries;
    assert!(depth_first_wins(&puzzle(&entries[1]), |_| 0));
    for entry in entries.iter().filter(|entry| entry.chapter != "order") {
        let puzzle = &puzzle(entry);
        assert!(!depth_first_wins(puzzle, |_| 0), "{} as written", entry.id);
        for aspect in [PHONE[0] / PHONE[1], 16.0 / 9.0] {
            let layout = Layout::new(puzzle.level(), aspect);
            for direction in [1, -1] {
                let across = |node| direction * layout.centre(node)[0];
                assert!(!depth_first_wins(puzzle, across), "{} as drawn", entry.id);
            }
        }
    }
}

#[test]
fn every_level_fits_a_phone() {
    for entry in &campaign().entries {
        let level = &puzzle(entry).level().clone();
        let [width, height] = Layout::new(level, PHONE[0] / PHONE[1]).size();
        let scale = (PHONE[0] / width as f32).min(PHONE[1] / height as f32);
        let lamp_pixels = scale * (2 * Layout::RADIUS) as f32;
        assert!(level.node_count() <= 42 && lamp_pixels >= 28.0, "{}: {lamp_pixels}", entry.id);
    }
}

#[test]
fn difficulty_rises_within_chapters_and_across_them() {
    let mut means = Vec::new();
    for entries in campaign().entries.chunk_by(|one, next| one.chapter == next.chapter) {
        let scores: Vec<_> = entries.iter().map(|entry| difficulty(&puzzle(entry)).score).collect();
        assert!(scores.is_sorted(), "{}: {scores:?}", entries[0].chapter);
        means.push(scores.iter().sum::<u32>() / scores.len() as u32);
    }
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}
