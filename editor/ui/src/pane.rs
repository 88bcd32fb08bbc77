//! The furniture that panes share.

use egui::{Align, Frame, Label, Layout, Margin, RichText, Stroke, Ui, UiBuilder, Vec2, vec2};

use crate::{paint, theme};

/// A padded horizontal strip at the top of a pane.
pub fn toolbar<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let strip = Frame::new().inner_margin(Margin::same(6)).show(ui, |ui| {
        let size = vec2(ui.available_width().max(0.0), theme::BUTTON_HEIGHT);
        ui.spacing_mut().item_spacing = vec2(4.0, gap);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            add(ui)
        })
    });
    ui.spacing_mut().item_spacing.y = gap;
    strip.inner.inner
}

/// A short upright line between groups of tools.
pub fn toolbar_separator(ui: &mut Ui) {
    let (_, rect) = ui.allocate_space(vec2(7.0, 16.0));
    ui.painter().vline(rect.center().x, rect.y_range(), Stroke::new(1.0, theme::BORDER_STRONG));
}

/// What an empty pane shows. `advice` is one sentence that says what to do. Widgets added next go just below it.
pub fn empty_state(ui: &mut Ui, icon: &str, title: &str, advice: &str) {
    const BADGE: f32 = 48.0;
    let space = ui.available_rect_before_wrap();
    let width = (space.width() - 32.0).clamp(0.0, 300.0);
    let text_height = 24.0 + ui.painter().layout(advice.to_owned(), theme::BODY, theme::TEXT_DIM, width).size().y;
    let has_badge = space.height() > text_height + BADGE + 24.0;
    let height = text_height + if has_badge { BADGE + 10.0 } else { 0.0 };
    let mut column = space.shrink2(vec2((space.width() - width) / 2.0, 0.0));
    if space.height().is_finite() {
        column.min.y += ((space.height() - height) * 0.45).max(0.0).round();
    }

    ui.scope_builder(UiBuilder::new().max_rect(column).layout(Layout::top_down(Align::Center)), |ui| {
        if has_badge {
            let (_, badge) = ui.allocate_space(Vec2::splat(BADGE));
            ui.painter().circle_filled(badge.center(), BADGE / 2.0, theme::RAISED);
            paint::icon(ui, badge.center(), icon, 24.0, theme::TEXT_DIM);
            ui.add_space(6.0);
        }
        ui.add(Label::new(RichText::new(title).font(theme::strong(14.0)).color(theme::TEXT)).truncate());
        ui.add(Label::new(RichText::new(advice).color(theme::TEXT_DIM)).wrap());
    });
}
