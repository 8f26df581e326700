//! Saving levels as files.

use graphe_jobs::{Export, Exported, FileFormat};
use graphe_levels::{Pack, Translated};

use crate::tab::context::Context;
use crate::tab::effect::Effect;

/// Has the worker write `pack` in `format`, and saves that under its `title`.
pub fn save(pack: Pack, title: &Translated, format: FileFormat, cx: &mut Context) {
    let stem = Some(title.get(cx.words)).filter(|stem| !stem.is_empty()).unwrap_or("graphe");
    let name = format!("{stem}.{}", format.extension());
    let job = cx.ask(&Export { pack, format });
    cx.when_answered(job, move |exported, cx| {
        let Some(Exported { text, warnings }) = exported else {
            return cx.toast(cx.words.no_answer());
        };
        if !text.is_empty() {
            cx.emit(Effect::Download { name: name.clone(), text });
        }
        cx.toast(&warnings.join(" · "));
    });
}
