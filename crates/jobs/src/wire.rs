//! How the engines' types cross to the worker and back: `#[serde(with = "wire")]`.

use graphe_levels::{Entry, GameKind, Pack, stored};
use graphe_pebble::{Player, Strength};
use graphe_untangle::Point;
use graphe_words::Locale;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A type that travels as a simpler one.
pub trait Wire: Sized {
    type Form: Serialize + DeserializeOwned;

    fn to_wire(&self) -> Self::Form;

    fn from_wire(form: Self::Form) -> Option<Self>;
}

pub fn serialize<T: Wire, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_wire().serialize(serializer)
}

pub fn deserialize<'de, T: Wire, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_wire(T::Form::deserialize(deserializer)?).ok_or_else(|| Error::custom("out of range"))
}

macro_rules! travels_as {
    ($form:ty: $type:ty, $to:expr, $from:expr) => {
        impl $crate::wire::Wire for $type {
            type Form = $form;

            fn to_wire(&self) -> $form {
                let to: fn(&Self) -> $form = $to;
                to(self)
            }

            fn from_wire(form: $form) -> Option<Self> {
                let from: fn($form) -> Option<Self> = $from;
                from(form)
            }
        }
    };
}

macro_rules! as_they_are {
    ($($type:ty),*) => {$(
        $crate::wire::travels_as!($type: $type, Clone::clone, Some);
    )*};
}

pub(crate) use {as_they_are, travels_as};

const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Medium, Strength::Strongest];

as_they_are!(String, usize);
travels_as!(String: graphe_pebble::Level, Self::to_string, |code| code.parse().ok());
travels_as!(String: graphe_untangle::Level, Self::to_string, |code| code.parse().ok());
travels_as!(String: Pack, stored::encode, |text| Some(stored::decode(&text).0));
travels_as!(String: Locale, |locale| locale.tag().into(), |tag| Self::matching(&tag));
travels_as!(String: GameKind, |game| game.letter().into(), |letter| Self::from_letter(&letter));
travels_as!(String: graphe_pebble::Family, |family| family.name().into(), |name| Self::from_name(&name));
travels_as!(String: graphe_untangle::Family, |family| family.name().into(), |name| Self::from_name(&name));
travels_as!((i32, i32): Point, |point| (point.x, point.y), |(x, y)| Some(Self { x, y }));
travels_as!((usize, i32, i32): (usize, Point), |(node, to)| (*node, to.x, to.y), |(node, x, y)| Some((node, Point { x, y })));
travels_as!(usize: Strength, |strength| *strength as usize, |index| STRENGTHS.get(index).copied());
travels_as!(bool: Player, |player| *player == Self::First, |is_first| Some(if is_first { Self::First } else { Self::Second }));

/// As the only level of a pack.
impl Wire for Entry {
    type Form = String;

    fn to_wire(&self) -> String {
        let mut pack = Pack::default();
        pack.entries.push(self.clone());
        pack.to_wire()
    }

    fn from_wire(form: String) -> Option<Self> {
        Pack::from_wire(form)?.entries.pop()
    }
}

impl<T: Wire> Wire for Vec<T> {
    type Form = Vec<T::Form>;

    fn to_wire(&self) -> Self::Form {
        self.iter().map(T::to_wire).collect()
    }

    fn from_wire(form: Self::Form) -> Option<Self> {
        form.into_iter().map(T::from_wire).collect()
    }
}

impl<T: Wire> Wire for Box<T> {
    type Form = T::Form;

    fn to_wire(&self) -> Self::Form {
        T::to_wire(self)
    }

    fn from_wire(form: Self::Form) -> Option<Self> {
        T::from_wire(form).map(Self::new)
    }
}

impl<T: Wire> Wire for Option<T> {
    type Form = Option<T::Form>;

    fn to_wire(&self) -> Self::Form {
        self.as_ref().map(T::to_wire)
    }

    fn from_wire(form: Self::Form) -> Option<Self> {
        form.map_or(Some(None), |form| T::from_wire(form).map(Some))
    }
}

impl<T: Wire> Wire for Result<T, String> {
    type Form = Result<T::Form, String>;

    fn to_wire(&self) -> Self::Form {
        self.as_ref().map(T::to_wire).map_err(String::clone)
    }

    fn from_wire(form: Self::Form) -> Option<Self> {
        form.map(T::from_wire).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn survives<T: Wire + PartialEq + std::fmt::Debug>(value: T) {
        assert_eq!(T::from_wire(value.to_wire()), Some(value));
    }

    #[test]
    fn values_arrive_as_they_left() {
        survives(STRENGTHS.to_vec());
        survives(vec![Some(Player::First), Some(Player::Second), None]);
        // Its last node is on no edge.
        survives(graphe_untangle::Level::new(4, [[0, 1]]).unwrap());
        let puzzle = graphe_pebble::Puzzle::new("null@,0/X".parse().unwrap(), 2);
        survives(Ok(graphe_levels::Entry::of_lamps(&puzzle)));
    }
}
