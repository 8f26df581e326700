//! What was taken over from the storage of an earlier release.

use std::collections::BTreeMap;

use graphe_levels::fields::Writer;
use graphe_levels::stored::{Field, Fields, Stored};

/// What was taken over from the storage of an earlier release.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TakenOver {
    /// When something was last taken, in milliseconds since 1970.
    pub time: u64,
    /// A digest of the text that was taken, by its key.
    pub digests: BTreeMap<String, u64>,
}

impl Stored for TakenOver {
    const KIND: &'static str = "imported";

    fn write(&self, out: &mut Writer) {
        out.field("time", &self.time);
        for (key, digest) in &self.digests {
            out.field("save", &format_args!("{digest} {key}"));
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut imported = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "time" => imported.time = value.parse().ok()?,
                "save" => {
                    let (digest, key) = value.split_once(' ')?;
                    imported.digests.insert(key.to_owned(), digest.parse().ok()?);
                }
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        imported
    }
}
