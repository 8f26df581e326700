//! What a game of A-Graphe shows and says.

use graphe_core::Localize;
use graphe_jobs::{Prospect, Remark};
use graphe_levels::GameKind;
use graphe_pebble::{Position, Puzzle, Refusal, State, Stuck};
use graphe_words::Locale;

use super::lighting;
use super::state::{Help, Lamps, is_checked, is_warned, moves_ago};
use super::tutorial::lesson;
use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::game::command::{Command, Travel};
use crate::game::ending;
use crate::game::file::Status;
use crate::game::mode::{Mode, ModeView, Session};
use crate::game::view::{
    BoardView, Button, Ending, Lamp, LampsView, Look, Speech, Tone, Tool, describe_tokens,
};
use crate::tab::outlet::Preferences;

/// A sentence, and the lamps that it is about.
struct Advice {
    speech: Speech,
    suggested: Vec<usize>,
    culprits: Vec<usize>,
    branch: Vec<usize>,
    /// The lamp whose click lost.
    latest: Vec<usize>,
}

impl From<Speech> for Advice {
    fn from(speech: Speech) -> Self {
        Self { speech, suggested: vec![], culprits: vec![], branch: vec![], latest: vec![] }
    }
}

impl Advice {
    fn about(speech: Speech, remark: &Remark) -> Self {
        Self { culprits: remark.culprits.clone(), branch: remark.branch.clone(), ..speech.into() }
    }
}

pub fn view<'a>(
    lamps: &'a Lamps,
    session: &'a Session<Puzzle>,
    prefs: Preferences<'_>,
) -> ModeView<'a> {
    let (Session { game, refusal, .. }, words) = (session, prefs.words);
    let (puzzle, ago) = (game.rules(), moves_ago(lamps));
    let earlier = (ago > 0).then(|| {
        let mut earlier = game.clone();
        earlier.seek(game.cursor() - ago);
        earlier
    });
    let position = earlier.as_ref().unwrap_or(game).position();
    let mut board = LampsView {
        level: puzzle.level(),
        looks: (0..puzzle.level().node_count()).map(|node| look(node, puzzle, position)).collect(),
        owners: Vec::new(),
        turn: None,
        lit: position.lit_count(),
        tokens: Some(puzzle.tokens()),
        suggested: Vec::new(),
        culprits: lighting::culprits(refusal.as_ref()),
        branch: Vec::new(),
        latest: Vec::new(),
    };
    let speech = advice(lamps, session, &board.looks, prefs).map(|advice| {
        (board.suggested, board.branch, board.latest) =
            (advice.suggested, advice.branch, advice.latest);
        board.culprits.extend(advice.culprits);
        advice.speech
    });
    // A player who is stuck is not told to put a lamp out.
    let is_of_use = |refusal: &&Refusal| {
        **refusal != Refusal::NoToken || puzzle.visibly_stuck(position).is_none()
    };
    ModeView {
        board: BoardView::Lamps(board),
        progress: words.moves(game.move_count()),
        refusal: refusal.as_ref().filter(is_of_use).map(|refusal| refusal.localize(prefs.words)),
        speech,
        ending: card(lamps, session, words),
        tools: vec![Tool::Check, Tool::Demonstrate, Tool::TwoPlayers],
    }
}

fn card(lamps: &Lamps, session: &Session<Puzzle>, words: Locale) -> Option<Ending> {
    match session.file.status {
        Status::Won => {
            let feat = (words.feat_no_undo().to_owned(), lamps.earns_third_star(session));
            let mut ending = ending::victory(&session.file, words.lamps_won(), feat, words);
            ending.buttons.insert(2, Button::icon(words.program_title(), Command::ShowProgram));
            Some(ending)
        }
        Status::NoPuzzle => {
            let example = Route::Level(Shelf::Campaign(GameKind::Pebble), "first-light".into());
            let why = [words.lamps_nothing(), words.lamps_nothing_why()];
            Some(ending::no_puzzle(&session.file.stage, why, example, words))
        }
        _ => None,
    }
}

/// The most pressing thing that there is to say.
fn advice(
    lamps: &Lamps,
    session: &Session<Puzzle>,
    looks: &[Look],
    prefs: Preferences<'_>,
) -> Option<Advice> {
    let (Session { game, file, .. }, words) = (session, prefs.words);
    if file.is_finished() {
        return None;
    }
    if let Some(&next) = session.scripted() {
        let stop = Button::worded(words.stop(), Command::Stop);
        let speech = Speech::new(Tone::Reply, words.lamps_showing()).offering(stop);
        return Some(Advice { suggested: vec![next], ..speech.into() });
    }
    let told = verdict(lamps, session, prefs).or_else(|| stuck(session, prefs));
    told.or_else(|| spare_offer(session, prefs)).or_else(|| {
        let (sentence, suggested) = lesson(&file.stage.key, game.rules(), looks, prefs)?;
        Some(Advice { suggested, ..Speech::new(Tone::Lesson, sentence).into() })
    })
}

/// What the solver has to say, where it may speak.
fn verdict(lamps: &Lamps, session: &Session<Puzzle>, prefs: Preferences<'_>) -> Option<Advice> {
    let words = prefs.words;
    let (warning, reply) = (
        |text: &str| Speech::new(Tone::Warning, text),
        |text: &str| Speech::new(Tone::Reply, text),
    );
    for prospect in [&lamps.at_start, &lamps.prospect] {
        if let &Some(Prospect::Impossible { enough }) = prospect {
            let too_few = enough.map(|it| words.lamps_too_few(session.game.rules().tokens(), it));
            return Some(warning(too_few.as_deref().unwrap_or(words.lamps_impossible())).into());
        }
    }
    let speech = match (&lamps.prospect, lamps.asked) {
        (Some(Prospect::Lost { take_back, reason }), asked)
            if asked.is_some() || is_checked(session, prefs) || is_warned(session, prefs) =>
        {
            let ago = moves_ago(lamps);
            let reason = reason.as_ref().filter(|(_, held)| *held == ago).map(|(remark, _)| remark);
            return Some(dead_end(session, *take_back, ago, reason, words));
        }
        (Some(Prospect::Winnable { clicks, reason }), Some(Help::Hint)) => {
            let suggested = clicks.iter().take(1).copied().collect();
            return Some(Advice { suggested, ..Advice::about(reply(&reason.text), reason) });
        }
        (Some(Prospect::Winnable { .. }), Some(_)) => reply(words.lamps_on_track()),
        (Some(Prospect::Winnable { .. }), None) if is_checked(session, prefs) => {
            Speech::new(Tone::Lesson, words.lamps_on_track())
        }
        (_, None) => return None,
        (Some(_), _) => warning(words.lamps_unknown()),
        (None, _) if lamps.job.is_open() => reply(words.thinking()),
        (None, _) => reply(words.no_answer()),
    };
    Some(speech.into())
}

/// Explains the position of so many clicks `ago` by its `reason`, or else by the click that lost.
fn dead_end(
    Session { game, .. }: &Session<Puzzle>,
    take_back: usize,
    ago: usize,
    reason: Option<&Remark>,
    words: Locale,
) -> Advice {
    let lead = if ago > 0 { words.lamps_lost_earlier(ago) } else { words.lamps_lost().to_owned() };
    let why = reason.map_or(words.lamps_losing_click(), |remark| &remark.text);
    let go_back = Button::worded(words.lamps_go_back(), Command::Travel(Travel::Back(take_back)));
    let speech = Speech::new(Tone::Warning, [&lead, why].join(" ")).offering(go_back);
    match reason {
        Some(remark) => Advice::about(speech, remark),
        None => {
            let losing = game.moves().nth(game.move_count() - take_back);
            Advice { latest: losing.into_iter().copied().collect(), ..speech.into() }
        }
    }
}

/// What anyone can see. Where it went wrong is the solver's to tell, and so counts as help.
fn stuck(session: &Session<Puzzle>, prefs: Preferences<'_>) -> Option<Advice> {
    let (game, words) = (&session.game, prefs.words);
    let (text, culprits) = match game.rules().visibly_stuck(game.position())? {
        Stuck::Spent(lamps) => (words.lamps_needs_spent(lamps.len()), lamps),
        Stuck::NoMove(lamps) => (words.lamps_stuck().to_owned(), lamps),
    };
    let mut speech = Speech::new(Tone::Warning, text);
    speech.offer = session.is_playable().then(|| Button::worded(words.lamps_why(), Command::Check));
    Some(Advice { culprits, ..speech.into() })
}

fn spare_offer(session: &Session<Puzzle>, prefs: Preferences<'_>) -> Option<Advice> {
    let words = prefs.words;
    let is_due = session.file.stage.is_after_tutorial
        && prefs.settings.put_out_spare.is_none()
        && session.is_playable()
        && session.game.move_count() == 0
        && !session.file.stage.is_tutorial;
    let answer = |label, is_wanted| Some(Button::worded(label, Command::PutOutSpare(is_wanted)));
    is_due.then(|| {
        let (offer, other_offer) = (answer(words.yes(), true), answer(words.no(), false));
        Speech { offer, other_offer, ..Speech::new(Tone::Lesson, words.lamps_spare_offer()) }.into()
    })
}

fn look(node: usize, puzzle: &Puzzle, position: &Position) -> Look {
    match (position.state(node), puzzle.check(position, node)) {
        (State::Dark, Ok(()) | Err(Refusal::NoToken)) => Look::Ready,
        (state, _) => state.into(),
    }
}

pub fn describe(
    node: usize,
    Session { game, file, .. }: &Session<Puzzle>,
    prefs: Preferences<'_>,
) -> String {
    let (level, labels) = (game.rules().level(), &file.stage.entry.labels);
    let look = look(node, game.rules(), game.position());
    Lamp { level, labels, node, look, owner: None }.describe(prefs.words)
}

pub fn tokens(Session { game, .. }: &Session<Puzzle>, prefs: Preferences<'_>) -> String {
    describe_tokens(game.position().lit_count(), Some(game.rules().tokens()), prefs.words)
}
