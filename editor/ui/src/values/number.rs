//! The one number field: drag to scrub, click to type.

use diorama_schema::{Field, Kind};
use egui::accesskit::Role;
use egui::{
    Align, Color32, CursorIcon, FontId, PointerButton, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::typing::{self, Typing};
use super::{Control, MIXED, expression};
use crate::{paint, theme};

/// How much Shift slows a drag.
const FINE: f64 = 0.1;

#[derive(Clone, Default)]
pub struct NumberField<'a> {
    /// The ends of the bar. Drags stay within them; typed values need not.
    pub range: Option<(f64, f64)>,
    pub step: Option<f64>,
    pub unit: &'a str,
    pub whole: bool,
    /// A stripe that tells one part of a vector or colour from another.
    pub mark: Option<Color32>,
    /// Dragging this scrubs the number too.
    pub label: Option<Response>,
}

/// A drag in progress. It keeps the unsnapped value, so that slow movements add up.
#[derive(Clone, Copy)]
struct Scrub {
    start: f64,
    exact: f64,
    pointer_x: f32,
}

/// The `f64` with the same decimal digits: 0.1, not 0.10000000149.
pub fn widen(number: f32) -> f64 {
    number.to_string().parse().unwrap_or_default()
}

impl<'a> NumberField<'a> {
    pub fn of(field: &'a Field) -> Self {
        let range = field.range.filter(|(low, high)| low < high && (high - low).is_finite());
        Self {
            range: range.map(|(low, high)| (widen(low), widen(high))),
            step: field.step.filter(|step| *step > 0.0 && step.is_finite()).map(widen),
            unit: &field.unit,
            whole: field.kind == Kind::Int,
            ..Self::default()
        }
    }

    pub fn ranged(low: f64, high: f64) -> Self {
        Self { range: Some((low, high)), ..Self::default() }
    }

    /// A `value` of `None` shows as "Auto".
    pub fn show(&self, ui: &mut Ui, control: Control, value: Option<f64>) -> Option<f64> {
        let exact_text = || match value {
            Some(value) if self.whole => value.to_string(),
            Some(value) => (value as f32).to_string(),
            None => String::new(),
        };
        let edited = match typing::show(ui, control, exact_text, |text| self.parse(text).is_some()) {
            Typing::Committed(text) => self.parse(&text),
            Typing::Active => None,
            Typing::Idle => self.bar(ui, control, value),
        };
        // The same role while typing, so that the field stays one thing to a screen reader.
        ui.ctx().accesskit_node_builder(control.id, |node| {
            node.set_role(if self.range.is_some() { Role::Slider } else { Role::SpinButton });
            if let Some(value) = value.filter(|_| !control.mixed) {
                node.set_numeric_value(value);
            }
            if let Some((low, high)) = self.range {
                node.set_min_numeric_value(low);
                node.set_max_numeric_value(high);
            }
        });
        edited
    }

    fn parse(&self, text: &str) -> Option<f64> {
        let text = text.trim();
        let number = expression::evaluate(text.strip_suffix(self.unit).unwrap_or(text))?;
        Some(if self.whole { number.round() } else { number })
    }

    fn bar(&self, ui: &Ui, control: Control, value: Option<f64>) -> Option<f64> {
        let response = ui.interact(control.rect, control.id, Sense::click_and_drag());
        if response.clicked() {
            response.request_focus();
            ui.request_repaint();
        }
        let mut dragged = None;
        for handle in std::iter::once(&response).chain(&self.label) {
            if handle.hovered() || handle.dragged() {
                ui.set_cursor_icon(CursorIcon::ResizeHorizontal);
            }
            dragged = dragged.or(self.scrub(ui, handle, control.rect.width(), value));
        }

        let shown = dragged.or(value.filter(|_| !control.mixed));
        let placeholder = if control.mixed { MIXED } else { "Auto" };
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(shown.map_or(placeholder.to_owned(), |value| decimal(value, 4))),
            ..WidgetInfo::labeled(WidgetType::DragValue, ui.is_enabled(), control.name)
        });
        if ui.is_rect_visible(control.rect) {
            self.paint(ui, &response, shown, placeholder);
        }
        dragged
    }

    fn scrub(&self, ui: &Ui, handle: &Response, width: f32, value: Option<f64>) -> Option<f64> {
        let released = handle.drag_stopped_by(PointerButton::Primary);
        if !handle.dragged_by(PointerButton::Primary) && !released {
            return None;
        }
        let (origin, pointer, fine) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.interact_pos(), input.modifiers.shift));
        if handle.drag_started() {
            let start = value.or(self.range.map(|(low, _)| low)).unwrap_or_default();
            let scrub = Scrub { start, exact: start, pointer_x: origin?.x };
            ui.data_mut(|data| data.insert_temp(handle.id, scrub));
        }
        let mut scrub: Scrub = ui.data(|data| data.get_temp(handle.id))?;
        let moved = pointer?.x - scrub.pointer_x;
        // A label is "dragged" from the press on, and a mere click must not set the field.
        if moved == 0.0 && (released || scrub.exact == scrub.start) {
            return None;
        }

        let per_point = match self.range {
            Some((low, high)) => (high - low) / f64::from(width.max(1.0)),
            None => self.step.unwrap_or(if self.whole { 0.2 } else { 0.01 }),
        } * if fine { FINE } else { 1.0 };
        // A value typed beyond the bar does not jump back when it is touched.
        let (low, high) = self.range.unwrap_or((f32::MIN.into(), f32::MAX.into()));
        let limit = |value: f64| value.clamp(low.min(scrub.start), high.max(scrub.start));
        scrub.exact = limit(scrub.exact + f64::from(moved) * per_point);
        scrub.pointer_x += moved;
        ui.data_mut(|data| data.insert_temp(handle.id, scrub));

        let at_end = scrub.exact == low || scrub.exact == high;
        let snapped = if at_end { scrub.exact } else { limit(self.snap(scrub.exact, per_point)) };
        Some(if self.whole { snapped.round() } else { snapped } + 0.0)
    }

    /// Rounds to the step, or else to the fewest decimals that still let each point of movement count.
    fn snap(&self, value: f64, per_point: f64) -> f64 {
        let (origin, quantum) = match (self.range, self.step) {
            (Some((low, _)), Some(step)) => (low, step),
            (None, Some(_)) => (0.0, per_point),
            (_, None) => (0.0, 10f64.powf(per_point.log10().round())),
        };
        let snapped = origin + ((value - origin) / quantum).round() * quantum;
        if snapped.abs() < quantum * 1e-6 { 0.0 } else { snapped }
    }

    fn paint(&self, ui: &Ui, response: &Response, value: Option<f64>, placeholder: &str) {
        let rect = response.rect;
        let fill_to = |width: f32, color| {
            let part = rect.with_max_x(rect.left() + width);
            ui.painter().with_clip_rect(part).rect_filled(rect, theme::RADIUS, color);
        };
        paint::fill(ui, rect, theme::FIELD);
        if let (Some((low, high)), Some(value)) = (self.range, value) {
            let lit = response.hovered() || response.dragged();
            let color = theme::SLIDER.lerp_to_gamma(theme::INFO, if lit { 0.15 } else { 0.0 });
            fill_to(rect.width() * ((value - low) / (high - low)).clamp(0.0, 1.0) as f32, color);
        }
        paint::outline(ui, rect, if response.dragged() { theme::ACCENT } else { paint::field_border(response) });

        let mut content = rect.shrink2(vec2(2.0, 0.0));
        if let Some(color) = self.mark {
            fill_to(2.0, color.lerp_to_gamma(theme::FIELD, 0.15));
            paint::cut_left(&mut content, 1.0);
        }
        match value {
            Some(value) => self.paint_value(ui, content, value),
            None => _ = paint::elided_text(ui, content, Align::Center, placeholder, theme::BODY, theme::TEXT_DIM),
        }
    }

    /// When space is short the unit goes first, then decimals.
    fn paint_value(&self, ui: &Ui, mut rect: Rect, value: f64) {
        let font = FontId::proportional(if rect.width() < 56.0 { 12.0 } else { 13.0 });
        let width_of = |text: &str| paint::text_width(ui, text, font.clone());
        // Small numbers get the places that they need to differ from zero.
        let places = if value == 0.0 { 0 } else { (1.0 - value.abs().log10().floor()).clamp(3.0, 8.0) as usize };
        let text = (0..=places)
            .rev()
            .map(|places| decimal(value, places))
            .find(|text| width_of(text) <= rect.width())
            .unwrap_or_else(|| if value.abs() < 1e6 { decimal(value, 0) } else { format!("{value:.1e}") });

        let gap = if self.unit.starts_with(char::is_alphabetic) { 3.0 } else { 0.0 };
        let (text_width, unit_width) = (width_of(&text), gap + width_of(self.unit));
        let spare = rect.width() - text_width - unit_width;
        if !self.unit.is_empty() && spare >= 4.0 {
            rect = rect.shrink2(vec2(spare / 2.0, 0.0));
            let place = paint::cut_right(&mut rect, unit_width);
            paint::elided_text(ui, place, Align::Max, self.unit, font.clone(), theme::TEXT_DIM);
        }
        paint::elided_text(ui, rect, Align::Center, &text, font, theme::TEXT);
    }
}

/// At most `places` decimals, with no trailing zeros.
pub fn decimal(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    match if places == 0 { &text } else { text.trim_end_matches('0').trim_end_matches('.') } {
        "-0" => "0".to_owned(),
        trimmed => trimmed.to_owned(),
    }
}
