//! Levels that were deleted, and can be restored.

use graphe_levels::fields::{Writer, read_count};
use graphe_levels::stored::{Condition, Field, Fields, Stored, encode};
use graphe_levels::{Entry, Pack};

use super::draft::Draft;
use super::part::part;

/// A deleted level.
#[derive(Debug, Clone, PartialEq)]
pub struct Deleted {
    /// The id of the pack that it was in.
    pub pack: String,
    /// Where it stood there.
    pub index: usize,
    /// The level.
    pub entry: Entry,
    /// What the editor kept beside it.
    pub draft: Option<Draft>,
}

/// The deleted levels, the latest last.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bin(pub Vec<Deleted>);

impl Stored for Bin {
    const KIND: &'static str = "bin";

    fn write(&self, out: &mut Writer) {
        for Deleted { pack, index, entry, draft } in &self.0 {
            let level = Pack { id: pack.clone(), entries: vec![entry.clone()], ..Pack::default() };
            let draft = draft.as_ref().map(encode).unwrap_or_default();
            // No save holds an empty line.
            out.field("deleted", &format_args!("{index}\n{}\n{draft}", encode(&level)));
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let (mut bin, mut worst) = (Self::default(), Condition::Whole);
        fields.each(&mut |key, value| {
            if key != "deleted" {
                return Some(Field::Unknown);
            }
            let (index, saves) = value.split_once('\n')?;
            let end = saves.find("\n\n")? + 1;
            let (mut level, draft): (Pack, _) =
                (part(&saves[..end], &mut worst), &saves[end + 1..]);
            let draft = (!draft.is_empty()).then(|| part(draft, &mut worst));
            let (index, entry) = (read_count(index)? as usize, level.entries.pop()?);
            bin.0.push(Deleted { pack: level.id, index, entry, draft });
            Some(Field::Read)
        });
        fields.absorb(worst);
        bin
    }
}
