//! Answers about B-Graphe.

use graphe_jobs::{Draw, Mend, Place, Proof, Prove, Spread};
use graphe_untangle::{Level, Point, find_witness};

use crate::within;

pub fn prove(Prove(code): Prove) -> Option<Option<Proof>> {
    let level: Level = code.parse().ok()?;
    Some(find_witness(&level).map(|witness| Proof {
        corners: witness.corners().to_vec(),
        edges: witness.edges().filter_map(|[a, b]| level.edge_between(a, b)).collect(),
        picture: places(&witness.picture(&level)),
    }))
}

pub fn mend(job: Mend) -> Option<Vec<(usize, Place)>> {
    let (level, earlier) = (job.code.parse().ok()?, points(&job.earlier));
    let earlier = (!earlier.is_empty()).then_some(&earlier[..]);
    let moves =
        within(6.0, |budget| graphe_untangle::mend(&level, &points(&job.points), earlier, budget))
            .ok()?;
    Some(moves.into_iter().map(|(node, to)| (node, (to.x, to.y))).collect())
}

pub fn draw(Draw(code): Draw) -> Option<Vec<Place>> {
    let level = code.parse().ok()?;
    Some(places(&within(3.0, |budget| graphe_untangle::draw(&level, budget)).ok()?))
}

pub fn spread(job: Spread) -> Option<Vec<Place>> {
    let level = job.code.parse().ok()?;
    Some(places(&within(1.0, |budget| {
        graphe_untangle::spread(&level, &points(&job.points), budget)
    })))
}

fn points(places: &[Place]) -> Vec<Point> {
    places.iter().map(|&(x, y)| Point { x, y }).collect()
}

fn places(points: &[Point]) -> Vec<Place> {
    points.iter().map(|point| (point.x, point.y)).collect()
}
