//! The Diorama editor and its command line.

pub mod app;
pub mod cli;
mod commands;
pub mod documents;
pub mod panes;
pub mod preview;
mod schemas;
mod shown_picture;
mod thumbnails;
mod view_camera;
pub mod workspace;
