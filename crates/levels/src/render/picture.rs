//! A drawing as a picture of its own, with no page around it. It is as large as its names need, and
//! its unit is a pixel.

use std::fmt::{Result, Write};

use graphe_untangle::{Level, Point, clearance_down_to};
use graphe_words::Locale;

use super::captions;
use super::figure::{BLACK, Disc, Figure, INK, STYLE};
use super::frame::Frame;
use super::names::Names;
use super::text::wrapped;
use crate::{Entry, Escaped, clean_label};

/// A node with its name in it, and the radius of one with its name beside it.
const DISC: Disc = Disc { radius: 15, font_size: 15 };
const DOT: i32 = 5;
/// The side grows until no edge touches a foreign node, within these bounds for each node along it.
const SIDE_PER_NODE: [f64; 2] = [90.0, 240.0];
const MARGIN: i32 = 24;

pub fn write(
    out: &mut String,
    entry: &Entry,
    level: &Level,
    points: &[Point],
    language: Locale,
) -> Result {
    let names = Names::for_picture(entry);
    let figure = figure(level, points, &names).or_else(|| {
        let names = names.listed();
        Some(with_list(figure(level, points, &names)?, &names.list()?))
    });
    let Some(figure) = figure else { return Ok(()) };
    let title = match clean_label(entry.title.get(language)) {
        title if title.is_empty() => entry.level.game().name().to_owned(),
        title => title,
    };
    let ([x, y], [width, height]) = (figure.area.low, figure.size());
    write!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {width} {height}\" xml:lang=\"{}\" font-family=\"sans-serif\">\n\
         <title>{}</title>\n\
         <rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <g {STYLE}>\n{}</g>\n</svg>",
        language.tag(),
        Escaped(&title),
        figure.body,
    )
}

fn figure(level: &Level, points: &[Point], names: &Names) -> Option<Figure> {
    let has_dots = names.captions().next().is_some();
    let radius = if has_dots { DOT } else { DISC.radius };
    let [least, most] = SIDE_PER_NODE.map(|side| side * (points.len() as f64).sqrt());
    let gap = 1000.0 * f64::from(radius + 4);
    let side = (gap / clearance_down_to(level, points, gap / most)).max(least);
    let mut frame = Frame::around(points, side as i64);
    let captions = frame.make_room(level, points, radius + 2, names)?;
    let centres = frame.place_all(points);

    let mut figure = Figure::new(frame.size(), MARGIN, DISC.font_size);
    for ends in level.edges() {
        figure.line(ends.map(|end| centres[end]), r##" stroke="#666""##);
    }
    for (node, &centre) in centres.iter().enumerate() {
        figure.circle(centre, radius, if has_dots { BLACK } else { "" });
        figure.name(centre, &names.inside(node), DISC, INK);
    }
    figure.add_captions(&captions);
    Some(figure)
}

/// Writes the list of names under the figure.
fn with_list(mut figure: Figure, list: &str) -> Figure {
    let (left, right) = (figure.area.low[0], figure.area.high[0].max(600));
    figure.area.high[0] = right;
    for line in wrapped(list, captions::SIZE, right - left - 2 * MARGIN) {
        figure.centred([left.midpoint(right), figure.area.high[1]], line, captions::SIZE, INK);
        figure.area.high[1] += captions::LINE + 4;
    }
    figure
}
