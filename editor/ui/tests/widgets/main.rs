//! The widgets, driven with the pointer and keyboard and found by their accessible names.

mod code;
mod colors;
mod curves;
mod inspector;
mod numbers;
mod pickers;
mod support;
