//! The small parts that screens are made of.

mod buttons;
mod dialog;
mod fields;
pub mod icons;
mod menu;
mod notices;
mod page;
mod share;
mod source;

pub use buttons::{button, icon_button, icon_link, link_button};
pub use dialog::{Sheet, confirm};
pub use fields::{choice, code_area, field, input, progress_bar, switch};
pub use menu::{Item, open_menu};
pub use notices::{announce, toast};
pub use page::{back_button, page};
pub use share::{SHARE, address, share};
pub use source::located_message;
