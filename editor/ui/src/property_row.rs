//! One aligned row of the Inspector.

use egui::{Align, Id, Layout, Rect, Response, Sense, Ui, UiBuilder, UiStackInfo, WidgetInfo, WidgetType, vec2};

use crate::buttons::inset_button;
use crate::section::label_indent;
use crate::{icons, paint, theme, tooltip};

const LABEL_TAG: &str = "diorama_row_label";

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RowState {
    /// Follows the default, wherever that goes.
    Unset,
    /// Set, to what the default is now.
    AtDefault,
    Changed,
}

/// A label, a revert control unless the row is unset, and `value` laid out left to right in the value column.
/// Returns true when revert is clicked.
pub fn property_row(ui: &mut Ui, label: &str, tip: &str, state: RowState, value: impl FnOnce(&mut Ui)) -> bool {
    let (name, meaning, mark) = match state {
        RowState::Unset => ("unset", "Not set: follows the default", None),
        RowState::AtDefault => ("default", "Held at the default", Some(theme::TEXT_DIM)),
        RowState::Changed => ("changed", "Changed", Some(theme::ACCENT)),
    };
    let id = ui.next_auto_id().with(label);
    let row = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width().max(0.0), theme::ROW_HEIGHT));
    let mut value_rect = row;
    let mut label_rect = paint::cut_left(&mut value_rect, (row.width() * 0.43).min(190.0).round());
    paint::cut_left(&mut label_rect, 10.0 + label_indent(ui));
    let revert_rect = paint::cut_right(&mut label_rect, if mark.is_some() { 20.0 } else { 4.0 });

    let label_response = ui.interact(label_rect, id.with("label"), Sense::DRAG);
    label_response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{label}: {name}")));
    let color = if mark.is_some() { theme::TEXT } else { theme::TEXT_DIM };
    paint::elided_text(ui, label_rect, Align::Min, label, theme::BODY, color);
    let label_id = tooltip(label_response, label, format!("{tip}\n{meaning}").trim_start()).id;

    let reverted = mark.is_some_and(|color| {
        // A dot or a ring, so that the states differ in shape as well as in colour.
        let fill = if state == RowState::Changed { color } else { egui::Color32::TRANSPARENT };
        ui.painter().circle(row.left_center() + vec2(3.0, 0.0), 2.0, fill, (1.0, color));
        let name = format!("Revert {label}");
        let revert = inset_button(ui, id.with("revert"), revert_rect, icons::ARROW_COUNTER_CLOCKWISE, &name, color);
        tooltip(revert, meaning, "Click to revert.").clicked()
    });

    let builder = UiBuilder::new()
        .id(id)
        .max_rect(value_rect)
        .layout(Layout::left_to_right(Align::Center))
        .ui_stack_info(UiStackInfo::default().with_tag_value(LABEL_TAG, label_id));
    let mut column = ui.new_child(builder);
    column.spacing_mut().item_spacing.x = 3.0;
    value(&mut column);
    ui.advance_cursor_after_rect(row.with_max_y(row.bottom().max(column.min_rect().bottom())));
    reverted
}

/// The label of the row whose value column is `ui`. Dragging it scrubs a number.
pub(crate) fn row_label(ui: &Ui) -> Option<Response> {
    let id = *ui.stack().iter().find_map(|stack| stack.tags().get_downcast::<Id>(LABEL_TAG))?;
    ui.ctx().read_response(id)
}
