//! A gradient in a row, and its editor.

use diorama_schema::{Color, Gradient};
use egui::{Color32, CursorIcon, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::number::{NumberField, widen};
use super::{Control, asks_to_delete, captioned_row, color_picker, held_at, presets, swatch};
use crate::menu::editor_popup;
use crate::{paint, theme};

pub fn show(ui: &Ui, control: Control, gradient: Gradient) -> Option<Gradient> {
    let response = control.field(ui, WidgetType::Button, &format!("{} stops", gradient.stops.len()));
    control.preview(ui, |rect| paint_gradient(ui, rect, &gradient));
    editor_popup(&response, color_picker::WIDTH + 16.0, |ui| {
        let gradient = if gradient.stops.is_empty() { Gradient::default() } else { gradient };
        let selected = ui.data(|data| data.get_temp(control.id)).unwrap_or(0).min(gradient.stops.len() - 1);
        let mut editor = Editor { id: control.id, gradient, selected, edited: false };
        if let Some(preset) = presets::show(ui, control.id, &preset_gradients(), paint_gradient) {
            (editor.gradient, editor.selected, editor.edited) = (preset, 0, true);
        }
        editor.bar(ui);
        editor.position(ui);
        ui.add_space(4.0);
        let color = &mut editor.gradient.stops[editor.selected].1;
        if let Some(picked) = color_picker::show(ui, control.id, *color, 96.0) {
            (*color, editor.edited) = (picked, true);
        }
        ui.data_mut(|data| data.insert_temp(control.id, editor.selected));
        editor.edited.then_some(editor.gradient)
    })
    .flatten()
}

struct Editor {
    id: Id,
    gradient: Gradient,
    selected: usize,
    edited: bool,
}

impl Editor {
    fn bar(&mut self, ui: &mut Ui) {
        let (_, area) = paint::full_width(ui, 48.0);
        let bar = area.shrink2(vec2(6.0, 0.0)).with_max_y(area.top() + 30.0);
        let tip_of = |position: f32| pos2(egui::lerp(bar.x_range(), position.clamp(0.0, 1.0)), bar.bottom());
        let position_at = |at: Pos2| (egui::remap_clamp(at.x, bar.x_range(), 0.0..=100.0)).round() / 100.0;

        let response = ui.interact(area, self.id.with("bar"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Gradient bar"));
        let mut dragged_to = held_at(&response).map(position_at);
        if let Some(position) = dragged_to.filter(|_| response.clicked() || response.drag_started()) {
            let sample = Color::from_linear(self.gradient.sample(position));
            self.insert(position, Color { intensity: sample.intensity, ..Color::from_bytes(sample.to_bytes()) });
        }

        let mut doomed = None;
        for (index, (position, _)) in self.gradient.stops.iter().enumerate() {
            let rect = Rect::from_center_size(tip_of(*position) + vec2(0.0, 8.0), vec2(14.0, 20.0));
            let handle = ui.interact(rect, self.id.with(("stop", index)), Sense::CLICK | Sense::DRAG);
            handle.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Stop {}", index + 1)));
            // A stop may pass its neighbours, so once a drag is under way it is the selection that moves.
            if handle.clicked() || handle.drag_started() {
                self.selected = index;
            }
            dragged_to = dragged_to.or(held_at(&handle).filter(|_| handle.dragged()).map(position_at));
            doomed = doomed.or(handle.secondary_clicked().then_some(index));
            handle.on_hover_cursor(CursorIcon::Grab);
        }
        if let Some(index) = doomed {
            self.remove(index);
        } else if let Some(position) = dragged_to {
            self.move_selected(position);
        }

        paint_gradient(ui, bar, &self.gradient);
        color_picker::round_off(ui, bar);
        for (index, (position, color)) in self.gradient.stops.iter().enumerate() {
            let outline = [(0.0, -1.0), (5.5, 5.0), (5.5, 15.0), (-5.5, 15.0), (-5.5, 5.0)];
            let outline = outline.map(|offset| tip_of(*position) + offset.into()).into();
            let stroke = if index == self.selected { (2.0, theme::ACCENT) } else { (1.0, theme::TEXT_DIM) };
            ui.painter().add(Shape::convex_polygon(outline, swatch::opaque(*color), Stroke::from(stroke)));
        }
    }

    fn position(&mut self, ui: &mut Ui) {
        let mut row = captioned_row(ui, "Position");
        let delete_rect = paint::cut_right(&mut row, 24.0);
        let control = Control::part(self.id, row, "Stop position");
        let position = widen(self.gradient.stops[self.selected].0);
        if let Some(position) = NumberField::ranged(0.0, 1.0).show(ui, control, Some(position)) {
            self.move_selected((position as f32).clamp(0.0, 1.0));
        }
        if asks_to_delete(ui, self.id, delete_rect, "Delete stop", "Or right-click it. Click the gradient to add one.")
        {
            self.remove(self.selected);
        }
    }

    fn insert(&mut self, position: f32, color: Color) {
        self.selected = self.gradient.stops.partition_point(|stop| stop.0 <= position);
        self.gradient.stops.insert(self.selected, (position, color));
        self.edited = true;
    }

    fn move_selected(&mut self, position: f32) {
        let (_, color) = self.gradient.stops.remove(self.selected);
        self.insert(position, color);
    }

    fn remove(&mut self, index: usize) {
        if self.gradient.stops.len() > 1 {
            self.gradient.stops.remove(index);
            self.selected = index.saturating_sub(1);
            self.edited = true;
        }
    }
}

fn paint_gradient(ui: &Ui, rect: Rect, gradient: &Gradient) {
    paint::checkerboard(ui, rect, 4.0);
    paint::shade(ui, rect, [(rect.width() / 2.0).max(1.0) as u32, 1], |x, _| {
        let [r, g, b, alpha] = Color::from_linear(gradient.sample(x)).to_bytes();
        Color32::from_rgba_unmultiplied(r, g, b, alpha)
    });
}

fn preset_gradients() -> [(&'static str, Gradient); 6] {
    let even = |colors: &[u32]| {
        let position = |index: usize| index as f32 / (colors.len() - 1) as f32;
        let stop = |(index, rgba): (usize, &u32)| (position(index), Color::from_bytes(rgba.to_be_bytes()));
        Gradient::new(colors.iter().enumerate().map(stop).collect())
    };
    [
        ("Black to white", Gradient::default()),
        ("Fade out", even(&[0xffffffff, 0xffffff00])),
        ("Fire", even(&[0xfff6c8ff, 0xffb52eff, 0xf0501eff, 0x7a1616ff, 0x20101000])),
        ("Ocean", even(&[0x0a1c40ff, 0x1484b8ff, 0xc4f5eeff])),
        ("Sunset", even(&[0x2c1c5cff, 0xd8487aff, 0xffd27aff])),
        ("Rainbow", even(&[0xf04848ff, 0xf5d040ff, 0x50d068ff, 0x4098f0ff, 0xb060f0ff])),
    ]
}
