//! What each kind of document holds, how it is read and written, and the edits that it takes.

use std::sync::Arc;

use diorama_assets::{Asset, Texture};
use diorama_project::{Meta, Project, SETTINGS_FILE};
use diorama_scene::components::ShaderMaterial;
use diorama_scene::{GameSettings, ImportSettings, NodeId, Scene, SceneNode, read_scene, write_scene};
use diorama_schema::text::{decode, read_record, write_record};
use diorama_schema::{AssetKind, AssetRef, Described, Diagnostic, Record};

/// The number of an image's bytes that one edit swaps.
pub const TILE: usize = 4096;

pub enum Content {
    Scene(Scene),
    Material(Record),
    Settings(Record),
    Import(Meta),
    /// A terrain's height or splat map.
    Image(Texture),
    Code(String),
}

/// Applying an edit leaves in it what it replaced.
pub enum Edit {
    Node(NodeId, Option<Arc<SceneNode>>),
    /// The bytes of an image from this offset.
    Pixels(usize, Vec<u8>),
    Whole(Content),
}

impl Edit {
    /// Two edits with one key replace the same thing, so a gesture need keep only its first.
    pub fn key(&self) -> Option<u64> {
        match self {
            Self::Node(id, _) => Some(id.0),
            Self::Pixels(offset, _) => Some(*offset as u64),
            Self::Whole(_) => None,
        }
    }
}

/// The Code pane has plain newlines and no byte order mark.
pub fn code_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

impl Content {
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let record = |schema| read_record(path, decode(path, bytes)?, schema);
        Ok(match AssetKind::of_path(path) {
            Some(AssetKind::Scene) => Self::Scene(read_scene(path, decode(path, bytes)?)?),
            Some(AssetKind::Material) => Self::Material(record(ShaderMaterial::schema())?),
            Some(AssetKind::Texture) => {
                Self::Image(diorama_import::import_texture(path, bytes, ImportSettings::default())?)
            }
            Some(AssetKind::Shader) => Self::Code(code_text(decode(path, bytes)?.as_bytes())),
            _ if path == SETTINGS_FILE => Self::Settings(record(GameSettings::schema())?),
            _ => Self::Import(Meta::parse(path, bytes)?),
        })
    }

    /// `before` is the file as it was, whose line endings code keeps.
    pub fn to_bytes(&self, project: &Project, before: &[u8]) -> Result<Vec<u8>, String> {
        let refresh = |reference: &AssetRef| project.assets.refreshed(reference);
        let text = match self {
            Self::Scene(scene) => write_scene(scene, &refresh),
            Self::Material(record) => write_record(record, ShaderMaterial::schema(), &refresh),
            Self::Settings(record) => write_record(record, GameSettings::schema(), &refresh),
            Self::Import(meta) => meta.to_text(),
            Self::Image(texture) => return diorama_import::encode_png(texture),
            Self::Code(text) => text.clone(),
        };
        let had_crlf = before.iter().position(|byte| *byte == b'\n').is_some_and(|end| before[..end].ends_with(b"\r"));
        Ok(if had_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }.into_bytes())
    }

    pub fn apply(&mut self, edit: &mut Edit) {
        match (self, edit) {
            (Self::Scene(scene), Edit::Node(id, node)) => *node = scene.swap(*id, node.take()),
            (Self::Image(image), Edit::Pixels(offset, bytes)) => {
                image.pixels[*offset..][..bytes.len()].swap_with_slice(bytes)
            }
            (content, Edit::Whole(other)) => std::mem::swap(content, other),
            _ => {}
        }
    }

    pub fn scene(&self) -> Option<&Scene> {
        if let Self::Scene(scene) = self { Some(scene) } else { None }
    }

    /// The fields of a document that is one record.
    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Material(record) | Self::Settings(record) | Self::Import(Meta { settings: record, .. }) => {
                Some(record)
            }
            _ => None,
        }
    }

    pub fn with_record(&self, record: Record) -> Self {
        match self {
            Self::Import(meta) => Self::Import(Meta { settings: record, ..*meta }),
            Self::Settings(_) => Self::Settings(record),
            _ => Self::Material(record),
        }
    }

    /// What scenes draw with while it is unsaved.
    pub fn live_asset(&self) -> Option<Asset> {
        match self {
            Self::Material(record) => Some(Asset::Material(ShaderMaterial::from_record(record).into())),
            Self::Image(texture) => Some(Asset::Texture(texture.clone().into())),
            _ => None,
        }
    }

    /// Settings take effect through their file, so they are saved as soon as they are changed.
    pub fn saves_itself(&self) -> bool {
        matches!(self, Self::Settings(_) | Self::Import(_))
    }
}
