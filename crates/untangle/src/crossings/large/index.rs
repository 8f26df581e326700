//! Finds the nodes or the edges that lie in a part of a drawing, while the drawing changes.

use crate::drawing::Spot;

/// How many boxes a block holds. They are tested together, with vector instructions.
const LANES: usize = 8;

/// A box, as `[low x, low y, high x, high y]`.
type Extent = [f32; 4];

/// A box that meets nothing, and adds nothing to another.
const EMPTY: Extent = [f32::MAX, f32::MAX, f32::MIN, f32::MIN];

/// The boxes of a block: a row for each number of an [`Extent`].
type Block = [[f32; LANES]; 4];

/// A tree of bounding boxes over numbered segments. A node is a segment with no length.
///
/// Unlike a grid, it stays fast where a drawing is far denser in one place than in another.
pub(super) struct Index {
    /// The children of box `n` are block `n + 1`. Block 0 is the top, and the last blocks hold the
    /// segments' own boxes.
    blocks: Vec<Block>,
    /// The number of the first box that is a segment's.
    first_leaf: usize,
    /// The segments, in the order of their boxes.
    segments: Vec<u32>,
    /// The box of each segment.
    leaves: Vec<u32>,
}

impl Index {
    pub fn new(ends: impl Iterator<Item = [Spot; 2]>) -> Self {
        let ordered = |[a, b]: [Spot; 2]| if a.x < b.x { [a, b] } else { [b, a] };
        let mut keyed: Vec<(Extent, u32)> = ends
            .map(ordered)
            .map(|[a, b]| [a.x, a.y, b.x, b.y].map(|it| it as f32))
            .zip(0..)
            .collect();
        let (mut first_leaf, mut capacity) = (0, LANES);
        while capacity < keyed.len() {
            (first_leaf, capacity) = (first_leaf + capacity, capacity * LANES);
        }
        gather_similar(&mut keyed);
        let mut index = Self {
            blocks: vec![EMPTY.map(|it| [it; LANES]); (first_leaf + keyed.len()).div_ceil(LANES)],
            first_leaf,
            segments: keyed.iter().map(|&(_, segment)| segment).collect(),
            leaves: vec![0; keyed.len()],
        };
        for (leaf, &([ax, ay, bx, by], segment)) in (first_leaf..).zip(&keyed) {
            index.leaves[segment as usize] = leaf as u32;
            index.set(leaf, [ax, ay.min(by), bx, ay.max(by)]);
        }
        for block in (1..index.blocks.len()).rev() {
            index.set(block - 1, around(&index.blocks[block]));
        }
        index
    }

    /// Follows a segment that has moved.
    pub fn update(&mut self, segment: usize, [a, b]: [Spot; 2]) {
        let mut place = self.leaves[segment] as usize;
        let mut extent =
            [a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y)].map(|it| it as f32);
        while self.set(place, extent) && place >= LANES {
            (place, extent) = (place / LANES - 1, around(&self.blocks[place / LANES]));
        }
    }

    /// Changes a box, and tells whether it was different.
    #[inline(always)]
    fn set(&mut self, place: usize, extent: Extent) -> bool {
        let mut differs = false;
        for (row, value) in self.blocks[place / LANES].iter_mut().zip(extent) {
            differs |= row[place % LANES] != value;
            row[place % LANES] = value;
        }
        differs
    }

    /// Replaces `found` with the segments that may meet `wedge`. Returns how many blocks it tested.
    pub fn find(&self, wedge: &Wedge, found: &mut Vec<u32>) -> u64 {
        found.clear();
        // Each layer of the tree leaves fewer than `LANES` blocks waiting.
        let (mut pending, mut count, mut tested) = ([0_u32; 8 * LANES], 1, 0);
        while count > 0 {
            count -= 1;
            let block = pending[count] as usize;
            let mut met = wedge.meets(&self.blocks[block]);
            tested += 1;
            while met != 0 {
                let place = block * LANES + met.trailing_zeros() as usize / 8;
                met &= met - 1;
                if place >= self.first_leaf {
                    found.push(self.segments[place - self.first_leaf]);
                } else {
                    pending[count] = place as u32 + 1;
                    count += 1;
                }
            }
        }
        tested
    }
}

/// Orders segments so that those of each box of the tree have ends close to one another.
fn gather_similar(keyed: &mut [(Extent, u32)]) {
    let mut pending = vec![keyed];
    while let Some(part) = pending.pop() {
        if part.len() <= LANES {
            continue;
        }
        let (mut low, mut high) = ([f32::MAX; 4], [f32::MIN; 4]);
        for (ends, _) in &*part {
            low = std::array::from_fn(|axis| lesser(low[axis], ends[axis]));
            high = std::array::from_fn(|axis| greater(high[axis], ends[axis]));
        }
        let range = |axis: usize| high[axis] - low[axis];
        let axis = (1..4).fold(0, |best, axis| if range(axis) > range(best) { axis } else { best });
        let half = part.len().next_power_of_two() / 2;
        part.select_nth_unstable_by(half, |a, b| {
            a.0[axis].total_cmp(&b.0[axis]).then(a.1.cmp(&b.1))
        });
        let (first, second) = part.split_at_mut(half);
        pending.extend([first, second]);
    }
}

#[inline(always)]
fn around([low_x, low_y, high_x, high_y]: &Block) -> Extent {
    let least = |row: &[f32; LANES]| row.iter().copied().fold(f32::MAX, lesser);
    let most = |row: &[f32; LANES]| row.iter().copied().fold(f32::MIN, greater);
    [least(low_x), least(low_y), most(high_x), most(high_y)]
}

// `f32::min` and `f32::max` also look for NaN, which makes them several times slower.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// What is searched: a triangle, with a margin for rounding. Of its sides, only the two that meet
/// at its apex are tested, besides its bounding box.
pub(super) struct Wedge {
    extent: Extent,
    /// A point is inside if `x * side[0] + y * side[1] >= side[2]` for both.
    sides: [[f32; 3]; 2],
}

impl Wedge {
    pub fn new(apex: Spot, [a, b]: [Spot; 2]) -> Self {
        /// More than `f32` can be off by, within the search's square.
        const MARGIN: f64 = 8.0;
        let [right, left] = if (a - apex).cross(b - apex) < 0.0 { [b, a] } else { [a, b] };
        let side = |way: Spot| {
            let margin = MARGIN * (way.x.abs() + way.y.abs());
            [-way.y, way.x, way.cross(apex) - margin].map(|it| it as f32)
        };
        let (x, y) =
            ([apex.x, a.x, b.x].map(|it| it as f32), [apex.y, a.y, b.y].map(|it| it as f32));
        let least = |[a, b, c]: [f32; 3]| lesser(lesser(a, b), c);
        let most = |[a, b, c]: [f32; 3]| greater(greater(a, b), c);
        Self {
            extent: [least(x), least(y), most(x), most(y)],
            sides: [side(right - apex), side(apex - left)],
        }
    }

    /// The wedge that is no more than a segment.
    pub fn along([a, b]: [Spot; 2]) -> Self {
        Self::new(a, [b, b])
    }

    /// A byte for each box of `block`, which is 1 if the box may meet the wedge and 0 otherwise.
    #[inline(always)]
    fn meets(&self, block: &Block) -> u64 {
        let [low_x, low_y, high_x, high_y] = block;
        // Of each box, the corner that is furthest inside a side decides.
        let corners = |[x, y, _]: [f32; 3]| {
            (&block[2 * usize::from(x > 0.0)], &block[1 + 2 * usize::from(y > 0.0)])
        };
        let [first, second] = self.sides;
        let ((x1, y1), (x2, y2)) = (corners(first), corners(second));
        let mut met = [0; LANES];
        for lane in 0..LANES {
            let meets = (low_x[lane] <= self.extent[2])
                & (low_y[lane] <= self.extent[3])
                & (high_x[lane] >= self.extent[0])
                & (high_y[lane] >= self.extent[1])
                & (x1[lane] * first[0] + y1[lane] * first[1] >= first[2])
                & (x2[lane] * second[0] + y2[lane] * second[1] >= second[2]);
            met[lane] = u8::from(meets);
        }
        u64::from_le_bytes(met)
    }
}
