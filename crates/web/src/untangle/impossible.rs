//! Telling the player that a level cannot be won, and why.

use graphe_jobs::Proof;

use crate::dom::{Action, el};
use crate::widgets::{Sheet, button, icons};

texts! {
    pub TITLE = "This level is impossible" | "Ce niveau est impossible";
    K5 = "The five marked pins are all joined to one another, along the golden threads. On a flat board that can never be drawn without a crossing: this shape is called K5."
        | "Les cinq épingles marquées sont toutes reliées entre elles, par les fils dorés. À plat, cela ne se dessine jamais sans croisement : cette figure s’appelle K5.";
    K33 = "Each of the three round-marked pins is joined to each of the three square-marked ones, along the golden threads, like three houses to three wells. On a flat board that can never be drawn without a crossing: this shape is called K3,3."
        | "Chacune des trois épingles marquées d’un rond est reliée aux trois marquées d’un carré, par les fils dorés, comme trois maisons à trois puits. À plat, cela ne se dessine jamais sans croisement : cette figure s’appelle K3,3.";
    SHOW = "Pull it into shape" | "Montrer la figure";
    LOOK = "Look at the board" | "Voir le plateau";
    pub WHY = "Why?" | "Pourquoi ?";
}

/// Explains `proof` in a sheet. `show` pulls it into its familiar picture.
pub fn explain(proof: &Proof, show: Action) {
    let sheet = Sheet::new(TITLE);
    sheet.body.append(&el("p").say(if proof.corners.len() == 5 { K5 } else { K33 }));
    let show = button(icons::SPREAD, SHOW, sheet.then(show)).class("primary").attr("autofocus", "");
    sheet.body.append(&el("div row").child(button(icons::FIND, LOOK, sheet.closing())).child(show));
    sheet.open();
}
