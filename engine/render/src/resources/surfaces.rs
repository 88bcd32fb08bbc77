//! Meshes on the GPU.

use std::sync::Arc;

use diorama_assets::{Bounds, MeshData, Surface, Topology, Vertex};
use diorama_scene::components::Shape;
use glam::{Vec3, Vec4};
use rustc_hash::FxHashMap;
use wgpu::BufferUsages;

use super::{Block, ByAddress, Shared};
use crate::Renderer;

pub struct GpuSurface {
    pub topology: Topology,
    pub vertices: wgpu::Buffer,
    pub influences: Option<wgpu::Buffer>,
    pub indices: wgpu::Buffer,
    /// The same triangles over fewer vertices, for a pass that needs only the shape.
    pub welded_indices: wgpu::Buffer,
    pub index_format: wgpu::IndexFormat,
    pub index_count: u32,
    pub vertex_count: u32,
    /// Three vectors for each vertex of each target, among the materials' values, and the number of targets.
    pub morphs: Option<(Block, u32)>,
    pub bounds: Bounds,
    /// The mean of its normals: nearly a unit long if it is flat.
    pub facing: Vec3,
    pub is_solid: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Asset(ByAddress<MeshData>, usize),
    Shape(Shape, i32),
    /// A hash of everything that the surface is made from.
    Generated(u64),
}

#[derive(Default)]
pub struct Surfaces(Shared<Source, GpuSurface>);

impl Renderer {
    pub(crate) fn asset_surface(&mut self, mesh: &Arc<MeshData>, index: usize) -> Arc<GpuSurface> {
        self.surface(Source::Asset(ByAddress::of(mesh), index), || &mesh.surfaces[index])
    }

    pub(crate) fn shape_surface(&mut self, shape: Shape, subdivisions: i32) -> Arc<GpuSurface> {
        self.surface(Source::Shape(shape, subdivisions), || Surface::of_shape(shape, subdivisions))
    }

    pub(crate) fn generated_surface(&mut self, hash: u64, make: impl FnOnce() -> Surface) -> Arc<GpuSurface> {
        self.surface(Source::Generated(hash), make)
    }

    fn surface<S: std::borrow::Borrow<Surface>>(
        &mut self,
        source: Source,
        make: impl FnOnce() -> S,
    ) -> Arc<GpuSurface> {
        self.surfaces.0.get(&source).unwrap_or_else(|| {
            let surface = self.upload_surface(make().borrow());
            self.surfaces.0.insert(source, surface)
        })
    }

    fn upload_surface(&mut self, surface: &Surface) -> GpuSurface {
        let gpu = &self.gpu;
        let vertex_buffer = |bytes| gpu.buffer_of(bytes, BufferUsages::VERTEX);
        let is_short = surface.vertices.len() < usize::from(u16::MAX);
        let index_buffer = |indices: &[u32]| match is_short {
            true => {
                let short: Vec<u16> = indices.iter().map(|index| *index as u16).collect();
                gpu.buffer_of(bytemuck::cast_slice(&short), BufferUsages::INDEX)
            }
            false => gpu.buffer_of(bytemuck::cast_slice(indices), BufferUsages::INDEX),
        };
        let (welded, is_solid) = rayon::join(|| welded_indices(surface), || surface.is_solid());
        let indices = index_buffer(&surface.indices);
        let deltas: Vec<Vec4> =
            bytemuck::cast_slice::<_, Vec3>(&surface.morphs).iter().map(|delta| delta.extend(0.0)).collect();
        GpuSurface {
            topology: surface.topology,
            vertices: vertex_buffer(bytemuck::cast_slice(&surface.vertices)),
            influences: (!surface.influences.is_empty())
                .then(|| vertex_buffer(bytemuck::cast_slice(&surface.influences))),
            welded_indices: welded.map_or_else(|| indices.clone(), |welded| index_buffer(&welded)),
            indices,
            index_format: if is_short { wgpu::IndexFormat::Uint16 } else { wgpu::IndexFormat::Uint32 },
            index_count: surface.indices.len() as u32,
            vertex_count: surface.vertices.len() as u32,
            morphs: (!deltas.is_empty()).then(|| (self.values.store(&deltas), surface.morph_count() as u32)),
            bounds: surface.bounds(),
            is_solid,
            facing: surface.vertices.iter().map(|vertex| Vec3::from(vertex.normal)).sum::<Vec3>()
                / surface.vertices.len() as f32,
        }
    }
}

/// Points every corner at the first vertex that moves just as its own does. `None` if that would change nothing.
fn welded_indices(surface: &Surface) -> Option<Vec<u32>> {
    if !surface.morphs.is_empty() {
        return None;
    }
    let mut firsts = FxHashMap::with_capacity_and_hasher(surface.vertices.len(), Default::default());
    let first_like = |(index, vertex): (usize, &Vertex)| {
        let joints = surface.influences.get(index).map(bytemuck::bytes_of);
        *firsts.entry((vertex.position.map(f32::to_bits), joints)).or_insert(index as u32)
    };
    let stand_ins: Vec<u32> = surface.vertices.iter().enumerate().map(first_like).collect();
    (firsts.len() < stand_ins.len()).then(|| surface.indices.iter().map(|index| stand_ins[*index as usize]).collect())
}
