//! Levels as SVG.

use graphe_core::{Language, Limits};
use graphe_levels::{Pack, Solution, render};

/// The texts of a well-formed `svg`, and the names of its elements.
fn contents(svg: &str) -> (Vec<String>, Vec<String>) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let nodes = || document.descendants();
    let texts = nodes().filter(|node| node.is_text()).filter_map(|node| node.text());
    let elements = nodes().filter(|node| node.is_element()).map(|node| node.tag_name().name());
    (texts.map(str::to_owned).collect(), elements.map(str::to_owned).collect())
}

fn sample() -> Pack {
    Pack::from_toml(include_str!("../samples/pack-1.toml"), Limits::BROWSER).unwrap()
}

#[test]
fn a_sheet_has_a_box_a_token_and_only_its_solution_has_the_clicks() {
    let entry = &sample().entries[0];
    let sheet = render(entry, None, Language::English);
    let (texts, elements) = contents(&sheet);
    assert!(
        ["Cake", "eggs"].iter().all(|text| texts.contains(&text.to_string()))
            && !sheet.contains("Light eggs")
    );
    assert_eq!(elements.iter().filter(|&name| name == "rect").count(), 1 + 3);
    let solved = render(entry, entry.solution.as_ref(), Language::French);
    assert!(solved.contains("Allumez eggs, 1, cake."));
    assert_eq!(render(entry, Some(&Solution::Clicks(vec![9])), Language::English), sheet);
}

#[test]
fn labels_and_titles_stay_text() {
    for mut entry in sample().entries {
        let text = "</text><script>&\"\u{1}";
        (entry.title, entry.labels) = (text.into(), vec![text.to_owned(); 3]);
        let svg = render(&entry, entry.solution.as_ref(), Language::English);
        let (texts, elements) = contents(&svg);
        assert!(texts.contains(&"</text><script>&\"".to_owned()));
        assert!(!elements.contains(&"script".to_owned()));
    }
}
