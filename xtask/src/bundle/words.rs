//! The sentences that the page needs before its module runs, or when it cannot.

use graphe_words::Locale;
use serde_json::{Value, json};

/// `page` with the placeholders of its sentences filled, in every language.
pub fn fill(page: &str) -> String {
    page.replace("{{words}}", &for_loader())
        .replace("{{no_script}}", &paragraphs(Locale::loader_no_script))
        .replace("{{no_files}}", &paragraphs(Locale::loader_no_files))
        .replace("{{not_found}}", &paragraphs(Locale::page_not_found))
}

/// A list of the loader's `Words`, English first, as JSON that can stand in a `script` element.
fn for_loader() -> String {
    let languages = Locale::all().map(|locale| {
        json!({
            "tag": locale.tag(),
            "unsupported": locale.loader_unsupported(),
            "outdated": locale.loader_outdated(),
            "unreachable": locale.loader_unreachable(),
            "crashed": locale.loader_crashed(),
            "reload": locale.loader_reload(),
            "home": locale.loader_home(),
        })
    });
    languages.collect::<Value>().to_string().replace('<', "\\u003c")
}

/// Without a script to choose a language, a sentence is shown in them all.
fn paragraphs(sentence: fn(Locale) -> &'static str) -> String {
    let paragraph = |locale: Locale| {
        let text = sentence(locale).replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<p lang="{}">{text}</p>"#, locale.tag())
    };
    Locale::all().map(paragraph).collect()
}
