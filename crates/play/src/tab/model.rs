//! What the app asks of a screen's model.

use super::context::Context;
use super::effect::Alarm;
use crate::address::route::Route;

/// Something that has happened around a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The saves, the language or the date may have changed.
    Saves,
    /// The worker has answered a job, or has failed to.
    Replies,
    /// A live room has changed.
    Rooms,
    /// The page has gone out of sight, or has come back.
    Visibility,
    /// An alarm rings.
    Alarm(Alarm),
}

/// The state of a screen. Most screens are a [`Page`], which takes less to write.
pub trait Model: Sized {
    /// What the player can ask of it.
    type Command;
    /// What the shell is given to show.
    type View<'a>
    where
        Self: 'a;

    /// Does what is due once on coming to any `route`, before a screen is looked for there.
    fn arrive(_route: &Route, _: &mut Context) {}

    /// This screen, if `route` leads to it.
    fn at(route: &Route, cx: &mut Context) -> Option<Self>;

    /// What it shows. Looking changes nothing.
    fn view<'a>(&'a self, cx: &'a Context) -> Self::View<'a>;

    /// Acts on what the player asks.
    fn command(&mut self, _: Self::Command, _: &mut Context) {}

    /// Takes in what has happened around it.
    fn react(&mut self, _: News, _: &mut Context) {}

    /// Whether it shows just what `other` does.
    fn is_same(&self, _other: &Self) -> bool {
        false
    }

    /// The address that leads to it as it now is, where that changes as it is used.
    fn address(&self) -> Option<Route> {
        None
    }

    /// Keeps what must outlive it. The player is on the way to `next`.
    fn close(self, _next: &Route, _: &mut Context) {}
}

/// A screen that follows from the saves. It is shown as it is, and made again when they change.
pub trait Page: PartialEq + Sized + 'static {
    /// What the player can ask of it.
    type Command;

    /// Does what is due once on coming to any `route`, before a screen is looked for there.
    fn arrive(_route: &Route, _: &mut Context) {}

    /// This page, if `route` leads to it.
    fn at(route: &Route, cx: &mut Context) -> Option<Self>;

    /// Acts on what the player asks, and calls [`Context::refresh`] if the page should change.
    fn command(&mut self, _: Self::Command, _: &mut Context) {}

    /// Acts on the worker's replies that have come.
    fn take_replies(&mut self, _: &mut Context) {}

    /// Whether it shows anything of a live room.
    fn follows_rooms(&self) -> bool {
        false
    }
}

impl<P: Page> Model for P {
    type Command = P::Command;
    type View<'a> = &'a Self;

    fn arrive(route: &Route, cx: &mut Context) {
        <P as Page>::arrive(route, cx);
    }

    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        <P as Page>::at(route, cx)
    }

    fn view(&self, _: &Context) -> &Self {
        self
    }

    fn command(&mut self, command: P::Command, cx: &mut Context) {
        Page::command(self, command, cx);
    }

    fn react(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Saves => cx.refresh(),
            News::Rooms if self.follows_rooms() => cx.refresh(),
            News::Replies => self.take_replies(cx),
            News::Rooms | News::Visibility | News::Alarm(_) => {}
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        self == other
    }
}
