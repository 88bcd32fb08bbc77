//! The Diorama editor and its command line.

pub mod cli;
pub mod preview;
mod schemas;
