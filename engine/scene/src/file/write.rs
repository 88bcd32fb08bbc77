use diorama_schema::text::Writer;
use diorama_schema::{AssetRef, Described, Record, Value};

use crate::components::{COMPONENTS, schema_of};
use crate::{Node, Scene};

/// The same scene always gives the same bytes. `refresh` gives a reference its asset's present path.
pub fn write_scene(scene: &Scene, refresh: &dyn Fn(&AssetRef) -> AssetRef) -> String {
    let mut writer = Writer::new(refresh);
    scene.unknown.iter().for_each(|(name, value)| writer.inline(format_args!("{name}: "), value));
    writer.block("nodes: [", ']', |writer| {
        for node in scene.nodes() {
            writer.block('(', ')', |writer| {
                writer.line(format_args!("id: \"{}\",", node.id));
                if let Some(parent) = node.parent {
                    writer.line(format_args!("parent: \"{parent}\","));
                }
                writer.line(format_args!("order: {:?},", node.order));
                write_fields(writer, &node.fields, false);
                if !node.overrides.is_empty() {
                    writer.block("overrides: {", '}', |writer| {
                        for (part, fields) in &node.overrides {
                            writer
                                .block(format_args!("\"{part}\": ("), ')', |writer| write_fields(writer, fields, true));
                        }
                    });
                }
            });
        }
    });
    writer.finish()
}

/// An override keeps a value that equals the default, since the prefab's may not.
fn write_fields(writer: &mut Writer, fields: &Record, keep_defaults: bool) {
    writer.fields(fields.record(Node::NAME).unwrap_or(Record::EMPTY), Node::schema(), keep_defaults);
    if fields.iter().all(|(name, _)| name == Node::NAME) {
        return;
    }
    writer.block("components: {", '}', |writer| {
        for info in COMPONENTS {
            if let Some(Value::Record(record)) = fields.get(info.name) {
                let opening = format_args!("\"{}\": (", info.name);
                writer.block(opening, ')', |writer| writer.fields(record, (info.schema)(), keep_defaults));
            }
        }
        for (name, value) in fields.iter().filter(|(name, _)| schema_of(name).is_none()) {
            writer.inline(format_args!("{name:?}: "), value);
        }
    });
}
