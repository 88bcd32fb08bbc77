//! Meshes on the GPU.

use std::sync::Arc;

use diorama_assets::{Bounds, MeshData, Surface, Topology};
use diorama_scene::components::Shape;
use glam::{Vec3, Vec4};
use wgpu::BufferUsages;

use super::{Block, ByAddress, Shared};
use crate::Renderer;

pub struct GpuSurface {
    pub topology: Topology,
    pub vertices: wgpu::Buffer,
    pub influences: Option<wgpu::Buffer>,
    pub indices: wgpu::Buffer,
    pub index_format: wgpu::IndexFormat,
    pub index_count: u32,
    pub vertex_count: u32,
    /// Three vectors for each vertex of each target, among the materials' values, and the number of targets.
    pub morphs: Option<(Block, u32)>,
    pub bounds: Bounds,
    /// The mean of its normals: nearly a unit long if it is flat.
    pub facing: Vec3,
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
        let (indices, index_format) = if surface.vertices.len() < usize::from(u16::MAX) {
            let short: Vec<u16> = surface.indices.iter().map(|index| *index as u16).collect();
            (gpu.buffer_of(bytemuck::cast_slice(&short), BufferUsages::INDEX), wgpu::IndexFormat::Uint16)
        } else {
            (gpu.buffer_of(bytemuck::cast_slice(&surface.indices), BufferUsages::INDEX), wgpu::IndexFormat::Uint32)
        };
        let deltas: Vec<Vec4> =
            bytemuck::cast_slice::<_, Vec3>(&surface.morphs).iter().map(|delta| delta.extend(0.0)).collect();
        GpuSurface {
            topology: surface.topology,
            vertices: vertex_buffer(bytemuck::cast_slice(&surface.vertices)),
            influences: (!surface.influences.is_empty())
                .then(|| vertex_buffer(bytemuck::cast_slice(&surface.influences))),
            indices,
            index_format,
            index_count: surface.indices.len() as u32,
            vertex_count: surface.vertices.len() as u32,
            morphs: (!deltas.is_empty()).then(|| (self.values.store(&deltas), surface.morph_count() as u32)),
            bounds: surface.bounds(),
            facing: surface.vertices.iter().map(|vertex| Vec3::from(vertex.normal)).sum::<Vec3>()
                / surface.vertices.len() as f32,
        }
    }
}
