//! glTF 2.0 and GLB.
//!
//! Damage to geometry or to the node tree refuses the file. Damage to an image or an animation channel is a warning,
//! since the model is still of use without it.

mod accessor;
mod budget;
mod buffers;
mod camera;
mod clips;
mod container;
mod document;
mod draco;
mod geometry;
mod hierarchy;
mod influences;
mod lights;
mod materials;
mod meshes;
mod meshopt;
mod names;
mod nodes;
mod primitive;
mod skins;
mod tangents;
mod textures;
mod uri;

use std::collections::HashSet;
use std::sync::Arc;

use diorama_assets::{Asset, Model};
use diorama_schema::Diagnostic;

use self::buffers::Source;
use self::hierarchy::Hierarchy;
use self::materials::Materials;
use self::textures::Textures;
use crate::Fallible;

/// Gives the bytes at a project-relative path, or the reason why not.
type ReadFile<'a> = &'a (dyn Fn(&str) -> Result<Vec<u8>, String> + Sync);

#[derive(Debug)]
pub struct ImportedModel {
    pub model: Model,
    pub warnings: Vec<Diagnostic>,
}

/// `path` is the model's project-relative path. `read` takes a project-relative path with forward slashes, already
/// percent-decoded and normalised, and gives the bytes or a cause. That path may start with `../`: it is for the
/// caller to refuse what leaves the project.
pub fn import_model(
    path: &str,
    bytes: &[u8],
    read: &(dyn Fn(&str) -> Result<Vec<u8>, String> + Sync),
) -> Result<ImportedModel, Diagnostic> {
    let (document, binary) = container::parse(path, bytes)?;
    let mut warnings = Vec::new();
    let model = Source::load(path, &document, binary, bytes.len(), read)
        .and_then(|source| convert(&source, &mut warnings).map_err(|cause| source.budget.explain(cause)))
        .map_err(|cause| refusal(path, &cause))?;
    let mut seen = HashSet::new();
    let distinct = warnings.iter().filter(|message| seen.insert(*message));
    Ok(ImportedModel { model, warnings: distinct.map(|message| Diagnostic::warning(path, message)).collect() })
}

/// The files that a model names, relative to it. A model that cannot be parsed names none.
pub fn named_files(path: &str, bytes: &[u8]) -> Vec<String> {
    let Ok((document, _)) = container::parse(path, bytes) else { return Vec::new() };
    let uris = document.buffers.iter().map(|buffer| &buffer.uri).chain(document.images.iter().map(|image| &image.uri));
    uris.filter_map(|uri| uri::file_path(uri.as_deref()?)).collect()
}

fn convert(source: &Source, warnings: &mut Vec<String>) -> Fallible<Model> {
    let hierarchy = Hierarchy::new(source.document, warnings)?;
    let mut textures = Textures::decode(source, warnings);
    let materials = Materials::convert(source, &mut textures, warnings);
    let meshes = meshes::convert(source, &hierarchy, &materials, warnings)?;
    let skin_references = skins::references(source);
    let (scene, placements) = nodes::convert(source, &hierarchy, &meshes, &skin_references)?;
    let skins = skins::convert(source, &skin_references, &placements)?;
    let clips = clips::convert(source, &placements, warnings);
    // Clips only warn, but which of them found the budget empty is chance.
    source.budget.check()?;

    let mut parts = textures.into_parts();
    parts.extend(materials.into_parts(&meshes));
    parts.extend(skins);
    parts.extend(meshes.into_iter().map(|mesh| (mesh.reference.part, Asset::Mesh(Arc::new(mesh.data)))));
    Ok(Model { scene: Arc::new(scene), parts: parts.into_iter().collect(), clips })
}

fn refusal(path: &str, cause: &str) -> Diagnostic {
    Diagnostic::error(path, format!("This model cannot be imported: {}.", cause.trim_end_matches('.')))
}

/// Follows one of the file's indices.
fn item<'a, T>(items: &'a [T], index: usize, noun: &str) -> Fallible<&'a T> {
    items.get(index).ok_or_else(|| format!("there is no {noun} {index}"))
}
