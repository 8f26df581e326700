//! The errors that scripts get: a status, a fixed name, and a message in their language.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use graphe_core::{Localize, Place, say};
use graphe_levels::{Pack, PackError};
use graphe_live::{LONGEST_MESSAGE, Refusal};
use graphe_words::Locale;
use hyper::StatusCode;
use hyper::header::{self, HeaderValue};
use serde_json::json;

use super::loss::Loss;
use crate::limits::{MOST_PINS, MOST_THREADS};
use crate::store::{Error, Failure};

/// A message may quote what was sent, which may be a megabyte.
const LONGEST_TEXT: usize = 1000;

#[derive(Clone)]
pub enum Problem {
    RoomsOff,
    NoRoute,
    WrongMethod,
    OtherSite,
    NotASocket,
    NoKey,
    Unfinished,
    TooLong,
    NotText,
    NotToml,
    Toml(Place, Arc<PackError>),
    Json(Arc<serde_json::Error>),
    TooManyLevels,
    LevelTooLarge(String),
    NoLevelNamed,
    NoLevel(String),
    NoWin(Loss),
    Refused(Refusal),
    Storage(Failure),
}

impl Problem {
    /// Gives its body to a response that a problem was turned into.
    pub fn word(mut response: Response, language: Locale) -> Response {
        let Some(problem) = response.extensions_mut().remove::<Self>() else { return response };
        let (status, name) = problem.kind();
        let mut message = problem.localize(language);
        message.truncate(message.floor_char_boundary(LONGEST_TEXT));
        let mut body = json!({ "error": name, "message": message });
        if let Some(Place { line, column }) = problem.place() {
            (body["line"], body["column"]) = (line.into(), column.into());
        }
        let mut worded = super::json(StatusCode::from_u16(status).unwrap_or_default(), &body);
        let extra = match status {
            401 => Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            405 => response.headers_mut().remove(header::ALLOW).map(|it| (header::ALLOW, it)),
            429 | 503 => Some((header::RETRY_AFTER, HeaderValue::from_static("10"))),
            _ => None,
        };
        worded.headers_mut().extend(extra);
        worded
    }

    fn kind(&self) -> (u16, &'static str) {
        match self {
            Self::NotASocket | Self::Unfinished | Self::NotText => (400, "bad_request"),
            Self::Toml(..) => (400, "bad_pack"),
            Self::Json(_) | Self::NoLevelNamed => (400, "bad_json"),
            Self::NoKey => (401, "no_key"),
            Self::OtherSite => (403, "other_site"),
            Self::Refused(Refusal::Removed) => (403, "removed"),
            Self::Refused(Refusal::Locked) => (403, "locked"),
            Self::RoomsOff => (404, "rooms_off"),
            Self::NoRoute => (404, "no_route"),
            Self::Refused(Refusal::NoRoom) => (404, "no_class"),
            Self::WrongMethod => (405, "wrong_method"),
            Self::Refused(Refusal::Full) => (409, "full"),
            Self::TooLong => (413, "too_long"),
            Self::NotToml => (415, "not_toml"),
            Self::TooManyLevels | Self::LevelTooLarge(_) => (422, "pack_too_large"),
            Self::Refused(Refusal::NoName) => (422, "no_name"),
            Self::NoLevel(_) => (422, "no_level"),
            Self::NoWin(_) => (422, "no_win"),
            Self::Refused(Refusal::Slower) => (429, "slower"),
            Self::Refused(Refusal::Crowded) => (503, "crowded"),
            Self::Storage(_) => (503, "storage"),
            Self::Refused(_) => (403, "forbidden"),
        }
    }

    fn place(&self) -> Option<Place> {
        match self {
            Self::Toml(place, _) => Some(*place),
            Self::Json(error) => Some(Place { line: error.line(), column: error.column() }),
            _ => None,
        }
    }
}

impl Localize for Problem {
    fn localize(&self, language: Locale) -> String {
        macro_rules! tell {
            ($($parts:tt)*) => { say!(language, $($parts)*) };
        }
        match self {
            Self::RoomsOff => tell!(
                "this server has live rooms turned off",
                "les salons en direct sont désactivés sur ce serveur"
            ),
            Self::NoRoute => tell!("there is no such route", "cette route n’existe pas"),
            Self::WrongMethod => {
                tell!("this route takes another method", "cette route attend une autre méthode")
            }
            Self::OtherSite => tell!(
                "the request comes from a page of another site; behind a proxy, set --public-url",
                "la requête vient d’un autre site\u{a0}; derrière un proxy, indiquez --public-url"
            ),
            Self::NotASocket => tell!(
                "this route is a WebSocket; a proxy must pass on its Upgrade header",
                "cette route est un WebSocket\u{a0}; un proxy doit transmettre son en-tête Upgrade"
            ),
            Self::NoKey => tell!(
                "a key of this class is needed, as “Authorization: Bearer KEY”",
                "il faut une clé de cette classe, dans «\u{a0}Authorization: Bearer CLÉ\u{a0}»"
            ),
            Self::Unfinished => {
                tell!("the body did not arrive whole", "le corps n’est pas arrivé en entier")
            }
            Self::TooLong => {
                tell!("it is longer than {0} bytes", "cela dépasse {0} octets", LONGEST_MESSAGE)
            }
            Self::NotText => tell!("the body is not UTF-8", "le corps n’est pas en UTF-8"),
            Self::NotToml => tell!(
                "send the pack as application/toml",
                "envoyez le recueil en tant que application/toml"
            ),
            Self::Toml(Place { line, column }, cause) => tell!(
                "line {0}, column {1}: {2}",
                "ligne {0}, colonne {1}\u{a0}: {2}",
                line,
                column,
                cause.localize(language)
            ),
            Self::Json(error) => tell!(
                "the body is not the JSON that this route takes: {0}",
                "le corps n’est pas le JSON que cette route attend\u{a0}: {0}",
                error
            ),
            Self::TooManyLevels => tell!(
                "a class has at most {0} levels",
                "une classe a au plus {0} niveaux",
                Pack::MOST_LEVELS
            ),
            Self::LevelTooLarge(id) => tell!(
                "level “{0}” has more than {1} nodes or {2} edges",
                "le niveau «\u{a0}{0}\u{a0}» a plus de {1} nœuds ou de {2} arêtes",
                id,
                MOST_PINS,
                MOST_THREADS
            ),
            Self::NoLevelNamed => tell!(
                "“level” must be the id of a level",
                "«\u{a0}level\u{a0}» doit être l’identifiant d’un niveau"
            ),
            Self::NoLevel(id) => tell!(
                "no level of the pack has the id “{0}”",
                "aucun niveau du recueil n’a l’identifiant «\u{a0}{0}\u{a0}»",
                id
            ),
            Self::NoWin(loss) => loss.localize(language),
            Self::Storage(failure) => failure.cause(language).to_owned(),
            Self::Refused(Refusal::NoRoom) => tell!(
                "no class has this code: it is mistyped, has expired or was deleted",
                "aucune classe n’a ce code\u{a0}: il est mal saisi, a expiré ou a été supprimé"
            ),
            Self::Refused(Refusal::Removed) => {
                tell!("the teacher has removed this pupil", "l’enseignant a retiré cet élève")
            }
            Self::Refused(Refusal::Locked) => {
                tell!("the class is locked", "la classe est verrouillée")
            }
            Self::Refused(Refusal::Full) => tell!("the class is full", "la classe est complète"),
            Self::Refused(Refusal::NoName) => tell!("the name is empty", "le nom est vide"),
            Self::Refused(Refusal::Slower) => tell!(
                "too many requests or wrong codes: try again later",
                "trop de requêtes ou de codes erronés\u{a0}: réessayez plus tard"
            ),
            Self::Refused(Refusal::Crowded) => tell!(
                "the server has all the rooms that it can",
                "le serveur ne peut plus ouvrir de salon"
            ),
            Self::Refused(_) => tell!(
                "results need a pupil’s key, and the table needs the teacher’s",
                "un résultat demande la clé d’un élève, et le tableau celle de l’enseignant"
            ),
        }
    }
}

/// An empty response that carries the problem, for [`Problem::word`].
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        axum::Extension(self).into_response()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Loss> for Problem {
    fn from(loss: Loss) -> Self {
        Self::NoWin(loss)
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => Self::Refused(refusal),
            Error::Storage(failure) => Self::Storage(failure),
        }
    }
}
