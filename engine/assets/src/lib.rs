//! Cooked assets: what importers make, and all that the simulation and renderer ever read.

mod mesh;
mod model;
mod pod_bytes;
mod texture;

use std::sync::Arc;

use diorama_scene::Scene;
use diorama_scene::components::ShaderMaterial;
pub use mesh::{Bounds, Influence, MeshData, MorphDelta, Surface, Topology, Vertex};
pub use model::{Clip, Interpolation, Model, Property, Skin, Track};
use serde::{Deserialize, Serialize};
pub use texture::{PixelFormat, Texture};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Asset {
    Scene(Arc<Scene>),
    Model(Arc<Model>),
    Mesh(Arc<MeshData>),
    Skin(Arc<Skin>),
    Material(Arc<ShaderMaterial>),
    Texture(Arc<Texture>),
}
