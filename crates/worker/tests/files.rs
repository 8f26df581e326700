//! What the worker makes of the page's files and exports.

use graphe_core::Limits;
use graphe_jobs::{
    Choice, Decode, Export, Exported, FileFormat, FindImpossible, Import, Job, Levels,
};
use graphe_levels::{Link, Pack, Question};
use graphe_words::Locale;

const K33: &str = "code = '0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5'";

fn ask<J: Job>(job: J) -> J::Answer {
    J::decode_answer(&graphe_worker::answer(&job.message(Locale::EN), &|| 0.0)).unwrap()
}

fn pack(levels: &[&str]) -> Pack {
    let text: String = levels.iter().map(|keys| format!("[[level]]\n{keys}\n")).collect();
    Pack::from_toml(&text, Limits::BROWSER).unwrap()
}

fn export(keys: &str, format: FileFormat) -> Exported {
    ask(Export { pack: pack(&[keys]), format })
}

#[test]
fn a_drawing_is_exported_for_pins_and_refused_for_lamps() {
    assert_eq!(export(K33, FileFormat::Drawing).text.matches("<circle").count(), 6);
    let refused = export("code = 'null'\ntokens = 1", FileFormat::Drawing);
    assert!(refused.text.is_empty() && refused.warnings == [Locale::EN.drawing_needs_pins()]);
}

#[test]
fn a_question_survives_its_link_and_an_export_warns_of_its_loss() {
    let keys = format!("{K33}\nquestion = 'planar'\ninstructions = 'Look.'");
    let link = format!("#{}", Link::Level(pack(&[&keys]).entries.remove(0)).to_fragment());
    let read = ask(Import { bytes: link.into(), ..Import::default() }).result.unwrap();
    assert!(matches!(read.levels, Levels::One(entry) if entry.question == Question::Planarity));
    let warnings = export(&keys, FileFormat::Dot).warnings;
    assert_eq!(warnings, [Locale::EN.loses_question(), Locale::EN.loses_instructions()]);
}

#[test]
fn a_directed_file_names_its_star_and_offers_the_other_reading() {
    let reading = ask(Import { bytes: "digraph { x -> conv -> out }".into(), ..Import::default() });
    assert!(reading.result.unwrap().summary.unwrap().contains("“x”"));
    assert_eq!(reading.alternatives[0].0, Choice::Reverse);
}

#[test]
fn impossible_levels_and_questions_that_answer_themselves_are_found() {
    let asked = format!("{K33}\nquestion = 'planar'");
    let given_away = "code = '0,1|2,3'\nquestion = 'planar'\nstart = [[0,0], [9,0], [0,9], [9,9]]";
    let levels = ["code = '0,1'", K33, &asked, given_away, "code = 'null,0/'\ntokens = 1"];
    assert_eq!(ask(FindImpossible(pack(&levels))), [1, 3, 4]);
}

#[test]
fn each_file_is_decoded_or_refused_on_its_own() {
    let texts = ask(Decode(vec![b"\xff\xfe\xe9\0".into(), b"PK\x03\x04".into()]));
    assert!(texts[0].as_deref() == Ok("é") && texts[1].is_err());
}
