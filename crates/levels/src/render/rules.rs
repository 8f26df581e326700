//! What a pupil is asked, and the rules that apply.

use graphe_core::{Text, say};
use graphe_untangle::Goal;
use graphe_words::Locale;

use crate::{Entry, Level, Question};

const LAMPS: [Text; 4] = [
    Text::new(
        "Light the star, the double circle at the top.",
        "Allumez l’étoile, le double cercle tout en haut.",
    ),
    Text::new(
        "A lamp can be lit only while all the lamps wired below it are lit.",
        "Une lampe ne s’allume que si toutes celles reliées sous elle brillent.",
    ),
    Text::new(
        "Each lit lamp takes a token, the star too. With no token left, nothing more can be lit.",
        "Chaque lampe allumée prend un jeton, l’étoile aussi. Sans jeton, plus rien ne s’allume.",
    ),
    Text::new(
        "Putting a lamp out frees its token and leaves those above it lit, but it can never be lit again.",
        "Éteindre une lampe rend son jeton et laisse briller celles du dessus, mais elle ne se rallume jamais.",
    ),
];
const CROSSED: Text = Text::new(
    "A lamp with a cross cannot be put out.",
    "Une lampe marquée d’une croix ne s’éteint pas.",
);
const LIT: Text = Text::new(
    "A grey lamp starts lit, and already takes a token.",
    "Une lampe grise est allumée au départ, et prend déjà un jeton.",
);
const SPENT: Text =
    Text::new("A dotted lamp cannot be lit.", "Une lampe en pointillés ne s’allume pas.");

const PINS: [Text; 2] = [
    Text::new(
        "Threads are straight, and join the same pins wherever you move those.",
        "Les fils sont droits, et relient les mêmes épingles où que vous les placiez.",
    ),
    Text::new(
        "No pin may lie on another pin, or on a thread that is not its own.",
        "Aucune épingle ne doit reposer sur une autre, ni sur un fil qui n’est pas le sien.",
    ),
];
const UNTANGLED: Text = Text::new(
    "A drawing is untangled when no two threads cross.",
    "Un dessin est démêlé quand aucun fil n’en croise un autre.",
);
const KNOT: Text = Text::new(
    "A move takes one pin anywhere you like. Pins that you do not move stay exactly where they are.",
    "Un coup déplace une épingle où vous voulez. Celles que vous ne déplacez pas restent exactement à leur place.",
);
const CROSSINGS: Text = Text::new(
    "A crossing is a pair of threads that cross: three threads through one point make three.",
    "Un croisement est une paire de fils qui se croisent\u{a0}: trois fils passant par un même point en font trois.",
);
const NAILS: Text = Text::new(
    "A pin in a black square is nailed: it cannot move.",
    "Une épingle dans un carré noir est clouée\u{a0}: elle ne bouge pas.",
);

const PROOF: Text = Text::new(
    "To show that it cannot be untangled, mark five pins all joined to one another, or three each joined to three others, by paths that share no other pin.",
    "Pour montrer que c’est impossible, marquez cinq épingles toutes reliées entre elles, ou trois reliées chacune à trois autres, par des chemins sans autre épingle commune.",
);

/// The rules that any of `entries`, which are of one game, calls for.
pub fn rules(entries: &[&Entry], language: Locale) -> Vec<&'static str> {
    let any = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(|entry| test(entry));
    let has_mark = |test: fn(graphe_pebble::Marks) -> bool| {
        any(&|entry| {
            matches!(&entry.level, Level::Pebble(level)
                if (0..level.node_count()).any(|node| test(level.marks(node))))
        })
    };
    let has_goal = |test: fn(Goal) -> bool| {
        any(&|entry| matches!(entry.level, Level::Untangle(_)) && test(entry.setup.goal))
    };
    let rules: [(bool, &[Text]); 10] = [
        (has_mark(|_| true), &LAMPS),
        (has_mark(|marks| marks.crossed), &[CROSSED]),
        (has_mark(|marks| marks.lit), &[LIT]),
        (has_mark(|marks| marks.spent), &[SPENT]),
        (has_goal(|_| true), &PINS),
        (has_goal(|goal| !matches!(goal, Goal::FewestCrossings { .. })), &[UNTANGLED]),
        (has_goal(|goal| matches!(goal, Goal::Knot { .. })), &[KNOT]),
        (has_goal(|goal| matches!(goal, Goal::FewestCrossings { .. })), &[CROSSINGS]),
        (any(&|entry| !entry.setup.nailed.is_empty()), &[NAILS]),
        (any(&|entry| entry.question == Question::Planarity), &[PROOF]),
    ];
    let applying = rules.iter().filter(|(applies, _)| *applies).flat_map(|(_, texts)| *texts);
    applying.map(|text| text.get(language)).collect()
}

/// What is to be done, in a sentence.
pub fn task(entry: &Entry, language: Locale) -> String {
    match (entry.tokens, entry.setup.goal) {
        _ if entry.question == Question::FewestTokens => say!(
            language,
            "Light the star. With how few tokens?",
            "Allumez l’étoile. Avec combien de jetons au minimum\u{a0}?",
        ),
        _ if entry.question == Question::Planarity => say!(
            language,
            "Untangle it, or show why not.",
            "Démêlez ce dessin, ou montrez pourquoi c’est impossible.",
        ),
        (Some(1), _) => {
            say!(language, "Light the star with 1 token.", "Allumez l’étoile avec 1 jeton.")
        }
        (Some(0), _) => {
            say!(language, "Light the star with no token.", "Allumez l’étoile sans jeton.")
        }
        (Some(tokens), _) => {
            say!(
                language,
                "Light the star with {0} tokens.",
                "Allumez l’étoile avec {0} jetons.",
                tokens
            )
        }
        (_, Goal::Knot { moves: 1 }) => {
            say!(language, "Untangle it in 1 move.", "Démêlez ce dessin en 1 coup.")
        }
        (_, Goal::Knot { moves }) => say!(
            language,
            "Untangle it in at most {0} moves.",
            "Démêlez ce dessin en {0} coups au plus.",
            moves,
        ),
        (_, Goal::FewestCrossings { crossings: 0 }) => {
            say!(language, "Redraw it with no crossing.", "Refaites ce dessin sans croisement.")
        }
        (_, Goal::FewestCrossings { crossings: 1 }) => say!(
            language,
            "Redraw it with at most 1 crossing.",
            "Refaites ce dessin avec 1 croisement au plus.",
        ),
        (_, Goal::FewestCrossings { crossings }) => say!(
            language,
            "Redraw it with at most {0} crossings.",
            "Refaites ce dessin avec {0} croisements au plus.",
            crossings,
        ),
        _ => say!(language, "Untangle it.", "Démêlez ce dessin."),
    }
}
