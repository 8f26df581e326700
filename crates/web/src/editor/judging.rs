//! Showing the level as it now is, and asking the worker about it.

use graphe_jobs::{Draw, Forecast, Mend, Place, Played, Proof, Prove, Weigh};
use graphe_levels::Challenge;

use super::state::Editor;
use super::verdict::Verdict;
use crate::board::Input;
use crate::dom::el;
use crate::engine;
use crate::text::Say;
use crate::untangle::{places, points};
use crate::widgets::{button, icons};

texts! {
    TIGHTEN = "Set the tokens to {0}" | "Régler les jetons sur {0}";
    UNTANGLE = "Untangle the drawing" | "Démêler le dessin";
}

impl Editor {
    pub(super) fn refresh(&mut self) {
        self.canvas.show(self.history.work());
        self.panel.show(self.work(), self.history.ways());
        self.select(self.selected);
        if self.judged.as_ref().is_none_or(|(judged, _)| *judged != self.work().entry.challenge) {
            self.judge();
        }
        self.show_verdict();
    }

    fn judge(&mut self) {
        let challenge = self.work().entry.challenge.clone();
        (self.verdict, self.judged) = (Verdict::default(), None);
        let (code, handle) = (challenge.code(), &self.handle);
        let questions = match challenge.tokens() {
            None => vec![engine::ask(&Prove(code), handle.callback(Self::hear_proof))],
            tokens => vec![
                engine::ask(
                    &Weigh(code.clone()),
                    handle.callback(|editor, weight| {
                        editor.verdict.weight = editor.heard(weight);
                        editor.show_verdict();
                    }),
                ),
                engine::ask(
                    &Forecast(Played { code, tokens, clicks: Vec::new() }),
                    handle.callback(|editor, forecast| {
                        editor.verdict.forecast = forecast;
                        editor.show_verdict();
                    }),
                ),
            ],
        };
        self.judged = Some((challenge, questions));
    }

    /// With no answer, the next change asks again.
    fn heard<T>(&mut self, answer: Option<T>) -> Option<T> {
        if answer.is_none() {
            (self.verdict.failed, self.judged) = (true, None);
        }
        answer
    }

    fn hear_proof(&mut self, proof: Option<Option<Proof>>) {
        self.verdict.proof = self.heard(proof);
        self.show_verdict();
    }

    fn show_verdict(&mut self) {
        let entry = &self.history.work().entry;
        self.verdict.write(entry, &self.panel.verdict);
        self.canvas.show_proof(self.verdict.proof.as_ref().and_then(Option::as_ref));
        self.panel.remedy.clear();
        if let Some(tokens) = self.verdict.tight_tokens(&entry.challenge) {
            let tighten = self.handle.action(|editor| {
                editor
                    .verdict
                    .tight_tokens(&editor.work().entry.challenge)
                    .into_iter()
                    .for_each(|tokens| editor.set_tokens(tokens, false));
                editor.panel.tokens.focus();
            });
            self.panel.remedy.append(
                &el("button button tighten").text(&TIGHTEN.with(&[&tokens])).on_click(tighten),
            );
        } else if self.is_tangled() && matches!(self.verdict.proof, Some(None)) {
            let untangle = self.handle.action(|editor| {
                editor.change(false, &|_| {});
                editor.untangle(false);
            });
            self.panel.remedy.append(&button(icons::SPREAD, UNTANGLE, untangle).class("untangle"));
        }
    }

    pub(super) fn is_tangled(&self) -> bool {
        let entry = &self.work().entry;
        matches!(entry.challenge, Challenge::Untangle(_)) && entry.solution.is_none()
    }

    /// Draws the level anew, or moves as few pins as will do.
    pub(super) fn untangle(&mut self, keeps_drawing: bool) {
        let (code, points) =
            (self.work().entry.challenge.code(), places(&self.work().draft.points));
        self.question = Some(if keeps_drawing {
            engine::ask(
                &Mend { code, points, earlier: Vec::new() },
                self.handle.callback(Self::hear_moves),
            )
        } else {
            engine::ask(&Draw(code), self.handle.callback(Self::hear_drawing))
        });
    }

    fn hear_moves(&mut self, moves: Option<Vec<(usize, Place)>>) {
        let mut drawing = places(&self.work().draft.points);
        moves.into_iter().flatten().for_each(|(node, place)| drawing[node] = place);
        self.hear_drawing(Some(drawing));
    }

    fn hear_drawing(&mut self, drawing: Option<Vec<Place>>) {
        if let Some(drawing) = drawing {
            let mut work = self.work().clone();
            work.draft.points = points(&drawing);
            self.history.amend(work);
            self.refresh();
            self.canvas.input(Input::Fit);
        }
    }
}
