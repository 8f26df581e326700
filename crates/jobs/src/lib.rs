//! The questions that Graphe's page puts to its worker, and their answers.
//!
//! Both ends come from one build, so the encoding needs no version. Levels travel as their codes.

mod levels;
mod pebble;
mod untangle;

pub use levels::*;
pub use pebble::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use untangle::*;

/// A question for the worker.
pub trait Job: Serialize + DeserializeOwned {
    /// Which question it is.
    const KIND: Kind;
    /// What comes back.
    type Answer: Serialize + DeserializeOwned;
}

/// What precedes a job in a message.
#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    /// Which job follows.
    pub kind: Kind,
    /// Whether the answer's sentences are to be in French.
    pub french: bool,
}

macro_rules! jobs {
    ($($job:ident -> $answer:ty,)*) => {
        /// The name of each job.
        #[derive(Debug, Clone, Copy, Serialize, Deserialize)]
        pub enum Kind {
            $(#[doc = concat!("[`", stringify!($job), "`].")] $job,)*
        }

        $(impl Job for $job {
            const KIND: Kind = Kind::$job;
            type Answer = $answer;
        })*
    };
}

jobs! {
    Foresee -> Prospect,
    TakeTurn -> Turn,
    ReviewMatch -> TurningPoint,
    Weigh -> Weight,
    Forecast -> [Option<bool>; 2],
    Import -> Reading,
    Export -> Exported,
    Generate -> Result<String, String>,
    Prove -> Option<Proof>,
    Mend -> Vec<(usize, Place)>,
    Draw -> Vec<Place>,
    Spread -> Vec<Place>,
}

/// `value` as bytes, after `before`.
pub fn encode<T: Serialize>(value: &T, before: Vec<u8>) -> Vec<u8> {
    postcard::to_extend(value, before).unwrap_or_default()
}

/// The value at the start of `bytes`, and what follows it.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    postcard::take_from_bytes(bytes).ok()
}
