//! The page, without a browser: one executable, with a module a topic.

mod backups;
mod days;
mod device;
mod editing;
mod finding;
mod forms;
mod matches;
mod model;
mod results;
mod saves;
mod tab;
mod worker;
