use diorama_schema::{AssetRef, Schema};

/// Each is centred on its node and fits a box 1 m wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Schema)]
pub enum Shape {
    Cube,
    Sphere,
    /// Faces up.
    Plane,
    /// Faces +Z.
    Quad,
    Cylinder,
    Cone,
    Capsule,
    Torus,
    /// Blades of grass, whose vertex alpha falls from 1 at the root to 0 at the tip, as the foliage shader wants.
    Tuft,
}

/// A solid shape in 3D.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Mesh {
    /// Drawn while no mesh is chosen below.
    pub shape: Shape,
    /// Cuts along each side of the shape. 0 picks enough for it to look smooth.
    #[schema(range(0, 256))]
    pub subdivisions: i32,
    /// A mesh from a model.
    #[schema(accepts(Mesh, Model))]
    pub mesh: AssetRef,
    /// One for each surface of the mesh. An empty slot keeps the model's.
    #[schema(accepts(Material, Shader))]
    pub materials: Vec<AssetRef>,
    pub cast_shadows: bool,
    pub receives_decals: bool,
    #[schema(accepts(Skin), hidden)]
    pub skin: AssetRef,
    /// How much of each of the mesh's morph targets shows.
    #[schema(range(0, 1))]
    pub morph_weights: Vec<f32>,
}

impl Default for Mesh {
    fn default() -> Self {
        Self {
            shape: Shape::Cube,
            subdivisions: 0,
            mesh: AssetRef::default(),
            materials: Vec::new(),
            cast_shadows: true,
            receives_decals: true,
            skin: AssetRef::default(),
            morph_weights: Vec::new(),
        }
    }
}

/// Swaps this node's mesh for simpler ones as the camera draws away.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Lod {
    pub levels: Vec<LodLevel>,
    /// The width of the band in which one level fades into the next. 0 switches at once.
    #[schema(range(0, 20), unit = "m")]
    pub crossfade: f32,
}

impl Default for Lod {
    fn default() -> Self {
        Self { levels: Vec::new(), crossfade: 2.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Schema)]
pub struct LodLevel {
    /// From the camera to the node, where this level takes over.
    #[schema(range(0, 200), unit = "m")]
    pub distance: f32,
    /// Empty draws the node's shape, with the subdivisions below.
    #[schema(accepts(Mesh, Model))]
    pub mesh: AssetRef,
    #[schema(range(0, 256))]
    pub subdivisions: i32,
}

impl Default for LodLevel {
    fn default() -> Self {
        Self { distance: 20.0, mesh: AssetRef::default(), subdivisions: 8 }
    }
}
