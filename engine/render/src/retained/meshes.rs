//! Keeps each mesh node's instances in the right batches.

use std::sync::Arc;

use diorama_scene::{Changes, Slot};
use glam::Vec4;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Update;
use super::batch::{Batch, BatchKey, MeshInstance};
use super::look::{Look, Looks};
use super::mesh_look::{self, MeshLook};
use super::poses::Poses;
use crate::device::Gpu;

/// A batch, and an instance in it.
type Place = (u32, u32);

#[derive(Default)]
struct MeshNode {
    look: Option<Arc<Look<MeshLook>>>,
    mirrored: bool,
    /// One for each piece of the look.
    places: SmallVec<[Place; 2]>,
}

pub struct Meshes {
    /// With gaps where batches have emptied.
    batches: Vec<Option<Batch>>,
    gaps: Vec<u32>,
    by_key: FxHashMap<BatchKey, u32>,
    nodes: Vec<MeshNode>,
    looks: Looks<MeshLook>,
    pub poses: Poses,
    assets_revision: u64,
    revision: u64,
}

impl Meshes {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            batches: Vec::new(),
            gaps: Vec::new(),
            by_key: FxHashMap::default(),
            nodes: Vec::new(),
            looks: Looks::default(),
            poses: Poses::new(gpu),
            assets_revision: 0,
            revision: 0,
        }
    }

    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter().flatten()
    }

    pub fn instances_of(&self, slot: Slot) -> impl Iterator<Item = (&Batch, u32)> {
        let places = self.nodes.get(slot.index()).into_iter().flat_map(|node| &node.places);
        places.filter_map(|(batch, index)| Some((self.batches[*batch as usize].as_ref()?, *index)))
    }

    fn batch(&mut self, index: u32) -> &mut Batch {
        self.batches[index as usize].as_mut().expect("a batch outlives its instances")
    }

    pub fn update(&mut self, update: &mut Update, changes: &Changes) {
        let (world, assets) = (update.world, update.assets);
        changes.edited.iter().for_each(|slot| self.place(update, *slot));
        if std::mem::replace(&mut self.assets_revision, assets.revision()) != assets.revision() {
            for index in 0..self.nodes.len() {
                if self.nodes[index].look.as_ref().is_some_and(|look| !look.is_current(assets)) {
                    self.place(update, Slot(index as u32));
                }
            }
        }
        for slot in &changes.moved {
            match self.nodes.get(slot.index()).filter(|node| node.look.is_some()) {
                Some(node) if node.mirrored != (world.global(*slot).matrix3.determinant() < 0.0) => {
                    self.place(update, *slot)
                }
                Some(_) => self.touch(*slot),
                None => {}
            }
        }
        self.poses.refresh(world, changes).into_iter().for_each(|slot| self.touch(slot));
        self.poses.heap.vectors.upload(&update.renderer.gpu);

        self.revision += 1;
        for (index, entry) in (0..).zip(&mut self.batches) {
            if let Some(empty) = entry.take_if(|batch| batch.instances.items.is_empty()) {
                self.by_key.remove(&empty.key);
                self.gaps.push(index);
            }
            let Some(batch) = entry.as_mut().filter(|batch| batch.instances.is_dirty()) else { continue };
            if let Some(old_indices) = batch.sort_if_scattered(world) {
                // Found first and changed after, as one node may have several instances here.
                let find = |(instance, old): (&MeshInstance, u32)| {
                    self.nodes[instance.slot as usize].places.iter().position(|place| *place == (index, old))
                };
                let pieces: Vec<_> = batch.instances.items.iter().zip(old_indices).map(find).collect();
                for ((new, instance), piece) in (0..).zip(&batch.instances.items).zip(pieces) {
                    piece.into_iter().for_each(|piece| self.nodes[instance.slot as usize].places[piece].1 = new);
                }
            }
            batch.refresh(world, &self.poses, self.revision);
            batch.instances.upload(&update.renderer.gpu);
        }
    }

    fn touch(&mut self, slot: Slot) {
        for (batch, index) in &self.nodes[slot.index()].places {
            self.batches[*batch as usize].iter_mut().for_each(|batch| batch.touch(*index));
        }
    }

    fn place(&mut self, update: &mut Update, slot: Slot) {
        let world = update.world;
        let records = (world.contains(slot) && world.is_shown(slot)).then(|| mesh_look::records(world, slot)).flatten();
        if records.is_none() && self.nodes.get(slot.index()).is_none_or(|node| node.look.is_none()) {
            return;
        }
        if self.nodes.len() <= slot.index() {
            self.nodes.resize_with(world.capacity(), MeshNode::default);
        }
        // Held until its successor exists, so that what they share is not freed and made again.
        let before = self.nodes[slot.index()].look.take();
        let look = records.map(|records| {
            let before = before.as_ref().map(|look| &look.parts);
            self.looks.get(update.assets, &records, |sources| MeshLook::new(update, records, before, sources))
        });
        let mirrored = world.global(slot).matrix3.determinant() < 0.0;
        let pose = self.poses.set(slot, look.as_ref());
        let pieces = look.as_ref().map_or(&[][..], |look| &look.parts.pieces);
        while self.nodes[slot.index()].places.len() > pieces.len() {
            let last = self.nodes[slot.index()].places.len() - 1;
            self.vacate(slot, last);
            self.nodes[slot.index()].places.pop();
        }
        for (number, piece) in pieces.iter().enumerate() {
            let key = BatchKey::new(piece, mirrored);
            let batch = self
                .by_key
                .get(&key)
                .copied()
                .unwrap_or_else(|| self.open(Batch::new(&update.renderer.gpu, key, piece)));
            let extras = piece.extras.as_ref().map_or(0, |extras| extras.start);
            let instance =
                MeshInstance { rows: [Vec4::ZERO; 3], values: piece.material.values.start, extras, slot: slot.0, pose };
            match self.nodes[slot.index()].places.get(number).copied() {
                Some((same, index)) if same == batch => {
                    self.batch(batch).instances.items[index as usize] = instance;
                    self.batch(batch).touch(index);
                }
                Some(_) => {
                    self.vacate(slot, number);
                    self.nodes[slot.index()].places[number] = (batch, self.batch(batch).push(instance));
                }
                None => {
                    let index = self.batch(batch).push(instance);
                    self.nodes[slot.index()].places.push((batch, index));
                }
            }
        }
        let node = &mut self.nodes[slot.index()];
        (node.look, node.mirrored) = (look, mirrored);
    }

    fn open(&mut self, batch: Batch) -> u32 {
        let index = self.gaps.pop().unwrap_or_else(|| {
            self.batches.push(None);
            self.batches.len() as u32 - 1
        });
        self.by_key.insert(batch.key.clone(), index);
        self.batches[index as usize] = Some(batch);
        index
    }

    fn vacate(&mut self, slot: Slot, piece: usize) {
        let (batch, index) = self.nodes[slot.index()].places[piece];
        if let Some(moved) = self.batch(batch).remove(index) {
            let was = (batch, self.batch(batch).instances.items.len() as u32);
            self.nodes[moved.index()]
                .places
                .iter_mut()
                .filter(|place| **place == was)
                .for_each(|place| place.1 = index);
        }
    }

    pub fn end_frame(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, keep_motion: bool) {
        self.batches.iter_mut().flatten().for_each(|batch| batch.instances.end_frame(gpu, encoder, keep_motion));
        self.poses.heap.vectors.end_frame(gpu, encoder, keep_motion);
    }
}
