//! Finds the description of any value of a node, shader parameters included.

use std::sync::Arc;

use diorama_assets::{Assets, Layers};
use diorama_scene::components::{ShaderMaterial, schema_of};
use diorama_scene::{Slot, World};
use diorama_schema::{AssetRef, Described, Record, Schema};
use diorama_shader::{Mode, Program};

/// The shader that a set of values belongs to, and what each value is when the set does not hold it.
pub struct ValuesSchema {
    pub program: Arc<Program>,
    /// Where the shader was named: the set's own slot, or a material that this varies.
    pub shader: AssetRef,
    pub schema: Schema,
}

impl ValuesSchema {
    /// `owner` is the record that has the `shader` and `values` fields, and `under` what it covers.
    pub fn new(assets: &Assets, mut under: Layers, owner: &Record) -> Option<Self> {
        let shader = owner.get("shader").and_then(|shader| shader.as_asset()).cloned().unwrap_or_default();
        under.cover(assets, &shader, Record::EMPTY);
        let program = under.program(assets)?;
        let mut schema = program.schema();
        for field in &mut schema.fields {
            let param = program.params().iter().find(|param| param.field.name == field.name)?;
            field.default = under.value(&program, param);
        }
        Some(Self { shader: assets.refreshed(&under.shader), program, schema })
    }
}

/// What the shader named in one of a node's components covers, and the mode that it must have.
pub fn covered_by(assets: &Assets, world: &World, slot: Slot, component: &str) -> (Option<Mode>, Layers) {
    if component != ShaderMaterial::NAME {
        return (Some(Mode::Post), Layers::default());
    }
    Layers::under(assets, world, slot).map_or_else(Default::default, |(mode, layers)| (Some(mode), layers))
}

/// The schema of a component, or a message that offers the nearest name.
pub fn component_schema(name: &str) -> Result<&'static Arc<Schema>, String> {
    let names = diorama_scene::components::COMPONENTS.iter().map(|info| info.name);
    schema_of(name)
        .ok_or_else(|| format!("There is no component called `{name}`.{}", diorama_schema::suggestion(name, names)))
}
