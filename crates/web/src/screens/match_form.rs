//! The form that starts a match.

use std::cell::Cell;
use std::rc::Rc;

use graphe_levels::{Opponent, Terms};
use graphe_play::{MatchCommand, MatchForm};

use crate::boards::thumbnail::thumbnail;
use crate::platform::dom::{El, action, el};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::{Draw, button, choice, field, game_list, icons, page, rooms};

/// What is filled in so far.
#[derive(Clone, Copy)]
struct Form {
    terms: Terms,
    rival: OpponentKind,
}

#[derive(Clone, Copy, PartialEq)]
enum OpponentKind {
    Computer,
    Person(Opponent),
    Live,
}

impl Draw for MatchForm {
    fn draw(&self) -> El {
        let words = words();
        let rival = if self.is_live { OpponentKind::Live } else { OpponentKind::Computer };
        let form = Rc::new(Cell::new(Form {
            terms: Terms { opponent: Opponent::Medium, ..Terms::default() },
            rival,
        }));
        let strengths = [
            (Opponent::Easy, words.match_gentle()),
            (Opponent::Medium, words.match_sharp()),
            (Opponent::Strongest, words.match_strongest()),
        ];
        let set_strength = filling(&form, |form, strength| form.terms.opponent = strength);
        let strength =
            choice("strength", words.match_strength(), strengths, Opponent::Medium, set_strength);
        let starters = [(false, words.match_me()), (true, words.match_them())];
        let set_starter =
            filling(&form, |form, they_start| form.terms.opponent_starts = they_start);
        let starter = choice("starter", words.match_starter(), starters, false, set_starter);

        let name = rooms::name_input(self.own_name.as_deref().unwrap_or_default());
        let name_field = field(words.lesson_name(), &name);
        let rivals = [
            Some((OpponentKind::Computer, words.match_computer())),
            Some((OpponentKind::Person(Opponent::Here), words.match_here())),
            Some((OpponentKind::Person(Opponent::ByLink), words.match_by_link())),
            self.own_name.is_some().then_some((OpponentKind::Live, words.live_choice())),
        ];
        let set_rival = filling(&form, |form, rival| form.rival = rival);
        let optional = [strength.clone(), starter.clone(), name_field.clone()];
        let choose = move |rival| {
            set_rival(rival);
            optional[0].set_flag("hidden", rival != OpponentKind::Computer);
            optional[1].set_flag("hidden", rival == OpponentKind::Person(Opponent::Here));
            optional[2].set_flag("hidden", rival != OpponentKind::Live);
        };
        choose(rival);
        let rivals = rivals.into_iter().flatten();
        let opponent = choice("opponent", words.match_opponent(), rivals, rival, choose);
        let limits = [
            (false, words.match_limited(self.entry.tokens.unwrap_or(0))),
            (true, words.match_unlimited().to_owned()),
        ];
        let limit = choice(
            "limit",
            words.match_limit(),
            limits,
            false,
            filling(&form, |form, lifted| form.terms.unlimited = lifted),
        );
        let typed = name.clone();
        let start = action(move || {
            let Form { terms, rival } = form.get();
            send(match rival {
                OpponentKind::Computer => MatchCommand::Start(terms),
                OpponentKind::Person(opponent) => MatchCommand::Start(Terms { opponent, ..terms }),
                OpponentKind::Live => MatchCommand::StartLive(terms, typed.value()),
            });
        });
        name.on_enter(start.clone());

        let card = el("section card stack")
            .child(
                el("div preview")
                    .child(thumbnail(&self.entry, false))
                    .child(el("p").text(words.match_rule())),
            )
            .children([opponent, name_field, strength, starter, limit])
            .child(button(icons::PLAY, words.match_start(), start).class("primary"));
        let under_way = (!self.under_way.is_empty())
            .then(|| [el("h2").text(words.match_under_way()), game_list(&self.under_way)]);
        page("setup", &self.title, self.back.as_ref())
            .class("narrow")
            .child(card)
            .children(under_way.into_iter().flatten())
    }
}

fn filling<T>(form: &Rc<Cell<Form>>, fill: fn(&mut Form, T)) -> impl Fn(T) + use<T> {
    let form = Rc::clone(form);
    move |value| {
        let mut filled = form.get();
        fill(&mut filled, value);
        form.set(filled);
    }
}
