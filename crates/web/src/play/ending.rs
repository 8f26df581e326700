//! The card that ends a game.

use graphe_levels::save::{Attempt, Best};

use super::frame::UNDO;
use super::{Command, Epilogue, Frame, Mode, Stage, Travel};
use crate::dom::{El, action, el};
use crate::generated::daily;
use crate::preferences::language;
use crate::route::Route;
use crate::text::{Say, duration, moves};
use crate::widgets::{SHARE, Sheet, address, button, icon_button, icons, link_button, share};
use crate::{app, progress};

texts! {
    NEXT = "Next level" | "Niveau suivant";
    YOUR_TURN = "Play it yourself" | "À vous de jouer";
    AGAIN = "Play again" | "Rejouer";

    WON = "Won" | "Gagné";
    NO_HINT = "No hint" | "Sans indice";
    pub NOTE = "The mathematics behind it" | "Un peu de mathématiques";
    RESULT = "Copy my result" | "Copier mon résultat";
    DONE = "Done" | "Terminé";
    STARS = "{0} of 3 stars" | "Étoiles : {0} sur 3";
    MISSED = "Missed: {0}" | "Manqué : {0}";
}

/// A game won by one player.
pub struct Victory {
    pub title: &'static str,
    pub moves: usize,
    pub attempt: Attempt,
    /// What the game's own star asks for, and whether it was done.
    pub feat: (String, bool),
}

impl Victory {
    /// Adds the win to the player's progress, and shows its card.
    pub fn celebrate(self, stage: &Stage, frame: &Frame) {
        let feats =
            [(WON.say(), true), (NO_HINT.say(), !self.attempt.hinted), (&self.feat.0, self.feat.1)];
        let earned = feats.iter().filter(|(_, done)| *done).count();
        if stage.mode == Mode::Solo {
            let best = Best {
                stars: earned as u32,
                unaided: (!self.attempt.hinted)
                    .then_some([self.moves as u32, self.attempt.seconds]),
            };
            progress::update(&|progress| progress.record(&stage.key, best));
        }
        let row = el("div feats");
        for (name, done) in feats {
            let label = if done { name.to_owned() } else { MISSED.with(&[&name]) };
            row.append(
                &el("div")
                    .attr("role", "img")
                    .label(&label)
                    .child(star(done))
                    .child(el("span").text(name)),
            );
        }
        let figures = format!("{} · {}", moves(self.moves), duration(self.attempt.seconds));
        let card =
            ending_card(self.title, el("p").text(&figures), Some(row), buttons(stage, frame));
        let result = format!("{}{} {figures}", "★".repeat(earned), "☆".repeat(3 - earned));
        frame.show_ending(Some(
            epilogue(stage, &result)
                .into_iter()
                .fold(card, |card, button| card.child(button.class("epilogue"))),
        ));
    }
}

/// `result` gives nothing of the solution away.
fn epilogue(stage: &Stage, result: &str) -> Option<El> {
    Some(match stage.epilogue.clone()? {
        Epilogue::Note(chapter) => {
            let read = move || {
                let sheet = Sheet::new(NOTE);
                sheet.body.append(&el("h3").text(chapter.title.get(language())));
                sheet.body.append(&el("p").text(chapter.note.get(language())));
                sheet.open();
            };
            button(icons::BOOK, NOTE, action(read))
        }
        Epilogue::Daily => {
            let game = stage.entry.challenge.game();
            let streak =
                daily::STREAK.with(&[&daily::streaks(&progress::load(), game, daily::today())[0]]);
            let text = [
                &format!("{} · {}", game.name(), stage.caption),
                result,
                &streak,
                &address(&Route::current()),
            ]
            .join("\n");
            button(icons::COPY, RESULT, action(move || share(vec![(RESULT, text.clone())])))
        }
    })
}

fn buttons(stage: &Stage, frame: &Frame) -> El {
    let row = el("div row")
        .child(
            icon_button(icons::UNDO, UNDO, frame.command(Command::Travel(Travel::Undo)))
                .class("take-back"),
        )
        .child(icon_button(icons::SHARE, SHARE, frame.command(Command::Share)).class("share"));
    // A finished game is forgotten when its screen is left, so drawing it again starts afresh.
    let again = action(app::redraw);
    let onward = match (&stage.next, &stage.back) {
        (Some(next), _) => link_button(
            icons::NEXT,
            if stage.mode == Mode::Replay { YOUR_TURN } else { NEXT },
            next,
        )
        .class("next"),
        (None, Some(back)) => link_button(icons::CHECK, DONE, back),
        (None, None) => {
            return row.child(button(icons::RESTART, AGAIN, again).class("again").class("primary"));
        }
    };
    row.child(icon_button(icons::RESTART, AGAIN, again).class("again"))
        .child(onward.class("primary"))
}

pub fn ending_card(title: &str, details: El, aside: Option<El>, buttons: El) -> El {
    let words = el("div")
        .attr("role", "alert")
        .child(el("h2").attr("tabindex", "-1").text(title))
        .child(details);
    let verdict = aside.into_iter().fold(el("div verdict").child(words), El::child);
    el("section card victory").label(title).child(verdict).child(buttons)
}

/// A small row of three stars, `count` of them earned.
pub fn stars(count: u32) -> El {
    (0..3).fold(el("span stars").attr("role", "img").label(&STARS.with(&[&count])), |row, index| {
        row.child(star(index < count))
    })
}

fn star(earned: bool) -> El {
    icons::STAR.draw().class(if earned { "earned" } else { "missed" })
}
