//! What `project.ron` and `.meta` files hold.

use diorama_schema::{AssetRef, Name, Schema};
use serde::{Deserialize, Serialize};

/// The game as a whole.
#[derive(Clone, Debug, PartialEq, Schema, Serialize, Deserialize)]
pub struct GameSettings {
    /// The window's title. Empty uses the project folder's name.
    pub title: Name,
    /// The scene that the game opens with.
    #[schema(accepts(Scene))]
    pub start_scene: AssetRef,
    /// The width of the window, and of what a 2D camera sees at zoom 1.
    #[schema(range(16, 3840), unit = "px")]
    pub width: i32,
    /// The height of the window, and of what a 2D camera sees at zoom 1.
    #[schema(range(16, 2160), unit = "px")]
    pub height: i32,
}

impl Default for GameSettings {
    fn default() -> Self {
        Self { title: Name::default(), start_scene: AssetRef::new("main.ron"), width: 1280, height: 720 }
    }
}

impl GameSettings {
    /// The longest side of any picture that Diorama draws.
    pub const MAX_SIZE: u32 = 8192;

    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height].map(|side| side.clamp(1, Self::MAX_SIZE as i32) as u32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
pub enum ColorSpace {
    /// Whatever the slot that uses the image expects.
    #[default]
    Auto,
    Color,
    Data,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    Smooth,
    Pixels,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
pub enum Wrap {
    /// Clamps on a sprite and repeats everywhere else.
    #[default]
    Auto,
    Repeat,
    Clamp,
    Mirror,
}

/// How an image is read and sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema, Serialize, Deserialize)]
pub struct ImportSettings {
    /// Color is sRGB, as painted. Data is taken as it stands, as normal maps and masks need. Auto follows the slot.
    #[schema(label = "Colour space")]
    pub color_space: ColorSpace,
    /// Pixels keeps pixel art crisp.
    pub filter: Filter,
    /// What lies beyond the left and right edges. Auto clamps on a sprite and repeats elsewhere.
    #[schema(label = "Wrap across")]
    pub wrap_u: Wrap,
    /// What lies beyond the top and bottom edges.
    #[schema(label = "Wrap down")]
    pub wrap_v: Wrap,
    /// Smaller copies, which stop the image shimmering when it is far away.
    pub mipmaps: bool,
}

impl Default for ImportSettings {
    fn default() -> Self {
        let (wrap_u, wrap_v) = (Wrap::Auto, Wrap::Auto);
        Self { color_space: ColorSpace::Auto, filter: Filter::Smooth, wrap_u, wrap_v, mipmaps: true }
    }
}
