//! Rows for a list: plain items one to a row, and records, such as a camera's effects, as a stack of cards.

use diorama_scene::components::{CameraEffect, Mesh};
use diorama_schema::{AssetRef, Described, Field, FieldPath, Kind, Name, Record, Schema, Value};
use diorama_ui::{RowState, button, icons, property_row, section, theme, tool_button};
use egui::{RichText, Ui};

use super::form::{Form, Reading};
use crate::workspace::FieldChange;

fn blank(kind: &Kind) -> Value {
    match kind {
        Kind::Asset => AssetRef::default().into(),
        Kind::Text => "".into(),
        Kind::Record(_) => Record::default().into(),
        _ => Value::Float(0.0),
    }
}

impl Form<'_, '_> {
    pub fn list(&mut self, ui: &mut Ui, path: &FieldPath, field: &Field, kind: &Kind, around: &str) {
        let reading = self.read(path, field);
        let Value::List(before) = &reading.value else { return };
        let mut items = before.clone();
        let fixed_labels = self.item_labels(path);
        if let Kind::Record(schema) = kind {
            (0..before.len()).for_each(|index| self.card(ui, path, schema, (&mut items, index), around));
        } else {
            let numbered =
                || (1..=before.len()).map(|number| format!("{} {number}", field.label.trim_end_matches('s'))).collect();
            for (index, label) in fixed_labels.clone().unwrap_or_else(numbered).into_iter().enumerate() {
                let value = before.get(index).cloned().unwrap_or(blank(kind));
                let state =
                    if fixed_labels.is_some() && value == blank(kind) { RowState::Unset } else { reading.state };
                let item = Field { label, kind: kind.clone(), ..field.clone() };
                match ui.push_id(index, |ui| self.row(ui, &item, &Reading { value, mixed: reading.mixed, state })).inner
                {
                    Some(None) if fixed_labels.is_none() => _ = items.remove(index),
                    Some(new) => {
                        items.resize(items.len().max(index + 1), blank(kind));
                        items[index] = new.unwrap_or(blank(kind));
                    }
                    None => {}
                }
            }
        }
        if fixed_labels.is_none() {
            let label = format!("Add {}", field.label.to_lowercase().trim_end_matches('s'));
            let add = |ui: &mut Ui| items.extend(button(ui, icons::PLUS, &label).clicked().then(|| blank(kind)));
            if property_row(ui, &field.label, &field.tip, reading.state, add) {
                self.change(&field.label, FieldChange::unset(path.clone()));
            }
        }
        if items != *before {
            self.change(&field.label, FieldChange::set(path.clone(), Value::List(items)));
        }
    }

    /// A label for each item, for the lists whose length the node's mesh decides.
    fn item_labels(&self, path: &FieldPath) -> Option<Vec<String>> {
        let (world, slot) = self.node.filter(|_| path[0] == Mesh::NAME)?;
        let data = self.context.workspace.project.assets.mesh(&world.component::<Mesh>(slot)?.mesh);
        let surfaces = data.map_or(&[][..], |data| &data.surfaces);
        Some(match path[1].as_str() {
            "materials" if surfaces.len() > 1 => {
                surfaces.iter().map(|surface| surface.material.label().to_owned()).collect()
            }
            "materials" => vec!["Material".to_owned()],
            _ => (1..=surfaces.iter().map(|surface| surface.morph_count()).max().unwrap_or(0))
                .map(|number| format!("Morph {number}"))
                .collect(),
        })
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        list: &FieldPath,
        schema: &Schema,
        (items, index): (&mut Vec<Value>, usize),
        around: &str,
    ) {
        let path = list.join(index.to_string());
        if index >= items.len() || !schema.fields.iter().any(|field| self.finds(&path, field, around)) {
            return;
        }
        let effect = (schema.name == CameraEffect::NAME).then(|| CameraEffect::from_record(&self.record_at(&path)));
        let program = effect.as_ref().and_then(|_| self.values_schema(&path)).map(|values| values.program);
        let title = program.as_ref().map_or_else(
            || format!("{} {}", if effect.is_some() { "Effect" } else { "Level" }, index + 1),
            |program| program.title(),
        );
        let mut schema = schema.clone();
        schema
            .fields
            .retain(|field| field.name != "follow" || program.as_ref().is_some_and(|program| program.follows_node()));
        let milliseconds = effect.as_ref().filter(|effect| effect.enabled).and_then(|_| {
            let ((world, slot), workspace) = (self.node?, self.context.workspace);
            let game = workspace.play.as_ref().map(|play| &play.game).or(workspace.scene().map(|scene| &scene.game))?;
            game.stage.effect_milliseconds(world.id(slot), index)
        });

        let mut switched = None;
        let header = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let tool = |ui: &mut Ui, is_enabled: bool, icon, verb: &str| {
                ui.add_enabled_ui(is_enabled, |ui| tool_button(ui, icon, &format!("{verb} {title}"), false))
                    .inner
                    .clicked()
            };
            if tool(ui, true, icons::X, "Remove") {
                items.remove(index);
            } else if tool(ui, index + 1 < items.len(), icons::ARROW_DOWN, "Move down") {
                items.swap(index, index + 1);
            } else if tool(ui, index > 0, icons::ARROW_UP, "Move up") {
                items.swap(index, index - 1);
            }
            if let Some(effect) = &effect {
                switched = tool(ui, true, if effect.enabled { icons::EYE } else { icons::EYE_SLASH }, "Bypass")
                    .then_some(!effect.enabled);
            }
            if let Some(milliseconds) = milliseconds {
                ui.label(RichText::new(format!("{milliseconds:.2} ms ")).font(theme::SMALL).color(theme::TEXT_DIM));
            }
        };
        let (icon, is_searching) = (if effect.is_some() { icons::SPARKLE } else { icons::STACK }, self.is_searching());
        let tip = program.as_ref().map_or("", |program| &program.header.description);
        ui.push_id(index, |ui| {
            section(ui, egui::Id::new((&path, &title)), icon, &title, tip, is_searching, header, |ui| {
                self.fields(ui, &path, &schema, around, |_| true)
            })
        });
        if let Some(enabled) = switched {
            self.change("Bypass", FieldChange::set(path.join(Name::new("enabled")), enabled));
        }
    }
}
