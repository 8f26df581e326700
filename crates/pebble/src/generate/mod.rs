//! Seeded levels, each with exactly the tokens that it needs.
//!
//! Links hold only a family, a size and a seed, so nothing here may ever change what those give.
//! From the solver only proven minimums are taken, which no change to its search can alter. To
//! generate differently, add a family.

mod build;
mod error;
mod family;
mod graded;
mod random;
mod select;
mod shapes;
mod sketch;
mod tower;

pub use self::build::generate;
pub use self::error::GenerateError;
pub use self::family::Family;
pub use self::graded::graded;
