//! What every screen works with: the storage, the worker, the clock and the effects.

pub mod context;
pub mod effect;
pub mod host;
pub mod kept;
pub mod model;
pub mod outlet;
pub mod queue;
pub mod store;
