//! The JSON of a glTF file, as far as it is used. Nothing here is validated: indices are checked where they are
//! followed, so a fault in a part that is never read does not refuse the file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value as Json;

/// Accessors by attribute name.
pub type Attributes = BTreeMap<String, usize>;

/// Declares structs whose fields are all optional and named in camel case.
macro_rules! objects {
    ($($item:item)*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        $item
    )*};
}

objects! {
    pub struct Document {
        pub asset: AssetInfo,
        pub extensions_required: Vec<String>,
        pub extensions: DocumentExtensions,
        pub buffers: Vec<Buffer>,
        pub buffer_views: Vec<BufferView>,
        pub accessors: Vec<Accessor>,
        pub images: Vec<Image>,
        pub samplers: Vec<Sampler>,
        pub textures: Vec<Texture>,
        /// Untyped, since tables map their many extensions.
        pub materials: Vec<Json>,
        pub meshes: Vec<Mesh>,
        pub skins: Vec<Skin>,
        pub cameras: Vec<Camera>,
        pub nodes: Vec<Node>,
        pub scenes: Vec<Scene>,
        pub scene: Option<usize>,
        pub animations: Vec<Animation>,
    }

    /// What a file of any version has.
    pub struct Preamble {
        pub asset: AssetInfo,
        pub extensions_required: Vec<String>,
    }

    pub struct AssetInfo {
        pub version: String,
        pub min_version: Option<String>,
        pub generator: Option<String>,
    }

    pub struct DocumentExtensions {
        #[serde(rename = "KHR_lights_punctual")]
        pub punctual: Lights,
    }

    pub struct Buffer {
        pub uri: Option<String>,
        pub extensions: MeshoptExtension,
    }

    pub struct BufferView {
        pub buffer: usize,
        pub byte_offset: usize,
        pub byte_length: usize,
        pub byte_stride: usize,
        pub extensions: MeshoptExtension,
    }

    pub struct MeshoptExtension {
        #[serde(rename = "EXT_meshopt_compression", alias = "KHR_meshopt_compression")]
        pub meshopt: Option<Meshopt>,
    }

    pub struct Meshopt {
        /// On a buffer: it is only for readers without the extension.
        pub fallback: bool,
        pub buffer: usize,
        pub byte_offset: usize,
        pub byte_length: usize,
        pub byte_stride: usize,
        pub count: usize,
        pub mode: String,
        pub filter: Option<String>,
    }

    pub struct Accessor {
        pub buffer_view: Option<usize>,
        pub byte_offset: usize,
        pub component_type: u32,
        pub normalized: bool,
        pub count: usize,
        #[serde(rename = "type")]
        pub shape: Shape,
        pub sparse: Option<Box<Sparse>>,
    }

    pub struct Sparse {
        pub count: usize,
        pub indices: SparseArray,
        pub values: SparseArray,
    }

    pub struct SparseArray {
        pub buffer_view: usize,
        pub byte_offset: usize,
        pub component_type: u32,
    }

    pub struct Image {
        pub name: Option<String>,
        pub uri: Option<String>,
        pub buffer_view: Option<usize>,
    }

    pub struct Sampler {
        pub mag_filter: Option<u32>,
        pub min_filter: Option<u32>,
        pub wrap_s: Option<u32>,
        pub wrap_t: Option<u32>,
    }

    pub struct Texture {
        pub name: Option<String>,
        pub source: Option<usize>,
        pub sampler: Option<usize>,
        pub extensions: TextureExtensions,
    }

    pub struct TextureExtensions {
        #[serde(rename = "EXT_texture_webp")]
        pub webp: TextureSource,
        #[serde(rename = "KHR_texture_basisu")]
        pub basis: TextureSource,
    }

    pub struct TextureSource {
        pub source: Option<usize>,
    }

    pub struct Mesh {
        pub name: Option<String>,
        pub primitives: Vec<Primitive>,
        pub weights: Vec<f32>,
    }

    pub struct Primitive {
        pub attributes: Attributes,
        pub indices: Option<usize>,
        pub material: Option<usize>,
        pub mode: Option<u32>,
        pub targets: Vec<Attributes>,
        pub extensions: PrimitiveExtensions,
    }

    pub struct PrimitiveExtensions {
        #[serde(rename = "KHR_draco_mesh_compression")]
        pub draco: Option<Draco>,
    }

    pub struct Draco {
        pub buffer_view: usize,
        /// Ids inside the compressed data, by attribute name.
        pub attributes: BTreeMap<String, u32>,
    }

    pub struct Skin {
        pub name: Option<String>,
        pub joints: Vec<usize>,
        pub inverse_bind_matrices: Option<usize>,
    }

    pub struct Camera {
        pub name: Option<String>,
        pub perspective: Lens,
        pub orthographic: Option<Lens>,
    }

    pub struct Lens {
        pub yfov: Option<f32>,
        pub ymag: Option<f32>,
        pub znear: Option<f32>,
        pub zfar: Option<f32>,
    }

    pub struct Lights {
        pub lights: Vec<Light>,
    }

    pub struct Light {
        pub name: Option<String>,
        #[serde(rename = "type")]
        pub kind: String,
        pub color: Option<[f32; 3]>,
        pub intensity: Option<f32>,
        pub range: Option<f32>,
        pub spot: Spot,
    }

    pub struct Spot {
        pub inner_cone_angle: f32,
        pub outer_cone_angle: Option<f32>,
    }

    pub struct Node {
        pub name: Option<String>,
        pub children: Vec<usize>,
        pub matrix: Option<[f32; 16]>,
        pub translation: [f32; 3],
        pub rotation: Option<[f32; 4]>,
        pub scale: Option<[f32; 3]>,
        pub mesh: Option<usize>,
        pub skin: Option<usize>,
        pub camera: Option<usize>,
        pub weights: Option<Vec<f32>>,
        pub extensions: NodeExtensions,
    }

    pub struct NodeExtensions {
        #[serde(rename = "KHR_lights_punctual")]
        pub punctual: NodeLight,
        #[serde(rename = "EXT_mesh_gpu_instancing")]
        pub instancing: Instancing,
        #[serde(rename = "KHR_node_visibility")]
        pub visibility: Visibility,
    }

    pub struct NodeLight {
        pub light: Option<usize>,
    }

    pub struct Instancing {
        pub attributes: Attributes,
    }

    pub struct Visibility {
        pub visible: Option<bool>,
    }

    pub struct Scene {
        pub nodes: Vec<usize>,
    }

    pub struct Animation {
        pub name: Option<String>,
        pub channels: Vec<Channel>,
        pub samplers: Vec<Keys>,
    }

    pub struct Channel {
        pub sampler: usize,
        pub target: Target,
    }

    pub struct Target {
        pub node: Option<usize>,
        pub path: TargetPath,
    }

    pub struct Keys {
        pub input: usize,
        pub output: usize,
        pub interpolation: Curve,
    }
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Shape {
    Scalar,
    Vec2,
    Vec3,
    Vec4,
    Mat4,
    /// No attribute that is imported is a smaller matrix.
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TargetPath {
    Translation,
    Rotation,
    Scale,
    Weights,
    #[default]
    #[serde(other)]
    Other,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Curve {
    Step,
    CubicSpline,
    #[default]
    #[serde(other)]
    Linear,
}
