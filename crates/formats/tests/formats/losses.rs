//! What the writers keep of a level besides its graph, and what they say of the rest.

use graphe_core::Limits;
use graphe_formats::{ExportWarning, Format, ImportOptions, export, export_drawing, import};
use graphe_levels::{Entry, Pack};
use graphe_untangle::Point;

const PINS: &str = "code = '0,1|2,3'\nquestion = 'planar'\ninstructions = 'Look.'\nidea = 'Turn.'
start = [[0,0], [90,90], [90,0], [0,90]]\nsolution = [[0,0], [20,20], [90,0], [0,90]]";
const LAMPS: &str = "code = 'null,0/'\ntokens = 2\nquestion = 'fewest-tokens'\nsolution = [0, 1]";

fn entry(keys: &str) -> Entry {
    Pack::from_toml(&format!("[[level]]\n{keys}"), Limits::BROWSER).unwrap().entries.remove(0)
}

#[test]
fn each_part_of_a_level_is_read_back_or_has_its_warning() {
    for entry in [PINS, LAMPS].map(entry) {
        for &format in Format::ALL {
            let (text, warnings) = export(&entry, format).unwrap();
            let read = import(&text, &ImportOptions::default(), Limits::BROWSER).unwrap();
            let again = read.value.into_entries().remove(0);
            for (is_kept, warning) in [
                (again.question == entry.question, ExportWarning::Question),
                (again.instructions == entry.instructions, ExportWarning::Instructions),
                (again.idea == entry.idea, ExportWarning::Idea),
                (again.setup == entry.setup, ExportWarning::Setup),
                (again.solution == entry.solution, ExportWarning::Solution),
            ] {
                assert_eq!(warnings.contains(&warning), !is_kept, "{warning:?} in {format:?}");
            }
        }
    }
}

#[test]
fn positions_grow_upwards_and_are_read_back_without_a_warning() {
    let entry = entry("code = '0,1|1,2'");
    let points = [(-50, 0), (50, 0), (50, 25)].map(|(x, y)| Point { x, y });
    for (format, first_node) in [
        (Format::Dot, r#"0 [pos="0,30"]"#),
        (Format::GraphMl, r#"<node id="0"><data key="x">0</data><data key="y">30</data>"#),
    ] {
        let (text, warnings) = export_drawing(&entry, &points, format).unwrap();
        assert!(text.contains(first_node) && warnings.is_empty(), "{text}");
        let read = import(&text, &ImportOptions::default(), Limits::BROWSER).unwrap();
        assert_eq!(read.warnings, []);
        assert_eq!(read.value.into_entries()[0].level, entry.level);
    }
}
