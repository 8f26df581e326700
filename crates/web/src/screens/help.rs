//! Every rule, control and notation, on one page.

use graphe_core::Text;
use graphe_levels::GameKind;

use crate::dom::{El, el};
use crate::duel;
use crate::pebble::{self, Look};
use crate::text::Say;
use crate::widgets::page;

// In these texts a line is an item of a list, a tab parts a term from its meaning,
// and backquotes enclose code.
texts! {
    pub TITLE = "How to play" | "Comment jouer";
    PEBBLE_RULES = "Tap a lamp to light it, or to put it out.
Light the star, at the top, to win.
A lamp can be lit only while all the lamps wired below it are lit.
Each lit lamp takes a token, the star too. With no token left, nothing more can be lit.
Putting a lamp out leaves those above it lit, and gives its token back.
A lamp that was put out is spent: it can never be lit again.
A crossed lamp cannot be put out."
    | "Touchez une lampe pour l’allumer, ou pour l’éteindre.
Allumez l’étoile, tout en haut, pour gagner.
Une lampe ne s’allume que si toutes celles reliées sous elle brillent.
Chaque lampe allumée prend un jeton, l’étoile aussi. Sans jeton, plus rien ne s’allume.
Éteindre une lampe laisse briller celles du dessus, et rend son jeton.
Une lampe que l’on a éteinte est consumée : elle ne se rallume jamais.
Une lampe marquée d’une croix ne s’éteint pas.";
    LEGEND = "Dark\nReady\nLit\nSpent" | "En attente\nPrête\nAllumée\nConsumée";
    PEBBLE_TIP = "Point at a lamp, or hold a finger on it, to see all that it needs."
        | "Survolez une lampe, ou gardez le doigt dessus, pour voir tout ce dont elle dépend.";
    UNTANGLE_RULES = "Drag a pin to move it, or tap it and then tap where it should go.
Threads that cross are red and thick.
You win when no threads cross, no pin lies on another’s thread, and no two pins share a spot."
    | "Faites glisser une épingle, ou touchez-la puis touchez l’endroit où la poser.
Les fils qui se croisent sont rouges et épais.
Vous gagnez quand aucun fil n’en croise un autre, qu’aucune épingle ne repose sur le fil d’une autre, et que chacune a sa propre place.";
    UNTANGLE_TIP = "Pinch or turn the wheel to zoom, and drag the background to pan. Point at a pin to see its neighbours. With Shift, drag a box to select several."
        | "Pincez ou tournez la molette pour zoomer, et faites glisser le fond pour vous déplacer. Survolez une épingle pour voir ses voisines. Avec Maj, tracez un cadre pour en choisir plusieurs.";
    STARS = "Stars" | "Étoiles";
    STAR_RULES = "One star for a win, and one for taking no hint. The third is for taking no move back in A-Graphe, and in B-Graphe for staying within par, unaided: the number of moves in which the computer won from your start."
        | "Une étoile pour la victoire, une autre si vous ne prenez aucun indice. La troisième : n’annuler aucun coup dans A-Graphe, et dans B-Graphe tenir l’objectif sans aide, c’est-à-dire le nombre de coups qu’il a fallu à l’ordinateur depuis votre départ.";
    KEYBOARD = "Keyboard" | "Clavier";
    KEYS = "`Tab`\tReach the board or a button
`←` `↑` `→` `↓`\tGo to a lamp or pin; carry a pin, finely with `Shift`
`,` `.`\tThe one before or after, by number
`Enter` `Space`\tLight or put out; pick up or put down
`Esc`\tPut the pin back
`Z` `Y` `R`\tUndo, redo, restart
`H`\tHint; again, move the hinted pin
`Shift` `Enter`\tAdd a pin to the selection; in the editor, pick it up
`A` `Delete`\tIn the editor, add a node, or delete the selected one
`+` `-` `F`\tZoom in, zoom out, fit to screen"
    | "`Tab`\tAtteindre le plateau ou un bouton
`←` `↑` `→` `↓`\tAller à une lampe ou une épingle ; porter une épingle, finement avec `Maj`
`,` `.`\tLa précédente ou la suivante, par numéro
`Entrée` `Espace`\tAllumer ou éteindre ; saisir ou poser
`Échap`\tRemettre l’épingle en place
`Z` `Y` `R`\tAnnuler, rétablir, recommencer
`H`\tIndice ; à nouveau, déplacer l’épingle indiquée
`Maj` `Entrée`\tAjouter une épingle à la sélection ; dans l’éditeur, la saisir
`A` `Suppr`\tDans l’éditeur, ajouter un nœud, ou supprimer le nœud choisi
`+` `-` `F`\tZoomer, dézoomer, ajuster à l’écran";
    PEBBLE_NOTATION = "`null,null,0/1/`\tOne cell for each lamp, numbered from 0. The last is the star.
`null`\tA lamp that needs no other
`0/1/`\tA lamp that needs lamps 0 and 1
`X` `@` `!`\tCrossed, lit at the start, spent at the start
`+` `-`\tDrawn one row lower, or higher"
    | "`null,null,0/1/`\tUne case par lampe, numérotée à partir de 0. La dernière est l’étoile.
`null`\tUne lampe qui ne dépend d’aucune autre
`0/1/`\tUne lampe qui dépend des lampes 0 et 1
`X` `@` `!`\tMarquée d’une croix, allumée au départ, consumée au départ
`+` `-`\tDessinée un rang plus bas, ou plus haut";
    UNTANGLE_NOTATION = "`0,1|1,2|2,0`\tOne pair of pins for each thread. Pins run from 0 to the highest number named."
        | "`0,1|1,2|2,0`\tUne paire d’épingles par fil. Les épingles vont de 0 au plus grand numéro cité.";
}

pub fn screen() -> El {
    let section = |title: &str| el("section card prose").child(el("h2").text(title));
    let game = |game: GameKind, rules| {
        section(game.name()).attr("data-game", game.letter()).child(numbered(rules))
    };
    page("help", TITLE.say(), None)
        .class("narrow")
        .child(game(GameKind::Pebble, PEBBLE_RULES).child(legend()).child(el("p").say(PEBBLE_TIP)))
        .child(game(GameKind::Untangle, UNTANGLE_RULES).child(el("p").say(UNTANGLE_TIP)))
        .child(section(duel::TITLE.say()).child(el("p").say(duel::RULE)))
        .child(section(STARS.say()).child(el("p").say(STAR_RULES)))
        .child(section(KEYBOARD.say()).child(glossary(KEYS)))
}

/// How the codes of `game` are written.
pub fn notation(game: GameKind) -> El {
    glossary(match game {
        GameKind::Pebble => PEBBLE_NOTATION,
        GameKind::Untangle => UNTANGLE_NOTATION,
    })
}

fn legend() -> El {
    let looks =
        [Look::Dark, Look::Ready, Look::Lit, Look::Spent].into_iter().zip(LEGEND.say().lines());
    looks.fold(el("ul legend"), |legend, (look, name)| {
        legend.child(el("li").child(pebble::specimen(look)).child(el("span").text(name)))
    })
}

fn numbered(items: &Text) -> El {
    items.say().lines().fold(el("ol"), |list, item| list.child(with_code("li", item)))
}

fn glossary(rows: &Text) -> El {
    let rows = rows.say().lines().filter_map(|row| row.split_once('\t'));
    rows.fold(el("dl glossary"), |list, (term, meaning)| {
        list.child(with_code("dt", term)).child(with_code("dd", meaning))
    })
}

fn with_code(tag: &str, text: &str) -> El {
    let parts = text.split('`').zip(["span", "code"].into_iter().cycle());
    parts.fold(el(tag), |element, (part, tag)| element.child(el(tag).text(part)))
}
