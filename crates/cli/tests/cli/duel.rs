//! `graphe duel`.

use serde_json::{Value, json};

use crate::{graphe, graphe_reading};

fn verdict(line: &str) -> Value {
    let answer: Value = serde_json::from_str(line).unwrap();
    json!([answer["first_player_wins"], answer["clicks"]])
}

#[test]
fn the_winner_depends_on_the_limit() {
    let unlimited = graphe(&["duel", "null,0/,1/,2/", "--json"]);
    assert_eq!((verdict(&unlimited.stdout), unlimited.status), (json!([false, [0]]), 0));
    let limited = graphe(&["duel", "null,0/,1/,2/", "--tokens", "1", "--json"]);
    assert_eq!((verdict(&limited.stdout), limited.status), (json!([true, [0]]), 0));
}

#[test]
fn people_are_told_what_to_click() {
    assert_eq!(
        graphe(&["duel", "null@,null,0/1/"]).stdout,
        "With no token limit, the first player wins. A winning first turn: put out 0, light 1.\n"
    );
    assert_eq!(
        graphe(&["duel", "null", "--tokens", "0"]).stdout,
        "With 0 tokens, the second player wins: no node can be lit.\n"
    );
}

#[test]
fn running_out_of_time_gives_a_turn_and_no_winner() {
    let run = graphe(&["duel", "null,0/,1/", "--time-limit", "0", "--json"]);
    assert_eq!((verdict(&run.stdout), run.status), (json!([null, [0]]), 3));
}

#[test]
fn a_level_of_the_other_game_is_refused_and_the_rest_go_on() {
    let run = graphe_reading("0,1|1,2\nnull\n", &["duel", "-", "--each-line", "--json"]);
    let (refused, answered) = run.stdout.split_once('\n').unwrap();
    assert!(refused.contains("\"error\":\"only A-Graphe"), "{refused}");
    assert_eq!((verdict(answered), run.status), (json!([true, [0]]), 2));
}

#[test]
fn a_long_match_is_decided_or_its_true_obstacle_is_named() {
    let duel = |lamps: usize, cell: &str| {
        let root: String = (1..=lamps).map(|lamp| format!("{lamp}/")).collect();
        let code = format!("null,{}{root}", cell.repeat(lamps));
        let run = graphe_reading(code, &["duel", "-", "--json", "--time-limit", "50"]);
        serde_json::from_str::<Value>(&run.stdout).unwrap()
    };
    assert_eq!(duel(30_000, "0/,")["first_player_wins"], true);
    assert_eq!(duel(30_000, "0/X,")["ran_out_of"], "memory");
}
