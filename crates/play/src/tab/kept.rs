//! What outlives the screen that made it, such as a form's text. It lasts until the page closes.

use std::any::{Any, TypeId};
use std::collections::HashMap;

/// At most one value of each type. So a subject keeps its own state, and nothing here names it.
#[derive(Default)]
pub struct Kept(HashMap<TypeId, Box<dyn Any>>);

impl Kept {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.get(&TypeId::of::<T>())?.downcast_ref()
    }

    /// The value of type `T`, which begins as its default.
    pub fn entry<T: Any + Default>(&mut self) -> &mut T {
        let value = self.0.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(T::default()));
        value.downcast_mut().expect("a value is kept under its own type")
    }

    pub fn take<T: Any>(&mut self) -> Option<T> {
        Some(*self.0.remove(&TypeId::of::<T>())?.downcast().ok()?)
    }

    pub fn put<T: Any>(&mut self, value: T) {
        self.0.insert(TypeId::of::<T>(), Box::new(value));
    }
}
