//! An imported model: a prefab, and the assets inside it.

use std::collections::BTreeMap;
use std::sync::Arc;

use diorama_scene::{NodeId, Scene};
use diorama_schema::Name;
use glam::Affine3A;
use serde::{Deserialize, Serialize};

use crate::{Asset, pod_bytes};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Model {
    pub scene: Arc<Scene>,
    /// By the `part` of their references: `mesh/NAME`, `material/NAME`, `texture/NAME` and `skin/NAME`.
    pub parts: BTreeMap<Name, Asset>,
    pub clips: Vec<Clip>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skin {
    /// Each joint's node in the model, and the matrix from the mesh to that joint in the bind pose.
    pub joints: Vec<(NodeId, Affine3A)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    pub name: Name,
    /// In seconds.
    pub duration: f32,
    pub tracks: Vec<Track>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Property {
    Position,
    /// A quaternion, as x, y, z, w.
    Rotation,
    Scale,
    MorphWeights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Interpolation {
    Step,
    Linear,
    /// Each key holds an in tangent, a value and an out tangent.
    Cubic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub node: NodeId,
    pub property: Property,
    pub interpolation: Interpolation,
    /// Rising, and never empty.
    #[serde(with = "pod_bytes")]
    pub times: Vec<f32>,
    /// The same whole number of values for each time.
    #[serde(with = "pod_bytes")]
    pub values: Vec<f32>,
}
