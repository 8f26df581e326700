use graphe_core::{Budget, Rng};
use graphe_untangle::{Point, clearance, judge, spread};

use crate::referee::{crossings, has_contact, wins};
use crate::samples::{FAMILIES, corners, mesh, thrown};
use crate::{circle, degenerate};

#[test]
fn the_same_edges_cross_before_and_after() {
    let mut rng = Rng::new(1);
    for (name, family) in FAMILIES {
        for work in [0, 2_000, 300_000] {
            let level = family(30, &mut rng);
            let before = thrown(&circle(&level, 1), 20, &mut rng);
            let after = spread(&level, &before, &mut Budget::work(work));
            assert_eq!(crossings(&level, &before), crossings(&level, &after), "{name}");
        }
    }
}

#[test]
fn a_clump_opens_within_the_bounds() {
    let (level, even) = mesh(7, 200, &mut Rng::new(2));
    let mut before = even.clone();
    before[0] = Point { x: -60_000, y: -60_000 };
    let after = spread(&level, &before, &mut Budget::unlimited());
    assert!(wins(&level, &before) && wins(&level, &after));
    assert!(clearance(&level, &after) > 3.0 * clearance(&level, &before));
    let [low, high] = corners(&after);
    assert!(low.x.min(low.y) > -63_000 && high.x.max(high.y) < 9_000);
}

#[test]
fn contacts_are_parted_without_adding_a_conflict() {
    let (level, _) = mesh(4, 0, &mut Rng::new(3));
    for before in degenerate(16) {
        let after = spread(&level, &before, &mut Budget::unlimited());
        let count = |points| judge(&level, points, || false).crossings;
        assert!(count(&after) <= count(&before), "{before:?}");
        assert!(!has_contact(&level, &after), "{before:?}");
    }
}
