//! Levels made from a seed: endless play, and the puzzle of the day.

pub mod daily;
pub mod endless;

use std::rc::Rc;

use graphe_jobs::Generate;
use graphe_levels::{Entry, Pack, save};

use crate::app;
use crate::dom::{El, el, keep};
use crate::engine::{self, NO_ANSWER, THINKING};
use crate::play::{self, Stage};
use crate::route::Route;
use crate::screens::notice;
use crate::text::Say;
use crate::widgets::page;

/// A screen that waits for the worker's level, then gives way to the game that `stage` sets up.
fn play_generated(
    job: &Generate,
    title: &'static str,
    back: Route,
    stage: Rc<dyn Fn(Entry) -> Stage>,
) -> El {
    let waiting = page("waiting", title, Some(&back)).child(el("p lead").say(THINKING));
    let begin = move |answer: Option<Result<String, String>>| {
        let entry = answer
            .unwrap_or_else(|| Err(NO_ANSWER.with(&[])))
            .map(|pack| save::decode::<Pack>(&pack).0.entries.pop());
        app::show(&|| match entry.clone() {
            Ok(Some(mut entry)) => {
                entry.title = title.into();
                play::screen(Stage { proven: true, back: Some(back.clone()), ..stage(entry) })
            }
            Ok(None) => notice::not_found(),
            Err(why) => notice::no_level(&why, &back),
        });
    };
    keep(Box::new(engine::ask(job, Rc::new(begin))));
    waiting
}
