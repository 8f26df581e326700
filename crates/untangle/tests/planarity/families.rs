//! Graphs of any size whose verdict is known.

use graphe_core::Rng;
use graphe_untangle::Level;

/// The level whose last node is the highest that `edges` name.
pub fn level(edges: impl IntoIterator<Item = [usize; 2]>) -> Level {
    let edges: Vec<_> = edges.into_iter().collect();
    Level::new(edges.iter().flatten().max().map_or(1, |last| last + 1), edges).unwrap()
}

/// Numbers the nodes of a graph at random.
pub fn shuffled(level: &Level, rng: &mut Rng) -> Level {
    let mut names: Vec<usize> = (0..level.node_count()).collect();
    rng.shuffle(&mut names);
    Level::new(names.len(), level.edges().map(|edge| edge.map(|node| names[node]))).unwrap()
}

/// A triangulated rectangle, numbered row by row.
pub fn mesh(width: usize, height: usize) -> Level {
    level((0..width * height).flat_map(|node| {
        let (right, down) = (node % width + 1 < width, node / width + 1 < height);
        [(right, 1), (down, width), (right && down, width + 1)]
            .into_iter()
            .filter_map(move |(exists, step)| exists.then_some([node, node + step]))
    }))
}

pub fn complete(nodes: usize) -> Level {
    level((0..nodes).flat_map(|high| (0..high).map(move |low| [low, high])))
}

/// Graphs of about `width` × `height` nodes that are not planar, each hard in its own way.
pub fn impossible(width: usize, height: usize) -> [(&'static str, Level); 7] {
    let nodes = width * height;
    let at = |x: usize, y: usize| y % height * width + x % width;
    let tenths = |x, y| at(x * width / 10, y * height / 10);
    let mesh_with = |strays: &[_]| level(mesh(width, height).edges().chain(strays.to_vec()));
    let wells = level((0..9).map(|edge| [edge / 3, 3 + edge % 3]));
    let ladder = (0..nodes).flat_map(|node| [1, nodes / 2].map(|by| [node, (node + by) % nodes]));
    let torus = (0..nodes).flat_map(|node| {
        let (x, y) = (node % width, node / width);
        [[node, at(x + 1, y)], [node, at(x, y + 1)]]
    });
    let short = |node| [node, node + 3];
    [
        ("mesh, a long stray edge", mesh_with(&[[tenths(2, 2), tenths(8, 7)]])),
        ("mesh, a short stray edge", mesh_with(&[short(tenths(5, 5))])),
        ("mesh, two strays far apart", mesh_with(&[short(tenths(1, 1)), short(tenths(7, 8))])),
        ("subdivided K5", subdivided(&complete(5), nodes / 10)),
        ("subdivided K3,3", subdivided(&wells, nodes / 9)),
        ("Möbius ladder", level(ladder)),
        ("torus grid", level(torus)),
    ]
}

/// The graph with `inner` new nodes along each edge.
pub fn subdivided(graph: &Level, inner: usize) -> Level {
    level(graph.edges().enumerate().flat_map(|(edge, [a, b])| {
        let first = graph.node_count() + edge * inner;
        let between = first..first + inner;
        [a].into_iter().chain(between.clone()).zip(between.chain([b])).map(<[usize; 2]>::from)
    }))
}
