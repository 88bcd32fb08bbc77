//! What a node can be. A component is a struct that derives `Schema`, and one line of [`COMPONENTS`].

mod animation;
mod camera;
mod light;
mod material;
mod mesh;
mod mesh_effects;
mod scenery;
mod sprite;

use std::sync::Arc;

pub use animation::{Animator, Motion};
pub use camera::{AntiAliasing, Camera, CameraEffect, Projection, ToneMap};
use diorama_schema::{Described, Schema};
pub use light::{Light, LightKind};
pub use material::ShaderMaterial;
pub use mesh::{Lod, LodLevel, Mesh, Shape};
pub use mesh_effects::{ColorOverlay, DitherFade, Highlight, PlanarReflection};
pub use scenery::{Decal, Environment, EnvironmentSource, Fog, Skybox, Terrain};
pub use sprite::{ScreenCopy, Sprite, SpriteBlend};

use crate::Node;

pub struct ComponentInfo {
    pub name: &'static str,
    pub schema: fn() -> &'static Arc<Schema>,
    /// The heading that menus list it under.
    pub category: &'static str,
    /// The name of a Phosphor icon.
    pub icon: &'static str,
}

const fn register<C: Described>(category: &'static str, icon: &'static str) -> ComponentInfo {
    ComponentInfo { name: C::NAME, schema: C::schema, category, icon }
}

/// In the order that files and the Inspector list them.
pub const COMPONENTS: &[ComponentInfo] = &[
    register::<Sprite>("2D", "IMAGE"),
    register::<ScreenCopy>("2D", "COPY"),
    register::<Mesh>("3D", "CUBE"),
    register::<Light>("3D", "LIGHTBULB"),
    register::<Camera>("Scene", "VIDEO_CAMERA"),
    register::<Terrain>("3D", "MOUNTAINS"),
    register::<Decal>("3D", "STAMP"),
    register::<Environment>("Scene", "SUN_HORIZON"),
    register::<Skybox>("Scene", "PANORAMA"),
    register::<Fog>("Scene", "CLOUD_FOG"),
    register::<ShaderMaterial>("Look", "PAINT_BRUSH"),
    register::<ColorOverlay>("Look", "DROP_HALF"),
    register::<DitherFade>("Look", "CHECKERBOARD"),
    register::<Highlight>("Look", "SELECTION"),
    register::<PlanarReflection>("Look", "FLIP_VERTICAL"),
    register::<Lod>("Look", "STACK"),
    register::<Animator>("Movement", "PERSON_SIMPLE_RUN"),
    register::<Motion>("Movement", "ARROWS_CLOCKWISE"),
];

/// The schema of a component, or of the fields that every node has.
pub fn schema_of(name: &str) -> Option<&'static Arc<Schema>> {
    if name == Node::NAME {
        return Some(Node::schema());
    }
    COMPONENTS.iter().find(|info| info.name == name).map(|info| (info.schema)())
}
