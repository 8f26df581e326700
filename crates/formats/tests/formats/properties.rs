//! Round trips, and no panic on any text.

use graphe_core::{Limits, Localize};
use graphe_formats::{ExportWarning, Format, ImportOptions, decode, import};
use graphe_levels::Level;
use graphe_pebble::Marks;
use graphe_words::Locale;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{export, read};

fn untangle() -> impl Strategy<Value = Level> {
    (1..70usize, vec(any::<[Index; 2]>(), 0..20)).prop_map(|(count, edges)| {
        let edges = edges.iter().map(|ends| ends.map(|end| end.index(count)));
        Level::Untangle(graphe_untangle::Level::new(count, edges).unwrap())
    })
}

/// Children are in ascending order, which is all that digraph6 can say.
fn pebble() -> impl Strategy<Value = Level> {
    vec((any::<u8>(), 0..24i8), 1..8).prop_map(|nodes| {
        let cells = nodes.into_iter().enumerate().map(|(node, (children, mark))| {
            let shift = if mark < 5 { mark - 2 } else { 0 };
            let marks = Marks { crossed: mark < 2, lit: mark == 1, spent: mark == 2, shift };
            ((0..node).filter(|child| children >> child & 1 == 1).collect(), marks)
        });
        Level::Pebble(graphe_pebble::Level::new(cells.collect()).unwrap())
    })
}

fn level() -> impl Strategy<Value = Level> {
    prop_oneof![untangle(), pebble()]
}

/// The edges of `level`, each by its labels.
fn labelled_edges(level: &Level, labels: &[String]) -> Vec<[String; 2]> {
    let name = |ends: [usize; 2]| ends.map(|node| labels[node].clone());
    let mut edges: Vec<_> = match level {
        Level::Pebble(level) => (0..level.node_count())
            .flat_map(|node| level.children(node).iter().map(move |&child| name([node, child])))
            .collect(),
        Level::Untangle(level) => {
            level.edges().flat_map(|[a, b]| [name([a, b]), name([b, a])]).collect()
        }
    };
    edges.sort();
    edges
}

fn assert_no_panic(text: &str) {
    for format in Format::ALL.iter().copied().map(Some).chain([None]) {
        let options = ImportOptions { format, ..ImportOptions::default() };
        let located = match import(text, &options, Limits::BROWSER) {
            Ok(parsed) => parsed
                .warnings
                .iter()
                .map(|it| (it.span.clone(), it.localize(Locale::FR)))
                .collect(),
            Err(error) => vec![(error.span.clone(), error.localize(Locale::FR))],
        };
        for (span, message) in located {
            assert!(text.get(span).is_some(), "{format:?}: {message}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2008),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_level_comes_back_whole_or_with_a_warning(level in level(), format in select(Format::ALL)) {
        let tokens = matches!(level, Level::Pebble(_)).then_some(5);
        let (text, warnings) = export(&level, &[], tokens, format).unwrap();
        if !warnings.contains(&ExportWarning::Root) {
            let read = read(&text);
            let loses = [ExportWarning::Marks, ExportWarning::Directions].map(|it| warnings.contains(&it));
            prop_assert_eq!(read.level != level, loses.contains(&true), "{}", text);
            prop_assert_eq!(read.tokens != tokens, warnings.contains(&ExportWarning::Tokens));
        }
    }

    #[test]
    fn labels_come_back_as_they_were(
        level in level(),
        labels in vec(r#"[a=@"\\<&#'(é][-aN;,"\\<>&# '{é]{0,5}"#, 70),
        format in select(&[Format::Dot, Format::GraphMl, Format::Edges, Format::Link, Format::Pack][..]),
    ) {
        let labels: Vec<_> = labels.iter().zip(0..level.node_count()).map(|(it, n)| format!("{it}x{n}")).collect();
        let (text, warnings) = export(&level, &labels, Some(5), format).unwrap();
        if !warnings.contains(&ExportWarning::Labels) {
            let read = read(&text);
            prop_assert_eq!(labelled_edges(&read.level, &read.labels), labelled_edges(&level, &labels));
        }
        if format == Format::Edges {
            prop_assert!(!["\n=", "\n\"=", "\n@", "\n\"@"].iter().any(|formula| text.contains(formula)));
        }
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in vec(any::<u8>(), 0..40), text in r#"[ -~\n\té«]{0,30}"#) {
        assert_no_panic(&decode(&bytes).unwrap_or_default());
        assert_no_panic(&text);
    }

    #[test]
    fn no_damage_makes_a_reader_panic(
        level in pebble(),
        format in select(Format::ALL),
        edits in vec((any::<Index>(), 0..4usize, r#"[ -~\né]{0,2}"#), 1..4),
    ) {
        let (mut text, _) = export(&level, &["é".to_owned()], Some(3), format).unwrap();
        for (place, length, insertion) in edits {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.ceil_char_boundary(start + length), &insertion);
        }
        assert_no_panic(&text);
    }
}
