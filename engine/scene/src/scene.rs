//! The nodes of one file.

use std::collections::BTreeMap;
use std::sync::Arc;

use diorama_schema::{AssetRef, Record};
use serde::{Deserialize, Serialize};

use crate::{NodeId, SceneNode};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    nodes: BTreeMap<NodeId, Arc<SceneNode>>,
    /// Top-level entries that this build does not know.
    pub(crate) unknown: Record,
}

impl Scene {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn get(&self, id: NodeId) -> Option<&Arc<SceneNode>> {
        self.nodes.get(&id)
    }

    /// In order of id.
    pub fn nodes(&self) -> impl Iterator<Item = &Arc<SceneNode>> {
        self.nodes.values()
    }

    /// The one edit: adds, replaces or removes a node. Swapping back what it returns undoes it.
    pub fn swap(&mut self, id: NodeId, node: Option<Arc<SceneNode>>) -> Option<Arc<SceneNode>> {
        match node {
            Some(node) => self.nodes.insert(id, node),
            None => self.nodes.remove(&id),
        }
    }

    /// Adds a node after those added before it.
    pub fn push(&mut self, parent: Option<NodeId>, node: SceneNode) -> NodeId {
        let id = node.id;
        self.swap(id, Some(Arc::new(SceneNode { parent, order: self.len() as f64, ..node })));
        id
    }

    /// The ids whose nodes are not the same in both scenes.
    pub fn differences(&self, other: &Self) -> Vec<NodeId> {
        let changed = self.nodes.iter().filter(|(id, node)| other.get(**id) != Some(node));
        changed.chain(other.nodes.iter().filter(|(id, _)| self.get(**id).is_none())).map(|(id, _)| *id).collect()
    }

    pub fn for_each_asset(&self, visit: &mut impl FnMut(&AssetRef)) {
        self.nodes().for_each(|node| node.for_each_asset(visit));
    }
}

impl FromIterator<SceneNode> for Scene {
    fn from_iter<I: IntoIterator<Item = SceneNode>>(nodes: I) -> Self {
        Self { nodes: nodes.into_iter().map(|node| (node.id, Arc::new(node))).collect(), unknown: Record::default() }
    }
}
