//! Builds glTF files, and looks into what comes of them.

use std::collections::BTreeMap;

use bytemuck::Pod;
use diorama_assets::{Asset, Interpolation, Model, Property, Surface, Texture, Topology};
use diorama_import::{ImportedModel, encode_png, import_model};
use diorama_scene::components::{Mesh, ShaderMaterial};
use diorama_scene::{NodeId, SceneNode};
use diorama_schema::Diagnostic;
use glam::Vec3;
use serde_json::{Value as Json, json};

pub const PATH: &str = "models/thing.glb";

pub const I8: u32 = 5120;
pub const U8: u32 = 5121;
pub const I16: u32 = 5122;
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;

/// Faces +Z.
pub const QUAD: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 1.0, 0.0]];
pub const QUAD_UVS: [[f32; 2]; 4] = [[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]];
pub const QUAD_INDICES: [u32; 6] = [0, 1, 2, 0, 2, 3];

#[derive(Clone)]
pub struct Gltf {
    pub json: Json,
    pub binary: Vec<u8>,
    /// The other files of the project, by path.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Gltf {
    pub fn new() -> Self {
        Self { json: json!({ "asset": { "version": "2.0" } }), binary: Vec::new(), files: BTreeMap::new() }
    }

    /// A node and a mesh, both called `Quad`, with normals, UVs and indices.
    pub fn quad() -> Self {
        let mut gltf = Self::new();
        let attributes = json!({
            "POSITION": gltf.floats(&QUAD),
            "NORMAL": gltf.floats(&[[0.0, 0.0, 1.0]; 4]),
            "TEXCOORD_0": gltf.floats(&QUAD_UVS),
        });
        let indices = gltf.accessor(&QUAD_INDICES.map(|index| [index]), U32);
        gltf.push(
            "meshes",
            json!({ "name": "Quad", "primitives": [{ "attributes": attributes, "indices": indices }] }),
        );
        gltf.push("nodes", json!({ "name": "Quad", "mesh": 0 }));
        gltf
    }

    pub fn primitive(&mut self) -> &mut Json {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn set_attribute<const N: usize>(&mut self, name: &str, elements: &[[f32; N]]) {
        self.primitive()["attributes"][name] = self.floats(elements).into();
    }

    pub fn remove_attribute(&mut self, name: &str) {
        self.primitive()["attributes"].as_object_mut().unwrap().remove(name);
    }

    pub fn set_material(&mut self, mut material: Json) {
        material["name"] = "Paint".into();
        self.json["materials"] = json!([material]);
        self.primitive()["material"] = 0.into();
    }

    /// Appends to a top-level list, and gives the index.
    pub fn push(&mut self, list: &str, item: Json) -> usize {
        let items = self.json.as_object_mut().unwrap().entry(list).or_insert(json!([])).as_array_mut().unwrap();
        items.push(item);
        items.len() - 1
    }

    /// Appends to the buffer, and gives the fields that say where.
    pub fn range(&mut self, bytes: &[u8]) -> Json {
        let range = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        range
    }

    pub fn view<T: Pod>(&mut self, items: &[T]) -> usize {
        let range = self.range(bytemuck::cast_slice(items));
        self.push("bufferViews", range)
    }

    pub fn accessor<T: Pod, const N: usize>(&mut self, elements: &[[T; N]], component: u32) -> usize {
        let view = self.view(elements.as_flattened());
        self.push("accessors", accessor(Some(view), component, N, elements.len()))
    }

    pub fn normalised<T: Pod, const N: usize>(&mut self, elements: &[[T; N]], component: u32) -> usize {
        let index = self.accessor(elements, component);
        self.json["accessors"][index]["normalized"] = true.into();
        index
    }

    pub fn floats<const N: usize>(&mut self, elements: &[[f32; N]]) -> usize {
        self.accessor(elements, F32)
    }

    /// Embeds a one-pixel image, and gives a texture of it.
    pub fn texture(&mut self, name: &str, pixel: [u8; 4]) -> usize {
        let view = self.view(&png(pixel));
        let image = self.push("images", json!({ "name": name, "bufferView": view, "mimeType": "image/png" }));
        self.push("textures", json!({ "source": image }))
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let total = word(28 + text.len() + self.binary.len());
        [
            b"glTF",
            &word(2)[..],
            &total,
            &word(text.len()),
            b"JSON",
            &text,
            &word(self.binary.len()),
            b"BIN\0",
            &self.binary,
        ]
        .concat()
    }

    pub fn import_bytes(&self, bytes: &[u8]) -> Result<ImportedModel, Diagnostic> {
        let imported = import_model(PATH, bytes, &|path| self.files.get(path).cloned().ok_or("no such file".into()))?;
        assert_sound(&imported.model);
        Ok(imported)
    }

    pub fn import(&self) -> Result<ImportedModel, Diagnostic> {
        self.import_bytes(&self.glb())
    }

    /// For a file that must import with no warning.
    pub fn model(&self) -> Model {
        let imported = self.import().unwrap();
        assert_eq!(imported.warnings, []);
        imported.model
    }

    /// For a file that must import with one warning.
    pub fn warned(&self) -> (Model, String) {
        let imported = self.import().unwrap();
        assert_eq!(imported.warnings.len(), 1, "{:?}", imported.warnings);
        assert!(!imported.warnings[0].is_error());
        (imported.model, imported.warnings[0].message.clone())
    }

    pub fn refusal(&self) -> String {
        let error = self.import().unwrap_err();
        assert!(error.is_error() && error.file == PATH);
        error.message
    }

    pub fn surface(&self) -> Surface {
        surface(&self.model()).clone()
    }
}

pub fn accessor(view: Option<usize>, component: u32, width: usize, count: usize) -> Json {
    let shape = match width {
        1 => "SCALAR".into(),
        16 => "MAT4".into(),
        _ => format!("VEC{width}"),
    };
    json!({ "bufferView": view, "componentType": component, "type": shape, "count": count })
}

pub fn png(pixel: [u8; 4]) -> Vec<u8> {
    encode_png(&Texture::rgba8([1, 1], pixel.into())).unwrap()
}

/// The first of the mesh `Quad`.
pub fn surface(model: &Model) -> &Surface {
    let Asset::Mesh(mesh) = &model.parts["mesh/Quad"] else { panic!("not a mesh") };
    &mesh.surfaces[0]
}

/// The one that the mesh `Quad` is drawn with.
pub fn material(model: &Model) -> &ShaderMaterial {
    let Asset::Material(material) = &model.parts[&surface(model).material.part] else { panic!("not a material") };
    material
}

pub fn texture<'a>(model: &'a Model, name: &str) -> &'a Texture {
    let Asset::Texture(texture) = &model.parts[format!("texture/{name}").as_str()] else { panic!("not a texture") };
    texture
}

pub fn node<'a>(model: &'a Model, path: &str) -> &'a SceneNode {
    model.scene.get(NodeId::from_name_path(path)).unwrap_or_else(|| panic!("no node at {path}"))
}

pub fn positions(surface: &Surface) -> Vec<[f32; 3]> {
    surface.vertices.iter().map(|vertex| vertex.position).collect()
}

#[track_caller]
pub fn assert_near<const N: usize>(found: impl Into<[f32; N]>, expected: [f32; N]) {
    let found = found.into();
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.01), "{found:?} is not near {expected:?}");
}

#[track_caller]
pub fn assert_mentions(message: &str, words: &[&str]) {
    assert!(words.iter().all(|word| message.contains(word)), "{message:?} does not mention all of {words:?}");
}

/// What the renderer and the simulation rely on, whatever the input was.
fn assert_sound(model: &Model) {
    let has_node = |id| model.scene.get(id).is_some();
    model.scene.for_each_asset(&mut |asset| assert!(model.parts.contains_key(&asset.part)));
    for part in model.parts.values() {
        match part {
            Asset::Mesh(mesh) => mesh.surfaces.iter().for_each(|surface| assert_sound_surface(model, surface)),
            Asset::Material(material) => {
                material.values.for_each_asset(&mut |image| assert!(model.parts.contains_key(&image.part)));
            }
            Asset::Skin(skin) => assert!(skin.joints.iter().all(|(id, bind)| has_node(*id) && bind.is_finite())),
            Asset::Texture(texture) => {
                assert_eq!(texture.pixels.len(), (texture.size[0] * texture.size[1]) as usize * texture.format.bytes());
            }
            _ => panic!("not a part of a model"),
        }
    }
    for node in model.scene.nodes() {
        let transform = node.node().transform();
        assert!(node.parent.is_none_or(has_node));
        assert!(transform.position.is_finite() && transform.rotation.is_finite() && transform.scale.is_finite());
        let Some(component) = node.component::<Mesh>() else { continue };
        let Asset::Mesh(mesh) = &model.parts[&component.mesh.part] else { panic!("not a mesh") };
        for surface in &mesh.surfaces {
            assert_eq!(surface.morph_count(), component.morph_weights.len());
            if let Some(Asset::Skin(skin)) = model.parts.get(&component.skin.part) {
                let mut joints = surface.influences.iter().flat_map(|influence| influence.joints);
                assert!(joints.all(|joint| usize::from(joint) < skin.joints.len()));
            }
        }
    }
    for track in model.clips.iter().flat_map(|clip| &clip.tracks) {
        let node = model.scene.get(track.node).unwrap();
        let width = match track.property {
            Property::Position | Property::Scale => 3,
            Property::Rotation => 4,
            Property::MorphWeights => node.component::<Mesh>().unwrap().morph_weights.len(),
        };
        let per_key = if track.interpolation == Interpolation::Cubic { 3 } else { 1 };
        assert!(!track.times.is_empty() && track.times.is_sorted_by(|earlier, later| earlier < later));
        assert_eq!(track.values.len(), track.times.len() * width * per_key);
    }
}

fn assert_sound_surface(model: &Model, surface: &Surface) {
    let count = surface.vertices.len();
    let corners = match surface.topology {
        Topology::Triangles => 3,
        Topology::Lines => 2,
        Topology::Points => 1,
    };
    assert!(model.parts.contains_key(&surface.material.part));
    assert!(!surface.indices.is_empty() && surface.indices.len().is_multiple_of(corners));
    assert!(surface.indices.iter().all(|index| (*index as usize) < count));
    assert!([0, count].contains(&surface.influences.len()) && surface.morphs.len().is_multiple_of(count));
    for vertex in &surface.vertices {
        assert!(Vec3::from(vertex.position).is_finite());
        assert_near([Vec3::from(vertex.normal).length(), Vec3::from_slice(&vertex.tangent).length()], [1.0; 2]);
    }
    surface.influences.iter().for_each(|influence| assert_near([influence.weights.iter().sum()], [1.0]));
}
