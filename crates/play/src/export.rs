//! Saving levels as files.

use graphe_jobs::{Export, Exported, FileFormat};
use graphe_levels::{Pack, Translated};

use crate::context::Context;
use crate::effect::Effect;

/// Has the worker write `pack` in `format`, and saves that under its `title`.
pub fn save(pack: Pack, title: &Translated, format: FileFormat, cx: &mut Context) {
    let stem = Some(title.get(cx.words)).filter(|stem| !stem.is_empty()).unwrap_or("graphe");
    let name = format!("{stem}.{}", format.extension());
    let mut question = cx.ask(&Export { pack, format });
    cx.errands.push(Box::new(move |cx| {
        match question.take_reply() {
            None => return false,
            Some(None) => cx.toast(cx.words.no_answer()),
            Some(Some(Exported { text, warnings })) => {
                if !text.is_empty() {
                    cx.emit(Effect::Download { name: name.clone(), text });
                }
                cx.toast(&warnings.join(" · "));
            }
        }
        true
    }));
}
