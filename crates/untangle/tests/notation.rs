//! Codes as people type them.

use graphe_core::{Limits, Localize, Rng};
use graphe_untangle::{Level, ParseError, Warning};
use graphe_words::Locale;

fn warnings(text: &str) -> Vec<(&str, Warning)> {
    let parsed = Level::parse(text, Limits::BROWSER).unwrap();
    parsed.warnings.into_iter().map(|warning| (&text[warning.span], warning.cause)).collect()
}

#[test]
fn harmless_differences_change_nothing() {
    for text in [
        "1,2|1,15|2,3.",
        " 1, 2 | 1, 15 | 2,3 ",
        "1,2|1,15|2,3|",
        "1,2|1,15|2,3,\n",
        "1,2|1,15|2,3 | .",
        "\u{feff}1,2\r\n1,15\r\n2,3\r\n\r\n",
        "1,2\r1,15\r2,3",
        "1,2|\n1,\n15\n|2\n,3",
        "1,2|1,15\n2,3",
        "1,2 1,15 2,3",
        "«\u{a0}1,\u{202f}2\u{a0}|1,1\u{200b}5|2,3\u{a0}».",
        "１，２｜１，１５｜２，３。",
        "1-2|15 – 1|2-3",
        "3,2|001,00000000015|2,1",
    ] {
        assert_eq!(text.parse::<Level>().unwrap().to_string(), "1,2|1,15|2,3", "{text:?}");
        assert_eq!(warnings(text), [], "{text:?}");
    }
}

#[test]
fn a_code_wrapped_at_any_width_reads_the_same() {
    let code = "0,112|7,45|45,112|103,104|104,2000";
    for width in 1..code.len() {
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        for line_end in ["\n", "\r\n"] {
            assert_eq!(lines.join(line_end).parse::<Level>().unwrap().to_string(), code);
        }
    }
    assert_eq!(warnings("0,1|1,1\n5"), [("1,1\n5", Warning::Wrapped([1, 15]))]);
}

#[test]
fn errors_point_at_their_cause() {
    use ParseError::*;
    for (text, place, cause) in [
        (" \"\" ", "", Empty),
        ("0,1|2", "2", HalfPair { pair: 2 }),
        ("0,1|2,|3,4", "2,", HalfPair { pair: 2 }),
        ("0,1|,2", ",2", HalfPair { pair: 2 }),
        ("0,1\n2\n3,4", "2", HalfPair { pair: 2 }),
        ("0,1|1,2,3", "1,2,3", CrowdedPair { pair: 2, nodes: 3 }),
        ("0,1 000", "0,1 000", CrowdedPair { pair: 1, nodes: 3 }),
        ("0-1-2-3|4,5", "0-1-2-3", CrowdedPair { pair: 1, nodes: 4 }),
        ("0,1||1,2", "|", EmptyPair { pair: 2 }),
        ("0,1|-1,2", "-1", Negative),
        ("0,−1", "−1", Negative),
        ("0 -1", "-1", Negative),
        ("0,1|1.5|2,3", "1.5", MissingComma([1, 5])),
        ("0,1|1 5", "1 5", MissingComma([1, 5])),
        ("0,,1", ",", Unexpected(',')),
        ("0,1;1,2", ";", MissingBar),
        ("0,1.5", ".5", Fraction),
        ("0,1|1,2...", ".", Unexpected('.')),
        ("0,1|é,2", "é", Unexpected('é')),
        ("0,5000|0,1", "5000", TooManyNodes { limit: 5000 }),
        ("0,99999999999999999999999", "99999999999999999999999", TooManyNodes { limit: 5000 }),
        (&"0,1|".repeat(1 << 20), "", TooLong { limit: 2 << 20 }),
    ] {
        let error = Level::parse(text, Limits::BROWSER).unwrap_err();
        assert_ne!(error.localize(Locale::FR), error.to_string());
        assert_eq!((&text[error.span], error.cause), (place, cause));
    }
}

#[test]
fn warnings_are_located_and_bounded() {
    let expected = [("1,0", Warning::Repeated([0, 1])), ("2,2", Warning::Loop(2))];
    assert_eq!(warnings("0,1|1,0|2,2"), expected);
    let text = "0,1|2,2|".repeat(1000);
    assert_eq!(warnings(&text)[10..], [("2,2", Warning::More(1989))]);
}

#[test]
fn any_text_gives_a_located_error_or_a_level_that_reads_back() {
    let pieces =
        ["0", "1", "12", "3,4", "5,5|", ",", "|", "\n", "\r", " ", "-", ".", "７", "«", ";"];
    let mut rng = Rng::new(0);
    for _ in 0..50_000 {
        let text: String = (0..rng.below(9)).map(|_| pieces[rng.below(pieces.len())]).collect();
        match text.parse::<Level>() {
            Ok(level) => assert_eq!(level.to_string().parse(), Ok(level)),
            Err(error) => assert!(text.get(error.span).is_some(), "{text:?}"),
        }
    }
}
