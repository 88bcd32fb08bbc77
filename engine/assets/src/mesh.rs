//! Geometry, laid out as the GPU reads it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bytemuck::{Pod, Zeroable};
use diorama_schema::AssetRef;
use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

use crate::pod_bytes;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    /// As in glTF: the bitangent is `cross(normal, tangent.xyz) * tangent.w` and points up the image.
    pub tangent: [f32; 4],
    /// (0, 0) is an image's top left.
    pub uv: [f32; 2],
    pub uv1: [f32; 2],
    /// Linear, with 65535 for 1.
    pub color: [u16; 4],
}

impl Default for Vertex {
    fn default() -> Self {
        Self { normal: [0.0, 1.0, 0.0], tangent: [1.0, 0.0, 0.0, 1.0], color: [u16::MAX; 4], ..Self::zeroed() }
    }
}

/// The joints that move a vertex. The weights add up to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Influence {
    pub joints: [u16; 4],
    pub weights: [f32; 4],
}

/// What one morph target adds to one vertex at full weight.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct MorphDelta {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub tangent: [f32; 3],
}

/// Strips, fans and loops are turned into lists on import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topology {
    #[default]
    Triangles,
    Lines,
    Points,
}

/// The part of a mesh that has one material.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Surface {
    pub topology: Topology,
    #[serde(with = "pod_bytes")]
    pub vertices: Vec<Vertex>,
    #[serde(with = "pod_bytes")]
    pub indices: Vec<u32>,
    /// One for each vertex, or none.
    #[serde(with = "pod_bytes")]
    pub influences: Vec<Influence>,
    /// One for each vertex for the first target, then for the second, and so on.
    #[serde(with = "pod_bytes")]
    pub morphs: Vec<MorphDelta>,
    /// Empty for the Standard material's defaults.
    pub material: AssetRef,
}

impl Surface {
    pub fn morph_count(&self) -> usize {
        self.morphs.len() / self.vertices.len().max(1)
    }

    /// Whether its triangles enclose a space with no gaps, and face out of it.
    pub fn is_solid(&self) -> bool {
        if self.topology != Topology::Triangles || !self.morphs.is_empty() {
            return false;
        }
        // Corners are matched by place, since a seam or a hard edge repeats its vertices.
        let bounds = self.bounds();
        let cells = 30011.0 / bounds.size().max_element();
        let place = |index: u32| (Vec3::from(self.vertices[index as usize].position) - bounds.centre()) * cells;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let names: Vec<u64> =
            (0..self.vertices.len() as u32).map(|index| hasher.hash_one(place(index).round().as_ivec3())).collect();
        // Each edge is cancelled by the one that runs back along it.
        let (mut unmatched, mut volume) = (0_u64, 0.0);
        for &[a, b, c] in self.indices.as_chunks().0 {
            for [from, to] in [[a, b], [b, c], [c, a]].map(|edge| edge.map(|index| names[index as usize])) {
                let edge = |from: u64, to: u64| from.wrapping_mul(to.rotate_left(32));
                unmatched = unmatched.wrapping_add(edge(from, to)).wrapping_sub(edge(to, from));
            }
            volume += f64::from(place(a).dot(place(b).cross(place(c))));
        }
        unmatched == 0 && volume > 0.0
    }

    /// Holds the surface at any morph weights from 0 to 1.
    pub fn bounds(&self) -> Bounds {
        let mut bounds: Bounds = self.vertices.iter().map(|vertex| Vec3::from(vertex.position)).collect();
        for target in self.morphs.chunks(self.vertices.len().max(1)) {
            let reach: Bounds = target.iter().map(|delta| Vec3::from(delta.position)).chain([Vec3::ZERO]).collect();
            bounds = Bounds { min: bounds.min + reach.min, max: bounds.max + reach.max };
        }
        bounds
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MeshData {
    pub surfaces: Vec<Surface>,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: Vec3::MAX, max: Vec3::MIN };

    pub fn is_empty(&self) -> bool {
        self.min.x > self.max.x
    }

    pub fn centre(&self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn transformed(&self, matrix: &Affine3A) -> Self {
        let centre = matrix.transform_point3a(self.centre().into());
        let reach = matrix.matrix3.abs().mul_vec3a((self.size() * 0.5).into());
        Self { min: (centre - reach).into(), max: (centre + reach).into() }
    }

    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|corner| Vec3::select([1, 2, 4].map(|bit| corner & bit != 0).into(), self.max, self.min))
    }
}

impl FromIterator<Vec3> for Bounds {
    fn from_iter<I: IntoIterator<Item = Vec3>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }
}
