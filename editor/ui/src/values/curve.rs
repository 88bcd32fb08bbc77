//! A curve in a row, and its editor.

use diorama_schema::Curve;
use egui::emath::RectTransform;
use egui::{Align2, CursorIcon, Id, Rangef, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, pos2, vec2};
use glam::Vec2;

use super::number::{NumberField, decimal, widen};
use super::{Control, asks_to_delete, captioned_row, held_at, presets};
use crate::menu::editor_popup;
use crate::{paint, theme};

pub fn show(ui: &Ui, control: Control, curve: Curve) -> Option<Curve> {
    let response = control.field(ui, WidgetType::Button, &format!("{} points", curve.points.len()));
    control.preview(ui, |rect| paint_preview(ui, rect.shrink(1.0), &curve));
    editor_popup(&response, 288.0, |ui| {
        let curve = if curve.points.is_empty() { Curve::default() } else { curve };
        let selected = ui.data(|data| data.get_temp(control.id)).unwrap_or(0).min(curve.points.len() - 1);
        let mut editor = Editor { id: control.id, curve, selected, edited: false };
        editor.plot(ui);
        editor.coordinates(ui);
        if let Some(preset) = presets::show(ui, control.id, &preset_curves(), paint_preview) {
            (editor.curve, editor.selected, editor.edited) = (preset, 0, true);
        }
        ui.data_mut(|data| data.insert_temp(control.id, editor.selected));
        editor.edited.then_some(editor.curve)
    })
    .flatten()
}

struct Editor {
    id: Id,
    curve: Curve,
    selected: usize,
    edited: bool,
}

impl Editor {
    fn plot(&mut self, ui: &mut Ui) {
        let (_, frame) = paint::full_width(ui, 170.0);
        let response = ui.interact(frame, self.id.with("plot"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Curve plot"));

        // The scale holds still during a drag, or the point would run from the pointer.
        let held = ui.data(|data| data.get_temp(self.id)).filter(|_| ui.ctx().dragged_id().is_some());
        let heights: Rangef = held.unwrap_or_else(|| heights(&self.curve));
        ui.data_mut(|data| data.insert_temp(self.id, heights));
        let to_screen = to_screen(frame.shrink(12.0), heights);
        let point_at = |at| {
            let point = to_screen.inverse() * to_screen.to().clamp(at);
            (Vec2::new(point.x, point.y) * 100.0).round() / 100.0
        };

        if let Some(at) = held_at(&response) {
            if response.clicked() || response.drag_started() {
                self.insert(point_at(at));
            } else {
                self.drag_selected(point_at(at));
            }
        }
        for (index, point) in self.curve.points.clone().into_iter().enumerate() {
            let rect = Rect::from_center_size(to_screen * pos2(point.x, point.y), vec2(14.0, 14.0));
            let handle = ui.interact(rect, self.id.with(("point", index)), Sense::CLICK | Sense::DRAG);
            handle.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Point {}", index + 1)));
            if (handle.is_pointer_button_down_on() || handle.clicked()) && index < self.curve.points.len() {
                self.selected = index;
            }
            if handle.secondary_clicked() {
                self.remove(index);
            } else if let Some(at) = held_at(&handle).filter(|_| handle.dragged()) {
                self.drag_selected(point_at(at));
            }
            handle.on_hover_cursor(CursorIcon::Grab);
        }
        self.paint_plot(ui, frame, &to_screen, heights);
    }

    fn paint_plot(&self, ui: &Ui, frame: Rect, to_screen: &RectTransform, heights: Rangef) {
        paint::fill(ui, frame, theme::FIELD);
        let (painter, plot) = (ui.painter_at(frame), *to_screen.to());
        for quarter in 0..=4 {
            let at = plot.lerp_inside(egui::Vec2::splat(quarter as f32 / 4.0));
            let stroke = Stroke::new(1.0, if quarter % 4 == 0 { theme::BORDER } else { theme::PANEL });
            painter.vline(at.x, plot.y_range(), stroke);
            painter.hline(plot.x_range(), at.y, stroke);
        }
        for (align, height) in [(Align2::LEFT_TOP, heights.max), (Align2::LEFT_BOTTOM, heights.min)] {
            let at = align.pos_in_rect(&plot.shrink2(vec2(8.0, 3.0)));
            painter.text(at, align, decimal(height.into(), 2), theme::SMALL, theme::TEXT_FAINT);
        }
        painter.add(line(&self.curve, to_screen, 2.0));
        for (index, point) in self.curve.points.iter().enumerate() {
            let (radius, fill) = if index == self.selected { (4.5, theme::ACCENT) } else { (3.5, theme::FIELD) };
            painter.circle(to_screen * pos2(point.x, point.y), radius, fill, Stroke::new(1.5, theme::TEXT));
        }
    }

    fn coordinates(&mut self, ui: &mut Ui) {
        let mut row = captioned_row(ui, &format!("Point {}", self.selected + 1));
        let delete_rect = paint::cut_right(&mut row, 24.0);
        for (axis, rect) in paint::columns(row, 2).enumerate() {
            let control = Control::part(self.id, rect, ["Point X", "Point Y"][axis]);
            let field = NumberField { mark: Some(theme::AXES[axis]), ..Default::default() };
            if let Some(number) = field.show(ui, control, Some(widen(self.curve.points[self.selected][axis]))) {
                let mut point = self.curve.points.remove(self.selected);
                point[axis] = number as f32;
                self.insert(point.with_x(point.x.clamp(0.0, 1.0)));
            }
        }
        if asks_to_delete(ui, self.id, delete_rect, "Delete point", "Or right-click it. Click the plot to add one.") {
            self.remove(self.selected);
        }
    }

    fn insert(&mut self, point: Vec2) {
        self.selected = self.curve.points.partition_point(|other| other.x <= point.x);
        self.curve.points.insert(self.selected, point);
        self.edited = true;
    }

    /// A dragged point stops at its neighbours, so it keeps its index.
    fn drag_selected(&mut self, to: Vec2) {
        let points = &mut self.curve.points;
        let left = self.selected.checked_sub(1).map_or(0.0, |before| points[before].x);
        let right = points.get(self.selected + 1).map_or(1.0, |after| after.x);
        points[self.selected] = to.with_x(to.x.max(left).min(right));
        self.edited = true;
    }

    fn remove(&mut self, index: usize) {
        if self.curve.points.len() > 1 {
            self.curve.points.remove(index);
            self.selected = index.saturating_sub(1);
            self.edited = true;
        }
    }
}

/// From 0 to 1, and further if a point lies outside.
fn heights(curve: &Curve) -> Rangef {
    let widen = |range: Rangef, point: &Vec2| Rangef::new(range.min.min(point.y), range.max.max(point.y));
    curve.points.iter().fold(Rangef::new(0.0, 1.0), widen)
}

fn to_screen(rect: Rect, heights: Rangef) -> RectTransform {
    RectTransform::from_to(Rect::from_min_max(pos2(0.0, heights.max), pos2(1.0, heights.min)), rect)
}

fn line(curve: &Curve, to_screen: &RectTransform, width: f32) -> Shape {
    let steps = (to_screen.to().width() / 2.0).max(1.0) as usize;
    let points = (0..=steps).map(|step| step as f32 / steps as f32).map(|x| to_screen * pos2(x, curve.sample(x)));
    Shape::line(points.collect(), Stroke::new(width, theme::INFO))
}

fn paint_preview(ui: &Ui, rect: Rect, curve: &Curve) {
    ui.painter().add(line(curve, &to_screen(rect, heights(curve)), 1.5));
}

fn preset_curves() -> [(&'static str, Curve); 7] {
    let curve = |points: &[(f32, f32)]| Curve::new(points.iter().copied().map(Vec2::from).collect());
    [
        ("Constant", curve(&[(0.0, 1.0), (1.0, 1.0)])),
        ("Rise", curve(&[(0.0, 0.0), (1.0, 1.0)])),
        ("Fall", curve(&[(0.0, 1.0), (1.0, 0.0)])),
        ("Ease in", curve(&[(0.0, 0.0), (0.3, 0.05), (0.7, 0.4), (1.0, 1.0)])),
        ("Ease out", curve(&[(0.0, 0.0), (0.3, 0.6), (0.7, 0.95), (1.0, 1.0)])),
        ("Ease in and out", curve(&[(0.0, 0.0), (0.2, 0.07), (0.8, 0.93), (1.0, 1.0)])),
        ("Rise and fall", curve(&[(0.0, 0.0), (0.5, 1.0), (1.0, 0.0)])),
    ]
}
