//! A drawing in SVG, in units of its own, that a page scales to fit.

use std::fmt::{Arguments, Write};

use super::captions::{self, Area, Caption, Segment};
use super::text::width;
use crate::Escaped;
use crate::label::isolate_label;

/// The attributes of what holds a figure: its shapes are white with a black outline.
pub const STYLE: &str = r##"fill="#fff" stroke="#000" stroke-width="1.5" text-anchor="middle""##;
pub const BLACK: &str = r##" fill="#000""##;
pub const GREY: &str = r##" fill="#ccc""##;
pub const DOTTED: &str = r#" stroke-dasharray="2 3""#;

/// Styles of text.
pub const INK: &str = r##"fill="#000" stroke="none""##;
pub const CHALK: &str = r#"stroke="none""#;

/// The height on paper of a name that can be read: 2.5 mm, or 7 points.
pub const READABLE: f64 = 25.0;

/// A width and a height on paper, in tenths of a millimetre.
pub type Room = [i32; 2];

#[derive(Clone, Copy)]
pub struct Disc {
    pub radius: i32,
    /// The size of a name that fits in it. A wider name is made smaller.
    pub font_size: i32,
}

pub struct Figure {
    pub body: String,
    pub area: Area,
    /// The size of the smallest name in it.
    pub font_size: i32,
    /// Where a pupil may draw the answer, if the start matters: the same nodes, faint.
    pub tracing: String,
}

impl Figure {
    /// An empty figure from 0, 0 to `size`, with `pad` around that.
    pub fn new(size: [i32; 2], pad: i32, font_size: i32) -> Self {
        let area = Area { low: [-pad; 2], high: size.map(|side| side + pad) };
        Self { body: String::new(), area, font_size, tracing: String::new() }
    }

    pub fn size(&self) -> [f64; 2] {
        [0, 1].map(|axis| f64::from(self.area.high[axis] - self.area.low[axis]))
    }

    /// The scale at which it fills `room`.
    pub fn scale(&self, room: Room) -> f64 {
        let [width, height] = self.size();
        (f64::from(room[0]) / width).min(f64::from(room[1]) / height).max(1e-6)
    }

    /// How high its smallest name is in `room`.
    pub fn name_height(&self, room: Room) -> f64 {
        self.scale(room) * f64::from(self.font_size)
    }

    pub fn add(&mut self, element: Arguments) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.body, "{element}");
    }

    pub fn circle(&mut self, [x, y]: [i32; 2], radius: i32, style: &str) {
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}"{style}/>"#));
    }

    pub fn stroke(&mut self, path: Arguments, style: &str) {
        self.add(format_args!(r#"<path d="{path}" fill="none"{style}/>"#));
    }

    pub fn line(&mut self, [[x1, y1], [x2, y2]]: Segment, style: &str) {
        self.stroke(format_args!("M{x1} {y1}L{x2} {y2}"), style);
    }

    pub fn centred(&mut self, [x, y]: [i32; 2], text: &str, size: i32, style: &str) {
        let (y, text) = (y + size * 7 / 20, Escaped(text));
        self.add(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}" {style}>{text}</text>"#));
    }

    /// Writes a short name in a disc, smaller as it gets longer.
    pub fn name(&mut self, centre: [i32; 2], name: &str, disc: Disc, style: &str) {
        if !name.is_empty() {
            let size = (180 * disc.radius / width(name, 100).max(1)).clamp(1, disc.font_size);
            self.centred(centre, name, size, style);
            self.font_size = self.font_size.min(size);
        }
    }

    /// Writes the names, and grows to hold them. An edge that a name could not avoid passes behind
    /// its blank background.
    pub fn add_captions(&mut self, captions: &[Caption]) {
        for Caption { lines, area, .. } in captions {
            for (line, rank) in lines.iter().zip(0..) {
                let y = area.low[1] + captions::LINE * rank + captions::LINE / 2;
                let centre = [area.low[0].midpoint(area.high[0]), y];
                let (across, down) = (width(line, captions::SIZE), captions::LINE);
                let (left, top) = (centre[0] - across / 2, y - down / 2);
                self.add(format_args!(
                    r#"<path d="M{left} {top}h{across}v{down}h-{across}z" stroke="none"/>"#
                ));
                self.centred(centre, &isolate_label(line), captions::SIZE, INK);
            }
            self.area.low = [0, 1].map(|axis| self.area.low[axis].min(area.low[axis] - 2));
            self.area.high = [0, 1].map(|axis| self.area.high[axis].max(area.high[axis] + 2));
            self.font_size = self.font_size.min(captions::SIZE);
        }
    }
}
