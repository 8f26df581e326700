//! What stands under a figure: the answer in words, and the names that the figure has no room for.

use graphe_core::say;
use graphe_untangle::{Goal, Obstruction};
use graphe_words::Locale;

use super::exercise::Exercise;
use super::key::{Key, Obstacle};
use super::names::Names;
use super::pebble::lightings;
use super::untangle::MOST_RINGS;
use crate::{Level, Question};

impl Exercise<'_> {
    /// Paragraphs.
    pub fn notes(self, names: &Names) -> Vec<String> {
        let verdict = self.key.and_then(|key| self.verdict(key, names));
        [verdict, self.play(names), names.list()].into_iter().flatten().collect()
    }

    /// Why no win is shown, if none is, or the answer to the level's question.
    fn verdict(self, key: &Key, names: &Names) -> Option<String> {
        let (language, is_asked_if_planar) =
            (self.language, self.entry.question == Question::Planarity);
        let reason = match (key.is_winnable, &key.obstacle) {
            (Some(true), _) if self.entry.question == Question::FewestTokens => {
                let (cost, bound) = (key.cost?, key.bound);
                return Some(match cost == bound {
                    true => {
                        say!(language, "Fewest tokens: {0}.", "Minimum de jetons\u{a0}: {0}.", cost)
                    }
                    false => say!(
                        language,
                        "Fewest tokens: from {0} to {1}.",
                        "Minimum de jetons\u{a0}: de {0} à {1}.",
                        bound,
                        cost,
                    ),
                });
            }
            (Some(true), _) if is_asked_if_planar => {
                return Some(say!(language, "It is planar.", "Il est planaire."));
            }
            (Some(true), _) => return None,
            (None, _) => {
                return Some(say!(
                    language,
                    "No win was found, nor a proof that there is none.",
                    "Aucune solution n’a été trouvée, ni la preuve qu’il n’y en a pas.",
                ));
            }
            (_, Some(obstacle)) => obstacle_in_words(obstacle, names, language),
            (_, None) => self.shortage(key),
        };
        Some(match is_asked_if_planar {
            true => say!(
                language,
                "It is not planar: {0}.",
                "Il n’est pas planaire\u{a0}: {0}.",
                reason
            ),
            false => say!(language, "Impossible: {0}.", "Impossible\u{a0}: {0}.", reason),
        })
    }

    fn shortage(self, key: &Key) -> String {
        let language = self.language;
        let least = match key.cost == Some(key.bound) {
            true => key.bound.to_string(),
            false => say!(language, "at least {0}", "au moins {0}", key.bound),
        };
        match (&self.entry.level, self.entry.setup.goal) {
            (Level::Pebble(_), _) => say!(
                language,
                "there are too few tokens, as it takes {0}",
                "il y a trop peu de jetons, car il en faut {0}",
                least,
            ),
            (_, Goal::Knot { .. }) => {
                say!(language, "it takes {0} moves", "il faut {0} coups", least)
            }
            _ => say!(
                language,
                "the fewest crossings that a drawing can have is {0}",
                "le plus petit nombre de croisements possible est {0}",
                least,
            ),
        }
    }

    /// What the figure shows of the best play.
    fn play(self, names: &Names) -> Option<String> {
        let (language, key) = (self.language, self.key?);
        if let Level::Pebble(level) = &self.entry.level {
            let steps = steps(level, self.clicks()?, names, language);
            return Some(match key.cost.filter(|_| key.is_winnable != Some(true)) {
                Some(cost) => say!(
                    language,
                    "Here it is with {0}. {1}",
                    "Voici comment faire avec {0}. {1}",
                    cost,
                    steps
                ),
                None => steps,
            });
        }
        let cost = key.cost?;
        let shown = match self.entry.setup.goal {
            Goal::Knot { .. } if cost > 0 => say!(
                language,
                "Moved, from the dotted circles to the grey pins: {0}.",
                "Épingles déplacées (en gris, depuis les cercles en pointillés)\u{a0}: {0}.",
                names.mention(&self.moved()),
            ),
            Goal::FewestCrossings { .. } if (1..=MOST_RINGS).contains(&cost) => {
                say!(
                    language,
                    "Crossings, each in a ring: {0}.",
                    "Croisements, chacun entouré\u{a0}: {0}.",
                    cost
                )
            }
            Goal::FewestCrossings { .. } => {
                say!(language, "Crossings: {0}.", "Croisements\u{a0}: {0}.", cost)
            }
            _ => return None,
        };
        Some(match cost == key.bound && key.is_winnable == Some(true) {
            true => say!(
                language,
                "{0} It cannot be done with fewer.",
                "{0} On ne peut pas faire moins.",
                shown
            ),
            false => shown,
        })
    }
}

fn obstacle_in_words(obstacle: &Obstacle, names: &Names, language: Locale) -> String {
    match obstacle {
        Obstacle::SpentNode => say!(
            language,
            "the star needs a dotted lamp, so no number of tokens is enough",
            "l’étoile dépend d’une lampe en pointillés, donc aucun nombre de jetons ne suffit",
        ),
        Obstacle::NotPlanar(witness) if witness.kind() == Obstruction::K5 => say!(
            language,
            "the thick threads join each of the five black pins ({0}) to the four others. This is a K5, which no drawing untangles",
            "les fils épais relient chacune des cinq épingles noires ({0}) aux quatre autres. C’est un K5, qu’aucun dessin ne démêle",
            names.mention(witness.corners()),
        ),
        Obstacle::NotPlanar(witness) => say!(
            language,
            "the thick threads join each black pin ({0}) to each grey pin ({1}). This is a K3,3, which no drawing untangles",
            "les fils épais relient chaque épingle noire ({0}) à chaque épingle grise ({1}). C’est un K3,3, qu’aucun dessin ne démêle",
            names.mention(&witness.corners()[..3]),
            names.mention(&witness.corners()[3..]),
        ),
        Obstacle::Nails(nails) => say!(
            language,
            "a crossing or a contact involves only nailed pins (in grey: {0})",
            "un croisement ou un contact ne met en jeu que des épingles clouées (en gris\u{a0}: {0})",
            names.mention(nails),
        ),
    }
}

fn steps(
    level: &graphe_pebble::Level,
    clicks: &[usize],
    names: &Names,
    language: Locale,
) -> String {
    let mut steps = say!(
        language,
        "Black discs give the order of lighting.",
        "Les pastilles noires donnent l’ordre d’allumage.",
    );
    let clicks: Vec<_> = lightings(level, clicks).collect();
    for run in clicks.chunk_by(|first, second| first.1 == second.1) {
        let nodes = names.mention(&run.iter().map(|&(node, _)| node).collect::<Vec<_>>());
        steps += &match run[0].1 {
            true => say!(language, " Light {0}.", " Allumez {0}.", nodes),
            false => say!(language, " Put out {0}.", " Éteignez {0}.", nodes),
        };
    }
    steps
}
