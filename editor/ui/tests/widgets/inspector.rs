use diorama_schema::{Color, Curve, Field, Gradient, Kind, Value};
use diorama_ui::{RowState, fold, icon_named, icons, property_row, section, theme, tool_button, value_editor};
use egui::accesskit::Role;
use egui::{Color32, FontId, Id, ViewportId, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::{Gestures, harness, row, slider};

#[test]
fn a_row_names_its_state_and_reverts_unless_unset() {
    let mut ui = harness(vec2(300.0, 100.0), RowState::Changed, |ui, state| {
        if property_row(ui, "Heat", "Brightness.", *state, |_| ()) {
            *state = RowState::Unset;
        }
    });
    for (state, name) in [(RowState::Changed, "Heat: changed"), (RowState::AtDefault, "Heat: default")] {
        *ui.state_mut() = state;
        ui.run();
        ui.get_by_label(name);
        ui.click("Revert Heat");
        ui.get_by_label("Heat: unset");
        assert!(ui.query_by_label("Revert Heat").is_none());
    }
}

#[test]
fn a_section_folds_and_a_search_opens_it_for_a_while() {
    let mut ui = harness(vec2(300.0, 200.0), false, |ui, searching| {
        let trailing = |ui: &mut egui::Ui| _ = tool_button(ui, icons::TRASH, "Remove", false);
        section(ui, Id::new("light"), icons::SUN, "Light", "", *searching, trailing, |ui| _ = ui.label("Body"));
    });
    ui.click("Remove");
    assert!(ui.query_by_label("Body").is_some());
    ui.click("Light");
    for searching in [false, true, false] {
        *ui.state_mut() = searching;
        ui.run();
        assert_eq!(ui.query_by_label("Body").is_some(), searching);
    }
}

#[test]
fn every_editor_keeps_to_one_column_in_a_narrow_inspector() {
    let long = "a very long name that could not possibly fit in a narrow pane";
    let fields = [
        slider(-123456.79, 0.0, 1.0),
        Field::new("on", Kind::Bool, Value::Bool(true)),
        Field::new("tint", Kind::Color, Value::Color(Color::WHITE)),
        Field::new(long, Kind::Text, long.into()),
        Field::new("mode", Kind::Choice(vec![long.into()]), Value::Choice(long.into())),
        Field::new("size", Kind::Curve, Value::Curve(Curve::default())),
        Field::new("ramp", Kind::Gradient, Value::Gradient(Gradient::default())),
    ];
    let labels = fields.clone().map(|field| field.label);
    let mut ui = harness(vec2(260.0, 400.0), 0.0, move |ui, width| {
        let rows = |ui: &mut egui::Ui, fields: &[Field]| {
            for field in fields {
                let editor = |ui: &mut egui::Ui| _ = value_editor(ui, field, &field.default, false);
                property_row(ui, &field.label, "", RowState::Changed, editor);
            }
        };
        let body = |ui: &mut egui::Ui| {
            rows(ui, &fields[..3]);
            fold(ui, Id::new("fold"), long, true, false, |ui| rows(ui, &fields[3..]));
        };
        section(ui, Id::new("card"), icons::SUN, long, "", false, |_| (), body);
        *width = ui.min_rect().right();
    });
    let column = ui.get_by_label("Heat").rect().x_range();
    for label in &labels {
        assert_eq!(ui.get_by_label(label).rect().x_range(), column, "{label}");
    }
    ui.click(&labels[3]);
    assert!(*ui.state() <= 260.0 && column.max <= 260.0);
}

#[test]
fn a_field_with_the_caret_in_it_asks_for_no_repaints() {
    let mut ui = row(slider(1.0, 0.0, 2.0));
    ui.click("Heat");
    ui.remove_cursor();
    ui.run_steps(8);
    assert!(ui.get_by_role_and_label(Role::Slider, "Heat").is_focused());
    assert_eq!(ui.output().viewport_output[&ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn no_text_font_shadows_an_icon() {
    assert_eq!(icon_named("VIDEO_CAMERA"), icons::VIDEO_CAMERA);
    assert!(!icon_named("NO_SUCH_ICON").is_empty());
    harness(vec2(100.0, 100.0), (), |ui, ()| {
        // Phosphor's glyphs, unlike those of the text fonts, are all one em wide.
        for font in [FontId::proportional(16.0), theme::strong(16.0), FontId::monospace(16.0)] {
            for (name, glyph) in icons::ICONS {
                let galley = ui.painter().layout_no_wrap(glyph.to_string(), font.clone(), Color32::WHITE);
                assert_eq!(galley.size().x, 16.0, "{name}");
            }
        }
    });
}
