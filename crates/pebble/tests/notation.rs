//! Codes as people type them.

use graphe_core::{Limits, Localize, Rng};
use graphe_pebble::{Level, LevelError, ParseError, Warning};
use graphe_words::Locale;

fn chain(length: usize) -> String {
    (1..length).fold("null".into(), |code, node| code + &format!(",{}/", node - 1))
}

#[test]
fn the_way_of_typing_changes_nothing() {
    for text in [
        "null,null,0/1",
        "null, null, 0 / 1 /",
        "NULL,\u{a0}Null,\t0/\u{202f}1/",
        "null,null,0/1/,\n",
        "null,null,0/1/;",
        "null,null,0/1//",
        "\u{feff}null,\r\nnull,\r\n0/1/\r\n",
        "null\nnull\n0/1/\n",
        "null\r\rnull\r\r0/1,",
        "null\n,null\n,0/1/",
        "null,null\n0/1/",
        "null,nu\nll,0/\n1\n/",
        "« null,null,0/1/ ».",
    ] {
        let parsed = Level::parse(text, Limits::BROWSER).unwrap();
        assert_eq!(
            (parsed.value.to_string().as_str(), parsed.warnings),
            ("null,null,0/1/", vec![])
        );
    }
}

#[test]
fn the_canonical_code_orders_marks_but_not_children() {
    for (text, canonical) in [
        ("null@X,null,X1/0/", "nullX@,null,1/0/X"),
        ("-null!x,+0+", "nullX!-,0/++"),
        ("null\nXnull\n0\n1/2", "null,nullX,0/,1/2/"),
        ("null,null\n0/,1/\n2/3/", "null,null,0/,1/,2/3/"),
        ("1/,null,0/", "1/,null,0/"),
    ] {
        assert_eq!(text.parse::<Level>().unwrap().to_string(), canonical);
    }
}

#[test]
fn a_code_survives_being_wrapped_at_any_width() {
    let code = chain(120).replace("7/", "7/X@");
    for width in 1..80 {
        let lines: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        assert_eq!(lines.join("\r\n").parse::<Level>().unwrap().to_string(), code, "{width}");
    }
}

#[test]
fn errors_point_at_their_cause() {
    use ParseError::*;
    for (before, culprit, after, cause) in [
        ("", "", "", Empty),
        ("null,null,0/", "7", "/", Level(LevelError::NoSuchChild { node: 2, child: 7, last: 2 })),
        ("null,", "2/", ",1/0/", Level(LevelError::Cycle(vec![1, 2]))),
        ("null,", "3/0/", ",1/,2/,3/", Level(LevelError::Cycle(vec![1, 3, 2]))),
        ("null,", "1/", "", Level(LevelError::Cycle(vec![1]))),
        ("", "null@!", ",0/", Level(LevelError::LitAndSpent(0))),
        ("", "null++++++++++", ",0/", Level(LevelError::ShiftTooLarge(0))),
        ("null,", "", ",0/1/", EmptyCell(1)),
        ("null,", "X", ",0/1/", EmptyCell(1)),
        ("null,null,0/1/", "?", "", UnknownCharacter('?')),
        ("null,", "nul", ",0/1/", UnknownWord(1)),
        ("null,", "99999999999999999999999", "/", NumberTooLarge),
        ("null,null,0 ", "1", "", MissingSlash { first: 0, second: 1 }),
        ("null ", "null", ",0/1/", MissingComma(0)),
        ("null,null,0/", "/", "1/", MissingChild(2)),
        ("null,null,0/", "-1", "/", Negative),
        ("null", "，", "0/", Lookalike { found: '，', meant: ',' }),
        ("null,null,0/", "١", "/", Lookalike { found: '١', meant: '1' }),
        ("null,null,0/1/", "", "\n2/", AmbiguousLineEnd(2)),
        ("null\nnull,0/", "", "\n1/", AmbiguousLineEnd(2)),
    ] {
        let text = [before, culprit, after].concat();
        let error = text.parse::<graphe_pebble::Level>().unwrap_err();
        assert_eq!((error.span, error.cause), (before.len()..text.len() - after.len(), cause));
    }
}

#[test]
fn nothing_is_dropped_without_a_warning() {
    let parsed = Level::parse("nullXx,null+-,0/0/", Limits::BROWSER).unwrap();
    assert_eq!(parsed.value.to_string(), "nullX,null,0/");
    let warnings: Vec<_> =
        parsed.warnings.into_iter().map(|at| (at.span.start, at.cause)).collect();
    let expected = [
        (5, Warning::RepeatedMark { node: 0, mark: 'X' }),
        (12, Warning::OppositeShifts(1)),
        (16, Warning::RepeatedChild { node: 2, child: 0 }),
        (7, Warning::Unneeded(vec![1])),
    ];
    assert_eq!(warnings, expected);
}

#[test]
fn warnings_stay_short_however_much_is_wrong() {
    let text = "null,".repeat(100) + &"0/".repeat(1_000);
    let warnings = Level::parse(&text, Limits::BROWSER).unwrap().warnings;
    let [.., more, unneeded] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warnings.len() < 30 && more.cause == Warning::More);
    assert!(unneeded.to_string().ends_with("1, 2, 3, 4, 5, 6, 7 and 92 others"));
}

#[test]
fn levels_are_read_up_to_the_limits_and_no_further() {
    let level: Level = chain(100_000).parse().unwrap();
    assert_eq!(level.descendants(level.root()).len(), 99_999);
    let children: String = (0..99_999).map(|child| format!("{child}/")).collect();
    assert!(("null,".repeat(99_999) + &children).parse::<Level>().is_ok());

    let refusal = |text: &str| Level::parse(text, Limits::BROWSER).err().map(|error| error.cause);
    assert_eq!(refusal(&chain(1_000)), None);
    assert_eq!(refusal(&chain(1_001)), Some(ParseError::TooManyNodes(1_000)));
    assert_eq!(refusal(&" ".repeat(3 << 20)), Some(ParseError::TooLong(2 << 20)));
}

#[test]
fn any_text_gives_a_level_that_reads_back_or_an_error_inside_the_text() {
    let scraps: Vec<_> =
        "null|null,|null,|,|0/|1/|0|1|/|\n| |X|@|!|+|-|é|«|.|n".split('|').collect();
    let mut rng = Rng::new(1);
    for _ in 0..50_000 {
        let text: String = (0..rng.below(9)).map(|_| scraps[rng.below(scraps.len())]).collect();
        match text.parse::<Level>() {
            Ok(level) => assert_eq!(level.to_string().parse(), Ok(level), "{text:?}"),
            Err(error) => {
                assert!(text.get(error.span.clone()).is_some(), "{text:?}");
                assert!(!error.localize(Locale::FR).contains('{'), "{text:?}");
            }
        }
    }
}
