//! Movement while the game runs, and its spread down the tree.

use glam::Affine3A;
use rayon::prelude::*;

use super::{Changes, Slot, World};
use crate::Transform;

/// Below this many nodes, waking other threads costs more than it saves.
const PARALLEL_NODES: usize = 4096;

impl World {
    pub fn set_local(&mut self, slot: Slot, local: Transform) {
        self.locals[slot.index()] = local;
        self.mark_stale(slot);
    }

    /// Moves many nodes at once, in parallel. `place` is given each one's index in `slots`.
    pub fn set_locals(&mut self, slots: &[Slot], place: impl Fn(usize) -> Transform + Sync) {
        if slots.len() < PARALLEL_NODES {
            return slots.iter().enumerate().for_each(|(index, slot)| self.set_local(*slot, place(index)));
        }
        let mut index_of = vec![u32::MAX; self.capacity()];
        for (index, slot) in slots.iter().enumerate() {
            index_of[slot.index()] = index as u32;
            self.mark_stale(*slot);
        }
        let rows = self.locals.par_iter_mut().zip(index_of).with_min_len(PARALLEL_NODES);
        rows.filter(|(_, index)| *index != u32::MAX).for_each(|(local, index)| *local = place(index as usize));
    }

    pub fn set_morph_weights(&mut self, slot: Slot, weights: Option<Vec<f32>>) {
        match weights {
            Some(weights) => self.weights.insert(slot, weights),
            None => self.weights.remove(&slot),
        };
        self.mark_moved(slot);
    }

    pub(super) fn mark_stale(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.links[slot.index()].stale, true) {
            self.stale.push(slot);
        }
    }

    pub(super) fn mark_edited(&mut self, slot: Slot) {
        self.revision += 1;
        if !std::mem::replace(&mut self.links[slot.index()].in_edited, true) {
            self.changes.edited.push(slot);
        }
    }

    fn mark_moved(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.links[slot.index()].in_moved, true) {
            self.changes.moved.push(slot);
        }
    }

    /// Brings world transforms and visibility up to date.
    pub fn propagate(&mut self) {
        let stale = std::mem::take(&mut self.stale);
        let mut stack = Vec::new();
        for &slot in &stale {
            if self.links[slot.index()].stale && self.links[slot.index()].has_children {
                stack.extend(self.lineage(slot).filter(|slot| self.links[slot.index()].stale).last());
            }
            while let Some(slot) = stack.pop() {
                self.globals[slot.index()] = self.parent_matrix(slot) * self.locals[slot.index()].matrix();
                self.settle(slot);
                stack.extend(self.children(Some(slot)));
            }
        }
        // What is left has no children, so each can be worked out apart from the others.
        if stale.len() > PARALLEL_NODES.max(self.capacity() / 8) {
            self.place_stale_leaves();
        } else {
            for slot in stale.iter().filter(|slot| self.links[slot.index()].stale) {
                self.globals[slot.index()] = self.parent_matrix(*slot) * self.locals[slot.index()].matrix();
            }
        }
        for slot in stale {
            if self.links[slot.index()].stale {
                self.settle(slot);
            }
        }
    }

    fn place_stale_leaves(&mut self) {
        let parents = self.links.iter().enumerate().filter(|(_, link)| link.has_children);
        let parents: rustc_hash::FxHashMap<_, _> = parents.map(|(index, _)| (index, self.globals[index])).collect();
        let rows = self.globals.par_iter_mut().zip(&self.locals).zip(&self.links).with_min_len(PARALLEL_NODES);
        rows.filter(|(_, link)| link.stale).for_each(|((global, local), link)| {
            *global = link.parent.map_or(local.matrix(), |parent| parents[&parent.index()] * local.matrix());
        });
    }

    pub fn parent_matrix(&self, slot: Slot) -> Affine3A {
        self.parent(slot).map_or(Affine3A::IDENTITY, |parent| self.global(parent))
    }

    fn settle(&mut self, slot: Slot) {
        let link = self.links[slot.index()];
        let shown = link.visible && link.parent.is_none_or(|parent| self.is_shown(parent));
        if shown != link.shown {
            self.links[slot.index()].shown = shown;
            self.mark_edited(slot);
        }
        self.links[slot.index()].stale = false;
        self.mark_moved(slot);
    }

    pub fn has_changes(&self) -> bool {
        !(self.changes.edited.is_empty() && self.changes.moved.is_empty() && self.stale.is_empty())
    }

    pub fn take_changes(&mut self) -> Changes {
        self.propagate();
        let changes = std::mem::take(&mut self.changes);
        changes.edited.iter().for_each(|slot| self.links[slot.index()].in_edited = false);
        changes.moved.iter().for_each(|slot| self.links[slot.index()].in_moved = false);
        changes
    }
}
