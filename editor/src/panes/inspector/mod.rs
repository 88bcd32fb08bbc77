//! The fields of the selected nodes, or of an asset. Every row comes from a schema.

mod asset;
mod form;
mod lists;
mod nodes;
mod slots;

use diorama_shader::PreviewShape;
use diorama_ui::{empty_state, icons, search_box, toolbar};
use egui::{ScrollArea, Ui};

pub use self::asset::document_rows;
use super::Context;

#[derive(Default)]
pub struct Inspector {
    query: String,
    /// What a material is previewed on, when not on the shape that its shader asks for.
    shape: Option<PreviewShape>,
    animate_preview: bool,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, context: &mut Context) {
        let workspace = context.workspace;
        let selection = workspace.selection();
        if workspace.inspected.is_none() && selection.is_empty() {
            return empty_state(
                ui,
                icons::CURSOR_CLICK,
                "Nothing is selected",
                "Click a node in the viewport or the Hierarchy, or a file in Assets.",
            );
        }
        toolbar(ui, |ui| search_box(ui, &mut self.query, "Search properties"));
        let subject = (workspace.inspected.as_ref().map(|asset| &asset.path), selection.last());
        ScrollArea::vertical().id_salt(subject).auto_shrink(false).show(ui, |ui| {
            egui::Frame::new().inner_margin(egui::Margin { left: 6, right: 6, top: 0, bottom: 10 }).show(
                ui,
                |ui| match (&workspace.inspected, workspace.world()) {
                    (Some(asset), _) => self.asset(ui, context, asset),
                    (None, Some(world)) => nodes::show(ui, context, world, &selection, &self.query),
                    (None, None) => {}
                },
            );
        });
    }
}

/// The icon and name of what is inspected, with a quieter word after them.
fn heading(ui: &mut Ui, (icon, tint): (&str, egui::Color32), name: &str, detail: &str) {
    use diorama_ui::{elided_text, theme};
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 28.0));
    ui.painter().text(
        rect.left_center() + egui::vec2(14.0, 0.0),
        egui::Align2::CENTER_CENTER,
        icon,
        egui::FontId::proportional(18.0),
        tint,
    );
    let name =
        elided_text(ui, rect.with_min_x(rect.left() + 30.0), egui::Align::Min, name, theme::strong(15.0), theme::TEXT);
    elided_text(ui, rect.with_min_x(name.right() + 8.0), egui::Align::Min, detail, theme::SMALL, theme::TEXT_FAINT);
}
