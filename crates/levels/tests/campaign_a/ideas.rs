//! What each level's idea says about the order of play holds in every win.

use crate::board::{Board, set_of};
use crate::{campaign, puzzle};

/// For each level, claims such as `1 2 < 3 4`: lamps 1 and 2 are both lit before 3 or 4 is.
const CLAIMS: [(&str, &str); 45] = [
    ("heavy-first", "4 < 0"),
    ("vine", "12 < 4, 4 < 1"),
    ("mobile", "8 < 0 3 9 12"),
    ("lantern", "8 10 < 5"),
    ("bell", "5 7 < 9 10"),
    ("chandelier", "6 < 1 4, 12 14 < 13"),
    ("keyring", "8 < 0 1, 10 < 11 12"),
    ("wind-chimes", "19 < 5"),
    ("spider", "7 8 9 < 10 13"),
    ("crossed", "2 9 12 < 5"),
    ("scales", "6 8 < 10 11"),
    ("scallop", "0 < 6, 12 14 < 15 16"),
    ("frog", "16 18 < 17"),
    ("earrings", "15 < 10 11"),
    ("bat", "14 16 < 13 15 17"),
    ("head-start", "8 < 4, 10 < 6, 5 < 4 6"),
    ("candle", "7 8 9 < 10 11 12 14"),
    ("campfire", "6 7 < 10"),
    ("night-light", "6 7 < 15 16"),
    ("street-lamps", "11 14 < 8"),
    ("amulet", "5 < 6 7 8, 14 17 < 15 16"),
    ("determinant", "13 < 4 8"),
    ("anagrams", "15 21 < 14 19"),
    ("cooks-pyramid", "6 7 8 < 9, 14 < 13, 13 < 12, 12 < 11, 15 < 16, 16 < 17"),
    ("rabbits", "7 < 9, 11 12 < 10"),
    ("spectrum", "35 < 32 33, 32 33 < 34"),
    ("odd-pascal", "16 < 10 11, 23 < 22"),
    ("ember", "6 < 1 10, 9 < 7 8, 17 < 12"),
    ("cornerstone", "11 < 6 9"),
    ("after-you", "10 < 6, 10 12 < 11"),
    ("pay-first", "14 < 3"),
    ("detour", "11 < 4, 16 < 14 15"),
    ("will-o-the-wisp", "9 < 4 5 16"),
    ("leaning-tower", "5 13 < 0 2"),
    ("slow-burn", "13 < 6 7, 11 < 12 15"),
    ("sleeping-dog", "12 < 4 5, 7 < 16 17"),
    ("short-rations", "0 1 5 12 < 11, 11 < 6"),
    ("tollgate", "3 6 < 4, 4 < 2"),
    ("false-dawn", "18 < 8 12, 17 < 10 11"),
    ("stilts", "8 9 < 23, 30 < 15"),
    ("owl", "6 7 < 2 4"),
    ("cathedral", "24 < 13 14, 22 27 < 29"),
    ("balloon", "23 26 < 14 15"),
    ("belfry", "19 20 < 25 26"),
    ("festival-of-lights", "23 24 < 21 22 25 26"),
];

#[test]
fn every_win_follows_the_idea() {
    let lamps = |text: &str| set_of(text.split_whitespace().map(|lamp| lamp.parse().unwrap()));
    // The first three levels state rules, and have no order to find.
    let entries = &campaign().entries[3..];
    assert!(entries.iter().map(|entry| &entry.id).eq(CLAIMS.map(|(id, _)| id)));
    for (entry, (id, claims)) in entries.iter().zip(CLAIMS) {
        let board = Board::new(&puzzle(entry));
        for claim in claims.split(',') {
            let (early, late) = claim.split_once('<').unwrap();
            assert!(!board.can_win_out_of_order(lamps(early), lamps(late)), "{id}: {claim}");
        }
    }
}

#[test]
fn a_false_claim_is_caught() {
    let lantern = Board::new(&puzzle(&crate::chapter("sharing")[0]));
    assert!(lantern.can_win_out_of_order(set_of([8]), set_of([10])));
}
