//! The editor's controls for B-Graphe's goal and start.

use graphe_play::{EditorCommand, EditorView, GoalKind};

use crate::platform::dom::{El, el};
use crate::platform::events::send;
use crate::platform::preferences::words;
use crate::ui::{check_choice, choice};

const KINDS: [GoalKind; 4] =
    [GoalKind::Untangle, GoalKind::Knot, GoalKind::FewestCrossings, GoalKind::Planarity];

pub struct GoalFields {
    pub root: El,
    goal: El,
    start: El,
    /// The goal's number, and its label.
    number: El,
    label: El,
}

impl GoalFields {
    /// `number` is the input for the moves or the crossings.
    pub fn new(number: &El) -> Self {
        let words = words();
        let names = [
            words.editor_goal_untangle(),
            words.knot_title(),
            words.fewest_title(),
            words.planarity_title(),
        ];
        let goal =
            choice("goal", words.editor_goal(), KINDS.into_iter().zip(names), KINDS[0], |kind| {
                send(EditorCommand::Goal(kind))
            });
        let starts = [(false, words.editor_start_circle()), (true, words.editor_start_drawn())];
        let start = choice("start", words.editor_start(), starts, false, |is_drawn| {
            send(EditorCommand::StartAsDrawn(is_drawn))
        });
        let label = el("span");
        let number = el("label field").holding(&label).holding(&number.clone().attr("min", "0"));
        let root = el("div stack").holding(&goal).holding(&number).holding(&start);
        Self { root, goal, start, number, label }
    }

    pub fn show(&self, view: &EditorView<'_>) {
        let (kind, number) = GoalKind::of(view.entry);
        check_choice(&self.goal, KINDS.iter().position(|&known| known == kind).unwrap_or(0));
        check_choice(&self.start, usize::from(!view.entry.setup.start.is_empty()));
        self.number.set_flag("hidden", number.is_none());
        self.label.update_text(match kind {
            GoalKind::Knot => words().editor_moves(),
            GoalKind::FewestCrossings | GoalKind::Untangle | GoalKind::Planarity => {
                words().editor_crossings()
            }
        });
    }
}
