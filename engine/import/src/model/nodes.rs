//! The model's prefab. A node's id comes from its name path, so overrides survive an export that adds or reorders
//! nodes.

use diorama_scene::components::Mesh;
use diorama_scene::{Node, NodeId, Scene, SceneNode, Transform};
use diorama_schema::{AssetRef, Value};
use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

use super::accessor::{Numbers, finite};
use super::buffers::Source;
use super::document::{self, Document};
use super::hierarchy::Hierarchy;
use super::lights::Lights;
use super::meshes::ImportedMesh;
use super::names::{Names, tidy};
use super::{camera, item};
use crate::Fallible;

/// Roughly what a scene node occupies, in bytes.
const NODE_COST: usize = 1024;

/// Where one of the file's nodes ended up.
#[derive(Clone)]
pub struct Placement {
    pub id: NodeId,
    /// The nodes that draw its mesh: itself, or its instances.
    pub drawn_by: Vec<NodeId>,
    pub morph_count: usize,
}

/// Also gives a placement for each of the file's nodes that is imported.
pub fn convert(
    source: &Source,
    hierarchy: &Hierarchy,
    meshes: &[ImportedMesh],
    skins: &[AssetRef],
) -> Fallible<(Scene, Vec<Option<Placement>>)> {
    let mut builder = Builder {
        source,
        hierarchy,
        meshes,
        skins,
        lights: Lights::new(source.document),
        scene: Scene::default(),
        placements: vec![None; source.document.nodes.len()],
    };
    // An explicit stack, since importing runs on threads with little of their own.
    let mut pending = builder.named(&hierarchy.roots, None, "", &mut Names::default())?;
    while let Some(next) = pending.pop() {
        pending.extend(builder.add(next)?);
    }
    Ok((builder.scene, builder.placements))
}

struct Pending {
    index: usize,
    parent: Option<NodeId>,
    name: String,
    path: String,
}

struct Builder<'a> {
    source: &'a Source<'a>,
    hierarchy: &'a Hierarchy,
    meshes: &'a [ImportedMesh],
    skins: &'a [AssetRef],
    lights: Lights<'a>,
    scene: Scene,
    placements: Vec<Option<Placement>>,
}

impl Builder<'_> {
    /// Names siblings, and gives them last first.
    fn named(
        &self,
        siblings: &[usize],
        parent: Option<NodeId>,
        prefix: &str,
        names: &mut Names,
    ) -> Fallible<Vec<Pending>> {
        let document = self.source.document;
        self.source.budget.spend(siblings.len().saturating_mul(NODE_COST + prefix.len()))?;
        let given = siblings.iter().map(|index| document.nodes[*index].name.as_deref());
        let names = names.claim_all(given, |at| name_by_content(document, siblings[at]));
        let pending = |(&index, name)| Pending { index, parent, path: format!("{prefix}{name}"), name };
        Ok(siblings.iter().zip(names).rev().map(pending).collect())
    }

    /// Adds a node and gives its children.
    fn add(&mut self, Pending { index, parent, name, path }: Pending) -> Fallible<Vec<Pending>> {
        let json = &self.source.document.nodes[index];
        let in_node = |cause| format!("in the node `{path}`, {cause}");
        let id = NodeId::from_name_path(&path);
        let mut node = SceneNode::new(id, &name).with_transform(transform(json));
        let mut mesh = None;
        if self.hierarchy.is_shown(index) {
            node = self.equip(node, json).map_err(in_node)?;
            mesh = self.mesh(json).map_err(in_node)?;
        }

        let prefix = format!("{path}/");
        let mut names = Names::default();
        let children = self.named(&self.hierarchy.children[index], Some(id), &prefix, &mut names)?;
        let morph_count = mesh.as_ref().map_or(0, |mesh| mesh.morph_weights.len());
        let mut drawn_by = Vec::new();
        match mesh {
            None => _ = self.scene.push(parent, node),
            Some(mesh) => match instances(self.source, json).map_err(in_node)? {
                None => drawn_by.push(self.scene.push(parent, node.with(mesh))),
                Some(transforms) => {
                    self.scene.push(parent, node);
                    for (number, transform) in transforms.into_iter().enumerate() {
                        self.source.budget.spend(prefix.len() + morph_count * size_of::<Value>())?;
                        let name = names.claim(&format!("Instance {number}"));
                        let instance = SceneNode::new(NodeId::from_name_path(&format!("{prefix}{name}")), &name);
                        drawn_by.push(self.scene.push(Some(id), instance.with_transform(transform).with(mesh.clone())));
                    }
                }
            },
        }
        self.placements[index] = Some(Placement { id, drawn_by, morph_count });
        Ok(children)
    }

    fn equip(&self, mut node: SceneNode, json: &document::Node) -> Fallible<SceneNode> {
        if let Some(index) = json.camera {
            node = node.with(camera::convert(item(&self.source.document.cameras, index, "camera")?));
        }
        if let Some(index) = json.extensions.punctual.light {
            node = node.with(self.lights.convert(index)?);
        }
        if json.extensions.visibility.visible == Some(false) {
            let hidden = Node { visible: false, ..node.node() };
            node = node.with(hidden);
        }
        Ok(node)
    }

    fn mesh(&self, json: &document::Node) -> Fallible<Option<Mesh>> {
        let Some(index) = json.mesh else { return Ok(None) };
        let ImportedMesh { reference, data, morph_count } = item(self.meshes, index, "mesh")?;
        if data.surfaces.is_empty() {
            return Ok(None);
        }
        self.source.budget.spend_on::<Value>(*morph_count)?;
        let document = self.source.document;
        let has_influences = data.surfaces.iter().any(|surface| !surface.influences.is_empty());
        let skin = json.skin.filter(|skin| has_influences && !document.skins[*skin].joints.is_empty());
        let weights = json.weights.as_ref().unwrap_or(&document.meshes[index].weights);
        Ok(Some(Mesh {
            mesh: reference.clone(),
            skin: skin.map(|skin| self.skins[skin].clone()).unwrap_or_default(),
            morph_weights: (0..*morph_count).map(|target| weights.get(target).copied().map_or(0.0, finite)).collect(),
            ..Mesh::default()
        }))
    }
}

/// For a node without a name. What it carries outlasts a reordering better than its index does.
fn name_by_content(document: &Document, index: usize) -> String {
    let node = &document.nodes[index];
    let (noun, number, name) = match (node.mesh, node.camera, node.extensions.punctual.light) {
        (Some(at), ..) => ("Mesh", at, document.meshes.get(at).map(|mesh| &mesh.name)),
        (_, Some(at), _) => ("Camera", at, document.cameras.get(at).map(|camera| &camera.name)),
        (.., Some(at)) => ("Light", at, document.extensions.punctual.lights.get(at).map(|light| &light.name)),
        _ => ("Node", index, None),
    };
    name.and_then(|name| tidy(name.as_ref()?)).unwrap_or_else(|| format!("{noun} {number}"))
}

fn transform(node: &document::Node) -> Transform {
    match node.matrix {
        Some(matrix) => {
            let parts = Transform::from_matrix(Affine3A::from_mat4(Mat4::from_cols_array(&matrix)));
            from_parts(parts.position.into(), parts.rotation.into(), parts.scale.into())
        }
        None => from_parts(node.translation, node.rotation.unwrap_or_default(), node.scale.unwrap_or([1.0; 3])),
    }
}

fn from_parts(position: [f32; 3], rotation: [f32; 4], scale: [f32; 3]) -> Transform {
    Transform {
        position: Vec3::from(position.map(finite)),
        rotation: Quat::from_vec4(Vec4::from(rotation).normalize_or(Vec4::W)),
        scale: Vec3::from(scale.map(finite)),
    }
}

/// The transforms that `EXT_mesh_gpu_instancing` lists, if the node uses it.
fn instances(source: &Source, node: &document::Node) -> Fallible<Option<Vec<Transform>>> {
    fn column<const N: usize>(numbers: &Option<Numbers>, default: [f32; N]) -> impl Iterator<Item = [f32; N]> {
        numbers.iter().flat_map(move |numbers| numbers.elements(default)).chain(std::iter::repeat(default))
    }
    let read = |name| node.extensions.instancing.attributes.get(name).map(|index| source.numbers(*index)).transpose();
    let columns = [read("TRANSLATION")?, read("ROTATION")?, read("SCALE")?];
    let Some(count) = columns.iter().flatten().map(Numbers::count).min() else { return Ok(None) };
    source.budget.spend(count.saturating_mul(NODE_COST))?;
    let [positions, rotations, scales] = &columns;
    let rows = column(positions, [0.0; 3]).zip(column(rotations, [0.0; 4])).zip(column(scales, [1.0; 3])).take(count);
    Ok(Some(rows.map(|((position, rotation), scale)| from_parts(position, rotation, scale)).collect()))
}
