//! The line under the text: the first problem, and where the caret is.

use diorama_schema::{Diagnostic, line_and_column};
use egui::{Align, Color32, CursorIcon, Id, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::Selection;
use crate::{icons, paint, theme, tooltip};

pub const HEIGHT: f32 = 24.0;

pub fn look(problem: &Diagnostic) -> (&'static str, Color32) {
    if problem.is_error() { (icons::X_CIRCLE, theme::ERROR) } else { (icons::WARNING, theme::WARNING) }
}

/// Returns the place of the problem when it is clicked.
pub fn show(
    ui: &Ui,
    id: Id,
    rect: Rect,
    text: &str,
    selection: Selection,
    problems: &[Diagnostic],
) -> Option<(u32, u32)> {
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, theme::BORDER));
    let mut rest = rect.shrink2(vec2(8.0, 0.0));
    let label = |rect, salt: &str, text: &str, sense| {
        let response = ui.interact(rect, id.with(salt), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
        response
    };

    let (line, column) = line_and_column(text, selection.caret);
    let place = format!("Line {line}, column {column}");
    let place_rect = paint::cut_right(&mut rest, paint::text_width(ui, &place, theme::SMALL) + 16.0);
    paint::elided_text(ui, place_rect, Align::Max, &place, theme::SMALL, theme::TEXT_DIM);
    label(place_rect, "place", &place, Sense::hover());

    let icon_center = paint::cut_left(&mut rest, 19.0).center() - vec2(4.0, 0.0);
    let Some(problem) = problems.iter().min_by_key(|problem| problem.severity) else {
        paint::icon(ui, icon_center, icons::CHECK_CIRCLE, 13.0, theme::SUCCESS);
        let shown = paint::elided_text(ui, rest, Align::Min, "No problems", theme::SMALL, theme::TEXT_DIM);
        label(shown, "summary", "No problems", Sense::hover());
        return None;
    };
    let start = problem.line.map(|line| format!("Line {line}: ")).unwrap_or_default();
    let more = if problems.len() > 1 { format!("  (+{} more)", problems.len() - 1) } else { String::new() };
    let summary = format!("{start}{}{more}", problem.message.lines().next().unwrap_or_default());
    let (icon, color) = look(problem);
    paint::icon(ui, icon_center, icon, 13.0, color);
    let shown = paint::elided_text(ui, rest, Align::Min, &summary, theme::SMALL, color);
    let response = label(shown, "summary", &summary, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    let clicked = tooltip(response, &problem.message, "").clicked();
    problem.line.filter(|_| clicked).map(|line| (line, problem.column.unwrap_or(1)))
}
