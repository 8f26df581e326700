//! "Play a code": a level string in, a game out.

use std::cell::RefCell;

use graphe_core::{Limits, Localize, Located};
use graphe_levels::{Challenge, Entry, GameKind, Level, Link};
use web_sys::{Event, KeyboardEvent};

use super::help;
use crate::dom::{El, Handle, el};
use crate::preferences::language;
use crate::route::Route;
use crate::text::Say;
use crate::widgets::{button, code_area, field, icons, input, located_message, page, toast};

texts! {
    pub TITLE = "Play a code" | "Jouer un code";
    CODE = "Level code" | "Code du niveau";
    TOKENS = "Tokens" | "Jetons";
    PLAY = "Play" | "Jouer";
    NO_TOKENS = "An A-Graphe level needs its number of tokens: a whole number, 1 or more."
        | "Il faut à un niveau d’A-Graphe son nombre de jetons : un entier, 1 ou plus.";
    NOTATION = "How codes are written" | "Comment s’écrit un code";
}

thread_local! {
    /// The code and the tokens last typed, so that coming back finds them.
    static TYPED: RefCell<[String; 2]> = RefCell::default();
}

struct Form {
    code: El,
    tokens: El,
    tokens_field: El,
    problem: El,
}

pub fn screen() -> El {
    Handle::screen(|handle| {
        let code = code_area()
            .attr("rows", "5")
            .attr("placeholder", "null,null,0/1/")
            .attr("aria-describedby", "problem");
        let tokens = input("text", "tokens")
            .attr("inputmode", "numeric")
            .attr("aria-describedby", "problem");
        let problem = el("div").attr("id", "problem").attr("role", "alert");
        let mut form = Form { tokens_field: field(TOKENS, &tokens), code, tokens, problem };
        TYPED.with_borrow(|[code, tokens]| {
            form.code.set_value(code);
            form.tokens.set_value(tokens);
        });
        form.edited();

        let (edited, submit) = (handle.action(Form::edited), handle.action(Form::submit));
        let card = el("section card stack")
            .child(field(CODE, &form.code))
            .holding(&form.tokens_field)
            .holding(&form.problem)
            .child(button(icons::PLAY, PLAY, submit.clone()).class("primary"))
            .on("input", move |_: &Event| edited());
        form.tokens.clone().on("keydown", move |event: &KeyboardEvent| {
            if event.key() == "Enter" {
                submit();
            }
        });
        let notation = el("section card prose").child(el("h2").say(NOTATION));
        let notation = GameKind::ALL.into_iter().fold(notation, |card, game| {
            card.child(el("h3").text(game.name())).child(help::notation(game))
        });
        (
            page("code-page", TITLE.say(), Some(&Route::Home))
                .class("narrow")
                .child(card)
                .child(notation),
            form,
        )
    })
}

impl Form {
    fn edited(&mut self) {
        let code = self.code.value();
        self.tokens_field
            .set_flag("hidden", !code.is_empty() && GameKind::of_code(&code) != GameKind::Pebble);
        TYPED.set([code, self.tokens.value()]);
    }

    fn submit(&mut self) {
        let text = self.code.value();
        let parsed = match Level::parse(&text, None, Limits::BROWSER) {
            Ok(parsed) => parsed,
            Err(error) => {
                let problem = Located::new(error.span.clone(), error.localize(language()));
                return self.complain(&self.code, located_message(&text, &problem));
            }
        };
        let tokens = self.tokens.value().trim().parse::<u32>().ok().filter(|&tokens| tokens > 0);
        let Some(challenge) = Challenge::new(parsed.value, tokens.map(|tokens| tokens as usize))
        else {
            return self.complain(&self.tokens, el("div problem").child(el("p").say(NO_TOKENS)));
        };
        if !parsed.warnings.is_empty() {
            toast(
                &parsed
                    .warnings
                    .iter()
                    .take(3)
                    .map(|warning| warning.localize(language()))
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
        }
        Route::link(&Link::Level(Entry::new(challenge))).go();
    }

    fn complain(&self, culprit: &El, message: El) {
        [&self.code, &self.tokens].iter().for_each(|field| field.set_bool("aria-invalid", false));
        culprit.set_bool("aria-invalid", true);
        culprit.focus();
        self.problem.clear();
        self.problem.append(&message);
    }
}
