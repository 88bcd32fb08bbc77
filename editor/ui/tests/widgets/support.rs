//! Harnesses and gestures that the tests share.

use diorama_schema::{Field, Kind, Value};
use diorama_ui::{RowState, property_row, theme, value_editor};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Ui, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

pub fn harness<S>(size: Vec2, state: S, mut show: impl FnMut(&mut Ui, &mut S) + 'static) -> Harness<'static, S> {
    let mut installed = false;
    let app = move |ui: &mut Ui, state: &mut S| {
        // Fonts arrive a frame after they are installed.
        if std::mem::replace(&mut installed, true) {
            show(ui, state);
        } else {
            theme::install(ui.ctx());
        }
    };
    let mut harness = Harness::builder().with_size(size).with_max_steps(8).build_ui_state(app, state);
    harness.run();
    harness
}

/// One Inspector row, and everything that it has returned.
pub struct Row {
    pub value: Value,
    pub mixed: bool,
    pub edits: Vec<Value>,
}

pub fn row(field: Field) -> Harness<'static, Row> {
    let state = Row { value: field.default.clone(), mixed: false, edits: Vec::new() };
    harness(vec2(400.0, 520.0), state, move |ui, row| {
        property_row(ui, &field.label, "", RowState::Changed, |ui| {
            if let Some(value) = value_editor(ui, &field, &row.value, row.mixed) {
                row.edits.push(value.clone());
                row.value = value;
            }
        });
    })
}

pub fn slider(value: f32, low: f32, high: f32) -> Field {
    Field { range: Some((low, high)), ..Field::new("heat", Kind::Float, Value::Float(value)) }
}

pub trait Gestures {
    fn click(&mut self, name: &str);
    fn press(&mut self, modifiers: Modifiers, key: Key);
    fn write(&mut self, text: &str);
    /// Clicks a field, types over its text and presses Enter.
    fn enter(&mut self, name: &str, text: &str);
    /// Presses at the first place, moves through the rest and lets go.
    fn drag_through(&mut self, places: &[Pos2]);
    /// Drags from the middle of a control.
    fn drag(&mut self, name: &str, by: Vec2);
}

impl<S> Gestures for Harness<'_, S> {
    fn click(&mut self, name: &str) {
        self.get_by_label(name).click();
        self.run();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.key_press_modifiers(modifiers, key);
        self.run();
    }

    fn write(&mut self, text: &str) {
        self.event(Event::Text(text.to_owned()));
        self.run();
    }

    fn enter(&mut self, name: &str, text: &str) {
        self.click(name);
        self.write(text);
        self.press(Modifiers::NONE, Key::Enter);
    }

    fn drag_through(&mut self, places: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.hover_at(places[0]);
        self.event(button(places[0], true));
        places[1..].iter().for_each(|&place| self.hover_at(place));
        self.event(button(places[places.len() - 1], false));
        self.run();
    }

    fn drag(&mut self, name: &str, by: Vec2) {
        let from = self.get_by_label(name).rect().center();
        self.drag_through(&[from, from + by / 2.0, from + by]);
    }
}
