//! Tabs for the documents open in a pane.

use egui::scroll_area::ScrollBarVisibility;
use egui::{Align, CornerRadius, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};

use crate::buttons::inset_button;
use crate::{icons, paint, theme};

const HEIGHT: f32 = 30.0;

pub struct Tab<'a> {
    pub title: &'a str,
    pub icon: &'a str,
    pub unsaved: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TabAction {
    Select(usize),
    Close(usize),
}

/// Scrolls when the tabs do not fit, and brings a newly selected one into view.
pub fn tab_strip(ui: &mut Ui, tabs: &[Tab], selected: usize) -> Option<TabAction> {
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let (id, rect) = paint::full_width(ui, HEIGHT);
    ui.spacing_mut().item_spacing.y = gap;
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, theme::BORDER));

    let selection = (selected, tabs.len());
    let reveal = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), selection)) != selection;
    let layout = egui::Layout::left_to_right(Align::Min);
    let mut strip = ui.new_child(UiBuilder::new().id(id).max_rect(rect.shrink2(vec2(4.0, 0.0))).layout(layout));
    strip.style_mut().always_scroll_the_only_direction = true;
    strip.spacing_mut().item_spacing.x = 2.0;

    let mut action = None;
    ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden).show(&mut strip, |ui| {
        for (index, tab) in tabs.iter().enumerate() {
            let (rect, chosen) = show_tab(ui, tab, index, index == selected);
            action = action.or(chosen);
            if reveal && index == selected {
                ui.scroll_to_rect(rect, None);
            }
        }
    });
    action
}

fn show_tab(ui: &mut Ui, tab: &Tab, index: usize, selected: bool) -> (Rect, Option<TabAction>) {
    let icon_width = if tab.icon.is_empty() { 0.0 } else { 20.0 };
    let width = 8.0 + icon_width + paint::text_width(ui, tab.title, theme::BODY).min(200.0) + 26.0;
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), selected, tab.title));

    let hovered = response.contains_pointer();
    let mut content = rect.with_min_y(rect.top() + 4.0);
    if selected || hovered {
        let corners = CornerRadius { nw: theme::RADIUS, ne: theme::RADIUS, sw: 0, se: 0 };
        ui.painter().rect_filled(content, corners, if selected { theme::RAISED } else { theme::OVERLAY });
    }
    if selected {
        ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 2.0), 0, theme::ACCENT);
    }
    paint::focus_ring(ui, &response);

    content.max.y -= 2.0;
    let color = if selected { theme::TEXT } else { theme::TEXT_DIM };
    paint::cut_left(&mut content, 8.0);
    paint::icon(ui, paint::cut_left(&mut content, icon_width).center() - vec2(3.0, 0.0), tab.icon, 14.0, color);
    let close_rect = paint::cut_right(&mut content, 26.0);
    paint::elided_text(ui, content, Align::Min, tab.title, theme::BODY, color);

    let shows_dot = tab.unsaved && !ui.rect_contains_pointer(close_rect);
    if shows_dot {
        ui.painter().circle_filled(close_rect.center(), 3.5, theme::ACCENT);
    }
    let cross = if !shows_dot && (selected || hovered) { icons::X } else { "" };
    let name = format!("Close {}", tab.title);
    let close = inset_button(ui, response.id.with("close"), close_rect, cross, &name, theme::TEXT_DIM);

    let closed = close.clicked() || response.middle_clicked();
    (rect, closed.then_some(TabAction::Close(index)).or(response.clicked().then_some(TabAction::Select(index))))
}
