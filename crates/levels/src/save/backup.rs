//! The file that carries a player's progress and levels to another device.

use super::{Fields, Progress, Stored, Writer};
use crate::Pack;

/// A player's progress and levels.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Backup {
    /// The wins and the matches.
    pub progress: Progress,
    /// "My levels".
    pub levels: Pack,
}

impl Stored for Backup {
    const KIND: &'static str = "backup";

    fn write(&self, out: &mut Writer) {
        self.progress.write(out);
        out.field("levels", &self.levels.entries.len());
        self.levels.write(out);
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut levels = fields.split_off("levels ");
        let backup = Self { progress: Progress::read(fields), levels: Pack::read(&mut levels) };
        fields.absorb(&levels);
        backup
    }
}
