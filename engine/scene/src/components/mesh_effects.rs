//! What any mesh can have, whatever its material. On a prefab instance each reaches every part.

use diorama_schema::{Color, Schema};

/// Blends a mesh towards a colour, for a hit flash or a team tint.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct ColorOverlay {
    #[schema(label = "Colour")]
    pub color: Color,
    /// 0 leaves the mesh as it is.
    #[schema(range(0, 1))]
    pub amount: f32,
    /// Extra brightness, which bloom picks up.
    #[schema(range(0, 8))]
    pub emission: f32,
}

impl Default for ColorOverlay {
    fn default() -> Self {
        Self { color: Color::WHITE, amount: 0.5, emission: 0.0 }
    }
}

/// Fades a mesh by dropping pixels, so that it keeps its depth and shadow. TAA smooths the grain.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct DitherFade {
    /// 1 is solid and 0 is gone.
    #[schema(range(0, 1))]
    pub coverage: f32,
    /// The distance from the camera at which it starts to fade.
    #[schema(range(0, 200), unit = "m")]
    pub start: f32,
    /// The distance at which it has gone. 0 never fades by distance.
    #[schema(range(0, 200), unit = "m")]
    pub end: f32,
}

impl Default for DitherFade {
    fn default() -> Self {
        Self { coverage: 1.0, start: 0.0, end: 0.0 }
    }
}

/// Outlines this node. The camera's highlight effect sets the style.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Highlight {
    pub enabled: bool,
    /// Takes in the nodes under this one.
    pub children: bool,
}

impl Default for Highlight {
    fn default() -> Self {
        Self { enabled: true, children: true }
    }
}

/// Draws the scene a second time, mirrored in this node's flat mesh, for a shader such as planar-reflection or water.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct PlanarReflection {
    pub enabled: bool,
    /// The size of the second picture, beside the first.
    #[schema(range(0.25, 1), unit = "×")]
    pub scale: f32,
}

impl Default for PlanarReflection {
    fn default() -> Self {
        Self { enabled: true, scale: 1.0 }
    }
}
