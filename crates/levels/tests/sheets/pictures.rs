//! Drawings as pictures of their own.

use graphe_core::Budget;
use graphe_levels::{Entry, Key, Level, render_drawing};
use graphe_untangle::{Family, Point, generate};
use graphe_words::Locale;

use crate::worksheets::{contents, entry, parse};

#[test]
fn a_hundred_names_are_each_shown_once_at_full_size_and_apart() {
    let mut entry = Entry::new(Level::Untangle(generate(Family::default(), 100, 1).unwrap()));
    let key = Key::find(&entry, &mut Budget::unlimited());
    for stem in ["n", "Saint-Martin-"] {
        entry.labels = (0..100).map(|node| format!("{stem}{node}")).collect();
        let svg = render_drawing(&entry, key.drawing().unwrap(), Locale::EN).unwrap();
        let (document, mut places) = (parse(&svg), Vec::<[f64; 2]>::new());
        let texts: Vec<_> = document.descendants().filter(|it| it.has_tag_name("text")).collect();
        assert_eq!(texts.len(), 100);
        for (text, label) in texts.iter().zip(&entry.labels) {
            let [x, y, size] = ["x", "y", "font-size"]
                .map(|key| text.attribute(key).unwrap().parse::<f64>().unwrap());
            let width = 0.5 * size * label.len() as f64;
            assert!(text.text() == Some(label) && size >= 12.0, "{label}");
            assert!(places.iter().all(|it| (it[0] - x).abs() > width || (it[1] - y).abs() > size));
            places.push([x, y]);
        }
    }
}

#[test]
fn a_name_keeps_off_the_edges_of_its_node() {
    let entry = entry("code = '0,1|0,2|0,3'\nlabels = ['The hub', 'Left', 'Right', 'Below']");
    let points = [(0, 0), (-9, 0), (9, 0), (0, 9)].map(|(x, y)| Point { x, y });
    let svg = render_drawing(&entry, &points, Locale::EN).unwrap();
    let document = parse(&svg);
    let hub = document.descendants().find(|node| node.text() == Some("The hub")).unwrap();
    assert!(hub.attribute("y").unwrap().starts_with('-'), "it is not above the edges: {svg}");
}

#[test]
fn names_stay_text_and_are_listed_where_nodes_pile_up() {
    let mut entry = entry("code = '0,39'");
    entry.labels = (0..40).map(|node| format!("</text><script>{node}")).collect();
    let svg = render_drawing(&entry, &[Point::default(); 40], Locale::EN).unwrap();
    let (texts, elements) = contents(&svg);
    assert!(texts.concat().contains("[39]\u{a0}</text><script>39"));
    assert!(!elements.contains(&"script".to_owned()));
    assert_eq!(render_drawing(&entry, &[Point::default()], Locale::EN), None);
}
