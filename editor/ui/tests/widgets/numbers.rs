use diorama_schema::{Field, Kind, Value};
use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::Queryable;
use glam::Vec3;

use crate::support::{Gestures, row, slider};

fn position() -> Field {
    Field::new("position", Kind::Vec3, Value::Vec3(Vec3::new(1.0, 2.0, 3.0)))
}

#[test]
fn typing_takes_decimal_commas_expressions_and_values_beyond_the_range() {
    let mut ui = row(Field { unit: "px".into(), ..slider(1.0, 0.0, 4.0) });
    let cases =
        [("0,5", 0.5), ("2*pi", std::f32::consts::TAU), ("-(1+2)^2/2", -4.5), ("1e-3", 0.001), ("sqrt(9) px", 3.0)];
    for (text, expected) in cases {
        ui.enter("Heat", text);
        assert_eq!(ui.state().value, Value::Float(expected), "{text}");
    }
    assert_eq!(ui.state().edits.len(), cases.len());
}

#[test]
fn what_is_not_a_finite_number_is_refused() {
    let mut ui = row(slider(1.0, 0.0, 4.0));
    for text in ["1/0", "0/0", "nan", "inf", "1e39", "sqrt(-1)", "2+", "水", " ", &"(".repeat(5000)] {
        ui.enter("Heat", text);
    }
    assert_eq!(ui.state().edits, []);
}

#[test]
fn typing_the_current_value_commits_it_once() {
    let mut ui = row(slider(2.0, 0.0, 4.0));
    ui.enter("Heat", "2");
    assert_eq!(ui.state().edits, [Value::Float(2.0)]);
}

#[test]
fn a_press_elsewhere_commits_only_if_something_was_typed() {
    let mut ui = row(slider(2.0, 0.0, 4.0));
    ui.click("Heat");
    ui.drag_through(&[pos2(50.0, 300.0)]);
    assert_eq!(ui.state().edits, []);

    ui.click("Heat");
    ui.write("2");
    ui.drag_at(pos2(50.0, 300.0));
    ui.run();
    assert_eq!(ui.state().edits, [Value::Float(2.0)]);
}

#[test]
fn escape_cancels() {
    let mut ui = row(slider(2.0, 0.0, 4.0));
    ui.click("Heat");
    ui.write("3");
    ui.press(Modifiers::NONE, Key::Escape);
    assert_eq!(ui.state().edits, []);
    assert_eq!(ui.get_by_role_and_label(Role::Slider, "Heat").value().as_deref(), Some("2"));
}

#[test]
fn a_bar_is_dragged_relatively_and_its_width_is_the_range() {
    let mut ui = row(slider(1.0, 0.0, 8.0));
    let width = ui.get_by_label("Heat").rect().width();
    ui.drag("Heat", vec2(width / 4.0, 0.0));
    assert_eq!(ui.state().edits, [Value::Float(2.0), Value::Float(3.0)]);

    ui.event(Event::ModifiersChanged(Modifiers::SHIFT));
    ui.drag("Heat", vec2(width / 4.0, 0.0));
    assert_eq!(ui.state().value, Value::Float(3.2));

    ui.event(Event::ModifiersChanged(Modifiers::NONE));
    ui.drag("Heat", vec2(-width * 0.9, 0.0));
    assert_eq!(ui.state().value, Value::Float(0.0));
}

#[test]
fn drags_snap_to_the_step() {
    let mut ui = row(Field { step: Some(0.25), ..slider(0.0, 0.0, 1.0) });
    let width = ui.get_by_label("Heat").rect().width();
    ui.drag("Heat", vec2(width * 0.3, 0.0));
    assert_eq!(ui.state().value, Value::Float(0.25));
}

#[test]
fn an_unranged_number_scrubs_a_step_a_point_from_its_field_or_its_label() {
    let mut ui = row(Field { step: Some(0.1), ..Field::new("speed", Kind::Float, Value::Float(1.0)) });
    ui.click("Speed: changed");
    assert_eq!(ui.state().edits, []);
    ui.drag("Speed", vec2(23.0, 0.0));
    assert_eq!(ui.state().value, Value::Float(3.3));
    ui.drag("Speed: changed", vec2(-20.0, 0.0));
    assert_eq!(ui.state().value, Value::Float(1.3));
}

#[test]
fn tab_commits_and_moves_through_a_vector() {
    let mut ui = row(position());
    ui.click("Position X");
    for text in ["0,5", "7"] {
        ui.write(text);
        ui.press(Modifiers::NONE, Key::Tab);
    }
    assert!(ui.get_by_label("Position Z").is_focused());
    ui.press(Modifiers::SHIFT, Key::Tab);
    assert!(ui.get_by_label("Position Y").is_focused());
    assert_eq!(ui.state().edits, [Vec3::new(0.5, 2.0, 3.0), Vec3::new(0.5, 7.0, 3.0)].map(Value::Vec3));
}

#[test]
fn a_mixed_vector_changes_only_the_edited_part() {
    let mut ui = row(position());
    ui.state_mut().mixed = true;
    ui.run();
    assert_eq!(ui.get_by_label("Position Y").value().as_deref(), Some("—"));
    ui.enter("Position Y", "9");
    assert_eq!(ui.state().edits, [Value::Vec3(Vec3::new(1.0, 9.0, 3.0))]);
}

#[test]
fn an_unset_whole_number_reads_auto_and_rounds_what_is_typed() {
    let mut ui = row(Field::new("order", Kind::Int, Value::None));
    assert_eq!(ui.get_by_label("Order").value().as_deref(), Some("Auto"));
    ui.enter("Order", "2,6");
    assert_eq!(ui.state().value, Value::Int(3));
}
