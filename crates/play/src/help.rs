//! The page of the rules and the keys.

use std::convert::Infallible;

use crate::address::route::Route;
use crate::tab::context::Context;
use crate::tab::model::Page;

/// The page of the rules and the keys. It is the same for everyone.
#[derive(Debug, PartialEq, Eq)]
pub struct HelpPage;

impl Page for HelpPage {
    type Command = Infallible;

    fn at(route: &Route, _: &mut Context) -> Option<Self> {
        (*route == Route::Help).then_some(Self)
    }
}
