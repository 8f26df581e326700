//! What B-Graphe's campaign promises.

use std::collections::BTreeMap;

use graphe_levels::{Entry, GameKind, Pack, Solution};
use graphe_untangle::{Level, clearance, difficulty, is_planar, judge};

const CHAPTER_LENGTH: usize = 6;

fn campaign() -> Pack {
    Pack::campaign(GameKind::Untangle)
}

fn level(entry: &Entry) -> &Level {
    let graphe_levels::Level::Untangle(level) = &entry.level else { panic!("{}", entry.id) };
    level
}

#[test]
fn six_chapters_of_six_levels_speak_both_languages() {
    let Pack { chapters, entries, .. } = campaign();
    assert_eq!((chapters.len(), entries.len()), (6, 6 * CHAPTER_LENGTH));
    for (chapter, entries) in chapters.iter().zip(entries.chunks(CHAPTER_LENGTH)) {
        assert!(entries.iter().all(|entry| entry.chapter == chapter.id), "{}", chapter.id);
        let of_levels = entries.iter().flat_map(|entry| [&entry.title, &entry.idea]);
        for words in of_levels.chain([&chapter.title, &chapter.note]) {
            assert!(!words.original.is_empty() && words.translation("fr").is_some(), "{words:?}");
        }
    }
}

#[test]
fn every_solution_wins_with_room_to_spare() {
    for entry in campaign().entries {
        let (id, level) = (&entry.id, level(&entry));
        let Some(Solution::Drawing(points)) = &entry.solution else { panic!("{id}") };
        assert!(level.node_count() <= 50 && is_planar(level), "{id}");
        assert!(judge(level, points, || false).solved, "{id}");
        assert!(clearance(level, points) >= 22.0, "{id}");
        assert!(points.iter().flat_map(|p| [p.x, p.y]).all(|c| (0..=1000).contains(&c)), "{id}");
    }
}

/// Isomorphic graphs have the same degrees.
#[test]
fn no_two_levels_are_isomorphic() {
    let mut seen = BTreeMap::new();
    for entry in campaign().entries {
        let level = level(&entry);
        let mut degrees: Vec<_> =
            (0..level.node_count()).map(|node| level.neighbours(node).len()).collect();
        degrees.sort_unstable();
        assert_eq!(seen.insert(degrees, entry.id.clone()), None, "{}", entry.id);
    }
}

#[test]
fn the_last_chapter_has_no_edge_to_spare() {
    for entry in &campaign().entries[5 * CHAPTER_LENGTH..] {
        assert_eq!(level(entry).edge_count(), 3 * level(entry).node_count() - 6, "{}", entry.id);
    }
}

#[test]
fn difficulty_rises_within_chapters_and_across_them() {
    let scores: Vec<_> =
        campaign().entries.iter().map(|entry| difficulty(level(entry)).score()).collect();
    for chapter in scores.chunks(CHAPTER_LENGTH) {
        let (early, late) = chapter.split_at(CHAPTER_LENGTH / 2);
        assert!(early.is_sorted() && early.iter().max() < late.iter().min(), "{chapter:?}");
    }
    let totals = scores.chunks(CHAPTER_LENGTH).map(|chapter| chapter.iter().sum::<u32>());
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{scores:?}");
}
