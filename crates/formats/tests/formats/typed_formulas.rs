//! Random formulas, printed with people's spacing and signs, and read back with no format given.

use graphe_formats::{Format, ImportWarning, Origin};
use graphe_levels::GameKind;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::read_with;

const SUM: u8 = 1;
const PRODUCT: u8 = 2;
const NEGATION: u8 = 3;
const POWER: u8 = 4;
const ATOM: u8 = 5;

/// One formula in two spellings.
#[derive(Debug, Clone)]
struct Formula {
    /// With plain signs and brackets around everything, so that it has one reading.
    exact: String,
    typed: String,
    /// How tightly the typed spelling binds.
    rank: u8,
}

impl Formula {
    /// Its typed spelling, in brackets unless it binds at least as tightly as `rank`.
    fn within(&self, rank: u8) -> String {
        if self.rank < rank { format!("({})", self.typed) } else { self.typed.clone() }
    }
}

fn atoms() -> impl Strategy<Value = Formula> {
    let plain = ["a", "b", "x", "y", "n", "x1", "θ", "width", "2", "5", "12", "0.5"]
        .map(|it| (it, it, ATOM));
    let dressed = [
        ("2*x", "2x", PRODUCT),
        ("3*y", "3y", PRODUCT),
        ("(2*π)*r", "2πr", PRODUCT),
        ("4*(x^2)", "4x²", PRODUCT),
        ("x^2", "x²", POWER),
        ("3^k", "3ᵏ", POWER),
        ("10^(-3)", "10⁻³", POWER),
    ];
    let formula = |(exact, typed, rank): (&str, &str, u8)| Formula {
        exact: exact.into(),
        typed: typed.into(),
        rank,
    };
    prop_oneof![3 => select(plain.to_vec()), 1 => select(dressed.to_vec())].prop_map(formula)
}

fn formulas() -> impl Strategy<Value = Formula> {
    // Dashes and colons come most often, since graphs have them too.
    let signs = [
        ("+", "+", SUM),
        ("-", "-", SUM),
        ("-", "-", SUM),
        ("-", "-", SUM),
        ("-", "–", SUM),
        ("-", "−", SUM),
        ("*", "*", PRODUCT),
        ("*", "×", PRODUCT),
        ("*", "·", PRODUCT),
        ("/", "/", PRODUCT),
        ("/", "÷", PRODUCT),
        ("/", ":", PRODUCT),
        ("/", ":", PRODUCT),
        ("^", "^", POWER),
        ("^", "**", POWER),
    ];
    atoms().prop_recursive(4, 12, 2, move |inner| {
        let gaps = select(vec!["", " ", " ", "  ", "\u{a0}"]);
        let binary = (select(signs.to_vec()), gaps, inner.clone(), inner.clone());
        let calls = (select(vec!["sqrt", "sin", "f"]), select(vec!["", " "]), inner.clone());
        let pairs = (select(vec![", ", "; ", " ; "]), inner.clone(), inner.clone());
        prop_oneof![
            8 => binary.prop_map(|((exact, sign, rank), gap, left, right)| {
                let to_right = u8::from(rank == POWER);
                let sides = [left.within(rank + to_right), right.within(rank + 1 - to_right)];
                let exact = format!("({}){exact}({})", left.exact, right.exact);
                Formula { exact, typed: sides.join(&[gap, sign, gap].concat()), rank }
            }),
            1 => inner.prop_map(|it| Formula {
                exact: format!("-({})", it.exact),
                typed: format!("(-{})", it.within(NEGATION + 1)),
                rank: ATOM,
            }),
            1 => calls.prop_map(|(name, gap, it)| Formula {
                exact: format!("{name}({})", it.exact),
                typed: format!("{name}({gap}{}{gap})", it.typed),
                rank: ATOM,
            }),
            1 => pairs.prop_map(|(comma, first, second)| Formula {
                exact: format!("max({}, {})", first.exact, second.exact),
                typed: format!("max({}{comma}{})", first.typed, second.typed),
                rank: ATOM,
            }),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2008),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_typed_formula_is_read_as_it_was_meant(
        formula in formulas().prop_filter("it computes", |it| it.exact.contains(['(', '*', '^'])),
        name in select(vec!["", "", "S = ", "S="]),
    ) {
        let typed = format!("{name}{}", formula.typed);
        let exact = format!("{name}{}", formula.exact);
        let meant = read_with(&exact, |it| it.format = Some(Format::Expression)).unwrap();
        let in_editor = read_with(&typed, |it| (it.game, it.origin) = (Some(GameKind::Pebble), Origin::Typed));
        let unaided = read_with(&typed, |_| {});
        // A colon after a word may end a title, which is the one thing that may be refused.
        if in_editor.as_ref().is_err_and(|error| error.to_string().contains("follow a title")) {
            prop_assert!(typed.contains(':') && (typed.contains("width") || typed.contains("x1")), "{}", typed);
            prop_assert!(unaided.is_err(), "{}", typed);
            return Ok(());
        }
        prop_assert_eq!(in_editor.as_ref(), Ok(&meant), "{}", typed);
        let unaided = unaided.unwrap_or_else(|error| panic!("{typed}: {error}"));
        if unaided != meant {
            // Only dashes between plain names or numbers are also a graph, and then it says so.
            prop_assert!(!typed.contains(['(', '=', '+', '*', '^', '/', '²', 'π']), "{}", typed);
            prop_assert!(matches!(unaided.warnings[..], [ImportWarning::AlsoExpression(_), ..]), "{}", typed);
        }
    }
}
