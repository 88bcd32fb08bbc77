//! The manual's pages that are written from schemas and shader headers.

use std::fmt::Write;
use std::path::PathBuf;

use diorama_assets::Assets;
use diorama_scene::Node;
use diorama_scene::components::COMPONENTS;
use diorama_schema::{Described, Field, Kind, Schema, Value, label_from_name};
use diorama_shader::{Mode, builtin_names};

use crate::catalogue::comparisons;
use crate::root;

pub fn pages() -> [(PathBuf, String); 2] {
    [(root().join("docs/components.md"), components()), (root().join("docs/effects.md"), effects())]
}

fn table<'a>(page: &mut String, fields: impl IntoIterator<Item = &'a Field>) {
    page.push_str("\n| Name | Takes | Default | What it does |\n| --- | --- | --- | --- |\n");
    for field in fields {
        let takes = match (&field.kind, field.range) {
            (Kind::Choice(names), _) => names.join(", "),
            _ if !field.choices.is_empty() => field
                .choices
                .iter()
                .zip(0..)
                .map(|(label, index)| format!("{index} {label}"))
                .collect::<Vec<_>>()
                .join(", "),
            (Kind::List(_), _) => "list".to_owned(),
            (Kind::Asset, _) => field.accepts.iter().map(|kind| kind.noun()).collect::<Vec<_>>().join(" or "),
            (Kind::Float | Kind::Int, Some((low, high))) => format!("{low} to {high} {}", field.unit),
            (kind, _) => format!("{} {}", format!("{kind:?}").to_lowercase(), field.unit),
        };
        let default = match &field.default {
            Value::Asset(_) | Value::Texture(_) | Value::List(_) | Value::Record(_) | Value::Text(_) | Value::None => {
                String::new()
            }
            value => format!("`{}`", value.to_string().replace('"', "")),
        };
        _ = writeln!(page, "| `{}` | {} | {default} | {} |", field.name, takes.trim(), field.tip);
    }
}

fn components() -> String {
    fn section(page: &mut String, level: &str, schema: &Schema) {
        _ = write!(page, "\n{level} {}\n", schema.name);
        _ = (!schema.tip.is_empty()).then(|| write!(page, "\n{}\n", schema.tip));
        table(page, &schema.fields);
        for field in &schema.fields {
            if let Kind::List(item) = &field.kind
                && let Kind::Record(inner) = &**item
            {
                section(page, "###", inner);
            }
        }
    }
    let mut page = "# Components\n\nThe names here are those that scene files and `--set` use. A range is the slider's; a typed value may lie outside it. \
                    `./dev reference` writes this page from the components' schemas.\n"
        .to_owned();
    [Node::schema()]
        .into_iter()
        .chain(COMPONENTS.iter().map(|info| (info.schema)()))
        .for_each(|schema| section(&mut page, "##", schema));
    page
}

fn pictures(page: &mut String, name: &str) {
    _ = write!(
        page,
        "\n| On | Off |\n| --- | --- |\n| ![{name}](../screenshots/effects/{name}.jpg) | ![{name}, off](../screenshots/effects/{name}-off.jpg) |\n"
    );
}

fn effects() -> String {
    let mut page = "# Effects\n\nDrag a look from the Looks pane onto a mesh or the viewport, or name it as `builtin:NAME`. \
                    Each picture is the scene of that name in the showcase sample. `./dev reference` writes this page from the shaders' headers.\n"
        .to_owned();
    let (assets, names) = (Assets::default(), builtin_names());
    for (mode, heading) in [(Mode::Surface, "Surface effects"), (Mode::Post, "Camera effects")] {
        _ = write!(page, "\n## {heading}\n");
        for (name, program) in names
            .iter()
            .filter_map(|name| Some((name, assets.builtin(name).ok()?)))
            .filter(|(_, program)| program.mode == mode)
        {
            let stage =
                if mode == Mode::Post { format!(", in the {} stage", program.stage().word()) } else { String::new() };
            _ = write!(page, "\n### {}\n\n`builtin:{name}`{stage}. {}\n", program.title(), program.header.description);
            pictures(&mut page, name);
            table(&mut page, program.params().iter().filter(|param| !param.base).map(|param| &param.field));
        }
    }
    page.push_str("\n## Base values\n\nEvery mesh's material has these, whichever surface shader draws it.\n");
    table(
        &mut page,
        assets
            .builtin("standard")
            .iter()
            .flat_map(|program| program.params())
            .filter(|param| param.base)
            .map(|param| &param.field),
    );
    page.push_str("\n## Rendering features\n\nThese are [components](components.md), and settings of the Camera.\n");
    for (name, _) in comparisons().iter().filter(|(name, _)| !names.contains(name)) {
        _ = write!(
            page,
            "\n### {}\n",
            if name.ends_with("aa") { name.to_uppercase() } else { label_from_name(&name.replace('-', "_")) }
        );
        pictures(&mut page, name);
    }
    page
}

#[test]
fn the_generated_pages_are_up_to_date() {
    for (path, text) in pages() {
        assert!(
            std::fs::read_to_string(&path).unwrap() == text,
            "{} is out of date: run ./dev reference",
            path.display()
        );
    }
}
