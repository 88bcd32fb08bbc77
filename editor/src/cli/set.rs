//! `--set PATH=VALUE`.

use std::path::Path;
use std::sync::Arc;

use diorama_assets::Assets;
use diorama_scene::components::{Camera, ShaderMaterial};
use diorama_scene::{Node, Scene, SceneNode, Slot, World};
use diorama_schema::text::parse_value;
use diorama_schema::{AssetRef, Described, Field, FieldPath, Kind, Record, Schema, TextureSlot, Value, suggestion};

use super::Failure;
use super::target::Target;
use crate::preview::SUBJECT;
use crate::schemas::{ValuesSchema, component_schema, covered_by};

/// In a preview, a path with no node is a parameter of the shader that is shown.
pub fn apply(target: &mut Target, scene: &mut Scene, setting: &str, is_preview: bool) -> Result<(), Failure> {
    let refuse = |message: String| Failure::Call(format!("--set {setting}: {message}"));
    let (address, text) = setting.split_once('=').ok_or_else(|| refuse("Expected PATH=VALUE.".to_owned()))?;
    let assets = &target.project.assets;
    let world = World::new(scene, assets);
    let (node, path) = match address.trim().rsplit_once(':') {
        Some((node, path)) => (node, path.to_owned()),
        None if is_preview => {
            let has = |component| world.find(SUBJECT).is_some_and(|slot| world.fields(slot).get(component).is_some());
            let prefix = if has(Camera::NAME) {
                "Camera.effects.0.values."
            } else if has(ShaderMaterial::NAME) {
                "ShaderMaterial.values."
            } else {
                ""
            };
            (SUBJECT, format!("{prefix}{}", address.trim()))
        }
        None => return Err(refuse("Name the node too, as in town/lamp:Light.radius=150.".to_owned())),
    };
    let paths = || world.all().map(|slot| world.name_path(slot));
    let slot =
        world.find(node).ok_or_else(|| refuse(format!("There is no node `{node}`.{}", suggestion(node, paths()))))?;
    let (path, field, inner) = resolve(assets, &world, slot, &path).map_err(refuse)?;

    let current =
        world.fields(slot).at(&path).and_then(|held| field.accept(held).ok()).unwrap_or(field.default.clone());
    let mut value = match (inner.as_deref(), &current) {
        (None, _) => parse_value(text, &field),
        (Some(inner), Value::Texture(slot)) => TextureSlot::schema()
            .require(inner)
            .and_then(|field| parse_value(text, field))
            .map(|value| Value::Texture(TextureSlot::from_record(&slot.to_record().with(inner, value)).into())),
        (Some(inner), vector) => set_axis(vector, inner, text, &field),
    }
    .map_err(refuse)?;
    if let Some(named) =
        value.as_asset().filter(|named| !named.is_empty() && Some(*named) != current.as_asset()).cloned()
    {
        let found = if named.builtin_name().is_some() {
            named.clone()
        } else {
            AssetRef { part: named.part.clone(), ..target.find(Path::new(named.path.as_str()))? }
        };
        if !found.kind().is_some_and(|kind| field.accepts.contains(&kind))
            || found.builtin_name().is_some_and(|name| target.project.assets.builtin(name).is_err())
        {
            return Err(refuse(format!("{named} is not something that `{}` takes.", field.name)));
        }
        Failure::unless_clean(target.load(vec![found.clone()]))?;
        value = match value {
            Value::Texture(slot) => Value::Texture(TextureSlot { image: found, ..Arc::unwrap_or_clone(slot) }.into()),
            _ => found.into(),
        };
    }
    let mut holder = SceneNode::clone(world.source(world.holder(slot)));
    world.write(&mut holder, slot, &path, Some(value));
    scene.swap(holder.id, Some(holder.into()));
    Ok(())
}

fn set_axis(vector: &Value, axis: &str, text: &str, field: &Field) -> Result<Value, String> {
    let mut numbers = vector.as_numbers().unwrap_or_default();
    let place = ["x", "y", "z", "w"].iter().position(|known| *known == axis).and_then(|index| numbers.get_mut(index));
    *place.ok_or_else(|| format!("`{}` has no `{axis}`.", field.name))? =
        text.trim().parse().map_err(|_| format!("`{axis}` takes a number."))?;
    field.accept(&Value::List(numbers.into_iter().map(Value::Float).collect()))
}

/// The full path of a field, the field, and any name that follows it, such as an axis.
fn resolve(
    assets: &Assets,
    world: &World,
    slot: Slot,
    dotted: &str,
) -> Result<(FieldPath, Field, Option<String>), String> {
    let is_nodes_own = dotted.split('.').next().is_some_and(|first| Node::schema().field(first).is_some());
    let dotted = if is_nodes_own { format!("{}.{dotted}", Node::NAME) } else { dotted.to_owned() };
    let mut names = dotted.split('.').peekable();
    let component = names.next().unwrap_or_default();
    let mut schema = Schema::clone(component_schema(component)?);
    let mut path = FieldPath::from(component);
    // Any drawn node can be given values for its own material.
    if component != ShaderMaterial::NAME && world.fields(slot).get(component).is_none() {
        return Err(format!("`{}` has no {component}.", world.name(slot)));
    }
    loop {
        let name = names.next().ok_or_else(|| format!("Name a field of {path} too."))?;
        let is_shorthand = schema.field(name).is_none();
        if schema.field(if is_shorthand { "values" } else { name }).is_some_and(|field| field.kind == Kind::Values) {
            let owner = world.fields(slot).at(&path).and_then(Value::as_record).unwrap_or(Record::EMPTY);
            let values = ValuesSchema::new(assets, covered_by(assets, world, slot, component).1, owner)
                .ok_or("It has no shader.")?;
            let name = if is_shorthand { name } else { names.next().unwrap_or_default() };
            return Ok((
                path.join("values").join(name),
                values.schema.require(name)?.clone(),
                names.next().map(String::from),
            ));
        }
        let mut field = schema.require(name)?.clone();
        path = path.join(name);
        if let (Kind::List(item), Some(index)) = (field.kind.clone(), names.peek().copied()) {
            names.next();
            path = path.join(index);
            field.kind = *item;
            world.fields(slot).at(&path).ok_or_else(|| format!("`{name}` has no item {index}. They count from 0."))?;
        }
        match &field.kind {
            Kind::Record(inner) => schema = Schema::clone(inner),
            _ => return Ok((path, field, names.next().map(String::from))),
        }
    }
}
