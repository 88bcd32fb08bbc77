//! Cooked assets: what importers make, and all that the simulation and renderer ever read.

mod extent;
mod heightfield;
mod library;
mod material;
mod mesh;
mod model;
mod pack;
mod pod_bytes;
mod shapes;
mod texture;

use std::sync::Arc;

use diorama_scene::Scene;
use diorama_scene::components::ShaderMaterial;
use diorama_schema::AssetRef;
use diorama_shader::Program;
pub use heightfield::Heightfield;
pub use library::Assets;
pub use material::{Layers, MAX_VARIANT_DEPTH};
pub use mesh::{Bounds, Influence, MeshData, MorphDelta, Surface, Topology, Vertex};
pub use model::{Clip, Interpolation, Model, Property, Skin, Track};
pub use pack::Pack;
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
    Shader(Arc<Program>),
}

impl Asset {
    /// The other files that this one needs. A model needs none: what it read is cooked into it.
    pub fn references(&self) -> Vec<AssetRef> {
        let mut found = rustc_hash::FxHashSet::default();
        let mut add = |reference: &AssetRef| {
            if !reference.is_empty() && !found.contains(reference) {
                found.insert(reference.clone());
            }
        };
        match self {
            Self::Scene(scene) => scene.for_each_asset(&mut add),
            Self::Material(material) => {
                add(&material.shader);
                material.values.for_each_asset(&mut add);
            }
            Self::Shader(program) => {
                program.params().iter().for_each(|param| param.field.default.for_each_asset(&mut add))
            }
            _ => {}
        }
        found.into_iter().collect()
    }
}
