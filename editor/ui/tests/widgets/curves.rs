use diorama_schema::{Color, Curve, Field, Gradient, Kind, Value};
use egui::vec2;
use egui_kittest::kittest::Queryable;
use glam::Vec2;

use crate::support::{Gestures, row};

fn curve(points: &[(f32, f32)]) -> Value {
    Value::Curve(Curve::new(points.iter().copied().map(Vec2::from).collect()))
}

#[test]
fn curve_points_are_added_typed_dragged_and_deleted() {
    let mut ui = row(Field::new("size", Kind::Curve, curve(&[(0.0, 0.0), (1.0, 1.0)])));
    ui.click("Size");
    ui.click("Curve plot");
    assert_eq!(ui.state().value, curve(&[(0.0, 0.0), (0.5, 0.5), (1.0, 1.0)]));

    ui.enter("Point X", "0,25");
    ui.enter("Point Y", "2,5");
    assert_eq!(ui.state().value, curve(&[(0.0, 0.0), (0.25, 2.5), (1.0, 1.0)]));
    ui.drag("Point 2", vec2(0.0, 200.0));
    assert_eq!(ui.state().value, curve(&[(0.0, 0.0), (0.25, 0.0), (1.0, 1.0)]));

    ui.get_by_label("Point 2").click_secondary();
    ui.run();
    assert_eq!(ui.state().value, curve(&[(0.0, 0.0), (1.0, 1.0)]));
    ui.click("Delete point");
    ui.click("Delete point");
    assert_eq!(ui.state().value, curve(&[(1.0, 1.0)]), "the last point stays");

    ui.click("Fall");
    assert_eq!(ui.state().value, curve(&[(0.0, 1.0), (1.0, 0.0)]));
}

#[test]
fn gradient_stops_are_added_coloured_moved_past_each_other_and_deleted() {
    let gradient = |stops: &[(f32, u32)]| {
        Value::Gradient(Gradient { stops: stops.iter().map(|&(at, hex)| (at, Color::rgb(hex))).collect() })
    };
    let mut ui = row(Field::new("ramp", Kind::Gradient, Value::Gradient(Gradient::default())));
    ui.click("Ramp");
    ui.click("Gradient bar");
    assert_eq!(ui.state().value, gradient(&[(0.0, 0x000000), (0.5, 0xbcbcbc), (1.0, 0xffffff)]));

    ui.enter("Hex", "#ff0000");
    ui.enter("Stop position", "0,2");
    let [first, last] = ["Stop 1", "Stop 3"].map(|name| ui.get_by_label(name).rect().center());
    ui.drag_through(&[first, first.lerp(last, 0.4), first.lerp(last, 0.6)]);
    assert_eq!(ui.state().value, gradient(&[(0.2, 0xff0000), (0.6, 0x000000), (1.0, 0xffffff)]));

    ui.click("Delete stop");
    assert_eq!(ui.state().value, gradient(&[(0.2, 0xff0000), (1.0, 0xffffff)]));
}
