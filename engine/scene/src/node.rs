//! One node of a scene file.

use std::collections::BTreeMap;
use std::fmt;

use diorama_schema::{AssetRef, Described, Name, Record, Reflect, Schema, Value};
use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::Transform;

/// A node's identity. Random when the editor makes the node, and from the name path otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub u64);

/// A part's id is its instance's plus its own times a power of this odd number. The sum is associative, so one id
/// stands for a whole chain of instances, and can be turned back into the id that the part has in any of them.
const NESTING: u64 = 0x9e37_79b9_7f4a_7c15;
const NESTING_INVERSE: u64 = 0xf1de_83e1_9937_733d;

impl NodeId {
    pub fn random() -> Self {
        Self(fastrand::u64(..))
    }

    pub fn from_name_path(path: &str) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(path.as_bytes()))
    }

    /// Reads 16 hex digits as an id, and anything else as a name path.
    pub fn parse(text: &str) -> Self {
        match u64::from_str_radix(text, 16) {
            Ok(id) if text.len() == 16 => Self(id),
            _ => Self::from_name_path(text),
        }
    }

    /// The id of the prefab's node `inner` under this instance, which is itself inside `depth` instances.
    pub fn part(self, depth: u8, inner: Self) -> Self {
        Self(self.0.wrapping_add(inner.0.wrapping_mul(NESTING.wrapping_pow(u32::from(depth) + 1))))
    }

    /// The inverse of [`Self::part`].
    pub fn inner(self, depth: u8, part: Self) -> Self {
        Self(part.0.wrapping_sub(self.0).wrapping_mul(NESTING_INVERSE.wrapping_pow(u32::from(depth) + 1)))
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What every node has.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Node {
    #[schema(hidden)]
    pub name: Name,
    /// From the parent: metres in 3D, pixels in 2D.
    #[schema(step = 0.01)]
    pub position: Vec3,
    /// About X, Y and Z. A 2D node turns about Z.
    #[schema(unit = "°", step = 0.5)]
    pub rotation: Vec3,
    /// A negative number mirrors.
    #[schema(step = 0.01)]
    pub scale: Vec3,
    /// Hiding a node hides everything under it.
    pub visible: bool,
    /// Words that the Hierarchy's search finds this node by, besides its name.
    pub groups: Vec<Name>,
    /// A scene or model whose nodes appear under this one.
    #[schema(accepts(Scene, Model))]
    pub prefab: AssetRef,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            name: Name::default(),
            position: Vec3::ZERO,
            rotation: Vec3::ZERO,
            scale: Vec3::ONE,
            visible: true,
            groups: Vec::new(),
            prefab: AssetRef::default(),
        }
    }
}

impl Node {
    pub fn transform(&self) -> Transform {
        let rotation = Transform::rotation_from_degrees(self.rotation);
        Transform { position: self.position, rotation, scale: self.scale }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneNode {
    pub id: NodeId,
    /// Another node of the scene, or a part of one of its prefab instances.
    pub parent: Option<NodeId>,
    /// Its place among its siblings. Fractions let a node move without renumbering the rest.
    pub order: f64,
    /// A record for each component, by name, and one called `Node`.
    pub fields: Record,
    /// Records of the same shape, laid over the parts of this node's prefab, by their ids in it.
    pub overrides: BTreeMap<NodeId, Record>,
}

impl SceneNode {
    pub fn new(id: NodeId, name: &str) -> Self {
        let fields = Record::default().with(Node::NAME, Record::default().with("name", name));
        Self { id, parent: None, order: 0.0, fields, overrides: BTreeMap::new() }
    }

    pub fn with<C: Described>(mut self, component: C) -> Self {
        self.fields.insert(C::NAME, Value::Record(component.to_record()));
        self
    }

    pub fn with_transform(self, transform: Transform) -> Self {
        let Transform { position, scale, .. } = transform;
        let node = Node { position, rotation: transform.degrees(), scale, ..self.node() };
        self.with(node)
    }

    pub fn with_prefab(self, prefab: AssetRef) -> Self {
        let node = Node { prefab, ..self.node() };
        self.with(node)
    }

    pub fn node(&self) -> Node {
        self.component().unwrap_or_default()
    }

    pub fn component<C: Described>(&self) -> Option<C> {
        self.fields.record(C::NAME).map(C::from_record)
    }

    pub fn name(&self) -> Name {
        name_in(&self.fields)
    }

    pub fn for_each_asset(&self, visit: &mut impl FnMut(&AssetRef)) {
        [&self.fields].into_iter().chain(self.overrides.values()).for_each(|record| record.for_each_asset(visit));
    }
}

pub(crate) fn name_in(fields: &Record) -> Name {
    fields.record(Node::NAME).and_then(|node| Name::from_value(node.get("name")?)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_id_stands_for_a_chain_of_instances() {
        let [house, door, knob] = ["house", "door", "knob"].map(NodeId::from_name_path);
        let in_town = house.part(0, door).part(1, knob);
        assert_eq!(house.inner(0, in_town), door.part(0, knob));
        assert_eq!(house.part(0, door).inner(1, in_town), knob);
    }
}
