//! What the renderer and the built-in effects draw, measured from pixels.

mod camera;
mod features;
#[path = "../support/photo.rs"]
mod photo;
mod studio;
mod surface;
mod weather;
