//! An editor for each kind of value.

mod checkbox;
mod color_picker;
mod curve;
mod drop_down;
mod expression;
mod gradient;
mod hsv;
mod number;
mod presets;
mod swatch;
mod typing;

use diorama_schema::{Color, Curve, Field, Gradient, Kind, Name, Value};
use egui::{Align, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};
use glam::{Vec2, Vec3};
use number::NumberField;

use crate::buttons::inset_button;
use crate::{icons, paint, theme, tooltip};

/// Stands in for a value on which the selected nodes disagree.
const MIXED: &str = "—";

/// The editor for a value of `field.kind`, filling the available width. Kinds that need more than a value to be
/// shown, such as assets and lists, draw nothing. `mixed` says that the selected nodes disagree.
///
/// Returns the new value on each frame of a drag, and once when typing is committed, even if that changes nothing:
/// typing the default is how it is held.
pub fn value_editor(ui: &mut Ui, field: &Field, value: &Value, mixed: bool) -> Option<Value> {
    if matches!(field.kind, Kind::Asset | Kind::Texture | Kind::List(_) | Kind::Record(_) | Kind::Values) {
        return None;
    }
    let (id, rect) = paint::full_width(ui, theme::ROW_HEIGHT);
    let control = Control { id: id.with(&field.name), rect, name: &field.label, mixed };
    // A shader can change a parameter's kind under a stored value. It is then the default that has effect.
    let value = match value {
        Value::None => Value::None,
        _ => field.accept(value).unwrap_or_else(|_| field.default.clone()),
    };
    let edited = edit(ui, control, field, value);
    if edited.is_some() {
        // This frame showed the old value.
        ui.request_repaint();
    }
    edited
}

fn edit(ui: &mut Ui, control: Control, field: &Field, value: Value) -> Option<Value> {
    match &field.kind {
        Kind::Bool => checkbox::show(ui, control, value == Value::Bool(true)).map(Value::Bool),
        Kind::Int if !field.choices.is_empty() => {
            let current = if let Value::Int(index) = value { usize::try_from(index).ok() } else { None };
            let otherwise = if let Value::Int(index) = value { index.to_string() } else { "Auto".to_owned() };
            drop_down::show(ui, control, &field.choices, current, &otherwise).map(|index| Value::Int(index as i32))
        }
        Kind::Int | Kind::Float => {
            let current = match value {
                Value::Int(number) => Some(f64::from(number)),
                _ => value.as_number().map(number::widen),
            };
            let editor = NumberField { label: crate::property_row::row_label(ui), ..NumberField::of(field) };
            let number = editor.show(ui, control, current)?;
            Some(if field.kind == Kind::Int { Value::Int(number as i32) } else { Value::Float(number as f32) })
        }
        Kind::Vec2 => vector(ui, control, field, &value).map(|parts| Value::Vec2(Vec2::from_array(parts))),
        Kind::Vec3 => vector(ui, control, field, &value).map(|parts| Value::Vec3(Vec3::from_array(parts))),
        Kind::Vec4 => vector(ui, control, field, &value).map(Value::Vec4),
        Kind::Color => {
            let color = if let Value::Color(color) = value { color } else { Color::WHITE };
            swatch::show(ui, control, color).map(Value::Color)
        }
        Kind::Text => {
            let text = if let Value::Text(text) = &value { text.as_str() } else { "" };
            typing::text_field(ui, control, text).map(|text| Value::Text(text.into()))
        }
        Kind::Choice(names) => {
            let labels: Vec<Name> = names.iter().map(|name| diorama_schema::label_from_name(name).into()).collect();
            let current = names.iter().position(|name| matches!(&value, Value::Choice(chosen) if chosen == name));
            drop_down::show(ui, control, &labels, current, "Auto").map(|index| Value::Choice(names[index].clone()))
        }
        Kind::Curve => {
            let curve = if let Value::Curve(curve) = value { curve } else { Curve::default() };
            curve::show(ui, control, curve).map(Value::Curve)
        }
        Kind::Gradient => {
            let gradient = if let Value::Gradient(gradient) = value { gradient } else { Gradient::default() };
            gradient::show(ui, control, gradient).map(Value::Gradient)
        }
        Kind::Asset | Kind::Texture | Kind::List(_) | Kind::Record(_) | Kind::Values => None,
    }
}

fn vector<const N: usize>(ui: &mut Ui, control: Control, field: &Field, value: &Value) -> Option<[f32; N]> {
    let mut parts: [f32; N] = value.as_numbers().and_then(|parts| parts.try_into().ok()).unwrap_or([0.0; N]);
    let mut edited = false;
    for (axis, rect) in paint::columns(control.rect, N).enumerate() {
        let name = format!("{} {}", control.name, ["X", "Y", "Z", "W"][axis]);
        let mark = Some(theme::AXES.get(axis).copied().unwrap_or(theme::TEXT_DIM));
        let part = Control { id: control.id.with(axis), rect, name: &name, ..control };
        let editor = NumberField { mark, ..NumberField::of(field) };
        if let Some(number) = editor.show(ui, part, Some(number::widen(parts[axis]))) {
            parts[axis] = number as f32;
            edited = true;
        }
    }
    edited.then_some(parts)
}

/// Where a control goes and what it is called.
#[derive(Clone, Copy)]
struct Control<'a> {
    id: Id,
    rect: Rect,
    /// The accessible name.
    name: &'a str,
    mixed: bool,
}

impl<'a> Control<'a> {
    /// A control inside the editor that `parent` identifies.
    fn part(parent: Id, rect: Rect, name: &'a str) -> Self {
        Self { id: parent.with(name), rect, name, mixed: false }
    }

    /// A clickable field whose accessible value is `text`.
    fn field(self, ui: &Ui, kind: WidgetType, text: &str) -> Response {
        let response = ui.interact(self.rect, self.id, Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(if self.mixed { MIXED } else { text }.to_owned()),
            ..WidgetInfo::labeled(kind, ui.is_enabled(), self.name)
        });
        paint::field(ui, &response);
        response
    }

    /// Draws a picture of the value inside the field, or a dash if there is no one value.
    fn preview(self, ui: &Ui, draw: impl FnOnce(Rect)) {
        if self.mixed {
            paint::elided_text(ui, self.rect, Align::Center, MIXED, theme::BODY, theme::TEXT_DIM);
        } else if self.rect.width() > 8.0 && ui.is_rect_visible(self.rect) {
            draw(self.rect.shrink(3.0));
        }
    }
}

/// A row of a popup: paints the caption and returns the space beside it.
fn captioned_row(ui: &mut Ui, caption: &str) -> Rect {
    let (_, mut rect) = paint::full_width(ui, theme::ROW_HEIGHT);
    let place = paint::cut_left(&mut rect, 56.0).shrink2(vec2(1.0, 0.0));
    paint::elided_text(ui, place, Align::Min, caption, theme::SMALL, theme::TEXT_DIM);
    rect
}

/// Where the pointer is while it presses or drags a control.
fn held_at(response: &Response) -> Option<egui::Pos2> {
    response.interact_pointer_pos().filter(|_| response.dragged_by(egui::PointerButton::Primary) || response.clicked())
}

/// The button that deletes a curve's or gradient's selected point. It takes the Delete key too, which would otherwise
/// reach the selected node.
fn asks_to_delete(ui: &mut Ui, id: Id, rect: Rect, label: &str, tip: &str) -> bool {
    let button = inset_button(ui, id.with("delete"), rect, icons::TRASH, label, theme::TEXT_DIM);
    tooltip(button, label, tip).clicked()
        || !ui.ctx().text_edit_focused()
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Delete))
}
