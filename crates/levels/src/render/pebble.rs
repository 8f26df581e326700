//! A-Graphe's figure.

use graphe_pebble::{Layout, Level, Route};

use super::captions::{self, Scene, flattened};
use super::figure::{BLACK, CHALK, DOTTED, Disc, Figure, GREY, INK, Room};
use super::names::Names;
use crate::lightings;

/// How far a lamp's badges and the star's ring stand out from its centre.
const REACH: i32 = 27;
const LAMP: Disc = Disc { radius: Layout::RADIUS, font_size: Layout::RADIUS };

pub fn figure(level: &Level, clicks: &[usize], names: &Names, room: Room) -> Option<Figure> {
    let layout = Layout::new(level, room[0] as f32 / room[1] as f32);
    let centres: Vec<_> = (0..level.node_count()).map(|node| layout.centre(node)).collect();
    let segments = || {
        layout.edges().iter().flat_map(Route::curves).flat_map(|&curve| flattened(curve)).collect()
    };
    let (spread, captions) =
        captions::place(&Scene { centres: &centres, reach: REACH, segments: &segments }, names)?;
    let spread_out =
        |point: [i32; 2]| point.map(|it| (i64::from(it) * i64::from(spread) / 100) as i32);
    let mut figure = Figure::new(spread_out(layout.size()), 8, LAMP.font_size);
    let factor = f64::from(spread) / 100.0;
    let style = match spread {
        100 => String::new(),
        _ => format!(r#" transform="scale({factor})" stroke-width="{:.2}""#, 1.5 / factor),
    };
    for edge in layout.edges() {
        figure.stroke(format_args!("{}", edge.svg_path()), &style);
    }
    let mut ranks = vec![0; level.node_count()];
    let lightings = lightings(level, clicks).filter(|&(_, lights)| lights);
    lightings.zip(1..).for_each(|((node, _), rank)| ranks[node] = rank);
    for (node, rank) in ranks.into_iter().enumerate() {
        let centre = spread_out(centres[node]);
        lamp(&mut figure, level, node, centre, rank);
        figure.name(centre, &names.inside(node), LAMP, INK);
    }
    figure.add_captions(&captions);
    Some(figure)
}

/// `rank` says when it is lit, counting from 1, or is 0.
fn lamp(figure: &mut Figure, level: &Level, node: usize, [x, y]: [i32; 2], rank: usize) {
    let marks = level.marks(node);
    if node == level.root() {
        figure.circle([x, y], Layout::ROOT_RADIUS, "");
    }
    let style = match (marks.lit, marks.spent) {
        (true, _) => GREY,
        (_, true) => DOTTED,
        _ => "",
    };
    figure.circle([x, y], Layout::RADIUS, style);
    if marks.crossed {
        figure.circle([x - 18, y - 16], 8, "");
        figure.stroke(format_args!("M{} {}l8 8m0-8l-8 8", x - 22, y - 20), "");
    }
    if rank > 0 {
        let (badge, rank) = ([x + 18, y - 16], rank.to_string());
        figure.circle(badge, 9, BLACK);
        figure.centred(badge, &rank, 24 / (rank.len() as i32).max(2), CHALK);
    }
}
