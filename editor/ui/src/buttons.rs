//! Buttons.

use egui::{Align, Color32, FontId, Id, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::{paint, theme, tooltip};

/// A square button that shows only an icon. `name` is its tooltip and accessible name.
pub fn tool_button(ui: &mut Ui, icon: &str, name: &str, active: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(theme::BUTTON_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), active, name));
    let (fill, color) = match (active, response.hovered()) {
        (true, true) => (theme::ACCENT.gamma_multiply(0.26), theme::ACCENT),
        (true, false) => (theme::ACCENT.gamma_multiply(0.16), theme::ACCENT),
        (false, true) => (theme::HOVER, theme::TEXT),
        (false, false) => (Color32::TRANSPARENT, theme::TEXT_DIM),
    };
    paint::fill(ui, rect, fill);
    paint::icon(ui, rect.center(), icon, 16.0, color);
    paint::focus_ring(ui, &response);
    tooltip(response, name, "")
}

/// `icon` may be empty. The accessible name is `text` alone.
pub fn button(ui: &mut Ui, icon: &str, text: &str) -> Response {
    let look = Look { fill: theme::RAISED, hovered_fill: theme::HOVER, ink: theme::TEXT, font: theme::BODY };
    let response = text_button(ui, icon, text, look);
    paint::outline(ui, response.rect, paint::field_border(&response));
    response
}

/// The one button that a pane or dialogue leads to.
pub fn primary_button(ui: &mut Ui, icon: &str, text: &str) -> Response {
    let hovered_fill = theme::ACCENT.lerp_to_gamma(Color32::WHITE, 0.2);
    let look = Look { fill: theme::ACCENT, hovered_fill, ink: theme::ON_ACCENT, font: theme::strong(13.0) };
    let response = text_button(ui, icon, text, look);
    if response.has_focus() {
        paint::outline(ui, response.rect, theme::TEXT);
    }
    response
}

struct Look {
    fill: Color32,
    hovered_fill: Color32,
    ink: Color32,
    font: FontId,
}

fn text_button(ui: &mut Ui, icon: &str, text: &str, look: Look) -> Response {
    const PADDING: f32 = 10.0;
    let icon_width = if icon.is_empty() { 0.0 } else { 20.0 };
    let content_width = icon_width + paint::text_width(ui, text, look.font.clone());
    // A wrapping layout moves the button to the next line instead of squeezing it.
    let room = if ui.layout().main_wrap { ui.max_rect().width() } else { ui.available_width() };
    let width = (content_width + 2.0 * PADDING).min(room.max(theme::BUTTON_HEIGHT + 2.0 * PADDING));
    let (rect, response) = ui.allocate_at_least(vec2(width, theme::BUTTON_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), text));

    let lit = response.hovered() && !response.is_pointer_button_down_on();
    paint::fill(ui, rect, if lit { look.hovered_fill } else { look.fill });
    let mut content = rect.shrink2(vec2(((rect.width() - content_width) / 2.0).max(PADDING), 0.0));
    let icon_rect = paint::cut_left(&mut content, icon_width);
    paint::icon(ui, icon_rect.center() - vec2(3.0, 0.0), icon, 15.0, look.ink);
    paint::elided_text(ui, content, Align::Min, text, look.font, look.ink);
    response
}

/// A small icon button inside another control. Tab skips it.
pub(crate) fn inset_button(ui: &Ui, id: Id, rect: Rect, icon: &str, name: &str, color: Color32) -> Response {
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), name));
    if response.hovered() {
        paint::fill(ui, Rect::from_center_size(rect.center(), Vec2::splat(18.0)), theme::HOVER);
    }
    paint::icon(ui, rect.center(), icon, 13.0, if response.hovered() { theme::TEXT } else { color });
    response
}
