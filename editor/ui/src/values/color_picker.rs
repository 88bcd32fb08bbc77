//! Picks a colour by eye or by number. Each control writes only the channels it stands for.

use diorama_schema::Color;
use egui::{Color32, Id, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2};

use super::hsv::Hsv;
use super::number::{NumberField, widen};
use super::swatch::{opaque, paint_color};
use super::{Control, captioned_row, held_at, typing};
use crate::{paint, theme};

pub const WIDTH: f32 = 256.0;
const BAR_HEIGHT: f32 = 12.0;

pub fn show(ui: &mut Ui, id: Id, mut color: Color, square_height: f32) -> Option<Color> {
    let edited = hue_and_shade(ui, id, &mut color, square_height)
        | alpha_bar(ui, id, &mut color)
        | hex(ui, id, &mut color)
        | channels(ui, id, &mut color, 255)
        | channels(ui, id, &mut color, 1)
        | intensity(ui, id, &mut color);
    edited.then_some(color)
}

fn hue_and_shade(ui: &mut Ui, id: Id, color: &mut Color, square_height: f32) -> bool {
    // Worked out afresh only if the colour came from elsewhere, or rounding to bytes would make the handles creep.
    let mut hsv: Hsv = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if hsv.to_color32() != opaque(*color) {
        hsv = hsv.moved_to([color.rgba[0], color.rgba[1], color.rgba[2]]);
    }

    let (square, shade) = surface(ui, id, "Saturation and value", square_height);
    ui.add_space(2.0);
    let (bar, hue) = surface(ui, id, "Hue", BAR_HEIGHT);
    if let Some(at) = shade {
        (hsv.saturation, hsv.value) = (at.x, 1.0 - at.y);
    }
    hsv.hue = hue.map_or(hsv.hue, |at| at.x);
    ui.data_mut(|data| data.insert_temp(id, hsv));

    let pure = |hue| Hsv { hue, saturation: 1.0, value: 1.0 }.to_color32();
    paint::shade(ui, square, [16, 16], |x, y| Hsv { saturation: x, value: 1.0 - y, ..hsv }.to_color32());
    paint::shade(ui, bar, [6, 1], |x, _| pure(x));
    round_off(ui, square);
    round_off(ui, bar);
    handle(ui, square.lerp_inside(vec2(hsv.saturation, 1.0 - hsv.value)), hsv.to_color32());
    handle(ui, bar.lerp_inside(vec2(hsv.hue, 0.5)), pure(hsv.hue));

    let edited = shade.is_some() || hue.is_some();
    if edited {
        color.rgba[..3].copy_from_slice(&hsv.to_bytes().map(|byte| f32::from(byte) / 255.0));
    }
    edited
}

fn alpha_bar(ui: &mut Ui, id: Id, color: &mut Color) -> bool {
    ui.add_space(2.0);
    let (bar, held) = surface(ui, id, "Alpha", BAR_HEIGHT);
    ui.add_space(4.0);
    if let Some(at) = held {
        color.rgba[3] = (at.x * 255.0).round() / 255.0;
    }
    paint::checkerboard(ui, bar, BAR_HEIGHT / 2.0);
    paint::shade(ui, bar, [1, 1], |x, _| opaque(*color).gamma_multiply(x));
    round_off(ui, bar);
    handle(ui, pos2(egui::lerp(bar.x_range(), color.rgba[3].clamp(0.0, 1.0)), bar.center().y), opaque(*color));
    held.is_some()
}

fn hex(ui: &mut Ui, id: Id, color: &mut Color) -> bool {
    let halves: Vec<Rect> = paint::columns(captioned_row(ui, "Hex"), 2).collect();
    let current = *color;
    let parse = |text: &str| {
        let digits = text.trim().trim_start_matches('#');
        let [r, g, b, alpha] = Color::from_hex(&format!("#{digits}"))?.rgba;
        let has_alpha = matches!(digits.len(), 4 | 8);
        Some([r, g, b, if has_alpha { alpha } else { current.rgba[3] }])
    };
    let typed = typing::checked_text_field(ui, Control::part(id, halves[0], "Hex"), &current.to_hex(), parse);
    color.rgba = typed.unwrap_or(color.rgba);
    paint_color(ui, halves[1].shrink(1.0), *color);
    typed.is_some()
}

/// Red, green, blue and alpha, each from 0 to `full`.
fn channels(ui: &mut Ui, id: Id, color: &mut Color, full: u8) -> bool {
    let row = captioned_row(ui, &format!("0–{full}"));
    let (whole, scale) = (full > 1, f64::from(full));
    let mut edited = false;
    for (index, rect) in paint::columns(row, 4).enumerate() {
        let name = format!("{} 0-{full}", ["Red", "Green", "Blue", "Alpha"][index]);
        let mark = Some(theme::AXES.get(index).copied().unwrap_or(theme::TEXT_DIM));
        let field = NumberField { whole, mark, step: Some(if whole { 1.0 } else { 0.005 }), ..Default::default() };
        let shown = widen(color.rgba[index]) * scale;
        let shown = if whole { shown.round() } else { shown };
        if let Some(number) = field.show(ui, Control::part(id, rect, &name), Some(shown)) {
            color.rgba[index] = (number as f32 / f32::from(full)).clamp(0.0, 1.0);
            edited = true;
        }
    }
    edited
}

fn intensity(ui: &mut Ui, id: Id, color: &mut Color) -> bool {
    let control = Control::part(id, captioned_row(ui, "Intensity"), "HDR intensity");
    let field = NumberField { unit: "×", ..NumberField::ranged(0.0, 16.0) };
    let edited = field.show(ui, control, Some(widen(color.intensity)));
    color.intensity = edited.map_or(color.intensity, |number| (number as f32).max(0.0));
    edited.is_some()
}

/// An area to point at. Returns it, and where it is held, from 0 to 1 each way.
fn surface(ui: &mut Ui, id: Id, name: &str, height: f32) -> (Rect, Option<Vec2>) {
    let (_, rect) = paint::full_width(ui, height);
    let response = ui.interact(rect, id.with(name), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, ui.is_enabled(), name));
    // The colour follows from the press on, before egui has decided whether this is a click or a drag.
    let pressed = response.interact_pointer_pos().filter(|_| ui.input(|input| input.pointer.primary_down()));
    (rect, pressed.or(held_at(&response)).map(|at| (rect.clamp(at) - rect.min) / rect.size()))
}

/// Meshes have square corners, so they are covered with the popup's colour.
pub fn round_off(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(2.5, theme::OVERLAY), egui::StrokeKind::Outside);
}

fn handle(ui: &Ui, center: Pos2, color: Color32) {
    ui.painter().circle_filled(center, 8.0, Color32::from_black_alpha(110));
    ui.painter().circle(center, 5.0, color, Stroke::new(2.0, Color32::WHITE));
}
