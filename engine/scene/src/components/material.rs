use diorama_schema::{AssetRef, Record, Schema};
use serde::{Deserialize, Serialize};

/// Draws this node through a shader or a material. On a prefab instance it reaches every part without its own.
#[derive(Clone, Debug, Default, PartialEq, Hash, Schema, Serialize, Deserialize)]
pub struct ShaderMaterial {
    /// A shader, or a material to vary. Empty keeps the node's own material and changes only the values below.
    #[schema(accepts(Shader, Material))]
    pub shader: AssetRef,
    pub values: Record,
}
