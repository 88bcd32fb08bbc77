//! A colour in a row.

use diorama_schema::Color;
use egui::{Align, Color32, Rect, Ui, WidgetType};

use super::number::decimal;
use super::{Control, color_picker};
use crate::menu::editor_popup;
use crate::{paint, theme};

pub fn show(ui: &Ui, control: Control, color: Color) -> Option<Color> {
    let response = control.field(ui, WidgetType::ColorButton, &color.to_hex());
    control.preview(ui, |mut rect| {
        if color.intensity != 1.0 {
            let text = format!("×{}", decimal(color.intensity.into(), 2));
            let place = paint::cut_right(&mut rect, paint::text_width(ui, &text, theme::SMALL) + 8.0);
            paint::elided_text(ui, place, Align::Center, &text, theme::SMALL, theme::TEXT);
        }
        paint_color(ui, rect, color);
    });
    editor_popup(&response, color_picker::WIDTH, |ui| color_picker::show(ui, control.id, color, 150.0)).flatten()
}

/// The colour at full strength, and at its right end with its alpha.
pub fn paint_color(ui: &Ui, mut rect: Rect, color: Color) {
    let [r, g, b, alpha] = color.to_bytes();
    if alpha < 255 {
        let width = (rect.width() * 0.4).round();
        let clear = paint::cut_right(&mut rect, width);
        paint::checkerboard(ui, clear, 4.0);
        ui.painter().rect_filled(clear, 0, Color32::from_rgba_unmultiplied(r, g, b, alpha));
    }
    ui.painter().rect_filled(rect, if alpha < 255 { 0 } else { 2 }, opaque(color));
}

pub fn opaque(color: Color) -> Color32 {
    let [r, g, b, _] = color.to_bytes();
    Color32::from_rgb(r, g, b)
}
