//! What makes one build of a program differ from another.

use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// Each names sections of the engine's WGSL that a variant keeps.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Features: u64 {
        // Services, which a header asks for.
        const SCENE_COLOR = 1;
        const SCENE_DEPTH = 1 << 1;
        const SCENE_NORMALS = 1 << 2;
        const VELOCITY = 1 << 3;
        const OBJECT_MASK = 1 << 4;
        const BLUE_NOISE = 1 << 5;
        const HISTORY = 1 << 6;
        const LIGHTS = 1 << 7;
        const PLANAR_REFLECTION = 1 << 8;
        // What the shader is and does.
        const POST = 1 << 10;
        const RAW = 1 << 11;
        const UNSHADED = 1 << 12;
        const BILLBOARD = 1 << 13;
        const SHELLS = 1 << 14;
        const DISPLACE = 1 << 15;
        const DISPLACE_NORMAL = 1 << 16;
        const LIGHT_HOOK = 1 << 17;
        const FINISH_HOOK = 1 << 18;
        const DISCARDS = 1 << 19;
        const ANIMATED = 1 << 20;
        // The material and the node.
        const CUTOUT = 1 << 24;
        const BLENDED = 1 << 25;
        const BLEND_ADD = 1 << 26;
        const BLEND_MULTIPLY = 1 << 27;
        const SKINNED = 1 << 28;
        const MORPHED = 1 << 29;
        const FADES = 1 << 30;
        const OVERLAY = 1 << 31;
        // The scene.
        const SUN_SHADOWS = 1 << 32;
        const LAMPS = 1 << 33;
        const LAMP_SHADOWS = 1 << 34;
        const COOKIES = 1 << 35;
        const DECALS = 1 << 36;
        const FOG = 1 << 37;
        // The pass.
        const GEOMETRY = 1 << 40;
        const MOTION = 1 << 41;
        const CLIPPED = 1 << 42;
        const FINAL = 1 << 43;
    }
}

impl Features {
    pub const SERVICES: Self = Self::from_bits_truncate((1 << 9) - 1);

    /// The word for a service in a `requires` directive.
    pub(crate) fn service_names() -> impl Iterator<Item = (String, Self)> {
        Self::SERVICES.iter_names().map(|(name, flag)| (name.to_lowercase().replace('_', "-"), flag))
    }
}

impl Serialize for Features {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bits().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Features {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u64::deserialize(deserializer).map(Self::from_bits_truncate)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParamUse {
    /// Read from the material's values.
    Value,
    /// A constant: a texture that is not bound, or a `switch` at zero.
    Off,
    Texture {
        sampler: u8,
        second_uv: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Variation<'a> {
    pub features: Features,
    pub suns: u8,
    /// One for each of the program's parameters.
    pub params: &'a [ParamUse],
}
