//! On or off.

use egui::{Align, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::Control;
use crate::{paint, theme};

pub fn show(ui: &Ui, control: Control, on: bool) -> Option<bool> {
    let response = ui.interact(control.rect, control.id, Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: (!control.mixed).then_some(on),
        ..WidgetInfo::labeled(WidgetType::Checkbox, ui.is_enabled(), control.name)
    });

    let mut rest = control.rect;
    let square = Rect::from_center_size(paint::cut_left(&mut rest, 16.0).center(), Vec2::splat(16.0));
    let ticked = on && !control.mixed;
    let line = |points: &[Vec2], color| {
        let points = points.iter().map(|&offset| square.center() + offset).collect();
        ui.painter().add(Shape::line(points, Stroke::new(1.8, color)));
    };
    paint::fill(ui, square, if ticked { theme::ACCENT } else { theme::FIELD });
    if ticked {
        line(&[vec2(-4.0, 0.0), vec2(-1.2, 3.0), vec2(4.0, -3.0)], theme::ON_ACCENT);
    } else {
        paint::outline(ui, square, if response.hovered() { theme::TEXT_FAINT } else { theme::BORDER_STRONG });
    }
    if control.mixed {
        line(&[vec2(-4.0, 0.0), vec2(4.0, 0.0)], theme::TEXT_DIM);
    } else {
        paint::cut_left(&mut rest, 7.0);
        let color = if response.hovered() { theme::TEXT } else { theme::TEXT_DIM };
        paint::elided_text(ui, rest, Align::Min, if on { "On" } else { "Off" }, theme::BODY, color);
    }
    if response.has_focus() {
        paint::outline(ui, square.expand(2.0), theme::ACCENT);
    }
    response.clicked().then_some(!ticked)
}
