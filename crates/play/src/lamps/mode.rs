//! The rules, the status and the commands of A-Graphe, and when the solver may speak.

use graphe_jobs::{Played, Prospect, SolvePosition};
use graphe_pebble::Puzzle;

use super::state::{Help, Lamps, is_checked, is_warned, moves_ago};
use super::view::{describe, tokens};
use super::{lighting, view};
use crate::game::command::Command;
use crate::game::file::{GameFile, Status};
use crate::game::mode::{Mode, ModeRequest, ModeView, Session};
use crate::stage::Role;
use crate::tab::effect::Effect;
use crate::tab::host::Host;
use crate::tab::outlet::{Outlet, Preferences};

/// Milliseconds between the clicks of a demonstration, and for all of a long one.
const PACE: usize = 600;
const LONGEST_DEMONSTRATION: usize = 40_000;

impl Mode for Lamps {
    type Rules = Puzzle;

    fn open(file: &mut GameFile, _: &dyn Host) -> Option<(Self, Puzzle)> {
        Some((Self::default(), file.stage.entry.lamps()?))
    }

    fn assess(&mut self, Session { game, .. }: &Session<Puzzle>) -> Status {
        match game.position().is_won() {
            false => Status::Playing,
            true if game.move_count() == 0 => Status::NoPuzzle,
            true => Status::Won,
        }
    }

    fn earns_third_star(&self, session: &Session<Puzzle>) -> bool {
        !session.file.attempt().undone
    }

    fn position_changed(&mut self, session: &Session<Puzzle>, out: &mut Outlet<'_>) {
        (self.asked, self.prospect) = (None, None);
        self.job.cancel();
        self.look_ahead(session, out);
    }

    fn tell_move(&self, &node: &usize, session: &Session<Puzzle>, out: &mut Outlet<'_>) {
        if let Some(refusal) = &session.refusal {
            return lighting::tell_refusal(node, refusal, out);
        }
        let position = session.game.position();
        out.sound(lighting::sound(position.state(node), position.lit_count(), position.is_won()));
        let told =
            format!("{}. {}", describe(node, session, out.prefs), tokens(session, out.prefs));
        out.emit(Effect::Announce(told));
    }

    fn tell_travel(&self, session: &Session<Puzzle>, out: &mut Outlet<'_>) {
        out.emit(Effect::Announce(tokens(session, out.prefs)));
    }

    fn follow_up(&self, session: &Session<Puzzle>, prefs: Preferences<'_>) -> Vec<usize> {
        let Session { game, file, .. } = session;
        // A demonstration puts its own lamps out, and the lessons are about doing so.
        let is_tidied = prefs.settings.put_out_spare == Some(true)
            && file.stage.role == Role::Solo
            && !file.stage.is_tutorial
            && session.scripted().is_none();
        match file.stage.entry.question {
            _ if !is_tidied => Vec::new(),
            graphe_levels::Question::FewestTokens => game.rules().spare_nodes(game.position()),
            _ => game.rules().worth_putting_out(game.position()),
        }
    }

    /// With lamps put out for the player, a step is a decision.
    fn is_passed_over(&self, session: &Session<Puzzle>, prefs: Preferences<'_>) -> bool {
        session.game.move_count() > 0 && !self.follow_up(session, prefs).is_empty()
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session<Puzzle>,
        out: &mut Outlet<'_>,
    ) -> Option<ModeRequest<usize>> {
        let showed_earlier = moves_ago(self) > 0;
        if command != Command::Retry {
            session.stop_script();
            self.asked = None;
        }
        let help = match command {
            Command::Check => Some(Help::Check),
            Command::Hint => Some(Help::Hint),
            Command::Solve => Some(Help::Demonstration),
            _ => None,
        };
        let request = match command {
            // The click was meant for a position that is only shown.
            Command::Click(_) if showed_earlier => None,
            Command::Click(node) if !session.file.stage.role.only_watches() => {
                Some(ModeRequest::Play(node))
            }
            Command::Travel(travel) => Some(ModeRequest::Travel(travel)),
            _ if help.is_some() && session.is_playable() => {
                self.asked = help;
                self.give_help(session, out)
            }
            _ => None,
        };
        self.look_ahead(session, out);
        request
    }

    fn take_replies(
        &mut self,
        session: &mut Session<Puzzle>,
        out: &mut Outlet<'_>,
    ) -> Option<ModeRequest<usize>> {
        if let Some(prospect) = self.start_job.take_reply() {
            self.at_start = prospect;
        }
        self.prospect = self.job.take_reply()?;
        self.give_help(session, out)
    }

    fn view<'a>(&'a self, session: &'a Session<Puzzle>, prefs: Preferences<'_>) -> ModeView<'a> {
        view::view(self, session, prefs)
    }
}

impl Lamps {
    /// Asks whether the position can be won, if the player is to be told and that is not known.
    fn look_ahead(&mut self, session: &Session<Puzzle>, out: &mut Outlet<'_>) {
        let Session { game, file, .. } = session;
        if file.is_finished() {
            return;
        }
        let played = |clicks| {
            let (level, tokens) =
                (game.rules().level().clone(), self.aim.or(Some(game.rules().tokens())));
            SolvePosition(Played { level, tokens, clicks })
        };
        let may_be_told = !file.stage.is_proven && !file.stage.withheld.verdicts;
        if may_be_told && self.at_start.is_none() && !self.start_job.is_open() {
            self.start_job = out.ask(&played(Vec::new()));
        }
        let is_wanted =
            self.asked.is_some() || is_checked(session, out.prefs) || is_warned(session, out.prefs);
        let is_idle =
            self.prospect.is_none() && !self.job.is_open() && session.scripted().is_none();
        if is_wanted && is_idle {
            self.job = out.ask(&played(game.moves().copied().collect()));
        }
    }

    /// Counts the help that was asked for once there is an answer, and plays a demonstration.
    fn give_help(
        &mut self,
        session: &mut Session<Puzzle>,
        out: &mut Outlet<'_>,
    ) -> Option<ModeRequest<usize>> {
        let help = self.asked.or(is_checked(session, out.prefs).then_some(Help::Check))?;
        match (self.prospect.as_ref()?, help) {
            (Prospect::Winnable { clicks, .. }, Help::Demonstration) => {
                session.file.take_solution();
                let pace = PACE.min(LONGEST_DEMONSTRATION / clicks.len().max(1));
                return Some(ModeRequest::Script(clicks.clone(), pace as u32));
            }
            (Prospect::Winnable { clicks, .. }, Help::Hint) => {
                session.file.take_help();
                out.emit(Effect::Announce(describe(*clicks.first()?, session, out.prefs)));
            }
            // The lessons have told of it already.
            (Prospect::Lost { .. }, _) if self.asked.is_some() && is_warned(session, out.prefs) => {
            }
            (Prospect::Winnable { .. } | Prospect::Lost { .. }, _) => session.file.take_help(),
            _ => {}
        }
        None
    }
}
