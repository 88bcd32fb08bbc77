//! Which of a file's nodes are imported, as a tree that is known to be one.

use super::document::Document;
use super::item;
use crate::Fallible;

/// Far beyond any skeleton, and shallow enough for code that recurses over a scene.
const MAX_DEPTH: usize = 512;

/// The nodes of the chosen scene, and the joints outside it that its skins need.
pub struct Hierarchy {
    pub roots: Vec<usize>,
    pub children: Vec<Vec<usize>>,
    shown: Vec<bool>,
}

impl Hierarchy {
    pub fn new(document: &Document, warnings: &mut Vec<String>) -> Fallible<Self> {
        let count = document.nodes.len();
        let mut parents = vec![None; count];
        let mut children = vec![Vec::new(); count];
        for (parent, node) in document.nodes.iter().enumerate() {
            for &child in &node.children {
                if item(&parents, child, "node")?.is_some() {
                    warnings.push(format!("Node {child} has more than one parent. It is kept under the first."));
                } else {
                    parents[child] = Some(parent);
                    children[parent].push(child);
                }
            }
        }
        let parentless: Vec<usize> = (0..count).filter(|node| parents[*node].is_none()).collect();
        let from_the_top = breadth_first(&parentless, &children)?;

        let scene = document.scene.and_then(|index| document.scenes.get(index)).or(document.scenes.first());
        let listed = scene.map_or(&parentless, |scene| &scene.nodes);
        let mut shown = vec![false; count];
        for &node in listed {
            item(&document.nodes, node, "node")?;
            shown[node] = true;
        }
        for &node in &from_the_top {
            shown[node] |= parents[node].is_some_and(|parent| shown[parent]);
        }

        let mut needed = shown.clone();
        let mut skins: Vec<usize> =
            (0..count).filter(|at| shown[*at]).filter_map(|at| document.nodes[at].skin).collect();
        skins.sort_unstable();
        skins.dedup();
        for skin in skins {
            for &joint in &item(&document.skins, skin, "skin")?.joints {
                item(&document.nodes, joint, "node")?;
                needed[joint] = true;
            }
        }
        for &node in from_the_top.iter().rev() {
            children[node].retain(|child| needed[*child]);
            needed[node] |= !children[node].is_empty();
        }

        // The scene's order comes first. Taking the flag lists each root once.
        let candidates = listed.iter().chain(&parentless).copied();
        let roots = candidates.filter(|node| parents[*node].is_none() && std::mem::take(&mut needed[*node])).collect();
        Ok(Self { roots, children, shown })
    }

    /// A node that is imported only as a joint, or as an ancestor of one, does not show what it carries.
    pub fn is_shown(&self, node: usize) -> bool {
        self.shown[node]
    }
}

/// Every node, parents before their children.
fn breadth_first(roots: &[usize], children: &[Vec<usize>]) -> Fallible<Vec<usize>> {
    let mut order = Vec::new();
    let mut level = roots.to_vec();
    for _ in 0..MAX_DEPTH {
        order.extend(&level);
        level = level.iter().flat_map(|node| &children[*node]).copied().collect();
    }
    if !level.is_empty() {
        Err(format!("its nodes are nested more than {MAX_DEPTH} deep"))
    } else if order.len() < children.len() {
        Err("a node is its own ancestor".into())
    } else {
        Ok(order)
    }
}
