//! Rows that name something: an asset, a texture with its placement, or a model's clip.

use std::sync::Arc;

use diorama_assets::{Asset, Layers};
use diorama_scene::Node;
use diorama_schema::{AssetKind, AssetRef, Described, Field, Kind, Name, TextureSlot, Value};
use diorama_shader::builtin_names;
use diorama_ui::{AssetOption, AssetSlot, RowState, SlotAction, fold, value_editor};
use egui::{DragAndDrop, Ui};

use super::form::{Form, Reading};
use crate::panes::parts::{asset_icon, dragged_over};

impl Form<'_, '_> {
    fn fits(&self, field: &Field, asset: &AssetRef) -> bool {
        let assets = &self.context.workspace.project.assets;
        let is_look = matches!(asset.kind(), Some(AssetKind::Shader | AssetKind::Material));
        let mode = if field.name == "shader" { self.covered.0 } else { Some(diorama_shader::Mode::Surface) };
        let suits = || {
            Layers::of(assets, asset).program(assets).is_some_and(|program| mode.is_none_or(|mode| program.suits(mode)))
        };
        asset.kind().is_some_and(|kind| field.accepts.contains(&kind)) && (!is_look || suits())
    }

    /// The project's files, the parts of the models that are loaded, and the built-ins.
    fn candidates(&self, field: &Field) -> Vec<AssetRef> {
        let project = &self.context.workspace.project;
        let files: Vec<AssetRef> = project.paths().map(|path| project.reference(path)).collect();
        let parts = files.iter().flat_map(|file| match project.assets.get(file) {
            Some(Asset::Model(model)) => model.parts.keys().map(|part| file.clone().with_part(part)).collect(),
            _ => Vec::new(),
        });
        let builtins = builtin_names().into_iter().map(|name| AssetRef::builtin(&name));
        files.iter().cloned().chain(builtins).chain(parts).filter(|asset| self.fits(field, asset)).collect()
    }

    pub fn slot(&mut self, ui: &mut Ui, field: &Field, reading: &Reading) -> Option<Value> {
        let project = &self.context.workspace.project;
        let current =
            reading.value.as_asset().filter(|asset| !asset.is_empty()).map(|asset| project.assets.refreshed(asset));
        let image = current.as_ref().filter(|asset| asset.kind() == Some(AssetKind::Texture));
        let slot = AssetSlot {
            name: &field.label,
            current: if reading.mixed { Some("—") } else { current.as_ref().map(AssetRef::label) },
            icon: asset_icon(current.as_ref().map_or(field.accepts.first().copied(), AssetRef::kind)),
            thumbnail: image.and_then(|image| self.context.thumbnails.get(image, None, [48, 48], false)),
            missing: current
                .as_ref()
                .is_some_and(|asset| asset.builtin_name().is_none() && !project.exists(&asset.path)),
            droppable: DragAndDrop::payload::<AssetRef>(ui.ctx()).is_some_and(|asset| self.fits(field, &asset)),
        };
        let option = |asset: &AssetRef| AssetOption {
            label: asset.label().to_owned(),
            detail: if asset.builtin_name().is_some() {
                "built in".to_owned()
            } else {
                asset.path.trim_end_matches(asset.label()).trim_end_matches('/').to_owned()
            },
            icon: asset_icon(asset.kind()),
        };
        let (droppable, (response, action)) =
            (slot.droppable, slot.show(ui, || self.candidates(field).iter().map(option).collect()));
        let chosen = match (action, dragged_over(&response)) {
            (_, Some((asset, true))) if droppable => AssetRef::clone(&asset),
            (Some(SlotAction::Pick(index)), _) => self.candidates(field).into_iter().nth(index)?,
            (Some(SlotAction::Clear), _) => AssetRef::default(),
            (Some(SlotAction::Open), _) => {
                let current = current?;
                self.context.run(move |workspace| workspace.open(&current));
                return None;
            }
            _ => return None,
        };
        Some(match &reading.value {
            Value::Texture(slot) => Value::Texture(TextureSlot { image: chosen, ..**slot }.into()),
            _ => chosen.into(),
        })
    }

    pub fn texture_placement(&mut self, ui: &mut Ui, field: &Field, slot: &Arc<TextureSlot>) -> Option<Value> {
        if slot.image.is_empty() {
            return None;
        }
        let (mut record, mut changed) = (slot.to_record(), false);
        fold(ui, ui.id().with("placement"), &format!("{} placement", field.label), false, false, |ui| {
            for part in TextureSlot::schema().fields.iter().filter(|part| part.kind != Kind::Asset) {
                let held = record.get(&part.name).cloned();
                let state = if held.is_some() { RowState::Changed } else { RowState::Unset };
                if let Some(new) =
                    self.row(ui, part, &Reading { value: held.unwrap_or(part.default.clone()), mixed: false, state })
                {
                    record.set_at(std::slice::from_ref(&part.name), new);
                    changed = true;
                }
            }
        });
        changed.then(|| Value::Texture(TextureSlot::from_record(&record).into()))
    }

    /// What a text field can name, where that is known: the clips of the node's model, or the nodes to follow.
    pub fn text_choices(&self, field: &Field) -> Vec<Name> {
        let Some((world, slot)) = self.node else { return Vec::new() };
        match field.name.as_str() {
            "clip" | "blend_clip" => {
                let model = world
                    .component::<Node>(slot)
                    .and_then(|node| self.context.workspace.project.assets.model(&node.prefab).cloned());
                model.iter().flat_map(|model| &model.clips).map(|clip| clip.name.clone()).collect()
            }
            "follow" if world.len() <= 500 => world
                .all()
                .filter(|slot| world.owner(*slot).is_none())
                .map(|slot| world.name_path(slot).into())
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn text_choice(&mut self, ui: &mut Ui, field: &Field, reading: &Reading) -> Option<Value> {
        let mut names = self.text_choices(field);
        names.insert(0, Name::default());
        let Value::Text(current) = &reading.value else { return None };
        names.extend((!names.contains(current)).then(|| current.clone()));
        let choices = names.iter().map(|name| if name.is_empty() { "None".into() } else { name.clone() }).collect();
        let index = names.iter().position(|name| name == current)? as i32;
        let Value::Int(index) =
            value_editor(ui, &Field { kind: Kind::Int, choices, ..field.clone() }, &index.into(), reading.mixed)?
        else {
            return None;
        };
        names.get(index as usize).cloned().map(Value::Text)
    }
}
