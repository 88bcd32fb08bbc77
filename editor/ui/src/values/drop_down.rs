//! One of several labels.

use diorama_schema::Name;
use egui::{Align, Popup, ScrollArea, Ui, WidgetType};

use super::{Control, MIXED};
use crate::{icons, menu_item, paint, theme};

/// Shows `otherwise` when `current` is none of the labels. Returns the index that was picked.
pub fn show(ui: &Ui, control: Control, labels: &[Name], current: Option<usize>, otherwise: &str) -> Option<usize> {
    let current = current.filter(|&index| index < labels.len() && !control.mixed);
    let (text, color) = match current {
        Some(index) => (labels[index].as_str(), theme::TEXT),
        None => (if control.mixed { MIXED } else { otherwise }, theme::TEXT_DIM),
    };
    let response = control.field(ui, WidgetType::ComboBox, text);
    let mut content = control.rect;
    paint::cut_left(&mut content, 7.0);
    paint::icon(ui, paint::cut_right(&mut content, 20.0).center(), icons::CARET_DOWN, 11.0, theme::TEXT_DIM);
    paint::elided_text(ui, content, Align::Min, text, theme::BODY, color);

    let mut picked = None;
    Popup::menu(&response).gap(2.0).show(|ui| {
        ui.set_min_width((control.rect.width() - ui.spacing().menu_margin.sum().x - 2.0).max(0.0));
        ScrollArea::vertical().max_height(14.5 * theme::BUTTON_HEIGHT).show(ui, |ui| {
            for (index, label) in labels.iter().enumerate() {
                if menu_item(ui, if current == Some(index) { icons::CHECK } else { "" }, label, "").clicked() {
                    picked = Some(index);
                }
            }
        });
    });
    picked
}
