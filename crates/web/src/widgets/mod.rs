//! The small parts that screens are made of.

mod buttons;
mod dialog;
mod fields;
pub mod icons;
mod notices;
mod page;
mod source;

pub use buttons::{button, icon_button, icon_link, link_button};
pub use dialog::{Sheet, confirm};
pub use fields::{choice, code_area, field, input, progress_bar, switch};
pub use notices::{announce, toast};
pub use page::{back_button, page};
pub use source::located_message;
