//! The order of a pack's levels, and its chapters.

use graphe_levels::{Chapter, Pack};

/// Trades places with its `neighbour`, or joins the neighbour's chapter if that is another.
pub fn shift(pack: &mut Pack, index: usize, neighbour: usize) {
    match pack.entries.get(neighbour).map(|entry| entry.chapter.clone()) {
        Some(chapter) if chapter == pack.entries[index].chapter => {
            pack.entries.swap(index, neighbour)
        }
        Some(chapter) => pack.entries[index].chapter = chapter,
        None => {}
    }
}

pub fn begin_chapter(pack: &mut Pack, index: usize, id: &str, title: &str) {
    let (left, mut chapter) = (pack.entries[index].chapter.clone(), Chapter::default());
    (chapter.id, chapter.title) = (id.to_owned(), title.into());
    for entry in pack.entries[index..].iter_mut().take_while(|entry| entry.chapter == left) {
        entry.chapter = id.to_owned();
    }
    let after = pack.chapters.iter().position(|known| known.id == left).map_or(0, |it| it + 1);
    pack.chapters.insert(after, chapter);
}

pub fn remove_chapter(pack: &mut Pack, id: &str) {
    pack.chapters.retain(|chapter| chapter.id != id);
    let mut above = String::new();
    for entry in &mut pack.entries {
        if entry.chapter == id {
            entry.chapter.clone_from(&above);
        }
        above.clone_from(&entry.chapter);
    }
}
