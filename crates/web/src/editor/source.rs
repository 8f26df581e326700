//! The editor's code field, which underlines what is wrong.

use graphe_core::Located;

use crate::dom::{El, el};
use crate::widgets::{code_area, located_message};

texts! {
    CODE = "Code" | "Code";
}

/// A text area cannot style its text, so a copy of it lies behind and bears the underline.
pub struct Source {
    pub root: El,
    pub area: El,
    copy: El,
    /// Errors and warnings.
    pub notes: El,
}

impl Source {
    pub fn new() -> Self {
        let area = code_area().attr("id", "code").attr("aria-describedby", "notes");
        let (copy, notes) = (
            el("div code").attr("aria-hidden", "true"),
            el("div stack").attr("id", "notes").attr("role", "status"),
        );
        let root = el("div field")
            .child(el("label").attr("for", "code").say(CODE))
            .child(el("div source").holding(&copy).holding(&area));
        Self { root, area, copy, notes }
    }

    /// Shows `text` as free of errors.
    pub fn show(&self, text: &str) {
        // Setting the same text again would move the caret.
        if self.area.value() != text {
            self.area.set_value(text);
        }
        self.copy.set_text(text);
        self.area.set_bool("aria-invalid", false);
        self.notes.clear();
    }

    pub fn complain(&self, text: &str, problem: &Located<String>) {
        let [start, end] = [problem.span.start, problem.span.end.max(problem.span.start)]
            .map(|at| text.floor_char_boundary(at));
        self.copy.clear();
        for (tag, part) in
            [("span", &text[..start]), ("mark", &text[start..end]), ("span", &text[end..])]
        {
            self.copy.append(&el(tag).text(part));
        }
        self.area.set_bool("aria-invalid", true);
        self.notes.clear();
        self.notes.append(&located_message(text, problem));
    }

    pub fn is_valid(&self) -> bool {
        self.copy.find("mark").is_none()
    }

    pub fn warn(&self, warnings: &[String]) {
        warnings
            .iter()
            .take(3)
            .for_each(|warning| self.notes.append(&el("p figure").text(warning)));
    }
}
