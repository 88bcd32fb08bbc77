use diorama_schema::{AssetRef, Color, Schema};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Schema)]
pub enum LightKind {
    Directional,
    Point,
    Spot,
}

/// Lights meshes. A directional or spot light shines along its node's -Z.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Light {
    pub enabled: bool,
    /// Directional is a sun, Point a bulb and Spot a torch.
    pub kind: LightKind,
    #[schema(label = "Colour")]
    pub color: Color,
    /// At 1, white paint that faces the light looks white: anywhere under a sun, and 1 m from the others.
    #[schema(range(0, 20))]
    pub intensity: f32,
    /// How far the light reaches.
    #[schema(range(0.1, 50), unit = "m", when(kind, Point, Spot))]
    pub radius: f32,
    /// From one side of the cone to the other.
    #[schema(range(1, 170), unit = "°", when(kind, Spot))]
    pub angle: f32,
    /// How much of the cone is its soft edge.
    #[schema(range(0, 1), when(kind, Spot))]
    pub edge: f32,
    #[schema(group = "Shadows")]
    pub shadows: bool,
    /// How wide a shadow's edge is.
    #[schema(label = "Softness", range(0, 4), group = "Shadows")]
    pub shadow_softness: f32,
    /// How far from the camera there are shadows. A shorter distance makes them sharper.
    #[schema(label = "Distance", range(5, 500), unit = "m", group = "Shadows", when(kind, Directional))]
    pub shadow_distance: f32,
    /// When more lights want shadows than can have them, the higher priority wins, then the nearer light.
    #[schema(label = "Priority", group = "Shadows")]
    pub shadow_priority: i32,
    /// An image that the light shines through. A point light takes a 2:1 panorama.
    #[schema(accepts(Texture), group = "Cookie")]
    pub cookie: AssetRef,
    /// How much ground one repeat of the image covers.
    #[schema(label = "Size", range(0.5, 100), unit = "m", group = "Cookie", when(kind, Directional))]
    pub cookie_size: f32,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            enabled: true,
            kind: LightKind::Point,
            color: Color::WHITE,
            intensity: 1.0,
            radius: 10.0,
            angle: 50.0,
            edge: 0.25,
            shadows: true,
            shadow_softness: 1.0,
            shadow_distance: 80.0,
            shadow_priority: 0,
            cookie: AssetRef::default(),
            cookie_size: 10.0,
        }
    }
}

impl Light {
    /// How many directional lights shine at once.
    pub const MAX_SUNS: usize = 4;
}
