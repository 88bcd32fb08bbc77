//! How one file names another.

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Name, Schema};

/// An asset's identity, kept in its `.meta` file so that references survive a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AssetId(pub u64);

impl AssetId {
    pub fn random() -> Self {
        Self(fastrand::u64(..))
    }

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for AssetId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum AssetKind {
    Scene,
    Model,
    Mesh,
    Skin,
    Material,
    Shader,
    Texture,
}

impl AssetKind {
    /// The kind of asset that a file of this name holds.
    pub fn of_path(path: &str) -> Option<Self> {
        if path.starts_with(AssetRef::BUILTIN) {
            return Some(Self::Shader);
        }
        let name = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        match name.rsplit_once('.')? {
            ("project", "ron") => None,
            (stem, "ron") if stem.ends_with(".material") => Some(Self::Material),
            (_, "ron") => Some(Self::Scene),
            (_, "wgsl") => Some(Self::Shader),
            (_, "gltf" | "glb") => Some(Self::Model),
            (_, "png" | "jpg" | "jpeg" | "webp" | "tga" | "hdr" | "exr" | "ktx2" | "cube") => Some(Self::Texture),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Scene => "scene",
            Self::Model => "model",
            Self::Mesh => "mesh",
            Self::Skin => "skin",
            Self::Material => "material",
            Self::Shader => "shader",
            Self::Texture => "image",
        }
    }
}

/// A reference to an asset. The default one refers to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AssetRef {
    /// From the project's root, with forward slashes; or `builtin:NAME`.
    pub path: Name,
    /// Wins over `path` when the project knows it.
    pub id: Option<AssetId>,
    /// Something inside a model, such as `mesh/Body`. Empty for the whole file.
    pub part: Name,
}

impl AssetRef {
    pub const BUILTIN: &str = "builtin:";

    pub fn new(path: &str) -> Self {
        let path = path.replace('\\', "/");
        Self { path: path.trim_start_matches("./").into(), ..Self::default() }
    }

    pub fn builtin(name: &str) -> Self {
        Self::new(&format!("{}{name}", Self::BUILTIN))
    }

    pub fn with_part(self, part: &str) -> Self {
        Self { part: part.into(), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.path.is_empty()
    }

    pub fn builtin_name(&self) -> Option<&str> {
        self.path.strip_prefix(Self::BUILTIN)
    }

    pub fn kind(&self) -> Option<AssetKind> {
        match self.part.split_once('/').map(|(kind, _)| kind) {
            None => AssetKind::of_path(&self.path),
            Some("mesh") => Some(AssetKind::Mesh),
            Some("skin") => Some(AssetKind::Skin),
            Some("material") => Some(AssetKind::Material),
            Some("texture") => Some(AssetKind::Texture),
            Some(_) => None,
        }
    }

    /// The short name that a slot shows.
    pub fn label(&self) -> &str {
        match self.part.split_once('/') {
            Some((_, name)) => name,
            None => self.builtin_name().unwrap_or_else(|| split_path(&self.path).1),
        }
    }
}

impl fmt::Display for AssetRef {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.part.is_empty() { f.write_str(&self.path) } else { write!(f, "{} ({})", self.path, self.part) }
    }
}

/// A texture parameter's image and how it is laid on the surface.
#[derive(Clone, Debug, PartialEq, Schema, Serialize, Deserialize)]
pub struct TextureSlot {
    #[schema(accepts(Texture))]
    pub image: AssetRef,
    /// Which of the mesh's two sets of texture coordinates to use.
    #[schema(label = "UV set", choices("First", "Second"))]
    pub uv_set: i32,
    /// Slides the image, in whole images.
    #[schema(step = 0.01)]
    pub offset: Vec2,
    /// How many times the image repeats each way.
    #[schema(step = 0.01)]
    pub scale: Vec2,
    /// Turns the image about its top left corner.
    #[schema(range(-180, 180), unit = "°")]
    pub rotation: f32,
    /// Slides the image over time, in images a second.
    #[schema(step = 0.01)]
    pub scroll: Vec2,
    /// Holds the scroll where it is.
    pub paused: bool,
}

impl Default for TextureSlot {
    fn default() -> Self {
        AssetRef::default().into()
    }
}

impl From<AssetRef> for TextureSlot {
    fn from(image: AssetRef) -> Self {
        let (offset, scroll) = (Vec2::ZERO, Vec2::ZERO);
        Self { image, uv_set: 0, offset, scale: Vec2::ONE, rotation: 0.0, scroll, paused: false }
    }
}

/// A project path's folder, which is empty at the top, and its last name.
pub fn split_path(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}
