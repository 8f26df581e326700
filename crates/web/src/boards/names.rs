//! The names of nodes: cutting them into lines, and finding them a place.

use super::vector::{Bounds, Vector};
use crate::platform::dom::{El, svg};

/// Characters in a line, and lines in a name. What is left over is in the name's tooltip.
const LINE: usize = 14;
const MOST_LINES: usize = 4;
/// The room that a character takes in the style sheet's font, at most.
const LETTER: Vector = Vector::new(8.4, 15.0);

/// A name, as lines that are centred on its element's origin.
pub struct Name {
    pub element: El,
    pub size: Vector,
}

impl Name {
    pub fn new(text: &str) -> Self {
        let (lines, size) = (lines(text), size(text));
        let line = |(index, line): (usize, &String)| {
            let baseline = (index + 1) as f64 * LETTER.y - 3.0 - size.y / 2.0;
            let line = graphe_levels::isolate_label(line);
            svg("tspan").attr("x", "0").attr("y", &(baseline as i32).to_string()).text(&line)
        };
        let element = svg("text name").children(lines.iter().enumerate().map(line));
        let is_cut = lines.last().is_some_and(|line| line.ends_with('…'));
        Self { element: element.children(is_cut.then(|| svg("title").text(text))), size }
    }

    pub fn put_at(&self, offset: Vector) {
        self.element.set("transform", &format!("translate({offset})"));
    }
}

/// The room that `text` takes as a name.
pub fn size(text: &str) -> Vector {
    let width =
        |line: &String| line.chars().map(|it| if it >= '\u{2e80}' { 2 } else { 1 }).sum::<u32>();
    let lines = lines(text);
    let widest = lines.iter().map(width).max().unwrap_or(0);
    Vector::new(f64::from(widest) * LETTER.x, lines.len() as f64 * LETTER.y)
}

fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        let letters: Vec<char> = word.chars().collect();
        // A word that is a little too long stays whole.
        for piece in letters.chunks(LINE + 4) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < LINE => {
                    line.extend([&' '].into_iter().chain(piece))
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push('…');
    }
    lines
}

pub fn around(centre: Vector, size: Vector) -> Bounds {
    Bounds { low: centre - size * 0.5, high: centre + size * 0.5 }
}

/// The area that two boxes share.
pub fn overlap(one: Bounds, other: Bounds) -> f64 {
    let shared = (one.high.min(other.high) - one.low.max(other.low)).max(Vector::default());
    shared.x * shared.y
}

/// Where each name goes from its node: on the side where it covers the least of the nodes, of the
/// names before it, and of what is off the `board`.
pub fn arrange(nodes: &[Vector], sizes: &[Vector], radius: f64, board: Bounds) -> Vec<Vector> {
    const SIDES: [[i32; 2]; 8] =
        [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];
    let mut taken: Vec<Bounds> =
        nodes.iter().map(|&at| around(at, Vector::splat(2.0 * radius))).collect();
    let place = |(&node, &size): (&Vector, &Vector)| {
        let mut best = (f64::MAX, Vector::default());
        for (gap, side) in
            [radius, radius + LETTER.y].into_iter().flat_map(|gap| SIDES.map(|side| (gap, side)))
        {
            let side = Vector::from(side);
            let offset = Vector::new(side.x * (size.x / 2.0 + gap), side.y * (size.y / 2.0 + gap));
            // A name slides along the board's edge rather than over it, as long as its node is in view.
            let inside = Bounds { low: board.low + size * 0.5, high: board.high - size * 0.5 };
            let centre =
                if board.contains(node) { inside.confine(node + offset) } else { node + offset };
            let covered: f64 =
                taken.iter().map(|&other| overlap(around(centre, size), other)).sum();
            if covered < best.0 {
                best = (covered, centre);
            }
            if covered == 0.0 {
                break;
            }
        }
        taken.push(around(best.1, size));
        best.1 - node
    };
    nodes.iter().zip(sizes).map(place).collect()
}

/// How many times wider and taller a drawing must be for each name to stand under its node, clear of
/// the other nodes and names.
pub fn stretch(nodes: &[Vector], sizes: &[Vector], radius: f64) -> Vector {
    const GAP: f64 = 8.0;
    let pairs = || (0..nodes.len()).flat_map(|a| (0..nodes.len()).map(move |b| (a, b)));
    let width = |a: usize, b: usize| {
        (sizes[a].x.max(2.0 * radius) + sizes[b].x.max(2.0 * radius)) / 2.0 + GAP
    };
    let mut factors = Vector::splat(1.0);
    for (a, b) in pairs().filter(|&(a, b)| nodes[a].y == nodes[b].y && nodes[a].x < nodes[b].x) {
        factors.x = factors.x.max(width(a, b) / (nodes[b].x - nodes[a].x));
    }
    for (a, b) in pairs().filter(|&(a, b)| nodes[a].y < nodes[b].y) {
        if (nodes[a].x - nodes[b].x).abs() * factors.x < width(a, b) {
            factors.y =
                factors.y.max((2.0 * radius + sizes[a].y + GAP) / (nodes[b].y - nodes[a].y));
        }
    }
    factors
}

#[cfg(test)]
mod tests {
    use super::*;

    const LONG: &str = "Systems of equations";

    fn are_apart(boxes: &[Bounds]) -> bool {
        (0..boxes.len()).all(|a| (0..a).all(|b| overlap(boxes[a], boxes[b]) == 0.0))
    }

    #[test]
    fn a_name_breaks_at_its_spaces() {
        assert_eq!(lines(LONG), ["Systems of", "equations"]);
        assert!(lines(&"word ".repeat(40))[MOST_LINES - 1].ends_with('…'));
    }

    #[test]
    fn names_keep_off_each_other_and_on_the_board() {
        let nodes = [[15, 15], [70, 20], [150, 200], [190, 200], [375, 590]].map(Vector::from);
        let (sizes, board) = ([size(LONG); 5], around([195, 300].into(), [390, 600].into()));
        let offsets = arrange(&nodes, &sizes, 14.0, board);
        let boxes: Vec<_> =
            nodes.iter().zip(offsets).map(|(&at, by)| around(at + by, sizes[0])).collect();
        assert!(
            are_apart(&boxes)
                && boxes
                    .iter()
                    .all(|it| board.grown(0.01).contains(it.low)
                        && board.grown(0.01).contains(it.high))
        );
    }

    #[test]
    fn a_stretched_drawing_has_room_under_each_node() {
        let nodes = [[0, 0], [50, 0], [25, 60], [75, 60]].map(Vector::from);
        let factors = stretch(&nodes, &[size(LONG); 4], 20.0);
        let whole = Vector::new(size(LONG).x, 40.0 + size(LONG).y);
        assert!(are_apart(
            &nodes.map(|at| around(Vector::new(at.x * factors.x, at.y * factors.y), whole))
        ));
    }
}
