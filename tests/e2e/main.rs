//! The editor, the command line and exported games, used as people use them.

mod command_line;
mod documents;
mod driver;
mod looks;
mod main_job;
mod manual;
mod models;
mod nodes;
#[path = "../support/photo.rs"]
mod photo;
mod reloading;
mod sandbox;
mod viewport;
mod window;
