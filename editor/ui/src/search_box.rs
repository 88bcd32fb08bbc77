//! A text box that filters something.

use egui::{Align, Frame, Id, Rect, Response, TextEdit, Ui, UiBuilder, vec2};

use crate::buttons::inset_button;
use crate::{icons, paint, theme};

/// Fills the available width. `hint` is also the accessible name. Clearing the box counts as a change.
pub fn search_box(ui: &mut Ui, query: &mut String, hint: &str) -> Response {
    let (id, rect) = paint::full_width(ui, theme::BUTTON_HEIGHT);
    text_box(ui, id, rect, icons::MAGNIFYING_GLASS, query, hint)
}

pub(crate) fn text_box(ui: &mut Ui, id: Id, rect: Rect, icon: &str, text: &mut String, hint: &str) -> Response {
    paint::fill(ui, rect, theme::FIELD);
    let mut content = rect;
    paint::icon(ui, paint::cut_left(&mut content, 26.0).center(), icon, 14.0, theme::TEXT_FAINT);
    let clear_rect = paint::cut_right(&mut content, if text.is_empty() { 4.0 } else { 22.0 });

    let mut response = bare_text_edit(ui, id, content, text, hint);
    if text.is_empty() {
        paint::elided_text(ui, content, Align::Min, hint, theme::BODY, theme::TEXT_FAINT);
    } else if inset_button(ui, id.with("clear"), clear_rect, icons::X, &format!("Clear {hint}"), theme::TEXT_DIM)
        .clicked()
    {
        text.clear();
        response.mark_changed();
        response.request_focus();
    }
    paint::outline(ui, rect, paint::field_border(&response));
    response
}

/// One frameless line of editable text in `rect`. It takes no part in the layout.
pub(crate) fn bare_text_edit(ui: &mut Ui, id: Id, rect: Rect, text: &mut String, name: &str) -> Response {
    let mut child = ui.new_child(UiBuilder::new().id(id.with("text")).max_rect(rect));
    child.shrink_clip_rect(rect.expand2(vec2(2.0, 0.0)));
    child.visuals_mut().selection.stroke.color = theme::TEXT;
    let edit = TextEdit::singleline(text)
        .id(id)
        .frame(Frame::NONE)
        .font(theme::BODY)
        .vertical_align(Align::Center)
        .desired_width(rect.width())
        .min_size(rect.size());
    let response = child.add(edit);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
    response
}
