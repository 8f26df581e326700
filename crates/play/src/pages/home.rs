//! The first screen.

use graphe_levels::{GameKind, Pack};

use super::lobby::RoomListing;
use super::unfinished::{self, Unfinished};
use crate::catalogue::{Collection, Source};
use crate::context::Context;
use crate::day::Day;
use crate::recipe::DailyKind;
use crate::route::Route;
use crate::saves::{games, library, progress, received, tickets};
use crate::shelf::Shelf;

/// The others are in the lobby.
const ROOMS_SHOWN: usize = 4;

/// What the first screen shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Home {
    /// The game in progress that was played last.
    pub latest: Option<Unfinished>,
    /// How many other games are in progress.
    pub others: usize,
    /// Each game's campaign.
    pub campaigns: [Campaign; 2],
    /// The packs that the player has received.
    pub received: Vec<ReceivedPack>,
    /// The live matches and the classes that the player has, if the server holds rooms.
    pub rooms: Option<Vec<RoomListing>>,
    /// The day, and whether each of its puzzles is won.
    pub today: (Day, [bool; 3]),
    /// Whether the browser would erase what the player has, after a week away.
    pub is_at_risk: bool,
}

/// How far the player is in a pack that was received.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReceivedPack {
    /// Its title, or nothing.
    pub title: String,
    /// How many of its levels were won, and how many there are.
    pub won: [usize; 2],
    /// Its address.
    pub route: Route,
}

/// How far the player is in a campaign.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Campaign {
    /// Its game.
    pub game: GameKind,
    /// How many of its levels were won.
    pub won: usize,
    /// How many there are.
    pub total: usize,
    /// Whether anything was played in it.
    pub is_begun: bool,
    /// The rank of the level to play now, unless all are won.
    pub number: Option<usize>,
    /// Where playing it leads.
    pub onward: Route,
}

impl Home {
    pub(crate) fn new(mut rooms: Vec<RoomListing>, cx: &mut Context) -> Self {
        rooms.retain(|room| room.is_current);
        rooms.truncate(ROOMS_SHOWN);
        let saves = unfinished::saves(cx);
        let latest = saves
            .iter()
            .map(|(key, game)| unfinished::describe(key, game, cx))
            .find(|game| game.route.is_some());
        let mut packs = received::all(cx);
        // Whoever takes part in their own race finds its levels through its room.
        packs.retain(|pack| rooms.iter().all(|room| tickets::room_of(&pack.id) != Some(room.code)));
        packs.sort_by_key(|pack| pack.title.get(cx.words).to_owned());
        let describe = |pack: Pack| {
            let (route, title) =
                (Route::Received(pack.id.clone(), None), pack.title.get(cx.words).to_owned());
            let levels = Collection::new(cx, Source::Received(pack.id.clone()), pack);
            ReceivedPack { title, won: [levels.won_count(), levels.active().len()], route }
        };
        Self {
            received: packs.into_iter().map(describe).collect(),
            rooms: cx.host.has_rooms().then_some(rooms),
            ..Self::with(latest, saves.len(), cx)
        }
    }

    /// The same without the annex, if the player has only been in the campaigns that need none.
    pub(crate) fn of_campaigns(cx: &mut Context) -> Option<Self> {
        let mut saves = games::all(cx);
        saves.retain(|(_, game)| games::is_in_progress(game));
        let has_match = saves.iter().any(|(_, game)| game.attempt.terms.is_some());
        let has_any = |prefix| !cx.store.names(prefix).is_empty();
        if has_match || has_any(received::PREFIX) || has_any(tickets::PREFIX) {
            return None;
        }
        let latest = match saves.first() {
            Some((key, game)) => Some(unfinished::in_campaign(key, game, cx)?),
            None => None,
        };
        Some(Self::with(latest, saves.len(), cx))
    }

    /// What can be shown when the annex cannot be fetched.
    pub(crate) fn plain(cx: &mut Context) -> Self {
        let in_progress =
            games::all(cx).iter().filter(|(_, game)| games::is_in_progress(game)).count();
        Self::with(None, in_progress, cx)
    }

    fn with(latest: Option<Unfinished>, in_progress: usize, cx: &mut Context) -> Self {
        let (today, won) = (cx.today(), progress::load(cx));
        let has_something = |cx: &mut Context| {
            in_progress > 0
                || won != Default::default()
                || cx.store.text(library::KEY).is_some()
                || !cx.store.names(received::PREFIX).is_empty()
        };
        Self {
            others: in_progress - usize::from(latest.is_some()),
            latest,
            received: Vec::new(),
            rooms: cx.host.has_rooms().then(Vec::new),
            campaigns: GameKind::ALL.map(|game| Campaign::new(game, cx)),
            today: (today, DailyKind::ALL.map(|kind| progress::daily(&won, kind, today).is_some())),
            is_at_risk: cx.host.erases_idle_storage() && has_something(cx),
        }
    }
}

impl Campaign {
    fn new(game: GameKind, cx: &mut Context) -> Self {
        let shelf = Shelf::Campaign(game);
        let campaign = Collection::on(cx, shelf);
        let (won, current) = (campaign.won_count(), campaign.current());
        Self {
            game,
            won,
            total: campaign.active().len(),
            is_begun: won > 0 || current.is_some_and(|index| campaign.is_begun(index)),
            number: current.filter(|&index| !campaign.is_retired(index)).map(|index| index + 1),
            onward: current.map_or(Route::Shelf(shelf), |index| campaign.route(index)),
        }
    }
}
