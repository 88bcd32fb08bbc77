//! The joint matrices and morph weights of nodes that deform.

use std::sync::Arc;

use diorama_assets::Bounds;
use diorama_scene::{Changes, Slot, World};
use glam::Vec4;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::batch::rows_of;
use super::look::Look;
use super::mesh_look::MeshLook;
use crate::device::Gpu;
use crate::resources::{Block, Heap};

struct Pose {
    look: Arc<Look<MeshLook>>,
    block: Block,
    /// Empty until they have been looked up.
    joints: Vec<Slot>,
    bounds: Bounds,
    stale: bool,
}

pub struct Poses {
    pub heap: Heap,
    nodes: FxHashMap<Slot, Pose>,
}

impl Poses {
    pub fn new(gpu: &Gpu) -> Self {
        Self { heap: Heap::new(gpu), nodes: FxHashMap::default() }
    }

    /// Gives where the node's pose starts.
    pub fn set(&mut self, slot: Slot, look: Option<&Arc<Look<MeshLook>>>) -> u32 {
        let before = self.nodes.remove(&slot);
        let Some(look) = look.filter(|look| look.parts.deforms()) else { return 0 };
        let joints = look.parts.skin.as_ref().map_or(0, |skin| skin.joints.len());
        let length = 1 + joints * 3 + look.parts.rest_weights.len();
        // Keeping the block keeps last frame's pose in it, and so the node's motion vectors.
        let kept = before.map(|pose| pose.block).filter(|block| block.length as usize == length);
        let block = kept.unwrap_or_else(|| self.heap.store(&vec![Vec4::ZERO; length]));
        let pose = Pose { look: look.clone(), block, joints: Vec::new(), bounds: Bounds::EMPTY, stale: true };
        self.nodes.entry(slot).insert_entry(pose).get().block.start
    }

    pub fn bounds(&self, slot: Slot) -> Bounds {
        self.nodes[&slot].bounds
    }

    /// Gives the nodes whose poses changed.
    pub fn refresh(&mut self, world: &World, changes: &Changes) -> Vec<Slot> {
        if self.nodes.is_empty() || changes.moved.is_empty() && !self.nodes.values().any(|pose| pose.stale) {
            return Vec::new();
        }
        let mut moved = vec![false; world.capacity()];
        changes.moved.iter().for_each(|slot| moved[slot.index()] = true);
        let refresh = |(slot, pose): (&Slot, &mut Pose)| {
            if let Some(skin) = pose.look.parts.skin.as_ref().filter(|_| pose.stale || changes.reordered) {
                pose.joints =
                    skin.joints.iter().map(|(joint, _)| world.sibling_part(*slot, *joint).unwrap_or(*slot)).collect();
            }
            let changed =
                std::mem::take(&mut pose.stale) || pose.joints.iter().chain([slot]).any(|slot| moved[slot.index()]);
            changed.then(|| (*slot, pose.vectors(world, *slot)))
        };
        let changed: Vec<_> = self.nodes.par_iter_mut().filter_map(refresh).collect();
        changed.iter().for_each(|(slot, vectors)| self.heap.write(&self.nodes[slot].block, vectors));
        changed.into_iter().map(|(slot, _)| slot).collect()
    }
}

impl Pose {
    fn vectors(&mut self, world: &World, slot: Slot) -> Vec<Vec4> {
        let MeshLook { pieces, skin, rest_weights } = &self.look.parts;
        let at_rest = pieces.iter().fold(Bounds::EMPTY, |bounds, piece| bounds.union(piece.surface.bounds));
        let to_node = world.global(slot).inverse();
        let mut vectors = vec![Vec4::splat(self.joints.len() as f32)];
        // A skinned vertex is a blend of its joints' answers, so it lies inside the box around all of them.
        self.bounds = Bounds::EMPTY;
        for (joint, (_, inverse_bind)) in self.joints.iter().zip(skin.iter().flat_map(|skin| &skin.joints)) {
            let to_world = world.global(*joint) * *inverse_bind;
            self.bounds = self.bounds.union(at_rest.transformed(&to_world));
            vectors.extend(rows_of(to_node * to_world));
        }
        let weights = world.morph_weights(slot).unwrap_or(rest_weights).iter().chain(std::iter::repeat(&0.0));
        vectors.extend(weights.take(rest_weights.len()).map(|weight| Vec4::splat(*weight)));
        vectors
    }
}
