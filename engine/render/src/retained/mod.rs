//! A world's draw data, which stays on the GPU between frames and is touched only where the world changed.

mod batch;
mod lights;
mod look;
mod mesh_look;
mod meshes;
mod poses;
mod sprites;
mod terrain;

pub use batch::{Batch, MeshInstance, rows_of};
pub use lights::{Lights, rotation_of};
pub use meshes::Meshes;
pub use sprites::{CanvasRun, SpriteRecord, Sprites};

use diorama_assets::Assets;
use diorama_scene::World;

use crate::Renderer;

/// What bringing draw data up to date works with.
pub struct Update<'a> {
    pub renderer: &'a mut Renderer,
    pub world: &'a World,
    pub assets: &'a Assets,
    pub time: f32,
}
