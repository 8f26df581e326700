//! What is written comes back, or a warning says what was lost.

use graphe_core::Limits;
use graphe_formats::{
    ExportError, ExportWarning, Format, ImportOptions, Imported, complete_sparse6, import,
};
use graphe_levels::{Level, Link, Translated};
use graphe_words::Locale;

use crate::{assert_refused, code, export, export_with_title, read};

fn path() -> Level {
    Level::Untangle("0,1|1,2".parse().unwrap())
}

#[test]
fn a_title_is_kept_or_its_loss_is_told() {
    let title = Translated::from(r#"R&D "one" \N <b>"#);
    for &format in Format::ALL {
        let (text, warnings) = export_with_title(&path(), &[], None, &title, format).unwrap();
        let again = match import(&text, &ImportOptions::default(), Limits::BROWSER).unwrap().value {
            Imported::Level(entry) => entry.title,
            Imported::Pack(pack) => pack.entries[0].title.clone(),
        };
        let holds_it =
            matches!(format, Format::Dot | Format::GraphMl | Format::Link | Format::Pack);
        assert_eq!(
            (again == title, !warnings.contains(&ExportWarning::Title)),
            (holds_it, holds_it)
        );
    }
}

#[test]
fn an_edge_list_keeps_every_label() {
    let lists = [
        ["101", "b", "c"],
        ["2+3", "-1", "=x"],
        ["a", "", "c"],
        ["2", "b", "c"],
        ["a", "1", "c"],
        ["+", "+", "x"],
        ["07", "7.0", "1e+03"],
        ["1", "2", "3"],
        ["#N/A", "null", "#x"],
        ["source", "Source", "a -> b"],
    ];
    let levels = [path(), Level::Pebble("null,0/,1/".parse().unwrap())];
    for (level, labels) in levels.iter().flat_map(|level| lists.map(|labels| (level, labels))) {
        let (text, warnings) =
            export(level, &labels.map(String::from), None, Format::Edges).unwrap();
        let mut again = read(&text);
        let mut labels = labels.to_vec();
        labels.sort_unstable();
        again.labels.sort();
        assert_eq!(again.labels, labels, "{text}");
        assert_eq!(
            (again.level.game(), again.level.edge_count(), warnings),
            (level.game(), 2, vec![])
        );
    }
}

#[test]
fn labels_survive_beside_isolated_nodes_and_an_unclear_root() {
    let levels =
        [Level::Untangle("0,2".parse().unwrap()), Level::Pebble("2/,null,null".parse().unwrap())];
    for level in levels {
        let labels = ["a", "b", ""].map(String::from);
        let (text, warnings) = export(&level, &labels, None, Format::Edges).unwrap();
        let again = read(&text);
        assert_eq!((again.level, again.labels), (level, labels.to_vec()), "{text}");
        assert_eq!(warnings, [ExportWarning::HalfRows]);
    }
}

#[test]
fn what_the_first_release_wrote_keeps_its_numbers() {
    assert_eq!(code("# nodes: 6\n1 2\n2 4"), "1,2|2,4|5,5");
    assert_eq!(code("# directed\n# root: 2\n0 2\n2 1"), "2/,null,1/");
    assert_eq!(
        code("digraph {\n  root=2;\n  0;\n  1;\n  2;\n  0 -> 2;\n  2 -> 1;\n}"),
        "2/,null,1/"
    );
    assert_eq!(code("digraph { root=b; a -> c; b -> c }"), "1/,null,1/");
}

#[test]
fn a_file_that_its_reader_will_refuse_gets_a_warning() {
    let warnings = |code: &str, format| {
        export(&Level::Untangle(code.parse().unwrap()), &[], None, format).unwrap().1
    };
    assert_eq!(warnings("0,2", Format::Untangle), [ExportWarning::TooFewNodes]);
    assert_eq!(warnings("0,3", Format::Untangle), []);
    // Each of its edges takes a row of two long labels.
    let edges = (0..520).flat_map(|a| (0..a).map(move |b| [a, b]));
    let level = Level::Untangle(graphe_untangle::Level::new(520, edges).unwrap());
    let labels: Vec<_> = (0..520).map(|node| format!("{node:x<255}")).collect();
    assert_eq!(
        export(&level, &labels, None, Format::Edges).unwrap().1,
        [ExportWarning::TooLargeToRead]
    );
    assert_eq!(export(&path(), &[], None, Format::Sif), Err(ExportError::OnlyRead));
}

#[test]
fn incremental_sparse6_follows_the_graph_before() {
    // As nauty writes the connected graphs of four nodes: with `copyg -i`, and as graph6.
    let mut graph = ":CwI".to_owned();
    for (change, whole) in [(";ov", "CU"), (";y", "CV"), (";pv", "C]"), (";y", "C^"), (";f", "C~")]
    {
        graph = complete_sparse6(&graph, change, Limits::BROWSER).unwrap();
        assert_eq!((code(&graph), read(&graph).warnings), (code(whole), vec![]));
    }
    assert_eq!(code(&complete_sparse6("CU", ";", Limits::BROWSER).unwrap()), code("CU"));
    assert_refused(";ov", ";ov", "incremental sparse6");
}

#[test]
fn labels_from_every_source_keep_to_one_rule() {
    let raw = format!("a\\nb\\u202e{}", "c".repeat(300));
    let clean = format!("a b{}", "c".repeat(253));
    let pack = format!("[[level]]\ncode = '0,1'\nlabels = [\"{raw}\", '']");
    let mut entry =
        graphe_levels::Pack::from_toml(&pack, Limits::BROWSER).unwrap().entries.remove(0);
    assert_eq!(entry.labels[0], clean);
    entry.labels[0] = raw.replace("\\n", "\n").replace("\\u202e", "\u{202e}");
    let dot = format!("graph {{ 0 [label=\"{}\"]; 0 -- 1 }}", entry.labels[0]);
    assert_eq!(read(&dot).labels[0], clean);
    assert!(!graphe_levels::render(&entry, None, Locale::EN).contains('\u{202e}'));
    assert_eq!(read(&format!("#{}", Link::Level(entry).to_fragment())).labels[0], clean);
}

#[test]
fn a_node_named_total_is_not_written_as_a_row_of_totals() {
    let level = Level::Untangle("0,1|2,3".parse().unwrap());
    let labels = ["ash", "elm", "Total", "7"].map(String::from);
    let (text, _) = export(&level, &labels, None, Format::Edges).unwrap();
    let again = crate::read(&text);
    assert_eq!((again.level, again.labels), (level, labels.to_vec()));
}
