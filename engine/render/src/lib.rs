//! The renderer. It knows no window and no UI: it draws a world into a [`Picture`].
//!
//! A [`Renderer`] holds what worlds share (pipelines, textures, meshes). A [`Stage`] holds one world's retained
//! draw data, and the targets and history of each camera that looks at it.

mod device;
mod lens;
mod renderer;
mod resources;
mod retained;
mod shot;
mod stage;
mod view;

pub use device::{Gpu, GpuError, Picture};
pub use lens::Lens;
pub use renderer::Renderer;
pub use shot::Shot;
pub use stage::{Frame, Hit, Stage};
