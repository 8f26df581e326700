//! The form that starts a match.

use std::cell::Cell;
use std::rc::Rc;

use graphe_levels::save::{Opponent, Terms};
use graphe_play::{Event, Setup};

use crate::boards::thumbnail::thumbnail;
use crate::platform::dom::{El, action, el};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::{button, choice, game_list, icons, page};

/// What is filled in so far.
#[derive(Clone, Copy)]
struct Form {
    terms: Terms,
    /// The opponent, if it is not the computer.
    person: Option<Opponent>,
}

pub fn screen(setup: &Setup) -> El {
    let words = words();
    let form = Rc::new(Cell::new(Form {
        terms: Terms { opponent: Opponent::Medium, ..Terms::default() },
        person: None,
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
    let set_starter = filling(&form, |form, they_start| form.terms.opponent_starts = they_start);
    let starter = choice("starter", words.match_starter(), starters, false, set_starter);

    let people = [
        (None, words.match_computer()),
        (Some(Opponent::Here), words.match_here()),
        (Some(Opponent::ByLink), words.match_by_link()),
    ];
    let (set_person, optional) =
        (filling(&form, |form, person| form.person = person), [strength.clone(), starter.clone()]);
    let opponent = choice("opponent", words.match_opponent(), people, None, move |person| {
        set_person(person);
        optional[0].set_flag("hidden", person.is_some());
        optional[1].set_flag("hidden", person == Some(Opponent::Here));
    });
    let limits = [
        (false, words.match_limited(setup.entry.challenge.tokens().unwrap_or(0))),
        (true, words.match_unlimited().to_owned()),
    ];
    let limit = choice(
        "limit",
        words.match_limit(),
        limits,
        false,
        filling(&form, |form, lifted| form.terms.unlimited = lifted),
    );
    let start = action(move || {
        let Form { terms, person } = form.get();
        send(Event::StartMatch(Terms { opponent: person.unwrap_or(terms.opponent), ..terms }));
    });

    let card = el("section card stack")
        .child(
            el("div preview")
                .child(thumbnail(&setup.entry, false))
                .child(el("p").text(words.match_rule())),
        )
        .children([opponent, strength, starter, limit])
        .child(button(icons::PLAY, words.match_start(), start).class("primary"));
    let under_way = (!setup.under_way.is_empty())
        .then(|| [el("h2").text(words.match_under_way()), game_list(&setup.under_way)]);
    page("setup", &setup.title, setup.back.as_ref())
        .class("narrow")
        .child(card)
        .children(under_way.into_iter().flatten())
}

fn filling<T>(form: &Rc<Cell<Form>>, fill: fn(&mut Form, T)) -> impl Fn(T) + use<T> {
    let form = Rc::clone(form);
    move |value| {
        let mut filled = form.get();
        fill(&mut filled, value);
        form.set(filled);
    }
}
