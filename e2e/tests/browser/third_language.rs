//! A reader of a language that was added as data alone meets no English.
//!
//! `cargo xtask third-language` builds Graphe with a language in Cyrillic letters, and runs these
//! tests on it. So every word in Latin letters is a fault, unless it is a name or a test typed it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use graphe_e2e::{Browser, Options};
use serde_json::json;

use crate::player::{Player, visit};
use crate::rooms::LESSON;
use crate::tour::tour;

const TAG: &str = "ru-pseudo";

/// What is the same in every language: names of people, graphs, formats and languages.
const NAMES: &str = "Graphe Neamar K5 K3 DOT GraphML TOML JSON English Français null";
/// What the tour types, and what the files that it opens hold.
const TYPED: &[&str] =
    &["The pupil with the longest name", "Week 1", "Cake", "Diamond", "Pupil", "Guest"];
const LABELS: &str = "eggs flour cake";

/// Every text of a document that is seen or read aloud. Fields hold what was typed, and a room's
/// code is in no language.
const TEXTS: &str = "(document) => {
    const texts = [document.title];
    for (const element of document.querySelectorAll('*')) {
        if (element.closest('script, style, noscript')) continue;
        const attributes = ['aria-label', 'aria-description', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder', 'alt'];
        texts.push(...attributes.map((name) => element.getAttribute(name)));
        if (element.matches('textarea')) continue;
        texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
        for (const part of ['::before', '::after']) {
            texts.push(getComputedStyle(element, part).content.match(/^\"(.*)\"$/)?.[1]);
        }
    }
    return texts.filter(Boolean).map((text) => text.replace(/\\b[A-Z0-9]{3}\\u00a0[A-Z0-9]{3}\\b/g, ''));
}";

/// Whether `text` has a word of two Latin letters or more that is neither a name nor typed.
fn has_english(text: &str) -> bool {
    let text = TYPED.iter().fold(text.to_owned(), |text, typed| text.replace(typed, " "));
    let is_allowed = |word: &str| NAMES.split(' ').chain(LABELS.split(' ')).any(|it| it == word);
    let prose = text.split_whitespace().filter(|part| !part.contains("127.0.0.1"));
    let mut words = prose.flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
    words
        .any(|word| word.chars().filter(char::is_ascii_alphabetic).count() > 1 && !is_allowed(word))
}

/// A browser that asks for the third language, and the English that it has met.
struct Reader {
    browser: Browser,
    english: RefCell<BTreeSet<String>>,
}

impl Reader {
    fn at(fragment: &str) -> Self {
        let browser = visit(Options::desktop().language(TAG), fragment);
        assert_eq!(browser.attr("html", "lang").as_deref(), Some(TAG));
        Self { browser, english: RefCell::default() }
    }

    fn read(&self, place: &str, texts: Vec<String>) {
        let is_cyrillic = |letter| ('а'..='я').contains(&letter);
        assert!(texts.concat().contains(is_cyrillic), "{place} is not translated: {texts:?}");
        self.english.borrow_mut().extend(texts.into_iter().filter(|text| has_english(text)));
    }

    /// Reads the screen, once it has a match of `css`.
    fn read_screen(&self, css: &str) {
        self.browser.wait_for(css);
        self.read(css, self.browser.eval_as(&format!("({TEXTS})(document)")));
    }

    /// Reads the sheet that a click on `control` saves.
    fn read_sheet(&self, control: &str) {
        self.browser.catch_files();
        self.browser.click(control);
        let file = json!(self.browser.saved_file());
        // The page's security policy would refuse the sheet's styles.
        let unstyled = format!(r#"{file}.replace(/<style.*?<\/style>| style=".*?"/gs, '')"#);
        let sheet = format!("new DOMParser().parseFromString({unstyled}, 'text/html')");
        self.read(control, self.browser.eval_as(&format!("({TEXTS})({sheet})")));
    }

    #[track_caller]
    fn assert_no_english(&self) {
        assert!(self.english.borrow().is_empty(), "{:#?}", self.english.borrow());
    }
}

#[test]
#[ignore = "needs the build that `cargo xtask third-language` makes"]
fn no_screen_has_english() {
    let reader = Reader::at("");
    tour(&reader.browser, &|css| reader.read_screen(css));
    reader.assert_no_english();
}

#[test]
#[ignore = "needs the build that `cargo xtask third-language` makes"]
fn planted_english_is_found() {
    let reader = Reader::at("/a/first-light");
    reader.browser.wait_for(".lamp");
    reader.browser.run(
        "document.querySelector('h1').append('Level');
        document.querySelector('.more').title = 'More';
        document.querySelector('.back').ariaLabel = 'Go back';
        document.title = 'Graphe: a game';",
    );
    reader.read_screen(".lamp");
    assert_eq!(
        Vec::from_iter(reader.english.take()),
        ["Go back", "Graphe: a game", "Level", "More"]
    );
}

#[test]
#[ignore = "needs the build that `cargo xtask third-language` makes"]
fn no_error_of_a_reader_or_refused_move_has_english() {
    let reader = Reader::at("/code");
    let browser = &reader.browser;
    let read_problem = || {
        browser.wait_for(".problem");
        // The line that is at fault is quoted as it was typed.
        browser.run("document.querySelector('.problem code')?.remove()");
        reader.read_screen(".problem");
        browser.goto("/");
        browser.goto("/code");
    };
    for mistake in [
        "null,7/",
        "1/,0/",
        "0,1|2",
        "(a+b)*",
        "digraph { a -> ",
        "digraph { a -> b -> a }",
        "flowchart TD\n a --> [",
        "<graphml><graph><node",
        "{\"nodes\": [",
        "format = \"graphe-pack\"\nversion = 99",
        "format = \"graphe-pack\"\nversion = 2\ntitle = \"a",
        "format = \"graphe-pack\"\nversion = 2\n[[level]]\ncode = \"null,7/\"",
    ] {
        browser.fill("[name=code]", mistake);
        browser.click(".primary");
        read_problem();
    }
    browser.drop_file(b"\x89PNG\r\n\x1a\n\0\0\0\r");
    read_problem();

    // A dark child, no token left, a crossed lamp and a spent lamp.
    for (code, clicks) in [
        ("null,0/,1/", &[2][..]),
        ("null,null,null,0/,3/", &[0, 1, 2]),
        ("null@X,null@,1/", &[0]),
        ("null!,null,1/", &[0]),
    ] {
        browser.play_code(code, Some(2));
        browser.click_lamps(clicks);
        reader.read_screen(".warning");
    }
    reader.assert_no_english();
}

#[test]
#[ignore = "needs the build that `cargo xtask third-language` makes"]
fn no_error_of_the_server_has_english() {
    let reader = Reader::at("/room");
    let browser = &reader.browser;
    let messages = browser.eval_as(&format!(
        "(async () => {{
            const post = (path, body, headers) =>
                fetch(`api/${{path}}`, {{ method: 'POST', body, headers }}).then((it) => it.json());
            const toml = {{ 'Content-Type': 'application/toml' }};
            const room = `classes/${{(await post('classes', {LESSON:?}, toml)).code}}`;
            const {{ key }} = await post(`${{room}}/pupils`, '{{\"name\": \"Pupil\"}}');
            const result = (body) =>
                post(`${{room}}/results`, JSON.stringify(body), {{ Authorization: `Bearer ${{key}}` }});
            return [
                await post('nowhere', ''),
                await post('classes', '= 1', toml),
                await post('classes', {LESSON:?}.replace('0/1/', '7/'), toml),
                await post(`${{room}}/pupils`, '{{'),
                await post(`${{room}}/pupils`, '{{\"name\": \" \"}}'),
                await post(`${{room}}/results`, '{{}}'),
                await result({{ level: '7', clicks: [] }}),
                await result({{ level: 'cake', clicks: [2] }}),
                await result({{ level: 'cake', clicks: [0] }}),
            ].map((error) => error.message);
        }})()"
    ));
    let problems = browser.take_problems();
    assert!(problems.iter().all(|problem| problem.contains("/api/")), "{problems:?}");
    reader.read("the server", messages);
    reader.assert_no_english();
}

#[test]
#[ignore = "needs the build that `cargo xtask third-language` makes"]
fn no_sheet_has_english() {
    let reader = Reader::at("/mine");
    let browser = &reader.browser;
    for level in ["a/first-light", "b/first-knot", "knots/kite", "crossings/k5"] {
        browser.goto(&format!("/{level}"));
        browser.choose(".edit");
        for sheet in [".menu .svg", ".menu .solved-svg"] {
            browser.click(".editor .export");
            reader.read_sheet(sheet);
        }
    }
    browser.goto("/mine");
    reader.read_sheet(".ways-out .print");
    reader.read_sheet(".ways-out .print-key");
    reader.assert_no_english();
}
