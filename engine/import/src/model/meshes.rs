//! A model's `mesh/` parts.

use diorama_assets::MeshData;
use diorama_schema::AssetRef;
use rayon::prelude::*;

use super::buffers::Source;
use super::hierarchy::Hierarchy;
use super::materials::Materials;
use super::names;
use super::primitive::{self, Deformation};
use crate::Fallible;

pub struct ImportedMesh {
    pub reference: AssetRef,
    pub data: MeshData,
    /// The same for every surface.
    pub morph_count: usize,
}

pub fn convert(
    source: &Source,
    hierarchy: &Hierarchy,
    materials: &Materials,
    warnings: &mut Vec<String>,
) -> Fallible<Vec<ImportedMesh>> {
    let meshes = &source.document.meshes;
    let names = names::unique(meshes.iter().map(|mesh| mesh.name.as_deref()), "Mesh");
    let deformations = deformations(source, hierarchy);
    let converted: Vec<Vec<_>> = (meshes, &deformations)
        .into_par_iter()
        .map(|(mesh, deformation)| {
            mesh.primitives.par_iter().map(|each| primitive::convert(source, each, materials, *deformation)).collect()
        })
        .collect();

    let mut imported = Vec::new();
    for ((name, deformation), results) in names.iter().zip(deformations).zip(converted) {
        let mut surfaces = Vec::new();
        for result in results {
            let (surface, notes) = result.map_err(|cause| format!("in the mesh `{name}`, {cause}"))?;
            warnings.extend(notes.iter().map(|note| format!("In the mesh `{name}`, {note}.")));
            surfaces.extend(surface);
        }
        let (reference, morph_count) = (source.reference("mesh", name), deformation.morph_count);
        imported.push(ImportedMesh { reference, data: MeshData { surfaces }, morph_count });
    }
    Ok(imported)
}

fn deformations(source: &Source, hierarchy: &Hierarchy) -> Vec<Deformation> {
    let document = source.document;
    let morph_counts = document.meshes.iter().map(|mesh| mesh.primitives.iter().map(|each| each.targets.len()).max());
    let mut deformations: Vec<_> =
        morph_counts.map(|count| Deformation { joint_count: None, morph_count: count.unwrap_or(0) }).collect();
    for (_, node) in document.nodes.iter().enumerate().filter(|(index, _)| hierarchy.is_shown(*index)) {
        if let Some(deformation) = node.mesh.and_then(|mesh| deformations.get_mut(mesh))
            && let Some(skin) = node.skin.and_then(|skin| document.skins.get(skin))
            && !skin.joints.is_empty()
        {
            deformation.joint_count = Some(skin.joints.len().min(deformation.joint_count.unwrap_or(usize::MAX)));
        }
    }
    deformations
}
