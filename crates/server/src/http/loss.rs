//! Why a script's result is no win.

use graphe_core::{Localize, say};
use graphe_untangle::{Point, Standing};
use graphe_words::Locale;

#[derive(Clone)]
pub enum Loss {
    NoClicks,
    /// Its rank from 1, its node, and why it is refused.
    Click(usize, f64, graphe_pebble::Refusal),
    StarIsDark,
    NoPositions,
    NotWhole,
    Refused(graphe_untangle::Refusal),
    /// How it stands, and its crossings.
    Drawing(Standing, u64),
    NoProof,
}

impl Localize for Loss {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::NoClicks => say!(
                language,
                "this level of A-Graphe needs “clicks”",
                "ce niveau d’A-Graphe demande «\u{a0}clicks\u{a0}»"
            ),
            Self::Click(rank, node, refusal) => say!(
                language,
                "click {0}, on node {1}, is refused: {2}",
                "le clic {0}, sur le nœud {1}, est refusé\u{a0}: {2}",
                rank,
                node,
                refusal.localize(language)
            ),
            Self::StarIsDark => say!(
                language,
                "these clicks do not light the star",
                "ces clics n’allument pas l’étoile"
            ),
            Self::NoPositions => say!(
                language,
                "this level of B-Graphe needs “positions”",
                "ce niveau de B-Graphe demande «\u{a0}positions\u{a0}»"
            ),
            Self::NotWhole => say!(
                language,
                "coordinates must be integers within ±{0}",
                "les coordonnées doivent être des entiers dans ±{0}",
                Point::LIMIT
            ),
            Self::Refused(refusal) => refusal.localize(language),
            Self::Drawing(Standing::TooManyCrossings, crossings) => say!(
                language,
                "the drawing has more crossings than the goal allows: {0}",
                "le dessin a plus de croisements que l’objectif n’en permet\u{a0}: {0}",
                crossings
            ),
            Self::Drawing(Standing::Touching, _) => say!(
                language,
                "a node lies on another node, or on an edge that is not its own",
                "un nœud est posé sur un autre nœud, ou sur une arête qui n’est pas la sienne"
            ),
            Self::Drawing(..) => say!(
                language,
                "more nodes are away from their start than the level allows",
                "plus de nœuds ont quitté leur place que le niveau n’en permet"
            ),
            Self::NoProof => say!(
                language,
                "the marked edges are not a subdivision of K5 or K3,3 in this graph",
                "les arêtes marquées ne forment pas une subdivision de K5 ou de K3,3 dans ce graphe"
            ),
        }
    }
}
