//! Small things that several panes share.

use std::sync::Arc;

use diorama_scene::components::COMPONENTS;
use diorama_scene::{Node, SceneNode};
use diorama_schema::{AssetKind, AssetRef, Described, Record};
use diorama_ui::{Tab, TabAction, button, icon_named, icons, tab_strip, theme};
use egui::{Color32, DragAndDrop, Key, Response, RichText, TextEdit, Ui};

use super::Context;
use crate::documents::{DocumentId, OnDisk};

pub fn asset_icon(kind: Option<AssetKind>) -> &'static str {
    match kind {
        Some(AssetKind::Scene) => icons::FILM_SLATE,
        Some(AssetKind::Model | AssetKind::Mesh | AssetKind::Skin) => icons::CUBE,
        Some(AssetKind::Material) => icons::PAINT_BRUSH,
        Some(AssetKind::Shader) => icons::FILE_CODE,
        Some(AssetKind::Texture) => icons::IMAGE,
        None => icons::FILE,
    }
}

/// A node's icon and its tint, from its first component.
pub fn node_icon(fields: &Record) -> (&'static str, Color32) {
    let is_instance = fields.record(Node::NAME).is_some_and(|node| node.get("prefab").is_some());
    match COMPONENTS.iter().find(|info| fields.get(info.name).is_some()) {
        _ if is_instance => (icons::PACKAGE, theme::syntax::TYPE),
        Some(info) if info.category == "2D" => (icon_named(info.icon), theme::INFO),
        Some(info) if info.category == "3D" => (icon_named(info.icon), theme::syntax::NUMBER),
        Some(info) if info.category == "Scene" => (icon_named(info.icon), theme::syntax::KEYWORD),
        _ => (icons::CIRCLE_DASHED, theme::TEXT_DIM),
    }
}

pub fn preset_icon(node: &SceneNode) -> &'static str {
    node_icon(&node.fields).0
}

/// The asset that is being dragged, if it is over `response`, and whether it has just been let go there.
pub fn dragged_over(response: &Response) -> Option<(Arc<AssetRef>, bool)> {
    let asset = DragAndDrop::payload::<AssetRef>(&response.ctx).filter(|_| response.contains_pointer())?;
    Some((asset, response.ctx.input(|input| input.pointer.any_released())))
}

/// A text box that has the keyboard from its first frame. It ends with `Some(true)` to accept and `Some(false)` to cancel.
pub fn name_box(ui: &mut Ui, text: &mut String, is_new: bool, label: &str) -> Option<bool> {
    let mut output = TextEdit::singleline(text).desired_width(ui.available_width()).hint_text(label).show(ui);
    let response = output.response.clone();
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(label));
    if is_new {
        let all = egui::text::CCursorRange::select_all(&output.galley);
        output.state.cursor.set_char_range(Some(all));
        output.state.store(ui.ctx(), response.id);
        response.request_focus();
        return None;
    }
    (!response.has_focus()).then(|| !ui.input(|input| input.key_pressed(Key::Escape)))
}

/// The tabs of open documents, and a bar under them if the shown one's file has changed or gone. Gives a tab that was clicked.
pub fn document_tabs(ui: &mut Ui, context: &mut Context, documents: &[DocumentId], active: usize) -> Option<usize> {
    let open = &context.workspace.documents;
    let tab = |id: &DocumentId| Tab {
        title: open[*id].name(),
        icon: asset_icon(AssetKind::of_path(&open[*id].path)),
        unsaved: open[*id].is_unsaved(),
    };
    let action = tab_strip(ui, &documents.iter().map(tab).collect::<Vec<_>>(), active);
    documents.get(active).into_iter().for_each(|id| disk_banner(ui, context, *id));
    match action? {
        TabAction::Select(index) => return Some(index),
        TabAction::Close(index) => {
            let id = documents[index];
            context.run(move |workspace| workspace.requests.close = Some(id));
        }
    }
    None
}

pub fn disk_banner(ui: &mut Ui, context: &mut Context, id: DocumentId) {
    let (message, has_other) = match context.workspace.documents[id].on_disk {
        OnDisk::Same => return,
        OnDisk::Missing => ("This file has gone from the disk.", false),
        OnDisk::Changed => {
            ("Another program changed this file. Whichever version you give up is kept in .diorama/backups.", true)
        }
    };
    egui::Frame::new().fill(theme::WARNING.gamma_multiply(0.14)).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(message).color(theme::WARNING));
            if button(ui, "", if has_other { "Keep mine" } else { "Save it again" }).clicked() {
                context.run(move |workspace| _ = workspace.save(&[id]));
            }
            if has_other && button(ui, "", "Use theirs").clicked() {
                context.run(move |workspace| workspace.reload(id));
            }
        });
    });
}

/// Gives a painted row or tile a name for screen readers.
pub fn name_for_access(response: &Response, name: &str, selected: bool) {
    response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::SelectableLabel, true, selected, name));
}

pub fn matches_search(query: &str, text: &str) -> bool {
    let text = text.to_lowercase();
    query.to_lowercase().split_whitespace().all(|word| text.contains(word))
}
