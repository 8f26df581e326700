//! The fixed shapes. Each takes one of its family's sizes.

use super::sketch::Sketch;

/// The pyramid, and its number of rows.
pub(super) fn pyramid(nodes: usize) -> (Sketch, usize) {
    let rows = (2 * nodes).isqrt();
    let mut sketch = Sketch::new(nodes);
    for row in 1..rows {
        for node in row * (row - 1) / 2..row * (row + 1) / 2 {
            sketch.link(node, node + row);
            sketch.link(node, node + row + 1);
        }
    }
    (sketch, rows)
}

/// The lattice, and its shorter side.
pub(super) fn lattice(nodes: usize) -> (Sketch, usize) {
    let side = nodes.isqrt();
    let mut sketch = Sketch::new(nodes);
    for node in 0..nodes {
        if (node + 1) % side != 0 {
            sketch.link(node, node + 1);
        }
        if node + side < nodes {
            sketch.link(node, node + side);
        }
    }
    (sketch, side)
}

/// The root takes the outputs at once, or through a binary tree if there are nodes left for one.
pub(super) fn butterfly(nodes: usize) -> Sketch {
    let stages = (1..).take_while(|stages| (stages + 1) << stages < nodes).count();
    let width = 1 << stages;
    let outputs = nodes - (stages + 1) * width;
    let mut sketch = Sketch::new(nodes);
    for node in 1..outputs + width {
        sketch.link(if outputs == 1 { 0 } else { (node - 1) / 2 }, node);
    }
    for stage in 0..stages {
        let row = outputs + stage * width;
        for column in 0..width {
            sketch.link(row + column, row + width + column);
            sketch.link(row + column, row + width + (column ^ 1 << stage));
        }
    }
    sketch
}
