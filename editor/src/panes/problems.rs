//! Everything that is wrong in the project. A click goes to the line or the node.

use diorama_schema::Diagnostic;
use diorama_ui::{empty_state, icons, theme};
use egui::text::LayoutJob;
use egui::{Align2, ScrollArea, Sense, TextFormat, Ui, vec2};

use super::Context;
use super::parts::name_for_access;

/// More rows than anyone reads would only slow the pane.
const MAX_ROWS: usize = 300;

pub fn show(ui: &mut Ui, context: &mut Context) {
    let rows = &context.workspace.problems.rows;
    if rows.is_empty() {
        return empty_state(
            ui,
            icons::CHECK_CIRCLE,
            "No problems",
            "Errors in shaders, scenes and assets show here as they happen.",
        );
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(4.0);
        rows.iter().take(MAX_ROWS).for_each(|problem| row(ui, context, problem));
        if rows.len() > MAX_ROWS {
            ui.label(format!("And {} more.", rows.len() - MAX_ROWS));
        }
    });
}

pub fn row(ui: &mut Ui, context: &mut Context, problem: &Diagnostic) {
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - 42.0;
    if let Some(node) = &problem.node {
        job.append(&format!("{node}:  "), 0.0, TextFormat::simple(theme::strong(13.0), theme::TEXT));
    }
    job.append(&problem.message, 0.0, TextFormat::simple(theme::BODY, theme::TEXT));
    job.append(&format!("   {}", problem.place()), 0.0, TextFormat::simple(theme::BODY, theme::TEXT_FAINT));
    let galley = ui.painter().layout_job(job);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y + 10.0), Sense::click());
    name_for_access(&response, &problem.to_string(), false);
    if response.hovered() {
        ui.painter().rect_filled(rect, 0, theme::HOVER);
    }
    let (icon, color) =
        if problem.is_error() { (icons::X_CIRCLE, theme::ERROR) } else { (icons::WARNING, theme::WARNING) };
    ui.painter().text(rect.min + vec2(17.0, 13.0), Align2::CENTER_CENTER, icon, theme::ICON, color);
    ui.painter().galley(rect.min + vec2(32.0, 5.0), galley, theme::TEXT);
    if response.clicked() {
        let problem = problem.clone();
        context.run(move |workspace| workspace.go_to(&problem));
    }
}
