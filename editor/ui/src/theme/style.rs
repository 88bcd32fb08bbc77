//! Makes egui's own widgets match ours.

use egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{Margin, Shadow, Stroke, Style, TextStyle, Visuals, vec2};

use super::*;

pub fn apply(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, SMALL),
        (TextStyle::Body, BODY),
        (TextStyle::Button, BODY),
        (TextStyle::Heading, strong(16.0)),
        (TextStyle::Monospace, CODE),
    ]
    .into();
    style.visuals = visuals();
    style.animation_time = 0.08;
    style.scroll_animation = ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.4;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 4.0);
    spacing.button_padding = vec2(8.0, 3.0);
    spacing.interact_size = vec2(ROW_HEIGHT, ROW_HEIGHT);
    spacing.window_margin = Margin::same(14);
    spacing.menu_margin = Margin::same(6);
    spacing.indent = 14.0;
    spacing.tooltip_width = 320.0;
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 4.0,
        handle_min_length: 24.0,
        dormant_handle_opacity: 0.18,
        active_handle_opacity: 0.3,
        interact_handle_opacity: 0.5,
        active_background_opacity: 0.0,
        ..ScrollStyle::floating()
    };
}

fn visuals() -> Visuals {
    let widget = |fill, border| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, border),
        corner_radius: RADIUS.into(),
        fg_stroke: Stroke::new(1.0, TEXT),
        expansion: 0.0,
    };
    let mut visuals = Visuals {
        weak_text_color: Some(TEXT_DIM),
        hyperlink_color: INFO,
        faint_bg_color: OVERLAY,
        extreme_bg_color: FIELD,
        code_bg_color: FIELD,
        warn_fg_color: WARNING,
        error_fg_color: ERROR,
        panel_fill: BACKDROP,
        window_fill: OVERLAY,
        window_stroke: Stroke::new(1.0, BORDER.lerp_to_gamma(BORDER_STRONG, 0.5)),
        window_corner_radius: LARGE_RADIUS.into(),
        menu_corner_radius: LARGE_RADIUS.into(),
        window_shadow: Shadow { offset: [0, 10], blur: 32, spread: 0, color: Color32::from_black_alpha(130) },
        popup_shadow: Shadow { offset: [0, 6], blur: 18, spread: 0, color: Color32::from_black_alpha(120) },
        disabled_alpha: 0.4,
        ..Visuals::dark()
    };
    visuals.widgets.noninteractive = widget(PANEL, BORDER);
    visuals.widgets.inactive = widget(RAISED, BORDER);
    visuals.widgets.hovered = widget(HOVER, BORDER_STRONG);
    visuals.widgets.active = widget(SELECTION, BORDER_STRONG);
    visuals.widgets.open = widget(HOVER, BORDER);
    visuals.selection.bg_fill = SELECTION;
    visuals.selection.stroke = Stroke::new(1.0, ACCENT);
    visuals.text_cursor.stroke = Stroke::new(1.5, ACCENT);
    // A blinking caret would keep an idle editor drawing.
    visuals.text_cursor.blink = false;
    visuals
}
