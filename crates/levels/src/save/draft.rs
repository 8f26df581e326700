//! What the editor keeps beside a level.

use graphe_untangle::Point;

use crate::record::{Writer, read_points, write_points};
use crate::stored::{Field, Fields, Stored};

/// What the editor keeps beside a level.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Draft {
    /// The code as it was typed, right or wrong, unless the level was last changed by drawing.
    pub typed: Option<String>,
    /// Where B-Graphe's nodes are drawn.
    pub points: Vec<Point>,
}

impl Stored for Draft {
    const KIND: &'static str = "draft";

    fn write(&self, out: &mut Writer) {
        if let Some(typed) = &self.typed {
            out.field("typed", typed);
        }
        out.text("points", &write_points(&self.points));
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut draft = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "typed" => draft.typed = Some(value),
                "points" => draft.points = read_points(&value)?,
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        draft
    }
}
