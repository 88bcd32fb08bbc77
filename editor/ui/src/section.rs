//! Foldable groups of Inspector rows.

use egui::{
    Align, Id, Layout, Rect, Response, Sense, Stroke, Ui, UiBuilder, UiStackInfo, WidgetInfo, WidgetType, vec2,
};

use crate::{icons, paint, theme, tooltip};

const FOLD_TAG: &str = "diorama_fold";
const ROW_GAP: f32 = 3.0;

/// A component's card, open by default. `trailing` draws right to left at the end of the header. `force_open`
/// shows the body without forgetting whether the user had folded it.
#[expect(clippy::too_many_arguments, reason = "each names one visible part of the card")]
pub fn section(
    ui: &mut Ui,
    id: Id,
    icon: &str,
    title: &str,
    tip: &str,
    force_open: bool,
    trailing: impl FnOnce(&mut Ui),
    body: impl FnOnce(&mut Ui),
) {
    let (_, rect) = paint::full_width(ui, 28.0);
    let (header, open) = header(ui, id, rect, title, true, force_open);
    paint::fill(ui, rect, if header.hovered() { theme::HOVER } else { theme::RAISED });
    paint::focus_ring(ui, &header);

    let mut content = rect.shrink2(vec2(2.0, 0.0));
    let layout = Layout::right_to_left(Align::Center);
    let mut tools = ui.new_child(UiBuilder::new().id(id.with("tools")).max_rect(content).layout(layout));
    tools.spacing_mut().item_spacing.x = 0.0;
    trailing(&mut tools);
    paint::cut_right(&mut content, tools.min_rect().width() + 4.0);

    paint::icon(ui, paint::cut_left(&mut content, 18.0).center(), caret(open), 11.0, theme::TEXT_DIM);
    if !icon.is_empty() {
        let center = paint::cut_left(&mut content, 22.0).center() - vec2(2.0, 0.0);
        paint::icon(ui, center, icon, 15.0, theme::ACCENT);
    }
    paint::elided_text(ui, content, Align::Min, title, theme::strong(13.0), theme::TEXT);
    tooltip(header, if tip.is_empty() { "" } else { title }, tip);

    // The scope is there even when empty, so that folding leaves the ids of later widgets alone.
    rows(ui, UiBuilder::new().id(id.with("body")), |ui| {
        if open {
            body(ui);
            ui.add_space(1.0);
        }
    });
}

/// A lighter group inside a section. Its rows indent their labels and keep the same value column.
pub fn fold(ui: &mut Ui, id: Id, title: &str, open_by_default: bool, force_open: bool, body: impl FnOnce(&mut Ui)) {
    let indent = label_indent(ui);
    let builder = UiBuilder::new().id(id.with("body")).ui_stack_info(UiStackInfo::default().with_tag(FOLD_TAG));
    rows(ui, builder, |ui| {
        let (_, rect) = paint::full_width(ui, theme::ROW_HEIGHT);
        let (header, open) = header(ui, id, rect, title, open_by_default, force_open);
        let color = if header.hovered() { theme::TEXT } else { theme::TEXT_DIM };
        let mut content = rect;
        paint::cut_left(&mut content, indent + 6.0);
        paint::icon(ui, paint::cut_left(&mut content, 14.0).center(), caret(open), 10.0, color);
        let text = paint::elided_text(ui, content, Align::Min, title, theme::strong(12.0), color);
        if text.right() + 8.0 < rect.right() {
            ui.painter().hline(text.right() + 8.0..=rect.right(), rect.center().y, Stroke::new(1.0, theme::BORDER));
        }
        paint::focus_ring(ui, &header);
        if open {
            body(ui);
        }
    });
}

/// How far the folds around `ui` push a label in.
pub(crate) fn label_indent(ui: &Ui) -> f32 {
    ui.stack().iter().filter(|stack| stack.tags().contains(FOLD_TAG)).count() as f32 * 10.0
}

fn header(ui: &Ui, id: Id, rect: Rect, title: &str, open_by_default: bool, force_open: bool) -> (Response, bool) {
    let response = ui.interact(rect, id, Sense::click());
    let mut open = ui.data_mut(|data| data.get_persisted(id)).unwrap_or(open_by_default);
    if response.clicked() && !force_open {
        open = !open;
        ui.data_mut(|data| data.insert_persisted(id, open));
    }
    open |= force_open;
    response.widget_info(|| WidgetInfo::labeled(WidgetType::CollapsingHeader, ui.is_enabled(), title));
    ui.ctx().accesskit_node_builder(id, |node| node.set_expanded(open));
    (response, open)
}

fn rows(ui: &mut Ui, builder: UiBuilder, add: impl FnOnce(&mut Ui)) {
    ui.scope_builder(builder, |ui| {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        add(ui);
    });
}

fn caret(open: bool) -> &'static str {
    if open { icons::CARET_DOWN } else { icons::CARET_RIGHT }
}
