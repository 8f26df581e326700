//! What the A-Graphe campaign promises. That each solution wins is tested with both campaigns.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use graphe_core::{Budget, Game};
use graphe_levels::{Challenge, Entry, GameKind, Pack, Words};
use graphe_pebble::{Layout, Level, Puzzle, State, difficulty, solve};

const CHAPTER_LENGTH: usize = 6;
const PHONE: [f32; 2] = [374.0, 600.0];

fn campaign() -> Pack {
    Pack::campaign(GameKind::Pebble)
}

fn puzzle(entry: &Entry) -> &Puzzle {
    let Challenge::Pebble(puzzle) = &entry.challenge else { panic!("{} is B-Graphe", entry.id) };
    puzzle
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
fn six_chapters_of_six_levels_speak_both_languages() {
    let Pack { chapters, entries, .. } = campaign();
    assert_eq!((chapters.len(), entries.len()), (6, 6 * CHAPTER_LENGTH));
    let is_bilingual = |words: &Words| !words.english.is_empty() && !words.french.is_empty();
    for (chapter, entries) in chapters.iter().zip(entries.chunks(CHAPTER_LENGTH)) {
        assert!(is_bilingual(&chapter.title) && is_bilingual(&chapter.note), "{}", chapter.id);
        for entry in entries {
            assert!(entry.chapter == chapter.id && is_bilingual(&entry.title), "{}", entry.id);
        }
    }
}

#[test]
fn marks_come_with_their_chapters() {
    let entries = campaign().entries;
    for (mark, chapter, lesson) in [('X', 2, "crossed"), ('@', 3, "head-start")] {
        let (before, after) = entries.split_at(chapter * CHAPTER_LENGTH);
        let has_mark = |entry: &Entry| entry.challenge.code().contains(mark);
        assert!(!before.iter().any(has_mark) && after[..CHAPTER_LENGTH].iter().all(has_mark));
        assert_eq!(after[0].id, lesson);
    }
}

#[test]
fn every_token_and_every_node_is_needed() {
    for entry in &campaign().entries {
        let (level, tokens) = (puzzle(entry).level(), puzzle(entry).tokens());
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
    assert!(depth_first_wins(puzzle(&entries[1]), |_| 0));
    for entry in &entries[CHAPTER_LENGTH..] {
        let puzzle = puzzle(entry);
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
        let level = puzzle(entry).level();
        let [width, height] = Layout::new(level, PHONE[0] / PHONE[1]).size();
        let scale = (PHONE[0] / width as f32).min(PHONE[1] / height as f32);
        let lamp_pixels = scale * (2 * Layout::RADIUS) as f32;
        assert!(level.node_count() <= 42 && lamp_pixels >= 28.0, "{}: {lamp_pixels}", entry.id);
    }
}

/// With `--nocapture`, prints the table of `docs/generators-a.md`.
#[test]
fn difficulty_rises_within_chapters_and_across_them() {
    let Pack { chapters, entries, .. } = campaign();
    let mut means = Vec::new();
    for (chapter, entries) in chapters.iter().zip(entries.chunks(CHAPTER_LENGTH)) {
        let nodes: Vec<_> = entries.iter().map(|entry| entry.challenge.node_count()).collect();
        let scores: Vec<_> = entries.iter().map(|entry| difficulty(puzzle(entry)).score).collect();
        let mean = scores.iter().sum::<u32>() / CHAPTER_LENGTH as u32;
        println!("| {} | {nodes:?} | {scores:?} | {mean} |", chapter.title.english);
        assert!(scores.is_sorted(), "{}", chapter.id);
        means.push(mean);
    }
    assert!(means.is_sorted_by(|easier, harder| easier < harder), "{means:?}");
}
