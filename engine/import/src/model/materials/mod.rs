//! glTF materials as values for the built-in Standard and Unlit shaders.

mod mapping;
mod uv_sets;
mod writer;

use std::collections::HashSet;
use std::sync::Arc;

use diorama_assets::Asset;
use diorama_scene::components::ShaderMaterial;
use diorama_schema::{AssetRef, Name, Record};
use serde_json::{Value as Json, json};

use self::uv_sets::UvSets;
use self::writer::Writer;
use super::buffers::Source;
use super::item;
use super::meshes::ImportedMesh;
use super::names::Names;
use super::textures::Textures;
use crate::Fallible;

pub struct Material {
    pub reference: AssetRef,
    /// For points and lines without normals, which cannot be lit.
    pub unshaded_reference: AssetRef,
    /// Which of the file's UV sets a surface with this material keeps as its two.
    pub uv_sets: UvSets,
    /// Which of those two its tangents must follow exactly, if any.
    pub tangent_uv_set: Option<usize>,
    base_values: Record,
    /// Nothing for an unlit material.
    standard_values: Option<Record>,
}

pub struct Materials {
    listed: Vec<Material>,
    default: Material,
}

impl Materials {
    pub fn convert(source: &Source, textures: &mut Textures, warnings: &mut Vec<String>) -> Self {
        let materials = &source.document.materials;
        let mut names = Names::default();
        let labels = names.claim_all(materials.iter().map(|json| json["name"].as_str()), |at| format!("Material {at}"));
        let default_label = names.claim("Default");

        let mut convert = |json: &Json, label: &str| {
            let (uv_sets, all_fit) = UvSets::used_by(json);
            if !all_fit {
                warnings.push(format!("The material `{label}` uses more than two UV sets. The rest use the first."));
            }
            let mut writer = Writer::new(textures, uv_sets);
            mapping::base(&mut writer, json);
            let base_values = writer.values.clone();
            let is_lit = !json["extensions"]["KHR_materials_unlit"].is_object();
            if is_lit {
                mapping::standard(&mut writer, json);
            }
            let unshaded = if is_lit { names.claim(&format!("{label} unshaded")) } else { label.to_owned() };
            Material {
                reference: source.reference("material", label),
                unshaded_reference: source.reference("material", &unshaded),
                uv_sets,
                tangent_uv_set: mapping::tangent_uv_set(&writer.values).filter(|_| is_lit),
                base_values,
                standard_values: is_lit.then_some(writer.values),
            }
        };
        let listed = materials.iter().zip(&labels).map(|(json, label)| convert(json, label)).collect();
        // glTF's own default is rough metal, which hides a shape. Light grey paint shows it.
        let paint = json!({ "baseColorFactor": [0.8, 0.8, 0.8, 1], "metallicFactor": 0, "roughnessFactor": 0.6 });
        Self { listed, default: convert(&json!({ "pbrMetallicRoughness": paint }), &default_label) }
    }

    pub fn get(&self, index: Option<usize>) -> Fallible<&Material> {
        index.map_or(Ok(&self.default), |index| item(&self.listed, index, "material"))
    }

    /// Every material that the file lists, and those made up here that `meshes` use.
    pub fn into_parts(self, meshes: &[ImportedMesh]) -> Vec<(Name, Asset)> {
        let surfaces = meshes.iter().flat_map(|mesh| &mesh.data.surfaces);
        let mut wanted: HashSet<Name> = surfaces.map(|surface| surface.material.part.clone()).collect();
        wanted.extend(self.listed.iter().map(|material| material.reference.part.clone()));

        let variants = self.listed.into_iter().chain([self.default]).flat_map(|material| {
            let standard = material.standard_values.map(|values| (material.reference.part, "standard", values));
            standard.into_iter().chain([(material.unshaded_reference.part, "unlit", material.base_values)])
        });
        let asset =
            |shader, values| Asset::Material(Arc::new(ShaderMaterial { shader: AssetRef::builtin(shader), values }));
        variants
            .filter(|(part, ..)| wanted.contains(part))
            .map(|(part, shader, values)| (part, asset(shader, values)))
            .collect()
    }
}
