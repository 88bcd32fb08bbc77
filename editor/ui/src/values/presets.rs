//! A row of pictures to start from.

use egui::{Id, Rect, Ui, WidgetType};

use super::Control;
use crate::{paint, tooltip};

/// Returns the preset that was clicked.
pub fn show<T: Clone>(ui: &mut Ui, id: Id, presets: &[(&str, T)], draw: impl Fn(&Ui, Rect, &T)) -> Option<T> {
    let (_, row) = paint::full_width(ui, 26.0);
    let mut picked = None;
    for ((name, preset), rect) in presets.iter().zip(paint::columns(row, presets.len())) {
        let response = Control::part(id, rect, name).field(ui, WidgetType::Button, "");
        draw(ui, rect.shrink(4.0), preset);
        if tooltip(response, name, "").clicked() {
            picked = Some(preset.clone());
        }
    }
    picked
}
