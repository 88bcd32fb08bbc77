use diorama_schema::{Color, Field, Kind, Value};
use egui::{pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::support::{Gestures, Row, row};

fn picker(color: Color) -> Harness<'static, Row> {
    let mut ui = row(Field::new("tint", Kind::Color, Value::Color(color)));
    ui.click("Tint");
    ui
}

fn color(ui: &Harness<Row>) -> Color {
    let Value::Color(color) = ui.state().value else { panic!("not a colour") };
    color
}

#[test]
fn mid_grey_reads_128_in_the_swatch_and_the_fields() {
    let mut ui = picker(Color::rgb(0x808080));
    assert_eq!(ui.get_by_label("Green 0-255").value().as_deref(), Some("128"));
    let at = ui.get_by_label("Tint").rect().center() - vec2(30.0, 3.0);
    let picture = ui.render().unwrap();
    assert_eq!(picture.get_pixel(at.x as u32, at.y as u32).0, [128, 128, 128, 255]);
}

#[test]
fn editing_alpha_leaves_rgb_alone() {
    let mut ui = picker(Color::BLACK);
    for (name, text) in [("Red 0-1", "1"), ("Green 0-1", "0,8"), ("Blue 0-1", "0.45")] {
        ui.enter(name, text);
    }
    ui.drag("Alpha", vec2(-140.0, 0.0));
    assert_eq!(color(&ui).rgba, [1.0, 0.8, 0.45, 0.0]);
    ui.drag("Alpha", vec2(140.0, 0.0));
    assert_eq!(color(&ui).rgba, [1.0, 0.8, 0.45, 1.0]);
    ui.enter("Alpha 0-255", "51");
    assert_eq!(color(&ui).rgba, [1.0, 0.8, 0.45, 0.2]);
}

#[test]
fn hue_is_remembered_through_grey_and_black() {
    let mut ui = picker(Color::rgb(0x00ff00));
    let square = ui.get_by_label("Saturation and value").rect();
    ui.drag_through(&[square.center(), pos2(square.left() - 4.0, square.center().y)]);
    assert_eq!(color(&ui), Color::rgb(0x808080));
    ui.enter("Hex", "000");
    ui.drag_through(&[square.center(), square.right_top() + vec2(4.0, -4.0)]);
    assert_eq!(color(&ui), Color::rgb(0x00ff00));
}

#[test]
fn picked_colours_are_whole_bytes() {
    let mut ui = picker(Color::new([0.123, 0.456, 0.789, 1.0]));
    assert_eq!(ui.state().edits, []);
    ui.drag("Hue", vec2(37.0, 0.0));
    assert_eq!(color(&ui), Color::from_bytes(color(&ui).to_bytes()));
}

#[test]
fn hex_keeps_the_intensity_and_an_alpha_that_it_does_not_mention() {
    let mut ui = picker(Color::from_bytes([0, 0, 0, 64]));
    ui.enter("HDR intensity", "2,5");
    ui.enter("Hex", "FF8800");
    ui.enter("Hex", "orange");
    assert_eq!(color(&ui), Color { intensity: 2.5, ..Color::from_bytes([255, 136, 0, 64]) });
}
