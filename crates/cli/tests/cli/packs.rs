//! What the commands do with several levels.

use std::fs;

use serde_json::Value;

use crate::{graphe, graphe_reading};

const PACK: &str = "title = 'Week 1'\ninstructions = \"Work alone.\\nUse a pencil.\"
[[level]]\ncode = '0,1|1,2'\n[[level]]\ncode = '0,2|1,2'\n[[level]]\ncode = '0,1|0,2|1,2'";

#[test]
fn convert_writes_one_file_a_level_and_never_fuses_them() {
    for format in ["edges", "dot", "graphml"] {
        for (input, option) in
            [(PACK, &[][..]), ("0,1|1,2\n0,2|1,2\n0,1|0,2|1,2", &["--each-line"])]
        {
            let convert = |more: &[&str]| {
                graphe_reading(input, &[&["convert", "-", "--to", format], option, more].concat())
            };
            let refused = convert(&[]);
            assert!(
                refused.status == 2
                    && refused.stdout.is_empty()
                    && refused.stderr.contains("-o FILE")
            );
            assert_eq!(convert(&["--json"]).stdout.lines().count(), 3);

            let folder = tempfile::tempdir().unwrap();
            let run = convert(&["-o", folder.path().join("level.txt").to_str().unwrap()]);
            let code = |file| graphe(&["convert", file, "--to", "code"]).stdout;
            assert_eq!(
                run.stdout.lines().map(code).collect::<String>(),
                "0,1|1,2\n0,2|1,2\n0,1|0,2|1,2\n"
            );
            assert!(folder.path().join("level-3.txt").exists());
            assert_eq!(
                run.stderr.matches("the pack’s own title").count(),
                usize::from(input == PACK)
            );
        }
    }
    assert_eq!(graphe_reading(PACK, &["convert", "-", "--to", "code"]).stdout.lines().count(), 3);
}

#[test]
fn answers_come_in_the_order_of_the_pack() {
    let level = |rank: usize| format!("[[level]]\ncode = '0,{}'\n", 1 + rank * 37 % 100);
    let run = graphe_reading((0..100).map(level).collect::<String>(), &["solve", "-", "--json"]);
    let nodes = |line| serde_json::from_str::<Value>(line).unwrap()["nodes"].as_u64().unwrap();
    assert!(run.stdout.lines().map(nodes).eq((0..100).map(|rank| 2 + rank * 37 % 100)));
}

#[test]
fn a_document_has_the_instructions_of_its_pack() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.html");
    assert_eq!(graphe_reading(PACK, &["render", "-", "-o", path.to_str().unwrap()]).status, 0);
    assert!(fs::read_to_string(path).unwrap().contains("Work alone.<br/>Use a pencil."));
}

#[test]
fn check_warns_of_a_question_that_the_start_answers() {
    let check = |start| {
        let level = format!("[[level]]\ncode = '0,1|2,3'\nquestion = 'planar'\nstart = {start}");
        graphe_reading(level, &["check", "-"]).stderr
    };
    assert!(check("[[0,0],[9,0],[0,9],[9,9]]").contains("pupils see the answer"));
    assert_eq!(check("[[0,0],[9,9],[0,9],[9,0]]"), "");
}
