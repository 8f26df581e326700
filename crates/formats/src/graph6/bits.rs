//! Bits, six to a character.

/// The character that stands for six zeros.
pub const ZERO: u8 = b'?';

/// How many bits sparse6 spends on a node.
pub fn node_width(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

pub struct BitReader<'a> {
    data: &'a [u8],
    /// How many bits are behind.
    pub read: u64,
}

impl<'a> BitReader<'a> {
    pub fn new(data: &'a [u8], skipped: u64) -> Self {
        Self { data, read: skipped }
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        (0..width).try_fold(0, |value, _| {
            let six = self.data.get((self.read / 6) as usize)? - ZERO;
            let bit = six >> (5 - self.read % 6) & 1;
            self.read += 1;
            Some(value << 1 | u64::from(bit))
        })
    }
}

pub struct BitWriter {
    sixes: Vec<u8>,
    length: u64,
}

impl BitWriter {
    /// graph6 for edges from low to high, or digraph6.
    pub fn matrix(
        count: usize,
        is_directed: bool,
        edges: impl Iterator<Item = [usize; 2]>,
    ) -> String {
        let mut bits = Self::opened(count);
        let (start, side) = (bits.length, count as u64);
        bits.extend(Self::cells(count, is_directed));
        for [from, to] in edges.map(|ends| ends.map(|node| node as u64)) {
            bits.set(start + if is_directed { from * side + to } else { to * (to - 1) / 2 + from });
        }
        bits.text(if is_directed { "&" } else { "" })
    }

    /// How many bits [`matrix`](Self::matrix) spends on the edges.
    pub fn cells(count: usize, is_directed: bool) -> u64 {
        let side = count as u64;
        if is_directed { side * side } else { side * (side - 1) / 2 }
    }

    /// sparse6 for edges from low to high.
    pub fn sparse6(count: usize, edges: impl Iterator<Item = [usize; 2]>) -> String {
        let (mut bits, width) = (Self::opened(count), node_width(count));
        let mut edges: Vec<_> = edges.map(|[low, high]| [high as u32, low as u32]).collect();
        edges.sort_unstable();
        let mut current = 0;
        for [high, low] in edges.into_iter().map(|ends| ends.map(u64::from)) {
            if high > current + 1 {
                bits.push(1 << width | high, width + 1);
            }
            bits.push(u64::from(high == current + 1) << width | low, width + 1);
            current = high;
        }
        let padding = ((6 - bits.length % 6) % 6) as u32;
        // Ones alone would then read as a loop on the last node.
        let needs_zero = count == 1 << width && current + 2 == count as u64 && padding > width;
        bits.push((1 << (padding - u32::from(needs_zero))) - 1, padding);
        bits.text(":")
    }

    fn opened(count: usize) -> Self {
        let (mut bits, count) = (Self { sixes: Vec::new(), length: 0 }, count as u64);
        match count {
            0..63 => bits.push(count, 6),
            63..258_048 => bits.push(63 << 18 | count, 24),
            _ => bits.push(4095 << 36 | count, 48),
        }
        bits
    }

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
