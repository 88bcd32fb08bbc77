//! What a shader's `//!` directives say.

mod directives;
mod param;
mod passes;
mod words;

use diorama_schema::{Color, Field, Name};
pub(crate) use directives::{HeaderReader, Place};
use serde::{Deserialize, Serialize};

use crate::Features;

/// Declares an enum whose variants are words of the language.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name { $($(#[$variant_doc])* $variant),* }

        impl $name {
            pub(crate) const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant)),*];

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize].0
            }
        }
    };
}

keywords!(Mode { Sprite = "sprite", Surface = "surface", Post = "post", Raw = "raw" });
keywords!(Blend { Opaque = "opaque", Mix = "mix", Add = "add", Multiply = "multiply" });
keywords!(Cull { Back = "back", Front = "front", None = "none" });
keywords!(PreviewShape { Sphere = "sphere", Cube = "cube", Torus = "torus", Quad = "quad", Plane = "plane", Tuft = "tuft" });
keywords!(Stage { SceneLinear = "scene-linear", DisplayLinear = "display-linear", Presentation = "presentation" });
keywords!(TargetFormat {
    Rgba16Float = "rgba16float",
    Rg16Float = "rg16float",
    R16Float = "r16float",
    Rgba8Unorm = "rgba8unorm",
    Rg8Unorm = "rg8unorm",
    R8Unorm = "r8unorm",
});
keywords! {
    /// What a texture is for, which sets its colour space and what it reads when nothing is bound.
    Role {
        Color = "color",
        Base = "base",
        Emission = "emission",
        Mask = "mask",
        Data = "data",
        Height = "height",
        Normal = "normal",
        Flow = "flow",
        Lut = "lut",
        /// A panorama, blurred for each roughness and read by direction.
        Environment = "environment",
        /// Colour that is read without an offset, scale or rotation, as a sprite's own picture is.
        Sprite = "sprite",
    }
}

impl Role {
    pub fn is_color(self) -> bool {
        matches!(self, Self::Color | Self::Base | Self::Emission | Self::Environment | Self::Sprite)
    }

    pub fn has_transform(self) -> bool {
        !matches!(self, Self::Lut | Self::Environment | Self::Sprite)
    }

    pub(crate) fn unbound(self) -> [f32; 4] {
        match self {
            Self::Color | Self::Base | Self::Mask | Self::Sprite => [1.0; 4],
            Self::Emission | Self::Data | Self::Height | Self::Lut | Self::Environment => [0.0, 0.0, 0.0, 1.0],
            Self::Normal => [0.5, 0.5, 1.0, 1.0],
            Self::Flow => [0.5, 0.5, 0.5, 1.0],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Param {
    pub field: Field,
    pub role: Role,
    /// While it is zero it is built in as a constant, so the code that it guards costs nothing.
    pub switch: bool,
    /// One of the values that every material of the mode has, rather than one of the shader's own.
    pub base: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub name: Name,
    pub scale: f32,
    pub format: TargetFormat,
    /// `history()` reads this target as it was a frame ago, rather than the effect's picture.
    pub history: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub name: Name,
    /// Indices of targets.
    pub inputs: Vec<usize>,
    /// `None` writes the picture.
    pub output: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub mode: Option<Mode>,
    pub title: String,
    pub description: String,
    pub category: String,
    pub ignores_material_color: bool,
    pub preview: Option<PreviewShape>,
    /// The base colour of the shape that it is previewed on.
    pub preview_color: Option<Color>,
    pub params: Vec<Param>,
    pub blend: Option<Blend>,
    pub cull: Option<Cull>,
    pub depth_write: Option<bool>,
    pub shadows: Option<bool>,
    /// Services, and the render modes that are plain flags.
    pub features: Features,
    /// Services that are needed only while the `switch` parameter of this index is on.
    pub switched: Vec<(Features, usize)>,
    /// The index of the parameter that counts shells.
    pub shells: Option<usize>,
    /// No shells are drawn while any of these parameters is zero.
    pub shells_when: Vec<usize>,
    pub stage: Option<Stage>,
    pub targets: Vec<Target>,
    pub passes: Vec<Pass>,
}

impl Header {
    pub const MAX_VALUES: usize = 128;
    pub const MAX_TEXTURES: usize = 16;
    pub const MAX_TARGETS: usize = 16;
    pub const MAX_PASSES: usize = 32;
}
