use diorama_schema::{AssetRef, Color, Name, Record, Schema};
use glam::Vec4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Schema)]
pub enum Projection {
    Perspective,
    Orthographic,
    /// Sees sprites, with one unit to a pixel and Y down.
    Canvas,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Schema)]
pub enum ToneMap {
    Clamp,
    Filmic,
    AGX,
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Schema)]
pub enum AntiAliasing {
    Off,
    FXAA,
    MSAA,
    TAA,
}

/// What the player sees. It looks along its node's -Z.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Camera {
    /// Every camera that is enabled and visible draws.
    pub enabled: bool,
    /// Perspective and Orthographic see meshes. Canvas sees sprites, centred on this node.
    pub projection: Projection,
    /// The angle from the top of the picture to the bottom.
    #[schema(label = "Field of view", range(10, 120), unit = "°", when(projection, Perspective))]
    pub fov: f32,
    /// The height of what is seen.
    #[schema(range(0.1, 100), unit = "m", when(projection, Orthographic))]
    pub size: f32,
    /// At 1 the camera sees the game's width and height.
    #[schema(range(0.1, 8), unit = "×", when(projection, Canvas))]
    pub zoom: f32,
    /// Nothing nearer is drawn.
    #[schema(range(0.01, 10), unit = "m", when(projection, Perspective, Orthographic))]
    pub near: f32,
    /// Nothing farther is drawn.
    #[schema(range(10, 10000), unit = "m", when(projection, Perspective, Orthographic))]
    pub far: f32,
    /// Shows where nothing is drawn and there is no sky. With no alpha, earlier cameras show through.
    pub background: Color,
    /// Each stop doubles the light.
    #[schema(range(-6, 6), unit = "stops", group = "Picture")]
    pub exposure: f32,
    /// How bright light is fitted to the screen. Neutral is Khronos PBR Neutral, which keeps colours as painted.
    #[schema(group = "Picture", when(projection, Perspective, Orthographic))]
    pub tone_map: ToneMap,
    /// FXAA is cheapest, MSAA has the crispest edges, and TAA stops thin things shimmering.
    #[schema(label = "Anti-aliasing", group = "Picture", when(projection, Perspective, Orthographic))]
    pub anti_aliasing: AntiAliasing,
    /// Draws the scene smaller or larger than the picture, then fits it.
    #[schema(range(0.25, 2), unit = "×", group = "Picture")]
    pub render_scale: f32,
    /// Left, top, width and height, as shares of the window.
    #[schema(step = 0.005, group = "Several cameras")]
    pub rectangle: Vec4,
    /// A camera with a higher order draws over one with a lower.
    #[schema(group = "Several cameras")]
    pub order: i32,
    /// Camera effects. Within a stage they run from the top down.
    pub effects: Vec<CameraEffect>,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            enabled: true,
            projection: Projection::Perspective,
            fov: 45.0,
            size: 10.0,
            zoom: 1.0,
            near: 0.1,
            far: 2000.0,
            background: Color::rgb(0x20232b),
            exposure: 0.0,
            tone_map: ToneMap::Neutral,
            anti_aliasing: AntiAliasing::FXAA,
            render_scale: 1.0,
            rectangle: Vec4::new(0.0, 0.0, 1.0, 1.0),
            order: 0,
            effects: Vec::new(),
        }
    }
}

/// A post shader on a camera.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct CameraEffect {
    /// Off, the effect is bypassed and keeps its values.
    #[schema(hidden)]
    pub enabled: bool,
    #[schema(accepts(Shader, Material))]
    pub shader: AssetRef,
    /// The name path of a node, such as the sun, for an effect that can follow one.
    pub follow: Name,
    pub values: Record,
}

impl Default for CameraEffect {
    fn default() -> Self {
        AssetRef::default().into()
    }
}

impl From<AssetRef> for CameraEffect {
    fn from(shader: AssetRef) -> Self {
        Self { enabled: true, shader, follow: Name::default(), values: Record::default() }
    }
}
