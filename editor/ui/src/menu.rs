//! Rows for menus, and the popups that controls open.

use egui::containers::menu::{MenuState, SubMenu, is_in_menu};
use egui::{Align, Frame, Popup, PopupCloseBehavior, RectAlign, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{icons, paint, theme};

const PADDING: f32 = 6.0;
const ICON_WIDTH: f32 = 24.0;

/// A full-width row that closes its menu when clicked. `icon` and `shortcut` may be empty. The accessible name is
/// `text` alone.
pub fn menu_item(ui: &mut Ui, icon: &str, text: &str, shortcut: &str) -> Response {
    let response = menu_row(ui, icon, text, shortcut, false);
    if response.clicked() && is_in_menu(ui) {
        ui.close();
    }
    response
}

/// A row, aligned with [`menu_item`]s, that opens a further menu.
pub fn submenu(ui: &mut Ui, icon: &str, text: &str, add: impl FnOnce(&mut Ui)) -> Response {
    let id = SubMenu::id_from_widget_id(ui.next_auto_id());
    let is_open = MenuState::from_ui(ui, |state, _| state.open_item == Some(id));
    let response = menu_row(ui, icon, text, icons::CARET_RIGHT, is_open);
    SubMenu::new().show(ui, &response, add);
    response
}

fn menu_row(ui: &mut Ui, icon: &str, text: &str, shortcut: &str, is_open: bool) -> Response {
    let shortcut_width = if shortcut.is_empty() { 0.0 } else { paint::text_width(ui, shortcut, theme::SMALL) + 24.0 };
    let wanted = ICON_WIDTH + paint::text_width(ui, text, theme::BODY) + shortcut_width + 3.0 * PADDING;
    let size = vec2(row_width(ui, wanted.max(110.0)), theme::BUTTON_HEIGHT);
    let (rect, response) = touching(ui, |ui| ui.allocate_at_least(size, Sense::click()));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), text));

    let lit = is_open || response.hovered() || response.has_focus();
    if lit {
        paint::fill(ui, rect, theme::SELECTION);
    }
    let mut content = rect.shrink2(vec2(PADDING, 0.0));
    let icon_center = paint::cut_left(&mut content, ICON_WIDTH).center() - vec2(3.0, 0.0);
    paint::icon(ui, icon_center, icon, 15.0, if lit { theme::TEXT } else { theme::TEXT_DIM });
    let shortcut_rect = paint::cut_right(&mut content, shortcut_width);
    paint::elided_text(ui, shortcut_rect, Align::Max, shortcut, theme::SMALL, theme::TEXT_DIM);
    paint::elided_text(ui, content, Align::Min, text, theme::BODY, theme::TEXT);
    response
}

pub fn menu_heading(ui: &mut Ui, text: &str) {
    let font = theme::strong(11.0);
    let size = vec2(row_width(ui, paint::text_width(ui, text, font.clone()) + 2.0 * PADDING), theme::ROW_HEIGHT);
    let (_, rect) = touching(ui, |ui| ui.allocate_space(size));
    let place = rect.shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, 1.0));
    paint::elided_text(ui, place, Align::Min, text, font, theme::TEXT_FAINT);
}

/// A menu measures its rows in a sizing pass, then stretches them all to the widest.
fn row_width(ui: &Ui, wanted: f32) -> f32 {
    if ui.is_sizing_pass() { wanted.min(ui.available_width()) } else { ui.available_width() }
}

/// Leaves no gap after a row, so that the pointer is always over one.
fn touching<R>(ui: &mut Ui, allocate: impl FnOnce(&mut Ui) -> R) -> R {
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let result = allocate(ui);
    ui.spacing_mut().item_spacing.y = gap;
    result
}

/// The editor that a click on `control` opens. It stays until Escape or a click outside.
pub(crate) fn editor_popup<R>(control: &Response, width: f32, add: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    Popup::from_toggle_button_response(control)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .align(RectAlign::BOTTOM_END)
        .gap(4.0)
        .frame(Frame::popup(&control.ctx.global_style()).inner_margin(10))
        .show(|ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
            add(ui)
        })
        .map(|shown| shown.inner)
}
