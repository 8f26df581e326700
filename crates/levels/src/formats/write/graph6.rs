//! graph6 for B-Graphe, or sparse6 if it is very large, and digraph6 for A-Graphe.

use graphe_core::Limits;

use super::{ExportError, ExportWarning, Graph};
use crate::formats::graph6::{ZERO, node_width};

#[derive(Default)]
struct Bits {
    sixes: Vec<u8>,
    length: u64,
}

impl Bits {
    fn extend(&mut self, count: u64) {
        self.length += count;
        self.sixes.resize(self.length.div_ceil(6) as usize, 0);
    }

    fn set(&mut self, index: u64) {
        self.sixes[(index / 6) as usize] |= 32 >> (index % 6);
    }

    fn push(&mut self, value: u64, width: u32) {
        self.extend(width.into());
        for bit in (0..width).filter(|bit| value >> bit & 1 == 1) {
            self.set(self.length - 1 - u64::from(bit));
        }
    }

    fn text(&self, prefix: &str) -> String {
        prefix.chars().chain(self.sixes.iter().map(|six| char::from(ZERO + six))).collect()
    }
}

pub fn write(graph: &Graph, warnings: &mut Vec<ExportWarning>) -> Result<String, ExportError> {
    let (count, is_directed) = (graph.count as u64, graph.pebble.is_some());
    let mut bits = Bits::default();
    match count {
        0..63 => bits.push(count, 6),
        63..258_048 => bits.push(63 << 18 | count, 24),
        _ => bits.push(4095 << 36 | count, 48),
    }
    let (start, cells) =
        (bits.length, if is_directed { count * count } else { count * (count - 1) / 2 });
    if cells / 6 + 16 > Limits::COMMAND_LINE.input_bytes as u64 {
        if is_directed {
            return Err(ExportError::TooLarge);
        }
        warnings.push(ExportWarning::Sparse6);
        return Ok(sparse(graph, bits));
    }
    bits.extend(cells);
    for [from, to] in graph.edges().map(|ends| ends.map(|node| node as u64)) {
        bits.set(start + if is_directed { from * count + to } else { to * (to - 1) / 2 + from });
    }
    Ok(bits.text(if is_directed { "&" } else { "" }))
}

/// A node takes more than five bits here, so the padding can never be read as an edge.
fn sparse(graph: &Graph, mut bits: Bits) -> String {
    let width = node_width(graph.count);
    let mut keys: Vec<u64> =
        graph.edges().map(|[low, high]| (high as u64) << 32 | low as u64).collect();
    keys.sort_unstable();
    let mut current = 0;
    for (high, low) in keys.into_iter().map(|key| (key >> 32, key & 0xffff_ffff)) {
        if high > current + 1 {
            bits.push(1 << width | high, width + 1);
        }
        bits.push(u64::from(high == current + 1) << width | low, width + 1);
        current = high;
    }
    bits.push(u64::MAX, ((6 - bits.length % 6) % 6) as u32);
    bits.text(":")
}
