//! Panes as rounded cards on the backdrop.

use egui::{CornerRadius, Margin, Stroke};
use egui_dock::TabInteractionStyle;

use super::*;

/// Tab bodies have no inner margin: each pane adds its own.
pub fn dock_style(style: &egui::Style) -> egui_dock::Style {
    let top = CornerRadius { nw: LARGE_RADIUS, ne: LARGE_RADIUS, sw: 0, se: 0 };
    let tab =
        |bg_fill, text_color| TabInteractionStyle { outline_color: bg_fill, corner_radius: top, bg_fill, text_color };
    let mut dock = egui_dock::Style::from_egui(style);
    dock.dock_area_padding = Some(Margin::same(4));

    dock.separator.width = 4.0;
    dock.separator.extra = 80.0;
    dock.separator.color_idle = BACKDROP;
    dock.separator.color_hovered = BORDER_STRONG;
    dock.separator.color_dragged = ACCENT;

    dock.tab_bar.bg_fill = BACKDROP;
    dock.tab_bar.height = 28.0;
    dock.tab_bar.corner_radius = CornerRadius::ZERO;
    dock.tab_bar.hline_color = PANEL;
    dock.tab_bar.show_scroll_bar_on_overflow = false;

    dock.tab.active = tab(PANEL, TEXT);
    dock.tab.focused = tab(PANEL, TEXT);
    dock.tab.inactive = tab(BACKDROP, TEXT_DIM);
    dock.tab.hovered = tab(PANEL, TEXT);
    dock.tab.active_with_kb_focus = tab(PANEL, ACCENT);
    dock.tab.focused_with_kb_focus = tab(PANEL, ACCENT);
    dock.tab.inactive_with_kb_focus = tab(BACKDROP, ACCENT);
    dock.tab.spacing = 2.0;
    dock.tab.tab_body.inner_margin = Margin::ZERO;
    dock.tab.tab_body.stroke = Stroke::NONE;
    dock.tab.tab_body.bg_fill = PANEL;
    dock.tab.tab_body.corner_radius = CornerRadius { nw: 0, ..CornerRadius::same(LARGE_RADIUS) };

    dock.buttons.close_tab_color = TEXT_FAINT;
    dock.buttons.close_tab_active_color = TEXT;
    dock.buttons.add_tab_color = TEXT_DIM;
    dock.buttons.add_tab_border_color = BACKDROP;
    dock.buttons.close_all_tabs_border_color = BACKDROP;
    dock.buttons.collapse_tabs_border_color = BACKDROP;

    dock.overlay.selection_color = ACCENT.gamma_multiply(0.25);
    dock.overlay.button_color = ACCENT;
    dock.overlay.button_border_stroke = Stroke::new(1.0, ACCENT);
    dock
}
