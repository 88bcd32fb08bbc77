//! A scene with its prefabs unfolded. Writes record what they touched, so nothing scans it to find out.

mod canvas;
mod edit;
mod propagate;
mod unfold;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use canvas::CanvasStep;
use diorama_schema::{AssetRef, Described, Name, Record};
use glam::Affine3A;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::node::name_in;
use crate::{NodeId, Scene, SceneNode, Transform};

/// Where prefabs come from.
pub trait Prefabs {
    fn prefab(&self, reference: &AssetRef) -> Option<&Arc<Scene>>;
}

/// A node's row in a world's columns. Rows are reused, so hold a [`NodeId`] across edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What has happened since it was last taken.
#[derive(Default)]
pub struct Changes {
    /// Added, removed, shown, hidden or given other fields.
    pub edited: Vec<Slot>,
    /// Given another world transform or other morph weights.
    pub moved: Vec<Slot>,
    pub reordered: bool,
}

struct Entry {
    id: NodeId,
    /// As its own file has it.
    source: Arc<SceneNode>,
    /// The source's fields under the overrides of its instances, when there are any.
    overridden: Option<Box<Record>>,
    /// The instance that this is a part of.
    owner: Option<Slot>,
    /// How many instances it is inside.
    depth: u8,
    /// The prefab that is unfolded under it, and the parts that this made.
    unfolded: Option<Box<(Arc<Scene>, Vec<Slot>)>>,
    children: Vec<Slot>,
}

/// What propagation reads for each node, kept small and apart from the rest.
#[derive(Clone, Copy, Default)]
struct Link {
    parent: Option<Slot>,
    visible: bool,
    /// Visible, and so are all its ancestors.
    shown: bool,
    has_children: bool,
    stale: bool,
    in_edited: bool,
    in_moved: bool,
}

#[derive(Default)]
pub struct World {
    entries: Vec<Option<Entry>>,
    links: Vec<Link>,
    locals: Vec<Transform>,
    globals: Vec<Affine3A>,
    weights: FxHashMap<Slot, Vec<f32>>,
    by_id: FxHashMap<NodeId, Slot>,
    by_component: FxHashMap<Name, BTreeSet<Slot>>,
    instances: BTreeSet<Slot>,
    roots: Vec<Slot>,
    free: Vec<Slot>,
    /// Nodes whose parent is missing. They stand at the top until it is back.
    orphans: BTreeSet<Slot>,
    unlinked: Vec<Slot>,
    unsorted: FxHashSet<Option<Slot>>,
    stale: Vec<Slot>,
    changes: Changes,
    revision: u64,
    tree_revision: u64,
}

impl World {
    /// Prefabs stop unfolding at this many nodes.
    pub const MAX_NODES: usize = 2_000_000;
    pub const MAX_NESTING: u8 = 32;

    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// One more than the highest slot ever used.
    pub fn capacity(&self) -> usize {
        self.entries.len()
    }

    /// Grows with each edit. Movement does not count.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Grows whenever a node is added, removed or put elsewhere in the tree.
    pub fn tree_revision(&self) -> u64 {
        self.tree_revision
    }

    pub fn slot(&self, id: NodeId) -> Option<Slot> {
        self.by_id.get(&id).copied()
    }

    pub fn contains(&self, slot: Slot) -> bool {
        self.entries.get(slot.index()).is_some_and(Option::is_some)
    }

    fn entry(&self, slot: Slot) -> &Entry {
        self.entries[slot.index()].as_ref().expect("the slot holds a node")
    }

    fn entry_mut(&mut self, slot: Slot) -> &mut Entry {
        self.entries[slot.index()].as_mut().expect("the slot holds a node")
    }

    pub fn id(&self, slot: Slot) -> NodeId {
        self.entry(slot).id
    }

    pub fn source(&self, slot: Slot) -> &Arc<SceneNode> {
        &self.entry(slot).source
    }

    /// A record for each component, overrides included.
    pub fn fields(&self, slot: Slot) -> &Record {
        let entry = self.entry(slot);
        entry.overridden.as_deref().unwrap_or(&entry.source.fields)
    }

    pub fn name(&self, slot: Slot) -> Name {
        name_in(self.fields(slot))
    }

    pub fn component<C: Described>(&self, slot: Slot) -> Option<C> {
        self.fields(slot).record(C::NAME).map(C::from_record)
    }

    /// The node's own record of a component, or else that of the nearest instance that it is a part of.
    pub fn inherited<C: Described>(&self, slot: Slot) -> Option<&Record> {
        std::iter::successors(Some(slot), |slot| self.owner(*slot)).find_map(|slot| self.fields(slot).record(C::NAME))
    }

    /// The nodes that have a component, hidden ones too.
    pub fn with<C: Described>(&self) -> impl Iterator<Item = Slot> {
        self.by_component.get(C::NAME).into_iter().flatten().copied()
    }

    /// Each shown node that has a component, with it, in the Hierarchy's order.
    pub fn shown<C: Described>(&self) -> Vec<(Slot, C)> {
        let mut slots: Vec<_> = self.with::<C>().filter(|slot| self.is_shown(*slot)).collect();
        // By line of descent, since a walk of the whole tree would visit every node to find a few.
        slots.sort_by_cached_key(|slot| {
            let mut places: Vec<_> = self.lineage(*slot).map(|slot| self.place(slot)).collect();
            places.reverse();
            places
        });
        slots.into_iter().filter_map(|slot| Some((slot, self.component(slot)?))).collect()
    }

    pub fn parent(&self, slot: Slot) -> Option<Slot> {
        self.links[slot.index()].parent
    }

    /// The node itself, then its parent, and so on up.
    pub fn lineage(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        std::iter::successors(Some(slot), |slot| self.parent(*slot))
    }

    /// The nodes under `parent`, or those at the top, in order.
    pub fn children(&self, parent: Option<Slot>) -> &[Slot] {
        parent.map_or(&self.roots, |parent| &self.entry(parent).children)
    }

    /// These nodes and all under them, in the Hierarchy's order.
    pub fn walk(&self, tops: &[Slot]) -> impl Iterator<Item = Slot> + use<'_> {
        let mut stack: Vec<Slot> = tops.iter().rev().copied().collect();
        std::iter::from_fn(move || {
            let slot = stack.pop()?;
            if self.links[slot.index()].has_children {
                stack.extend(self.children(Some(slot)).iter().rev());
            }
            Some(slot)
        })
    }

    pub fn all(&self) -> impl Iterator<Item = Slot> {
        self.walk(&self.roots)
    }

    /// The prefab instance that this node is a part of.
    pub fn owner(&self, slot: Slot) -> Option<Slot> {
        self.entry(slot).owner
    }

    /// The node that has the id `inner` in the prefab of `instance`.
    pub fn part(&self, instance: Slot, inner: NodeId) -> Option<Slot> {
        let entry = self.entry(instance);
        self.slot(entry.id.part(entry.depth, inner))
    }

    /// The node that has the id `inner` in the file that the node at `slot` came from.
    pub fn sibling_part(&self, slot: Slot, inner: NodeId) -> Option<Slot> {
        self.owner(slot).map_or_else(|| self.slot(inner), |owner| self.part(owner, inner))
    }

    pub fn orphans(&self) -> impl Iterator<Item = Slot> {
        self.orphans.iter().copied()
    }

    pub fn is_shown(&self, slot: Slot) -> bool {
        self.links[slot.index()].shown
    }

    pub fn name_path(&self, slot: Slot) -> String {
        let mut names: Vec<_> = self.lineage(slot).map(|slot| self.name(slot)).collect();
        names.reverse();
        names.join("/")
    }

    /// The first node with this name path.
    pub fn find(&self, name_path: &str) -> Option<Slot> {
        let child = |parent, name| self.children(parent).iter().copied().find(|slot| self.name(*slot) == name);
        name_path.split('/').try_fold(None, |parent, name| child(parent, name).map(Some))?
    }

    pub fn local(&self, slot: Slot) -> Transform {
        self.locals[slot.index()]
    }

    /// As of the last [`Self::propagate`].
    pub fn global(&self, slot: Slot) -> Affine3A {
        self.globals[slot.index()]
    }

    /// The weights that a clip has given this node's morph targets.
    pub fn morph_weights(&self, slot: Slot) -> Option<&[f32]> {
        self.weights.get(&slot).map(Vec::as_slice)
    }
}
