//! `diorama effects`.

use diorama_assets::Assets;
use diorama_schema::{Field, Value};
use diorama_shader::builtin_names;
use serde_json::json;

use super::Failure;

pub fn list(as_json: bool) -> Result<String, Failure> {
    let assets = Assets::default();
    let programs = builtin_names().into_iter().map(|name| Ok((assets.builtin(&name).map_err(Failure::Content)?, name)));
    let programs = programs.collect::<Result<Vec<_>, _>>()?;
    if !as_json {
        let lines = programs
            .iter()
            .map(|(program, name)| format!("{name:18} {:8} {}", program.mode.word(), program.header.description));
        return Ok(lines.collect::<Vec<_>>().join("\n"));
    }
    let entries = programs.iter().map(|(program, name)| {
        let params: Vec<_> =
            program.params().iter().filter(|param| !param.base).map(|param| describe(&param.field)).collect();
        json!({ "name": name, "mode": program.mode.word(), "params": params })
    });
    serde_json::to_string_pretty(&entries.collect::<Vec<_>>()).map_err(Failure::other)
}

fn describe(field: &Field) -> serde_json::Value {
    // Through text, so that 0.1 is not printed with the digits that single precision got wrong.
    let tidy = |number: f32| number.to_string().parse::<serde_json::Value>().unwrap_or_default();
    let default = match &field.default {
        Value::Bool(value) => json!(value),
        Value::Int(value) => json!(value),
        Value::Float(value) => tidy(*value),
        Value::Color(color) => json!(color.to_hex()),
        Value::Texture(_) => json!(null),
        other => other
            .as_numbers()
            .map_or_else(|| json!(other.to_string()), |numbers| numbers.into_iter().map(tidy).collect()),
    };
    let last_choice = field.choices.len().checked_sub(1).map(|last| (0.0, last as f32));
    let (min, max) = field.range.or(last_choice).map(|(min, max)| (tidy(min), tidy(max))).unzip();
    json!({ "name": field.name, "kind": format!("{:?}", field.kind).to_lowercase(), "default": default, "min": min, "max": max })
}
