//! Finds each long name a place beside its disc, clear of all discs, of other names and, where
//! there is room, of the edges.

use super::names::Names;
use super::text::{width, wrapped};

/// The size of the font, and the height of a line.
pub const SIZE: i32 = 15;
pub const LINE: i32 = 17;
/// A name is wrapped at the first width, or at that of its longest word up to the second. A formula
/// gets the second.
const WIDTHS: [i32; 2] = [120, 230];
/// How far apart a figure's nodes are moved, in turn, until the names fit. In hundredths.
const SPREADS: [i32; 7] = [100, 125, 150, 190, 240, 320, 450];
/// A name whose disc is in doubt is as bad as one that hides this length of the edges.
const DOUBT: f64 = 12.0;
/// On which side of its disc a name may stand, the best first, and how far it may slide along that
/// side, in quarters of the way to the corner.
const SIDES: [[i32; 2]; 4] = [[0, 1], [1, 0], [-1, 0], [0, -1]];
const SLIDES: [i32; 7] = [0, 2, -2, 3, -3, 4, -4];

/// A straight piece of an edge.
pub type Segment = [[i32; 2]; 2];

#[derive(Clone, Copy)]
pub struct Area {
    pub low: [i32; 2],
    pub high: [i32; 2],
}

impl Area {
    fn around(centre: [i32; 2], reach: [i32; 2]) -> Self {
        let corner = |sign: i32| [0, 1].map(|axis| centre[axis] + sign * reach[axis]);
        Self { low: corner(-1), high: corner(1) }
    }

    fn meets(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] < other.high[axis] && other.low[axis] < self.high[axis])
    }

    /// The length of the part of a segment that lies within it.
    fn overlap(&self, [from, to]: Segment) -> f64 {
        let (mut enters, mut leaves) = (0.0, 1.0);
        let way = [0, 1].map(|axis| f64::from(to[axis] - from[axis]));
        for axis in 0..2 {
            // Half a unit keeps a segment along a side from dividing zero by zero.
            let [first, second] = [self.low[axis], self.high[axis]]
                .map(|side| (f64::from(side - from[axis]) + 0.5) / way[axis]);
            (enters, leaves) = (first.min(second).max(enters), first.max(second).min(leaves));
        }
        if enters < leaves { (leaves - enters) * way[0].hypot(way[1]) } else { 0.0 }
    }
}

pub struct Caption<'a> {
    pub lines: Vec<&'a str>,
    pub area: Area,
    /// The length of the edges that it covers.
    hidden: f64,
}

/// What names must keep clear of.
pub struct Scene<'a> {
    pub centres: &'a [[i32; 2]],
    /// Half the side of the square that a node and its marks take.
    pub reach: i32,
    /// Lists the pieces of all the edges.
    pub segments: &'a dyn Fn() -> Vec<Segment>,
}

/// The factor, in hundredths, by which the scene must be spread, and the names' places in it then.
pub fn place<'a>(scene: &Scene, names: &'a Names) -> Option<(i32, Vec<Caption<'a>>)> {
    if names.captions().next().is_none() {
        return Some((100, Vec::new()));
    }
    let segments = (scene.segments)();
    let mut placings = SPREADS.into_iter().filter_map(|spread| {
        let spread_out = |point: [i32; 2]| point.map(|value| value * spread / 100);
        let centres: Vec<_> = scene.centres.iter().copied().map(spread_out).collect();
        let segments: Vec<_> = segments.iter().map(|ends| ends.map(spread_out)).collect();
        Some((spread, place_among(&centres, scene.reach, &segments, names)?))
    });
    let hidden =
        |(_, captions): &(i32, Vec<Caption>)| captions.iter().map(|it| it.hidden).sum::<f64>();
    let mut best = placings.next()?;
    // A further step is worth it if names then hide far less of the edges.
    while hidden(&best) > 0.0
        && let Some(next) = placings.next().filter(|next| 2.0 * hidden(next) < hidden(&best))
    {
        best = next;
    }
    Some(best)
}

fn place_among<'a>(
    centres: &[[i32; 2]],
    reach: i32,
    segments: &[Segment],
    names: &'a Names,
) -> Option<Vec<Caption<'a>>> {
    let mut taken: Vec<_> = centres.iter().map(|&at| Area::around(at, [reach; 2])).collect();
    let mut captions = Vec::new();
    for (node, name) in names.captions() {
        let longest_word = name.split(' ').map(|word| width(word, SIZE) + SIZE).max()?;
        let line = if name.contains(" = ") { WIDTHS[1] } else { longest_word };
        let lines = wrapped(name, SIZE, line.clamp(WIDTHS[0], WIDTHS[1]));
        let widest = lines.iter().map(|line| width(line, SIZE)).max()?;
        let half = [widest / 2 + 2, lines.len() as i32 * LINE / 2];

        let nearby = Area::around(centres[node], half.map(|half| reach + 2 * half + SIZE));
        let obstacles: Vec<_> = taken.iter().filter(|other| other.meets(&nearby)).collect();
        let edges: Vec<_> = segments.iter().filter(|&&it| nearby.overlap(it) > 0.0).collect();
        // A name as near to another disc as to its own could be taken for that one's.
        let halos = centres.iter().map(|&at| Area::around(at, [reach + SIZE; 2]));
        let halos: Vec<_> = halos.filter(|halo| halo.meets(&nearby)).collect();

        let spots = SLIDES.into_iter().flat_map(|slide| SIDES.map(|side| (side, slide)));
        let candidates = spots.filter_map(|(side, slide)| {
            let quarters = side.map(|sign| if sign == 0 { slide } else { 4 * sign });
            let centre = [0, 1].map(|it| centres[node][it] + quarters[it] * (reach + half[it]) / 4);
            let area = Area::around(centre, half);
            let hidden: f64 = edges.iter().map(|&&edge| area.overlap(edge)).sum();
            let doubts = halos.iter().filter(|halo| halo.meets(&area)).count();
            let cost = hidden + DOUBT * (doubts as f64 + f64::from(slide.abs()) / 8.0);
            (!obstacles.iter().any(|other| other.meets(&area))).then_some((cost, area, hidden))
        });
        let (_, area, hidden) = candidates.min_by(|first, second| first.0.total_cmp(&second.0))?;
        taken.push(area);
        captions.push(Caption { lines, area, hidden });
    }
    Some(captions)
}

/// The straight pieces that follow a cubic Bézier curve with these control points.
pub fn flattened(controls: [[i32; 2]; 4]) -> impl Iterator<Item = Segment> {
    const STEPS: i64 = 6;
    let at = move |done: i64| {
        let left = STEPS - done;
        let weights = [left.pow(3), 3 * left * left * done, 3 * left * done * done, done.pow(3)];
        [0, 1].map(|axis| {
            let sum: i64 = (0..4).map(|it| weights[it] * i64::from(controls[it][axis])).sum();
            (sum / STEPS.pow(3)) as i32
        })
    };
    (0..STEPS).map(move |step| [at(step), at(step + 1)])
}
