//! A model's `skin/` parts.

use std::sync::Arc;

use diorama_assets::{Asset, Skin};
use diorama_scene::NodeId;
use diorama_schema::{AssetRef, Name};
use glam::{Affine3A, Mat4};

use super::buffers::Source;
use super::names;
use super::nodes::Placement;
use crate::Fallible;

pub fn references(source: &Source) -> Vec<AssetRef> {
    let names = names::unique(source.document.skins.iter().map(|skin| skin.name.as_deref()), "Skin");
    names.iter().map(|name| source.reference("skin", name)).collect()
}

/// Skins that belong to another of the file's scenes are left out.
pub fn convert(
    source: &Source,
    references: &[AssetRef],
    placements: &[Option<Placement>],
) -> Fallible<Vec<(Name, Asset)>> {
    let mut parts = Vec::new();
    for (skin, reference) in source.document.skins.iter().zip(references) {
        let id_of = |joint: &usize| Some(placements.get(*joint)?.as_ref()?.id);
        let ids: Option<Vec<NodeId>> = skin.joints.iter().map(id_of).collect();
        let Some(ids) = ids.filter(|ids| !ids.is_empty()) else { continue };
        let matrices = inverse_binds(source, skin.inverse_bind_matrices, ids.len())
            .map_err(|cause| format!("in the skin `{}`, {cause}", reference.label()))?;
        let skin = Skin { joints: ids.into_iter().zip(matrices).collect() };
        parts.push((reference.part.clone(), Asset::Skin(Arc::new(skin))));
    }
    Ok(parts)
}

fn inverse_binds(source: &Source, accessor: Option<usize>, joint_count: usize) -> Fallible<Vec<Affine3A>> {
    let Some(accessor) = accessor else { return Ok(vec![Affine3A::IDENTITY; joint_count]) };
    let numbers = source.numbers(accessor)?;
    if numbers.width != 16 || numbers.count() < joint_count {
        return Err(format!("there is not an inverse bind matrix for each of the {joint_count} joints"));
    }
    Ok(numbers.elements([0.0; 16]).map(|matrix| Affine3A::from_mat4(Mat4::from_cols_array(&matrix))).collect())
}
