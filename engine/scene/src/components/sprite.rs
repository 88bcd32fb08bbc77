use diorama_schema::{AssetRef, Color, Schema};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema)]
pub enum SpriteBlend {
    Mix,
    Add,
    Multiply,
}

/// A picture in 2D.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Sprite {
    /// With none, the sprite is a plain rectangle.
    #[schema(accepts(Texture))]
    pub texture: AssetRef,
    /// A side left at 0 takes the image's, or 100 with no image.
    #[schema(unit = "px", step = 1)]
    pub size: Vec2,
    /// The point of the picture that sits on the node: (0, 0) is its top left and (1, 1) its bottom right.
    #[schema(step = 0.01)]
    pub anchor: Vec2,
    /// Multiplies the picture.
    #[schema(label = "Colour")]
    pub color: Color,
    #[schema(label = "Flip across")]
    pub flip_x: bool,
    #[schema(label = "Flip down")]
    pub flip_y: bool,
    /// How it joins what is under it, unless its shader says otherwise.
    pub blend: SpriteBlend,
    /// Higher layers draw in front. Within a layer, so do nodes lower in the Hierarchy.
    pub sort_layer: i32,
}

impl Default for Sprite {
    fn default() -> Self {
        Self {
            texture: AssetRef::default(),
            size: Vec2::ZERO,
            anchor: Vec2::splat(0.5),
            color: Color::WHITE,
            flip_x: false,
            flip_y: false,
            blend: SpriteBlend::Mix,
            sort_layer: 0,
        }
    }
}

impl Sprite {
    /// The size drawn, given the image's.
    pub fn size_with(&self, image: Option<[u32; 2]>) -> Vec2 {
        let natural = image.map_or(Vec2::splat(100.0), |size| Vec2::from(size.map(|side| side as f32)));
        Vec2::select(self.size.cmpeq(Vec2::ZERO), natural, self.size)
    }
}

/// Keeps what has been drawn so far, for later sprites whose shaders read `screen()`.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct ScreenCopy {
    pub enabled: bool,
    /// The copy holds every lower layer. Left on Auto, it is taken just before the next sprite that reads it.
    pub below_layer: Option<i32>,
}

impl Default for ScreenCopy {
    fn default() -> Self {
        Self { enabled: true, below_layer: None }
    }
}
