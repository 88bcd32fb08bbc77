//! Keeping a world in step with its scene and that scene's prefabs.

use std::sync::Arc;

use diorama_schema::{Described, Name, Record};
use glam::Affine3A;

use super::{Entry, Link, Prefabs, Slot, World};
use crate::{Node, NodeId, Scene, SceneNode, Transform};

impl World {
    pub fn new(scene: &Scene, prefabs: &impl Prefabs) -> Self {
        let mut world = Self::default();
        world.by_id.reserve(scene.len());
        // Neighbours in the Hierarchy tend to be used together, so they get neighbouring rows.
        let mut nodes: Vec<_> = scene.nodes().collect();
        nodes.sort_by_cached_key(|node| (node.parent, node.order.to_bits()));
        for node in nodes {
            world.spawn(node.clone(), None, prefabs);
        }
        world.relink();
        world
    }

    /// Takes in the scene's present version of these nodes, which may be new or gone.
    pub fn apply(&mut self, scene: &Scene, changed: impl IntoIterator<Item = NodeId>, prefabs: &impl Prefabs) {
        for id in changed {
            match (self.slot(id), scene.get(id)) {
                (Some(slot), Some(node)) => self.replace(slot, node.clone(), prefabs),
                (None, Some(node)) => _ = self.spawn(node.clone(), None, prefabs),
                (Some(slot), None) => self.remove(slot),
                (None, None) => {}
            }
        }
        self.relink();
    }

    /// Unfolds again each instance whose prefab has arrived, changed or gone. Overrides stay.
    pub fn refresh_prefabs(&mut self, prefabs: &impl Prefabs) {
        for slot in self.instances.clone() {
            if self.contains(slot) {
                self.unfold(slot, prefabs);
            }
        }
        self.relink();
    }

    fn spawn(&mut self, source: Arc<SceneNode>, owner: Option<Slot>, prefabs: &impl Prefabs) -> Option<Slot> {
        let id = self.id_under(owner, source.id);
        if self.by_id.contains_key(&id) {
            return None;
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            self.entries.push(None);
            self.links.push(Link::default());
            self.locals.push(Transform::IDENTITY);
            self.globals.push(Affine3A::IDENTITY);
            Slot(self.entries.len() as u32 - 1)
        });
        let depth = owner.map_or(0, |owner| self.entry(owner).depth + 1);
        let entry = Entry { id, source, overridden: None, owner, depth, unfolded: None, children: Vec::new() };
        self.entries[slot.index()] = Some(entry);
        self.by_id.insert(id, slot);
        self.unlinked.push(slot);
        self.read_fields(slot, prefabs);
        Some(slot)
    }

    fn id_under(&self, owner: Option<Slot>, inner: NodeId) -> NodeId {
        owner.map_or(inner, |owner| self.id(owner).part(self.entry(owner).depth, inner))
    }

    fn replace(&mut self, slot: Slot, source: Arc<SceneNode>, prefabs: &impl Prefabs) {
        self.unindex(slot);
        let old = std::mem::replace(&mut self.entry_mut(slot).source, source.clone());
        if (old.parent, old.order) != (source.parent, source.order) {
            self.unlinked.push(slot);
        }
        self.read_fields(slot, prefabs);
        for inner in old.overrides.keys().chain(source.overrides.keys()) {
            let changed = old.overrides.get(inner) != source.overrides.get(inner);
            if let Some(part) = self.part(slot, *inner).filter(|_| changed) {
                self.unindex(part);
                self.read_fields(part, prefabs);
            }
        }
    }

    /// Works out a node's fields from its source and overrides, and everything that follows from them.
    fn read_fields(&mut self, slot: Slot, prefabs: &impl Prefabs) {
        let mut overridden: Option<Box<Record>> = None;
        for owner in std::iter::successors(self.owner(slot), |owner| self.owner(*owner)).map(|owner| self.entry(owner))
        {
            if let Some(overrides) = owner.source.overrides.get(&owner.id.inner(owner.depth, self.id(slot))) {
                overridden.get_or_insert_with(|| self.source(slot).fields.clone().into()).merge(overrides);
            }
        }
        self.entry_mut(slot).overridden = overridden;
        for name in self.component_names(slot) {
            self.by_component.entry(name).or_default().insert(slot);
        }
        let node = self.component::<Node>(slot).unwrap_or_default();
        self.links[slot.index()].visible = node.visible;
        self.set_local(slot, node.transform());
        self.mark_edited(slot);
        if !node.prefab.is_empty() {
            self.instances.insert(slot);
        }
        if !node.prefab.is_empty() || self.entry(slot).unfolded.is_some() {
            self.unfold(slot, prefabs);
            self.mark_parts_edited(slot);
        }
    }

    /// Parts inherit some of their instance's components.
    fn mark_parts_edited(&mut self, instance: Slot) {
        for part in self.entry(instance).unfolded.as_ref().map(|unfolded| unfolded.1.clone()).unwrap_or_default() {
            self.mark_edited(part);
            self.mark_parts_edited(part);
        }
    }

    fn component_names(&self, slot: Slot) -> smallvec::SmallVec<[Name; 4]> {
        self.fields(slot).iter().map(|(name, _)| name.clone()).filter(|name| name != Node::NAME).collect()
    }

    fn unindex(&mut self, slot: Slot) {
        for name in self.component_names(slot) {
            self.by_component.entry(name).or_default().remove(&slot);
        }
        self.instances.remove(&slot);
    }

    fn unfold(&mut self, slot: Slot, prefabs: &impl Prefabs) {
        let unfolds = |slot: Slot, prefab: &Arc<Scene>| {
            self.entry(slot).unfolded.as_ref().is_some_and(|unfolded| Arc::ptr_eq(&unfolded.0, prefab))
        };
        let prefab = prefabs.prefab(&self.component::<Node>(slot).unwrap_or_default().prefab);
        if prefab.is_some_and(|prefab| unfolds(slot, prefab)) {
            return;
        }
        let prefab = prefab.filter(|prefab| {
            let mut owners = std::iter::successors(self.owner(slot), |owner| self.owner(*owner));
            let fits = self.entry(slot).depth < Self::MAX_NESTING && self.len() + prefab.len() <= Self::MAX_NODES;
            fits && !owners.any(|owner| unfolds(owner, prefab))
        });
        self.fold(slot);
        if let Some(prefab) = prefab {
            // Set first, so that a prefab which contains itself is noticed on the way down.
            self.entry_mut(slot).unfolded = Some(Box::new((prefab.clone(), Vec::new())));
            let parts = prefab.nodes().filter_map(|node| self.spawn(node.clone(), Some(slot), prefabs)).collect();
            self.entry_mut(slot).unfolded = Some(Box::new((prefab.clone(), parts)));
        }
    }

    fn fold(&mut self, slot: Slot) {
        for part in self.entry_mut(slot).unfolded.take().map(|unfolded| unfolded.1).unwrap_or_default() {
            self.remove(part);
        }
    }

    fn remove(&mut self, slot: Slot) {
        self.fold(slot);
        self.unindex(slot);
        let Some(entry) = self.entries[slot.index()].take() else { return };
        for child in entry.children {
            if self.parent(child) == Some(slot) {
                self.links[child.index()].parent = None;
                self.unlinked.push(child);
            }
        }
        let link = &mut self.links[slot.index()];
        self.unsorted.insert(link.parent.take());
        (link.visible, link.shown, link.has_children) = (false, false, false);
        self.by_id.remove(&entry.id);
        self.weights.remove(&slot);
        self.orphans.remove(&slot);
        self.free.push(slot);
        self.mark_edited(slot);
    }

    /// Hangs new and moved nodes on their parents. Done last, as a child may arrive before its parent.
    fn relink(&mut self) {
        if !self.unlinked.is_empty() || !self.unsorted.is_empty() {
            let mut unlinked = std::mem::take(&mut self.unlinked);
            unlinked.extend(std::mem::take(&mut self.orphans));
            unlinked.retain(|slot| self.contains(*slot));
            for slot in &unlinked {
                self.unsorted.insert(self.links[slot.index()].parent.take());
            }
            unlinked.into_iter().for_each(|slot| self.link(slot));
            std::mem::take(&mut self.unsorted).into_iter().for_each(|parent| self.sort_children(parent));
            self.changes.reordered = true;
            self.tree_revision += 1;
        }
        self.propagate();
    }

    fn link(&mut self, slot: Slot) {
        let owner = self.owner(slot);
        let wanted = self.source(slot).parent.map(|parent| self.slot(self.id_under(owner, parent)));
        let may_loop = self.links[slot.index()].has_children;
        let loops = |parent: Slot| parent == slot || may_loop && self.lineage(parent).any(|above| above == slot);
        let found = wanted.flatten().filter(|parent| !loops(*parent));
        if wanted.is_some() && found.is_none() {
            self.orphans.insert(slot);
        }
        let parent = found.or(owner);
        self.links[slot.index()].parent = parent;
        if let Some(parent) = parent {
            self.links[parent.index()].has_children = true;
        }
        self.children_mut(parent).push(slot);
        self.unsorted.insert(parent);
        self.mark_stale(slot);
    }

    fn children_mut(&mut self, parent: Option<Slot>) -> &mut Vec<Slot> {
        match parent {
            Some(parent) => &mut self.entry_mut(parent).children,
            None => &mut self.roots,
        }
    }

    fn sort_children(&mut self, parent: Option<Slot>) {
        if parent.is_some_and(|parent| !self.contains(parent)) {
            return;
        }
        let children = std::mem::take(self.children_mut(parent)).into_iter();
        let present = children.filter(|child| self.contains(*child) && self.parent(*child) == parent);
        let mut keys: Vec<_> = present.map(|slot| (self.place(slot), slot)).collect();
        keys.sort_by(|a, b| a.0.cmp(&b.0));
        keys.dedup_by_key(|key| key.1);
        if let Some(parent) = parent {
            self.links[parent.index()].has_children = !keys.is_empty();
        }
        *self.children_mut(parent) = keys.into_iter().map(|key| key.1).collect();
    }

    /// Sorts a node among its siblings. A prefab's own parts come before nodes that were added under them.
    pub(super) fn place(&self, slot: Slot) -> impl Ord + use<> {
        let entry = self.entry(slot);
        // The order of `f64::total_cmp`, as an integer.
        let bits = entry.source.order.to_bits().cast_signed();
        (std::cmp::Reverse(entry.depth), if bits < 0 { bits ^ i64::MAX } else { bits }, entry.id)
    }
}
