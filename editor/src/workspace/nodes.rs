//! Changes to the shape of the open scene's tree.

use diorama_scene::{Node, NodeId, SceneNode, Slot, Transform, World};
use diorama_schema::{Described, FieldPath, Name};
use glam::{Affine3A, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{FieldChange, Workspace};

/// A place in the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// Last under this node, or last at the top.
    Inside(Option<Slot>),
    Before(Slot),
    After(Slot),
}

type Edits = Vec<(NodeId, Option<SceneNode>)>;

impl Placement {
    pub fn parent(self, world: &World) -> Option<Slot> {
        match self {
            Self::Inside(parent) => parent,
            Self::Before(sibling) | Self::After(sibling) => world.parent(sibling),
        }
    }

    /// Edits that put `nodes` here, in order. Other nodes are touched only if there is no room between their keys.
    fn edits(self, world: &World, nodes: Vec<SceneNode>) -> Edits {
        let parent = self.parent(world);
        let moving: FxHashSet<NodeId> = nodes.iter().map(|node| node.id).collect();
        let all = world.children(parent);
        let split = match self {
            Self::Inside(_) => all.len(),
            Self::Before(sibling) | Self::After(sibling) => all
                .iter()
                .position(|slot| *slot == sibling)
                .map_or(all.len(), |index| index + usize::from(self == Self::After(sibling))),
        };
        let stays = |slot: &&Slot| world.owner(**slot).is_none() && !moving.contains(&world.id(**slot));
        let order = |slot: &Slot| world.source(*slot).order;
        let (low, high) = (all[..split].iter().rfind(stays).map(order), all[split..].iter().find(stays).map(order));
        let count = nodes.len() as f64;
        let low = low.unwrap_or_else(|| high.map_or(-1.0, |high| high - count - 1.0));
        let room = high.map_or(1.0, |high| (high - low) / (count + 1.0));
        let is_cramped = room < 1e-6;
        let pushed_on =
            all[split..].iter().filter(stays).filter(|_| is_cramped).map(|slot| SceneNode::clone(world.source(*slot)));
        let place = |(node, index): (SceneNode, u32)| {
            let order = low + if is_cramped { 1.0 } else { room } * f64::from(index);
            (node.id, Some(SceneNode { parent: parent.map(|parent| world.id(parent)), order, ..node }))
        };
        nodes.into_iter().chain(pushed_on).zip(1..).map(place).collect()
    }
}

/// `node` with the transform that makes it stand at `in_world` under `parent`.
fn standing_at(world: &World, parent: Option<Slot>, node: SceneNode, in_world: Affine3A) -> SceneNode {
    let local = parent.map_or(in_world, |parent| world.global(parent).inverse() * in_world);
    if !local.is_finite() || local.abs_diff_eq(node.node().transform().matrix(), 1e-6) {
        return node;
    }
    let local = Transform::from_matrix(local);
    let tidy = |vector: Vec3| (vector * 1e5).round() / 1e5 + 0.0;
    node.with_transform(Transform { position: tidy(local.position), scale: tidy(local.scale), ..local })
}

/// `name`, or `name` with the first number after it that no sibling has.
fn unique_name(taken: &mut FxHashSet<Name>, name: &str) -> Name {
    let stem = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(name, |(stem, _)| stem);
    let mut candidates = [name.into()].into_iter().chain((2..).map(|number| Name::from(format!("{stem} {number}"))));
    candidates.find(|candidate| taken.insert(candidate.clone())).unwrap_or_default()
}

fn sibling_names(world: &World, parent: Option<Slot>) -> FxHashSet<Name> {
    world.children(parent).iter().map(|slot| world.name(*slot)).collect()
}

fn renamed(node: SceneNode, taken: &mut FxHashSet<Name>) -> SceneNode {
    let own = Node { name: unique_name(taken, &node.name()), ..node.node() };
    let mut fields = node.fields.clone();
    fields.set_at(&FieldPath::from("Node.name"), Some(own.name.into()));
    SceneNode { fields, ..node }
}

impl Workspace {
    /// A new node goes inside a selected node that is only there to hold others, and otherwise beside the selection.
    pub fn default_placement(&self) -> Placement {
        let Some((world, slot)) = self.world().zip(self.selection().pop()) else { return Placement::Inside(None) };
        let is_folder = world.fields(slot).iter().all(|(name, _)| name == Node::NAME)
            && world.source(slot).node().prefab.is_empty();
        if is_folder && world.owner(slot).is_none() {
            Placement::Inside(Some(slot))
        } else {
            Placement::After(world.holder(slot))
        }
    }

    /// Adds and selects a node. Its transform is taken as being in the world.
    pub fn add_node(&mut self, node: SceneNode, placement: Placement) {
        let Some(world) = self.world() else { return };
        let (id, parent, label) = (node.id, placement.parent(world), format!("Add {}", node.name()));
        let in_world = node.node().transform().matrix();
        let node = renamed(standing_at(world, parent, node, in_world), &mut sibling_names(world, parent));
        self.edit_nodes(&label, placement.edits(world, vec![node]));
        self.select(vec![id]);
    }

    pub fn rename(&mut self, slot: Slot, name: &str) {
        // A slash would make name paths ambiguous.
        let name = name.trim().replace('/', "-");
        if !name.is_empty() {
            self.set_fields("Rename", [(slot, FieldChange::set("Node.name", name.as_str()))]);
        }
    }

    /// The selection's tops in the Hierarchy's order, unless one is a prefab's part, which only its prefab can change.
    fn own_selection(&mut self, verb: &str) -> Option<Vec<Slot>> {
        let (tops, world) = (self.selection_tops(), self.world()?);
        if let Some(part) = tops.iter().find(|slot| world.owner(**slot).is_some()) {
            let (name, instance) = (world.name(*part), world.name(world.holder(*part)));
            self.fail(format!(
                "{name} is part of {instance}, so it cannot be {verb} here. Hide it, or change the prefab itself."
            ));
            return None;
        }
        let chosen: FxHashSet<Slot> = tops.iter().copied().collect();
        Some(if tops.len() > 1 { world.all().filter(|slot| chosen.contains(slot)).collect() } else { tops })
    }

    pub fn delete_selection(&mut self) {
        let Some((tops, world)) = self.own_selection("deleted").zip(self.world()) else { return };
        let own = world.walk(&tops).filter(|slot| world.owner(*slot).is_none());
        self.edit_nodes("Delete", own.map(|slot| (world.id(slot), None)).collect::<Edits>());
        self.select(Vec::new());
    }

    pub fn duplicate_selection(&mut self) {
        let Some((tops, world)) = self.own_selection("duplicated").zip(self.world()) else { return };
        let (mut edits, mut copies) = (Edits::new(), Vec::new());
        let mut names: FxHashMap<Option<Slot>, FxHashSet<Name>> = FxHashMap::default();
        for top in tops {
            let own: Vec<Slot> = world.walk(&[top]).filter(|slot| world.owner(*slot).is_none()).collect();
            let fresh: FxHashMap<Slot, NodeId> = own.iter().map(|slot| (*slot, NodeId::random())).collect();
            // A node may hang on a prefab's part, whose id follows its instance's.
            let fresh_id = |slot: Slot| {
                let holder = world.holder(slot);
                if holder == slot {
                    fresh[&slot]
                } else {
                    fresh[&holder].part(0, world.id(holder).inner(0, world.id(slot)))
                }
            };
            for slot in own {
                let copy = SceneNode { id: fresh[&slot], ..SceneNode::clone(world.source(slot)) };
                if slot == top {
                    let taken =
                        names.entry(world.parent(top)).or_insert_with(|| sibling_names(world, world.parent(top)));
                    copies.push(copy.id);
                    edits.extend(Placement::After(top).edits(world, vec![renamed(copy, taken)]));
                } else {
                    edits.push((copy.id, Some(SceneNode { parent: world.parent(slot).map(fresh_id), ..copy })));
                }
            }
        }
        self.edit_nodes("Duplicate", edits);
        self.select(copies);
    }

    /// Moves the selection in the tree. It stays where it is in the world.
    pub fn move_selection(&mut self, placement: Placement) {
        let Some((tops, world)) = self.own_selection("moved").zip(self.world()) else { return };
        let parent = placement.parent(world);
        if parent.is_some_and(|parent| world.lineage(parent).any(|above| tops.contains(&above))) {
            return self.fail("A node cannot go inside itself.");
        }
        let moved = |slot: &Slot| {
            let node = SceneNode::clone(world.source(*slot));
            let in_world = world.parent_matrix(*slot) * node.node().transform().matrix();
            if world.parent(*slot) == parent { node } else { standing_at(world, parent, node, in_world) }
        };
        self.edit_nodes("Move in the Hierarchy", placement.edits(world, tops.iter().map(moved).collect()));
        self.requests.reveal_node = self.scene().and_then(|scene| scene.selection.last().copied());
    }

    /// Puts the selection where the viewport's camera is, facing as it does.
    pub fn move_selection_to_view(&mut self) {
        let Some(scene) = self.scene() else { return };
        let (world, eye) = (&scene.game.world, scene.view.eye());
        let changes = self.selection_tops().into_iter().flat_map(|slot| {
            let local = Transform::from_matrix(world.parent_matrix(slot).inverse() * eye);
            [FieldChange::set("Node.position", local.position), FieldChange::set("Node.rotation", local.degrees())]
                .map(|change| (slot, change))
        });
        self.set_fields("Move to the view", changes.collect::<Vec<_>>());
    }
}
