//! Choosing what a pass draws, and recording it.

use std::ops::Range;

use diorama_assets::{Bounds, Topology};
use diorama_scene::{Slot, World};
use diorama_shader::{Blend, Cull, Features};
use glam::Vec3;

use crate::Renderer;
use crate::lens::Frustum;
use crate::resources::{PipelineKey, Purpose, Technique};
use crate::retained::{Batch, Meshes};

/// Neighbouring instances of a batch.
#[derive(Clone)]
pub struct Run<'a> {
    pub batch: &'a Batch,
    pub instances: Range<u32>,
    pub bounds: Bounds,
    /// When any of its chunks last changed.
    pub revision: u64,
}

/// The chunks that `frustum` may hold, joined where they are neighbours.
pub fn cull<'a>(
    meshes: &'a Meshes,
    frustum: &Frustum,
    detail_eye: Vec3,
    wanted: impl Fn(&Batch) -> bool,
) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    for batch in meshes.batches().filter(|batch| wanted(batch)) {
        let in_range = |anchors: &Bounds| {
            let nearest = detail_eye.distance(detail_eye.max(anchors.min).min(anchors.max));
            let farthest = ((detail_eye - anchors.centre()).abs() + anchors.size() * 0.5).length();
            let margin = batch.detail.crossfade * 0.5 + 1e-3 * farthest;
            nearest <= batch.detail.far + margin && farthest >= batch.detail.near - margin
        };
        for (start, chunk) in (0..).step_by(Batch::CHUNK).zip(&batch.chunks) {
            if !(batch.is_unbounded() || frustum.touches(&chunk.bounds))
                || !chunk.anchors.is_empty() && !in_range(&chunk.anchors)
            {
                continue;
            }
            let end = (start + Batch::CHUNK as u32).min(batch.instances.items.len() as u32);
            match runs.last_mut().filter(|run| std::ptr::eq(run.batch, batch) && run.instances.end == start) {
                Some(run) => {
                    (run.instances.end, run.bounds, run.revision) =
                        (end, run.bounds.union(chunk.bounds), run.revision.max(chunk.revision))
                }
                None => runs.push(Run { batch, instances: start..end, bounds: chunk.bounds, revision: chunk.revision }),
            }
        }
    }
    runs
}

/// Near things first, so that depth hides the rest before it is shaded.
pub fn sort_front_to_back(runs: &mut [Run], eye: Vec3) {
    runs.sort_by_cached_key(|run| {
        ((eye - run.bounds.centre()).abs() + run.bounds.size() * 0.25).length_squared().to_bits()
    });
}

/// One run for each instance. Those that write depth, such as water and glass, go under those that do not.
pub fn sort_back_to_front<'a>(runs: &[Run<'a>], world: &World, eye: Vec3) -> Vec<Run<'a>> {
    let singles = runs
        .iter()
        .flat_map(|run| run.instances.clone().map(|index| Run { instances: index..index + 1, ..run.clone() }));
    let mut singles: Vec<_> = singles.collect();
    singles.sort_by_cached_key(|run| {
        let slot = Slot(run.batch.instances.items[run.instances.start as usize].slot);
        let distance = world.global(slot).transform_point3(run.batch.surface.bounds.centre()).distance_squared(eye);
        (!run.batch.key.technique.depth_write, std::cmp::Reverse(distance.to_bits()))
    });
    singles
}

/// What a pass adds to the key of each pipeline in it.
#[derive(Clone, Copy)]
pub struct PassKey {
    pub purpose: Purpose,
    pub features: Features,
    pub suns: u8,
}

impl PassKey {
    pub fn unlit(purpose: Purpose) -> Self {
        Self { purpose, features: Features::empty(), suns: 0 }
    }

    pub fn with(self, technique: &Technique) -> PipelineKey {
        let is_color = matches!(self.purpose, Purpose::Color { .. });
        PipelineKey {
            variant: technique.variant,
            purpose: self.purpose,
            features: self.features | technique.features,
            suns: self.suns,
            blend: if is_color { technique.blend } else { Blend::Opaque },
            // A wall made of one sheet must cast a shadow whichever way it faces.
            cull: if self.purpose == Purpose::Shadow { Cull::None } else { technique.cull },
            depth_write: technique.depth_write || !is_color,
            mirrored: false,
            topology: Topology::Triangles,
        }
    }
}

/// With these, a mesh's outline depends on its material.
pub const SHAPED_BY_MATERIAL: Features =
    PipelineKey::HOLES.union(Features::DISPLACE).union(Features::BILLBOARD).union(Features::SHELLS);

/// `plain` stands in for every material that does not shape its mesh, in a pass that needs only the shape.
pub fn draw_meshes(
    renderer: &mut Renderer,
    pass: &mut wgpu::RenderPass,
    runs: &[Run],
    key: PassKey,
    plain: Option<&Technique>,
) {
    let (mut bound_key, mut bound_batch) = (None, None);
    for Run { batch, instances, .. } in runs {
        let (own, surface) = (&batch.key.technique, &batch.surface);
        let stand_in = plain.filter(|_| !batch.key.features.intersects(SHAPED_BY_MATERIAL));
        let technique = stand_in.unwrap_or(own);
        if bound_batch != Some(std::ptr::from_ref(*batch)) {
            let mut key =
                PipelineKey { mirrored: batch.key.mirrored, topology: surface.topology, ..key.with(technique) };
            key.features |= if stand_in.is_some() {
                batch.key.features & (Features::SKINNED | Features::MORPHED)
            } else {
                batch.key.features
            };
            // The front of a solid hides its back from any light.
            if key.purpose == Purpose::Shadow && stand_in.is_some() && surface.is_solid && own.cull == Cull::Back {
                key.cull = Cull::Back;
            }
            key.features.set(Features::DECALS, key.features.contains(Features::DECALS) && batch.key.receives_decals);
            if bound_key != Some(key) {
                let Some(pipeline) = renderer.pipeline(technique, key) else { continue };
                pass.set_pipeline(&pipeline);
            }
            (bound_key, bound_batch) = (Some(key), Some(std::ptr::from_ref(*batch)));
            pass.set_bind_group(1, &technique.binding.group, &[]);
            let indices = if stand_in.is_some() { &surface.welded_indices } else { &surface.indices };
            pass.set_index_buffer(indices.slice(..), surface.index_format);
            pass.set_vertex_buffer(0, surface.vertices.slice(..));
            pass.set_vertex_buffer(1, batch.instances.buffer().slice(..));
            surface.influences.iter().for_each(|influences| pass.set_vertex_buffer(2, influences.slice(..)));
            if key.features.contains(Features::MOTION) {
                pass.set_vertex_buffer(3, batch.instances.previous_buffer().slice(..));
            }
        }
        for shell in 0..=u64::from(technique.shells) {
            if technique.features.contains(Features::SHELLS) {
                pass.set_vertex_buffer(4, renderer.stand_ins.shell_numbers.slice(shell * 4..));
            }
            pass.draw_indexed(0..surface.index_count, 0, instances.clone());
        }
    }
}

pub fn draw_sprites<'a>(
    renderer: &mut Renderer,
    pass: &mut wgpu::RenderPass,
    records: &wgpu::Buffer,
    runs: impl IntoIterator<Item = (&'a Technique, Range<u32>)>,
    purpose: Purpose,
) {
    pass.set_vertex_buffer(0, records.slice(..));
    for (technique, sprites) in runs {
        if let Some(pipeline) = renderer.pipeline(technique, PassKey::unlit(purpose).with(technique)) {
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(1, &technique.binding.group, &[]);
            pass.draw(0..4, sprites);
        }
    }
}
