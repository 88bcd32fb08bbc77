//! Drawing that several widgets share.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Mesh, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::theme;

/// Paints one line of text, centred vertically in `rect` and cut short with "…" if it does not fit. Returns where
/// it went.
pub fn elided_text(ui: &Ui, rect: Rect, align: Align, text: &str, font: FontId, color: Color32) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, color);
    job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0));
    let galley = ui.painter().layout_job(job);
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), rect);
    if place.width() <= rect.width() + 1.0 {
        ui.painter().galley(place.min, galley, color);
    }
    place
}

/// The pattern that shows through whatever is transparent.
pub fn checkerboard(ui: &Ui, rect: Rect, cell: f32) {
    let mut mesh = Mesh::default();
    for row in 0..(rect.height() / cell).ceil() as usize {
        for column in 0..(rect.width() / cell).ceil() as usize {
            let square = Rect::from_min_size(rect.min + vec2(column as f32, row as f32) * cell, Vec2::splat(cell));
            mesh.add_colored_rect(square.intersect(rect), theme::CHECKER[(row + column) % 2]);
        }
    }
    ui.painter().add(mesh);
}

/// Fills `rect` by sampling `color_at`, whose arguments run from 0 to 1, on a grid of `cells`.
pub fn shade(ui: &Ui, rect: Rect, [columns, rows]: [u32; 2], color_at: impl Fn(f32, f32) -> Color32) {
    let mut mesh = Mesh::default();
    for row in 0..=rows {
        for column in 0..=columns {
            let at = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
            mesh.colored_vertex(rect.lerp_inside(at), color_at(at.x, at.y));
            if row > 0 && column > 0 {
                let here = row * (columns + 1) + column;
                let above = here - columns - 1;
                mesh.add_triangle(above - 1, above, here);
                mesh.add_triangle(above - 1, here, here - 1);
            }
        }
    }
    ui.painter().add(mesh);
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

pub fn icon(ui: &Ui, center: Pos2, glyph: &str, size: f32, color: Color32) {
    ui.painter().text(center, Align2::CENTER_CENTER, glyph, FontId::proportional(size), color);
}

pub fn fill(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().rect_filled(rect, theme::RADIUS, color);
}

pub fn outline(ui: &Ui, rect: Rect, color: Color32) {
    ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.0, color), StrokeKind::Inside);
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        outline(ui, response.rect, theme::ACCENT);
    }
}

pub fn field_border(response: &Response) -> Color32 {
    if response.has_focus() || egui::Popup::is_id_open(&response.ctx, egui::Popup::default_response_id(response)) {
        theme::ACCENT
    } else if response.hovered() || response.dragged() {
        theme::BORDER_STRONG
    } else {
        theme::BORDER
    }
}

/// The sunken box behind every input.
pub fn field(ui: &Ui, response: &Response) {
    fill(ui, response.rect, theme::FIELD);
    outline(ui, response.rect, field_border(response));
}

/// Takes a strip off the left of `rect` and returns it.
pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let strip;
    (strip, *rect) = rect.split_left_right_at_x((rect.left() + width).min(rect.right()));
    strip
}

/// Takes a strip off the right of `rect` and returns it.
pub fn cut_right(rect: &mut Rect, width: f32) -> Rect {
    let strip;
    (*rect, strip) = rect.split_left_right_at_x((rect.right() - width).max(rect.left()));
    strip
}

/// Divides `rect` into equal columns on whole points.
pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    const GAP: f32 = 3.0;
    let edge = move |index: usize| rect.left() + ((rect.width() + GAP) * index as f32 / count as f32).round();
    (0..count).map(move |index| Rect::from_x_y_ranges(edge(index)..=edge(index + 1) - GAP, rect.y_range()))
}

/// Reserves the rest of the line.
pub fn full_width(ui: &mut Ui, height: f32) -> (egui::Id, Rect) {
    ui.allocate_space(vec2(ui.available_width().max(0.0), height))
}
