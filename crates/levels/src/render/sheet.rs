//! The page that both games are drawn on. Its unit is a tenth of a millimetre.

use std::fmt::{Result, Write};

use graphe_core::{Language, say};

use crate::Entry;
use crate::formats::Escaped;
use crate::label::{clean_label, isolate_label};
use crate::wording::short;

pub const MARGIN: i32 = 150;
/// Between the margins.
pub const WIDTH: i32 = 2100 - 2 * MARGIN;
/// Where the bottom margin starts.
pub const BOTTOM: i32 = 2970 - MARGIN;
/// The size of running text.
pub const TEXT: i32 = 38;

/// A small figure is not enlarged more than this many times.
const MOST_ZOOM: f64 = 4.0;

/// A page that is filled from the top down.
pub struct Sheet<'a> {
    pub out: &'a mut String,
    pub language: Language,
    /// Where the free space starts.
    pub top: i32,
    labels: &'a [String],
}

/// The length of a line of text of this size, which leaves room for a wide font.
pub fn line_length(size: i32) -> usize {
    (WIDTH * 100 / (size * 56)) as usize
}

impl<'a> Sheet<'a> {
    /// Starts a page with its title.
    pub fn open(
        out: &'a mut String,
        entry: &'a Entry,
        language: Language,
        is_solved: bool,
    ) -> std::result::Result<Self, std::fmt::Error> {
        let mut title = match entry.title.get(language) {
            "" => entry.challenge.game().name().to_owned(),
            title => {
                let title = clean_label(title);
                isolate_label(&title[..title.floor_char_boundary(120)]).into_owned()
            }
        };
        if is_solved {
            title = say!(language, "{0}: solution", "{0}\u{a0}: solution", title);
        }
        let lang = say!(language, "en", "fr");
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"210mm\" height=\"297mm\" \
             viewBox=\"0 0 2100 2970\" xml:lang=\"{lang}\" font-family=\"sans-serif\">\n\
             <title>{}</title>\n<rect width=\"2100\" height=\"2970\" fill=\"#fff\"/>",
            Escaped(&title),
        )?;
        let mut sheet = Self { out, language, top: MARGIN, labels: &entry.labels };
        sheet.paragraph(&title, if title.len() > line_length(72) { 52 } else { 72 })?;
        Ok(sheet)
    }

    pub fn close(self) -> Result {
        self.out.write_str("</svg>")
    }

    /// Writes `text` across the page, on as many lines as it takes.
    pub fn paragraph(&mut self, text: &str, size: i32) -> Result {
        for line in lines(text, size) {
            self.top += size * 7 / 5;
            let (y, line) = (self.top - size * 2 / 5, Escaped(line));
            writeln!(self.out, r#"<text x="{MARGIN}" y="{y}" font-size="{size}">{line}</text>"#)?;
        }
        self.top += size / 2;
        Ok(())
    }

    /// Opens a figure of this size in its own units, to fill the page down to `bottom`.
    /// Shapes in it are white with a black outline.
    pub fn open_figure(&mut self, size: [i32; 2], pad: i32, bottom: i32) -> Result {
        let [width, height] = size.map(|side| f64::from(side) + f64::from(2 * pad));
        let room = [WIDTH, bottom - self.top].map(f64::from);
        let scale = (room[0] / width).min(room[1] / height).clamp(1e-6, MOST_ZOOM);
        let (left, top) = (MARGIN + ((room[0] - width * scale) / 2.0) as i32, self.top);
        self.top += (height * scale) as i32 + TEXT;
        writeln!(
            self.out,
            "<g transform=\"translate({left} {top}) scale({scale:.6}) translate({pad} {pad})\" \
             fill=\"#fff\" stroke=\"#000\" stroke-width=\"1.5\" text-anchor=\"middle\">",
        )
    }

    pub fn close_figure(&mut self) -> Result {
        self.out.write_str("</g>\n")
    }

    pub fn circle(&mut self, [x, y]: [i32; 2], radius: i32, style: &str) -> Result {
        writeln!(self.out, r#"<circle cx="{x}" cy="{y}" r="{radius}"{style}/>"#)
    }

    pub fn stroke(&mut self, path: std::fmt::Arguments) -> Result {
        writeln!(self.out, r#"<path d="{path}" fill="none"/>"#)
    }

    /// Centres `text` on a point of a figure.
    pub fn centred(&mut self, [x, y]: [i32; 2], text: &str, size: i32, style: &str) -> Result {
        let (y, text) = (y + size * 7 / 20, Escaped(text));
        writeln!(self.out, r#"<text x="{x}" y="{y}" font-size="{size}" {style}>{text}</text>"#)
    }

    /// Writes a node's name in its disc. A label too long for that goes beneath its number.
    pub fn name(&mut self, node: usize, [x, y]: [i32; 2], radius: i32) -> Result {
        const INK: &str = r##"fill="#000" stroke="none""##;
        const HALO: &str = r##"stroke="#fff" stroke-width="3" stroke-linejoin="round""##;
        let name = self.short_name(node);
        let size = radius * 5 / (2 * name.chars().count() as i32).max(5);
        self.centred([x, y], &name, size.max(1), INK)?;
        let label = self.label(node);
        if !label.is_empty() && label != name {
            for style in [HALO, INK] {
                self.centred([x, y + radius + 10], &short(&label), 11, style)?;
            }
        }
        Ok(())
    }

    /// A node's label if it fits in a disc, or else its number.
    pub fn short_name(&self, node: usize) -> String {
        let label = self.label(node);
        if (1..=4).contains(&label.chars().count()) { label } else { node.to_string() }
    }

    fn label(&self, node: usize) -> String {
        self.labels.get(node).map(|label| clean_label(label)).unwrap_or_default()
    }

    pub fn has_labels(&self) -> bool {
        !self.labels.is_empty()
    }
}

/// `text` cut at its spaces into lines that fit the page.
pub fn lines(mut text: &str, size: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some((end, _)) = text.char_indices().nth(line_length(size)) {
        let (line, rest) = text.split_at(text[..end].rfind(' ').map_or(end, |space| space + 1));
        lines.push(line.trim_end());
        text = rest;
    }
    lines.push(text);
    lines
}
