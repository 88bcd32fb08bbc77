//! What surrounds the things in a 3D scene.

use diorama_schema::{AssetRef, Color, Schema};
use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Schema)]
pub enum EnvironmentSource {
    Sky,
    Panorama,
    Color,
}

/// The light that comes from all around. A scene without one has the default sky. Turning the node turns it.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Environment {
    /// Sky is drawn from the colours below, and glows around the first directional light.
    pub source: EnvironmentSource,
    /// A 2:1 image of the surroundings, best as HDR or EXR.
    #[schema(accepts(Texture), when(source, Panorama))]
    pub panorama: AssetRef,
    /// The sky straight up.
    #[schema(when(source, Sky))]
    pub zenith: Color,
    #[schema(when(source, Sky))]
    pub horizon: Color,
    /// Everything below the horizon.
    #[schema(when(source, Sky))]
    pub ground: Color,
    /// How much of the sky has cloud.
    #[schema(range(0, 1), when(source, Sky))]
    pub clouds: f32,
    #[schema(label = "Colour", when(source, Color))]
    pub color: Color,
    /// How strongly it lights meshes.
    #[schema(range(0, 4))]
    pub intensity: f32,
    /// Off, it only lights, and the camera's background shows.
    pub as_background: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            source: EnvironmentSource::Sky,
            panorama: AssetRef::default(),
            zenith: Color::rgb(0x5b93dc),
            horizon: Color::rgb(0xd5e2ee),
            ground: Color::rgb(0x77716a),
            clouds: 0.35,
            color: Color::rgb(0x808080),
            intensity: 0.7,
            as_background: true,
        }
    }
}

/// A backdrop at infinite distance. It lights nothing and ignores fog. Turning the node turns it.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Skybox {
    /// A seamless 2:1 image.
    #[schema(accepts(Texture))]
    pub panorama: AssetRef,
    #[schema(range(0, 4))]
    pub intensity: f32,
}

impl Default for Skybox {
    fn default() -> Self {
        Self { panorama: AssetRef::default(), intensity: 1.0 }
    }
}

/// Fades every mesh, clear ones too, towards a colour with distance.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Fog {
    #[schema(label = "Colour")]
    pub color: Color,
    /// The share of light lost in each metre.
    #[schema(range(0, 0.2), step = 0.001)]
    pub density: f32,
    /// The clear distance in front of the camera.
    #[schema(range(0, 100), unit = "m")]
    pub start: f32,
    /// How quickly it thins above this node. 0 is the same at every height.
    #[schema(range(0, 2))]
    pub height_falloff: f32,
}

impl Default for Fog {
    fn default() -> Self {
        Self { color: Color::rgb(0xd5e2ee), density: 0.015, start: 0.0, height_falloff: 0.0 }
    }
}

/// Stamps an image on the solid meshes inside a box, along its node's -Y.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Decal {
    #[schema(accepts(Texture))]
    pub texture: AssetRef,
    /// Tints the image. Its alpha fades the decal.
    #[schema(label = "Colour")]
    pub color: Color,
    /// The image lies across X and Z. Y is how deep the box is, half above the node and half below.
    #[schema(unit = "m", step = 0.01)]
    pub size: Vec3,
    /// Surfaces turned further than this from the decal are not marked.
    #[schema(range(10, 90), unit = "°")]
    pub max_angle: f32,
}

impl Default for Decal {
    fn default() -> Self {
        Self { texture: AssetRef::default(), color: Color::WHITE, size: Vec3::ONE, max_angle: 80.0 }
    }
}

/// Ground raised by a height map, centred on its node. Its layers are the values of its Shader material.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Terrain {
    /// Black is the node's own level and white is Height above it. The sculpt brushes change this image.
    #[schema(accepts(Texture))]
    pub height_map: AssetRef,
    /// Red, green, blue and alpha are the weights of the four layers. The paint brush changes this image.
    #[schema(accepts(Texture))]
    pub splat_map: AssetRef,
    /// Along X and Z.
    #[schema(unit = "m", step = 0.1)]
    pub size: Vec2,
    #[schema(range(1, 200), unit = "m")]
    pub height: f32,
    /// Higher keeps full detail farther from the camera.
    #[schema(range(0.5, 8), unit = "×")]
    pub detail: f32,
    pub cast_shadows: bool,
    pub receives_decals: bool,
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            height_map: AssetRef::default(),
            splat_map: AssetRef::default(),
            size: Vec2::splat(64.0),
            height: 16.0,
            detail: 2.0,
            cast_shadows: true,
            receives_decals: true,
        }
    }
}
