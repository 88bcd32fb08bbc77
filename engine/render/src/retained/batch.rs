//! The instances of one surface that one draw can cover. They are kept in spatial order, so that each page of them
//! is also a compact chunk to cull.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use diorama_assets::Bounds;
use diorama_scene::{Slot, World};
use diorama_shader::Features;
use glam::{Affine3A, Mat4, UVec3, Vec3, Vec4};
use rayon::prelude::*;

use super::mesh_look::{Detail, Piece};
use super::poses::Poses;
use crate::device::{Gpu, Retained};
use crate::resources::{ByAddress, GpuSurface, Technique};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct MeshInstance {
    pub rows: [Vec4; 3],
    pub values: u32,
    pub extras: u32,
    pub slot: u32,
    pub pose: u32,
}

pub fn rows_of(matrix: Affine3A) -> [Vec4; 3] {
    let transposed = Mat4::from(matrix).transpose();
    [transposed.x_axis, transposed.y_axis, transposed.z_axis]
}

#[derive(Clone, Copy)]
pub struct Chunk {
    pub bounds: Bounds,
    /// Around the points that levels of detail are measured to.
    pub anchors: Bounds,
    /// The update that last changed it.
    pub revision: u64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BatchKey {
    surface: ByAddress<GpuSurface>,
    pub technique: Technique,
    /// The material's and the node's.
    pub features: Features,
    pub mirrored: bool,
    pub casts_shadows: bool,
    pub receives_decals: bool,
    detail: [u32; 3],
}

impl BatchKey {
    pub fn new(piece: &Piece, mirrored: bool) -> Self {
        Self {
            surface: ByAddress::of(&piece.surface),
            technique: piece.material.technique.clone(),
            features: piece.material.technique.features | piece.features,
            mirrored,
            casts_shadows: piece.casts_shadows,
            receives_decals: piece.receives_decals,
            detail: [piece.detail.near, piece.detail.far, piece.detail.crossfade].map(f32::to_bits),
        }
    }
}

pub struct Batch {
    pub key: BatchKey,
    pub surface: Arc<GpuSurface>,
    pub detail: Detail,
    pub instances: Retained<MeshInstance>,
    pub chunks: Vec<Chunk>,
    added_since_sort: usize,
}

impl Batch {
    pub const CHUNK: usize = Retained::<MeshInstance>::PAGE;

    pub fn new(gpu: &Gpu, key: BatchKey, piece: &Piece) -> Self {
        let instances = Retained::new(gpu, wgpu::BufferUsages::VERTEX);
        Self {
            key,
            surface: piece.surface.clone(),
            detail: piece.detail,
            instances,
            chunks: Vec::new(),
            added_since_sort: 0,
        }
    }

    /// A shader that moves vertices may put them anywhere.
    pub fn is_unbounded(&self) -> bool {
        self.key.features.intersects(Features::DISPLACE | Features::BILLBOARD | Features::RAW)
    }

    pub fn touch(&mut self, index: u32) {
        self.instances.touch(index as usize..index as usize + 1);
    }

    pub fn push(&mut self, instance: MeshInstance) -> u32 {
        let index = self.instances.items.len() as u32;
        self.instances.items.push(instance);
        self.instances.forget_previous();
        self.added_since_sort += 1;
        self.touch(index);
        index
    }

    /// Gives the node whose instance, the last, has moved into the gap.
    pub fn remove(&mut self, index: u32) -> Option<Slot> {
        self.instances.items.swap_remove(index as usize);
        self.instances.forget_previous();
        self.touch(index);
        self.touch(self.instances.items.len() as u32);
        self.instances.items.get(index as usize).map(|moved| Slot(moved.slot))
    }

    /// Once enough has been added, sorts along a Z curve and gives each instance's old index.
    pub fn sort_if_scattered(&mut self, world: &World) -> Option<Vec<u32>> {
        let items = &mut self.instances.items;
        if items.len() <= Self::CHUNK || self.added_since_sort * 4 < items.len() {
            return None;
        }
        let position = |instance: &MeshInstance| Vec3::from(world.global(Slot(instance.slot)).translation);
        let bounds: Bounds = items.iter().map(position).collect();
        let scale = 1023.0 / bounds.size().max_element().max(1e-6);
        let code = |instance| z_curve(((position(instance) - bounds.min) * scale).as_uvec3());
        let mut order: Vec<(u32, u32)> = items.iter().map(code).zip(0..).collect();
        order.par_sort_unstable();
        *items = order.iter().map(|(_, old)| items[*old as usize]).collect();
        self.added_since_sort = 0;
        self.instances.touch(0..order.len());
        Some(order.into_iter().map(|(_, old)| old).collect())
    }

    /// Reads the transforms of the chunks that were touched.
    pub fn refresh(&mut self, world: &World, poses: &Poses, revision: u64) {
        let (instances, dirty) = self.instances.pages_mut();
        let empty = Chunk { bounds: Bounds::EMPTY, anchors: Bounds::EMPTY, revision };
        self.chunks.resize(instances.len().div_ceil(Self::CHUNK), empty);
        let (skinned, fades) =
            (self.key.features.contains(Features::SKINNED), self.key.features.contains(Features::FADES));
        let (local_bounds, anchor) = (self.surface.bounds, self.detail.anchor);
        let chunks = instances.par_chunks_mut(Self::CHUNK).zip(&mut self.chunks).zip(dirty).with_min_len(32);
        chunks.filter(|(_, dirty)| **dirty).for_each(|((instances, chunk), _)| {
            *chunk = empty;
            for instance in instances {
                let matrix = world.global(Slot(instance.slot));
                instance.rows = rows_of(matrix);
                let bounds =
                    if skinned { poses.bounds(Slot(instance.slot)) } else { local_bounds.transformed(&matrix) };
                chunk.bounds = chunk.bounds.union(bounds);
                if fades {
                    chunk.anchors = chunk.anchors.union([matrix.transform_point3(anchor)].into_iter().collect());
                }
            }
        });
    }
}

/// Interleaves ten bits of each coordinate.
fn z_curve(cell: UVec3) -> u32 {
    let steps = [(16, 0x0300_00ff), (8, 0x0300_f00f), (4, 0x030c_30c3), (2, 0x0924_9249)];
    let spread = steps.into_iter().fold(cell, |bits, (shift, mask): (u32, u32)| (bits | (bits << shift)) & mask);
    spread.x | spread.z << 1 | spread.y << 2
}
