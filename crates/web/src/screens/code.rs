//! "Play a code": a level or a pack in, in any format, and a game out.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_core::Limits;
use graphe_levels::GameKind;
use graphe_play::{CodeCommand, CodeForm, Notes, Route, Shelf, View};
use web_sys::HtmlInputElement;

use crate::platform::dom::{El, el};
use crate::platform::events::{send, sending};
use crate::platform::preferences::words;
use crate::ui::prose::notation;
use crate::ui::{
    Build, Screen, SharedScreen, button, code_area, field, files, icons, input, notes, page, switch,
};

struct Form {
    root: El,
    code: El,
    tokens: El,
    /// What only A-Graphe needs.
    tokens_field: El,
    reverse_field: El,
    notes: El,
    shown_notes: Notes,
}

impl Build for CodeForm {
    fn build(&self) -> SharedScreen {
        let words = words();
        let code = code_area()
            .attr("rows", "5")
            .attr("placeholder", "null,null,0/1/")
            .attr("aria-describedby", "problem")
            .on_typing(|code| send(CodeCommand::TypeCode(code)));
        let tokens = input("text", "tokens")
            .attr("inputmode", "numeric")
            .attr("placeholder", words.code_fewest())
            .on_typing(|tokens| send(CodeCommand::TypeTokens(tokens)))
            .on_enter(sending(CodeCommand::Play));
        let tokens_field = field(words.code_tokens(), &tokens);
        let reverse_field = switch("reverse", words.code_reverse(), self.reverse, |on| {
            send(CodeCommand::Reverse(on))
        });
        let notes = el("div stack").attr("id", "problem").attr("role", "alert");
        let (icon, label, back) = if self.is_importing() {
            (icons::ADD, words.picker_keep(), Route::Shelf(Shelf::Mine))
        } else {
            (icons::PLAY, words.play(), Route::Home)
        };
        let others = el("div row")
            .child(files::opener(words.code_open(), Limits::BROWSER.input_bytes, CodeCommand::Open))
            .child(button(icons::EDIT, words.edit(), sending(CodeCommand::Edit)).class("edit"));
        let card = el("section card stack")
            .child(field(words.code_field(), &code))
            .holding(&tokens_field)
            .holding(&reverse_field)
            .holding(&notes)
            .child(button(icon, label, sending(CodeCommand::Play)).class("primary"))
            .child(others);
        let manual = el("section card prose")
            .child(el("h2").text(words.code_notation()))
            .children(
                GameKind::ALL
                    .into_iter()
                    .flat_map(|game| [el("h3").text(game.name()), notation(game)]),
            )
            .child(el("p").text(words.code_formats()));
        let root = page("code-page", words.code_title(), Some(&back))
            .class("narrow")
            .child(card)
            .child(manual);
        Rc::new(RefCell::new(Form {
            root,
            code,
            tokens,
            tokens_field,
            reverse_field,
            notes,
            shown_notes: Notes::default(),
        }))
    }
}

impl Screen for Form {
    fn root(&self) -> &El {
        &self.root
    }

    fn show(&mut self, view: &View<'_>) {
        let View::Code(form) = view else { return };
        self.code.set_value(&form.code);
        self.tokens.set_value(&form.tokens);
        self.tokens_field.set_flag("hidden", !form.needs_tokens());
        self.reverse_field.set_flag("hidden", !form.has_arrows() && !form.reverse);
        if let Some(reverse) = self.reverse_field.find("input") {
            reverse.cast::<HtmlInputElement>().set_checked(form.reverse);
        }
        if form.notes != self.shown_notes {
            self.show_notes(form);
        }
    }
}

impl Form {
    fn show_notes(&mut self, form: &CodeForm) {
        self.shown_notes = form.notes.clone();
        let merge = form.offers_merge().then(|| {
            button(icons::OPEN, words().backup_merge(), sending(CodeCommand::MergeBackup))
                .class("merge")
        });
        self.notes.clear();
        self.notes
            .clone()
            .children(notes(&form.code, &form.notes, |choice| sending(CodeCommand::Choose(choice))))
            .children(merge);
        for (field, is_culprit) in
            [(&self.code, !form.are_tokens_wrong), (&self.tokens, form.are_tokens_wrong)]
        {
            let is_wrong = is_culprit && form.notes.problem.is_some();
            field.set_bool("aria-invalid", is_wrong);
            if is_wrong {
                field.focus();
            }
        }
    }
}
