//! "Play a code": a level or a pack in, in any format, and a game out.

use std::cell::RefCell;

use graphe_core::{Limits, Located};
use graphe_jobs::{Import, Imported, Problem, Reading};
use graphe_levels::{Challenge, Entry, GameKind, Level, Link, Pack, save};
use web_sys::{Event, KeyboardEvent};

use super::{help, mine};
use crate::dom::{El, Handle, el};
use crate::engine::{self, NO_ANSWER, Ticket};
use crate::route::Route;
use crate::text::Say;
use crate::widgets::{
    button, code_area, field, icons, input, located_message, page, switch, toast,
};
use crate::{files, library};

texts! {
    pub TITLE = "Play a code" | "Jouer un code";
    CODE = "A level’s code, a link, or the text of a file" | "Le code d’un niveau, un lien, ou le texte d’un fichier";
    pub TOKENS = "Tokens" | "Jetons";
    FEWEST = "As few as possible" | "Le moins possible";
    PLAY = "Play" | "Jouer";
    pub OPEN = "Open a file" | "Ouvrir un fichier";
    pub BAD_TOKENS = "Tokens are a whole number, 1 or more." | "Les jetons sont un nombre entier, 1 ou plus.";
    REVERSE = "Arrows run from child to parent" | "Les flèches vont de l’enfant au parent";
    pub JOIN = "Join them under one star" | "Les réunir sous une étoile";
    pub NOTATION = "How codes are written" | "Comment s’écrit un code";
    FORMATS = "Edge lists from scripts and spreadsheets, Graphviz DOT, GraphML, graph6, Untangle’s game IDs and Graphe’s packs are read too. You can drop a file on this page."
        | "Les listes d’arêtes des scripts et des tableurs, Graphviz DOT, GraphML, graph6, les identifiants d’Untangle et les recueils de Graphe sont lus aussi. Vous pouvez déposer un fichier sur cette page.";
}

/// Where what was read goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    Edit,
    Keep,
}

thread_local! {
    /// The code and the tokens last typed, so that coming back finds them.
    static TYPED: RefCell<[String; 2]> = RefCell::default();
    /// A file for "My levels", which comes through here to have its problems shown.
    static INCOMING: RefCell<Option<Vec<u8>>> = const { RefCell::new(None) };
}

pub fn import_to_library(file: Vec<u8>) {
    INCOMING.set(Some(file));
    Route::Code.go();
}

struct Form {
    handle: Handle<Self>,
    code: El,
    tokens: El,
    /// What only A-Graphe needs.
    tokens_field: El,
    reverse_field: El,
    problem: El,
    reverse: bool,
    purpose: Purpose,
    question: Option<Ticket>,
}

pub fn screen() -> El {
    Handle::screen(|handle| {
        let code = code_area()
            .attr("rows", "5")
            .attr("placeholder", "null,null,0/1/")
            .attr("aria-describedby", "problem");
        let tokens =
            input("text", "tokens").attr("inputmode", "numeric").attr("placeholder", FEWEST.say());
        let set_reverse = handle.callback(|form: &mut Form, on| form.reverse = on);
        let mut form = Form {
            handle: handle.clone(),
            tokens_field: field(TOKENS, &tokens),
            reverse_field: switch("reverse", REVERSE, false, move |on| set_reverse(on)),
            problem: el("div stack").attr("id", "problem").attr("role", "alert"),
            code,
            tokens,
            reverse: false,
            purpose: Purpose::Play,
            question: None,
        };
        TYPED.with_borrow(|[code, tokens]| {
            form.code.set_value(code);
            form.tokens.set_value(tokens);
        });
        form.edited();
        if let Some(file) = INCOMING.take() {
            form.purpose = Purpose::Keep;
            form.ask(file, false);
        }
        let notation = el("section card prose").child(el("h2").say(NOTATION));
        let notation = GameKind::ALL.into_iter().fold(notation, |card, game| {
            card.child(el("h3").text(game.name())).child(help::notation(game))
        });
        let root = page("code-page", TITLE.say(), Some(&Route::Home)).class("narrow");
        (root.child(form.card()).child(notation.child(el("p").say(FORMATS))), form)
    })
}

/// Tokens as a person types them.
pub fn read_tokens(text: &str) -> Option<usize> {
    text.trim_ascii().parse::<u32>().ok().filter(|&tokens| tokens > 0).map(|tokens| tokens as usize)
}

impl Form {
    fn card(&self) -> El {
        let (edited, play) = (
            self.handle.action(Self::edited),
            self.handle.action(|form| form.submit(Purpose::Play)),
        );
        let entered = play.clone();
        self.tokens.clone().on("keydown", move |event: &KeyboardEvent| {
            if event.key() == "Enter" {
                entered();
            }
        });
        let others = el("div row")
            .child(files::opener(
                OPEN,
                Limits::BROWSER.input_bytes,
                self.handle.callback(|form, file| form.ask(file, false)),
            ))
            .child(
                button(
                    icons::EDIT,
                    mine::EDIT,
                    self.handle.action(|form| form.submit(Purpose::Edit)),
                )
                .class("edit"),
            );
        el("section card stack")
            .child(field(CODE, &self.code))
            .holding(&self.tokens_field)
            .holding(&self.reverse_field)
            .holding(&self.problem)
            .child(button(icons::PLAY, PLAY, play).class("primary"))
            .child(others)
            .on("input", move |_: &Event| edited())
    }

    fn edited(&mut self) {
        let code = self.code.value();
        let has_arrows = code.contains('>');
        self.reverse_field.set_flag("hidden", !has_arrows);
        self.tokens_field.set_flag(
            "hidden",
            !(code.is_empty() || has_arrows || GameKind::of_code(&code) == GameKind::Pebble),
        );
        TYPED.set([code, self.tokens.value()]);
    }

    fn submit(&mut self, purpose: Purpose) {
        self.purpose = purpose;
        let (code, typed_tokens) = (self.code.value(), self.tokens.value());
        let tokens = read_tokens(&typed_tokens);
        if tokens.is_none()
            && !typed_tokens.trim_ascii().is_empty()
            && self.tokens_field.cast::<web_sys::Element>().get_attribute("hidden").is_none()
        {
            return self.complain(&self.tokens, el("div problem").child(el("p").say(BAD_TOKENS)));
        }
        if let (Some((_, link)), Purpose::Play) = (code.split_once("#/link/"), purpose) {
            return Route::Link(link.trim_ascii().to_owned()).go();
        }
        // A clean native code needs no worker.
        let native = Level::parse(&code, None, Limits::BROWSER)
            .ok()
            .filter(|parsed| parsed.warnings.is_empty());
        match native.and_then(|parsed| Challenge::new(parsed.value, tokens)) {
            Some(challenge) => self.deliver(Link::Level(Entry::new(challenge))),
            None => self.ask(code.into_bytes(), false),
        }
    }

    fn ask(&mut self, bytes: Vec<u8>, join_roots: bool) {
        let job = Import {
            bytes,
            reverse: self.reverse,
            join_roots,
            tokens: read_tokens(&self.tokens.value()).filter(|_| self.purpose != Purpose::Keep),
            ..Import::default()
        };
        self.question = Some(engine::ask(&job, self.handle.callback(Self::hear)));
    }

    fn hear(&mut self, reading: Option<Reading>) {
        let Some(Reading { text, result }) = reading else { return toast(NO_ANSWER.say()) };
        if !text.is_empty() {
            self.code.set_value(&text);
            self.edited();
        }
        match result {
            Ok(Imported { pack, is_pack, warnings }) => {
                toast(&warnings[..warnings.len().min(3)].join(" · "));
                let mut pack: Pack = save::decode(&pack).0;
                let level = if is_pack { None } else { pack.entries.pop() };
                self.deliver(level.map_or(Link::Pack(pack), Link::Level));
            }
            Err(Problem { span, message, several_roots }) => {
                self.complain(
                    &self.code,
                    located_message(&text, &Located::new(span.0..span.1, message)),
                );
                if several_roots {
                    let join =
                        self.handle.action(|form| form.ask(form.code.value().into_bytes(), true));
                    self.problem.append(&button(icons::STAR, JOIN, join).class("join"));
                }
            }
        }
    }

    fn deliver(&self, link: Link) {
        match (self.purpose, link) {
            (Purpose::Edit | Purpose::Keep, Link::Level(entry)) => library::edit(&entry),
            (Purpose::Edit | Purpose::Keep, Link::Pack(pack)) => mine::keep(&pack),
            (_, link) => Route::link(&link).go(),
        }
    }

    fn complain(&self, culprit: &El, message: El) {
        [&self.code, &self.tokens].iter().for_each(|field| field.set_bool("aria-invalid", false));
        culprit.set_bool("aria-invalid", true);
        culprit.focus();
        self.problem.clear();
        self.problem.append(&message);
    }
}
