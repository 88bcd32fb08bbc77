//! Hover text.

use egui::{Response, Ui};

use crate::theme;

/// Shows `title`, and `detail` below it, on hover. Either may be empty.
///
/// The text is painted, not labelled, so that a control stays the only accessible node with its name.
pub fn tooltip(response: Response, title: &str, detail: &str) -> Response {
    if title.is_empty() && detail.is_empty() {
        return response;
    }
    if !detail.is_empty() {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_description(detail));
    }
    let show = |ui: &mut Ui| {
        for (text, color) in [(title, theme::TEXT), (detail, theme::TEXT_DIM)] {
            if !text.is_empty() {
                let galley = ui.painter().layout(text.to_owned(), theme::BODY, color, ui.spacing().tooltip_width);
                let (_, rect) = ui.allocate_space(galley.size());
                ui.painter().galley(rect.min, galley, color);
            }
        }
    };
    response.on_hover_ui(show).on_disabled_hover_ui(show)
}
