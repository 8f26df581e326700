//! Packs whose levels have a goal, a start or nails.

use serde_json::{Value, json};

use crate::{Run, graphe, graphe_reading};

const K5: &str = "code = '0,1|0,2|0,3|0,4|1,2|1,3|1,4|2,3|2,4|3,4'";
const CROSSES: &str = "code = '0,1|2,3|4,5|6,7'
start = [[0,0], [90,90], [90,0], [0,90], [200,0], [290,90], [290,0], [200,90]]";
/// A win that moves nodes 1 and 5.
const WIN: &str = "[[0,0], [20,20], [90,0], [0,90], [200,0], [220,20], [290,0], [200,90]]";

fn run(keys: &[&str], arguments: &[&str]) -> Run {
    graphe_reading(format!("[[level]]\n{}", keys.join("\n")), &[arguments, &["-"]].concat())
}

/// The exit status, then these fields of the answer.
fn fields(keys: &[&str], arguments: &[&str], names: &str) -> Value {
    let run = run(keys, &[arguments, &["--json"]].concat());
    let answer: Value = serde_json::from_str(&run.stdout).unwrap();
    std::iter::once(json!(run.status))
        .chain(names.split(' ').map(|it| answer[it].clone()))
        .collect()
}

#[test]
fn a_knot_is_winnable_impossible_or_undecided() {
    let check =
        |keys: &str| fields(&[CROSSES, keys], &["check"], "goal planar winnable moved_bound");
    assert_eq!(check("moves = 2"), json!([0, "knot", true, true, 2]));
    assert_eq!(check("moves = 1"), json!([1, "knot", true, false, 2]));
    let nailed = [CROSSES, "moves = 4\nnailed = [0, 1, 2, 3]"];
    assert_eq!(
        fields(&nailed, &["check"], "winnable nails_in_conflict"),
        json!([1, false, [0, 1, 2, 3]])
    );
    // A nailed triangle parts two nails that the free node joins, which no bound sees.
    let fenced = "code = '0,1|1,2|2,0|3,5|4,5'\nmoves = 1\nnailed = [0, 1, 2, 3, 4]
        start = [[0,0], [900,0], [0,900], [200,200], [900,900], [800,700]]";
    assert_eq!(fields(&[fenced], &["check", "--time-limit", "0.2"], "winnable"), json!([3, null]));
}

#[test]
fn solve_starts_from_the_level_and_spares_its_nails() {
    let keys = [CROSSES, "moves = 2\nnailed = [0, 1, 2, 4, 5, 7]"];
    assert_eq!(fields(&keys, &["solve"], "moves moved"), json!([0, [3, 6], 2]));
    let drawing = format!("solution = {}", fields(&keys, &["solve"], "positions")[1]);
    assert_eq!(
        fields(&[keys[0], keys[1], &drawing], &["check"], "solution_wins"),
        json!([0, true])
    );
    let stuck = [CROSSES, "nailed = [0, 1, 2, 3]"];
    assert_eq!(fields(&stuck, &["solve", "--fewest-crossings"], "fewest_crossings"), json!([0, 1]));
}

#[test]
fn a_solution_or_a_drawing_is_judged_by_the_goal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("drawing.json");
    std::fs::write(&path, WIN).unwrap();
    let given = ["check", "--positions", path.to_str().unwrap()];
    for (keys, status, words) in [
        ("moves = 2", 0, "goal"),
        ("moves = 1", 1, "moves more nodes than the goal allows (2)"),
        ("nailed = [5]", 1, "moves nailed node 5"),
    ] {
        let drawn = run(&[CROSSES, keys], &given);
        assert!(drawn.status == status && drawn.stdout.contains(words), "{}", drawn.stdout);
        let held = run(&[CROSSES, keys, &format!("solution = {WIN}")], &["check"]);
        assert_eq!((held.status, held.stdout.contains(words)), (status, status == 1));
    }
    assert_eq!(run(&[CROSSES], &[&["solve"], &given[1..]].concat()).status, 2);
}

#[test]
fn crossings_and_their_claim_to_be_least_are_checked() {
    let check =
        |keys| fields(&[K5, keys], &["check"], "planar winnable crossings_bound least_holds");
    assert_eq!(check("crossings = 1\nleast = true"), json!([0, false, true, 1, true]));
    assert_eq!(check("crossings = 3\nleast = true"), json!([1, false, true, 1, false]));
    assert_eq!(check("crossings = 3"), json!([0, false, true, 1, null]));
    assert_eq!(check("crossings = 0"), json!([1, false, false, 1, null]));
    let circle = "solution = [[0,-99], [95,-31], [59,81], [-59,81], [-95,-31]]";
    assert!(run(&[K5, "crossings = 1", circle], &["check"]).stdout.contains("allows (5)"));
}

#[test]
fn a_format_that_loses_a_setup_or_an_idea_says_so() {
    let keys = [CROSSES, "moves = 2\nidea = 'Two crosses.'"];
    let lossy = run(&keys, &["convert", "--to", "dot"]);
    assert!(lossy.stderr.contains("a goal, a start or nails") && lossy.stderr.contains("the idea"));
    let link = run(&keys, &["convert", "--to", "link"]);
    let back = graphe(&["convert", link.stdout.trim(), "--to", "pack"]).stdout;
    assert!(link.stderr.is_empty() && back.contains("moves = 2") && back.contains("Two crosses."));
}

#[test]
fn generated_levels_make_a_pack() {
    let pack = graphe(&[
        "generate", "b", "--moves", "2", "--nails", "1", "--seed", "7", "--count", "2", "--pack",
    ]);
    let check = graphe_reading(pack.stdout, &["check", "-"]);
    assert_eq!(check.stdout.matches("a knot of 2 moves, with 1 nail: winnable").count(), 2);
    assert!(check.status == 0 && check.stdout.starts_with("knot-7: "));
    assert!(graphe(&["generate", "a", "--nodes", "9", "--pack"]).stdout.contains("tokens = "));
    assert_eq!(graphe(&["generate", "b", "--moves", "2", "--count", "201", "--pack"]).status, 2);
}
