//! The rules, taught a sentence at a time inside the first levels.

use graphe_core::Text;
use graphe_pebble::Puzzle;

use super::lamps::Look;

texts! {
    LIGHT_ONE = "Tap a ringed lamp to light it." | "Touchez une lampe cerclée pour l’allumer.";
    CHILDREN = "A lamp can be lit once all the lamps wired below it are lit."
        | "Une lampe peut s’allumer quand toutes celles reliées sous elle brillent.";
    STAR = "Light the star to win." | "Allumez l’étoile pour gagner.";
    TOKENS = "Each lit lamp takes a token. Yours are at the top right."
        | "Chaque lampe allumée prend un jeton. Les vôtres sont en haut à droite.";
    PUT_OUT = "No token left. Tap the lower lamp to put it out: the one above stays lit."
        | "Plus de jeton. Touchez la lampe du bas pour l’éteindre : celle du dessus reste allumée.";
    TOKEN_BACK = "The token is yours again. Keep climbing." | "Le jeton vous revient. Continuez à monter.";
    SPENT = "A lamp that you put out is spent for good. Keep it lit while another needs it."
        | "Une lampe éteinte est consumée pour de bon. Gardez-la tant qu’une autre en dépend.";
    ORDER = "Order matters: start with the branch that takes the most tokens."
        | "L’ordre compte : commencez par la branche qui prend le plus de jetons.";
    CROSSED = "A crossed lamp cannot be put out: it keeps its token. Light it late."
        | "Une lampe marquée d’une croix ne s’éteint pas : elle garde son jeton. Allumez-la tard.";
    HEAD_START = "Some lamps start lit, and hold a token already. Make use of them."
        | "Certaines lampes brillent dès le départ, et occupent déjà un jeton. Profitez-en.";
}

pub struct Lesson {
    pub sentence: &'static Text,
    /// The lamps that it is about.
    pub lamps: Vec<usize>,
}

/// What the level saved under `key` has to teach while its lamps have these `looks`.
pub fn lesson(key: &str, puzzle: &Puzzle, looks: &[Look]) -> Option<Lesson> {
    let level = puzzle.level();
    let those = |look: Look| -> Vec<usize> {
        (0..looks.len()).filter(|&node| looks[node] == look).collect()
    };
    let (mut lit, ready) = (those(Look::Lit), those(Look::Ready));
    let (sentence, lamps) = match key {
        "a/first-light" if lit.is_empty() => (LIGHT_ONE, ready),
        "a/first-light" if ready.contains(&level.root()) => (STAR, ready),
        "a/first-light" => (CHILDREN, ready),
        "a/pass-it-on" if lit.len() == puzzle.tokens() => {
            lit.retain(|&node| {
                level.parents(node).iter().all(|&parent| looks[parent] == Look::Lit)
            });
            (PUT_OUT, lit)
        }
        "a/pass-it-on" if looks.contains(&Look::Spent) => (TOKEN_BACK, ready),
        "a/pass-it-on" => (TOKENS, ready),
        "a/no-way-back" => (SPENT, Vec::new()),
        "a/heavy-first" => (ORDER, Vec::new()),
        "a/crossed" => (CROSSED, Vec::new()),
        "a/head-start" => (HEAD_START, Vec::new()),
        _ => return None,
    };
    Some(Lesson { sentence, lamps })
}
