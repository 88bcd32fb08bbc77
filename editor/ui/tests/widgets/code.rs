use diorama_schema::Diagnostic;
use diorama_ui::code_editor;
use egui::{Event, Id, Key, Modifiers, ViewportId, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::support::{Gestures, harness};

const NONE: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

#[derive(Default)]
struct Document {
    text: String,
    problems: Vec<Diagnostic>,
    go_to: Option<(u32, u32)>,
    changes: usize,
    /// Shortcuts that were still there for the application after the editor had run.
    passed_on: Vec<Key>,
}

fn editor(text: &str, caret: (u32, u32)) -> Harness<'static, Document> {
    let document = Document { text: text.to_owned(), go_to: Some(caret), ..Document::default() };
    harness(vec2(600.0, 300.0), document, |ui, document| {
        let Document { text, problems, go_to, changes, passed_on } = document;
        *changes += usize::from(code_editor(ui, Id::new("code"), text, problems, go_to.take()));
        let is_left = |key: &Key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, *key));
        passed_on.extend([Key::S, Key::W, Key::Z].into_iter().filter(is_left));
    })
}

#[test]
fn typing_indents_by_itself() {
    let mut ui = editor("", (1, 1));
    for line in ["fn f() {", "if a {", "b();", "}"] {
        ui.write(line);
        ui.press(NONE, Key::Enter);
    }
    ui.write("}");
    ui.press(NONE, Key::Tab);
    assert_eq!(ui.state().text, "fn f() {\n    if a {\n        b();\n    }\n}    ");

    let mut ui = editor("{}", (1, 2));
    ui.press(NONE, Key::Enter);
    ui.write("é");
    assert_eq!(ui.state().text, "{\n    é\n}");
}

#[test]
fn selected_lines_are_indented_and_commented_together() {
    let original = "//! include 水\n\n  a();\n";
    let mut ui = editor(original, (1, 1));
    ui.press(CTRL, Key::A);
    ui.press(NONE, Key::Tab);
    assert_eq!(ui.state().text, "    //! include 水\n\n      a();\n");
    ui.press(Modifiers::SHIFT, Key::Tab);
    ui.press(CTRL, Key::Slash);
    assert_eq!(ui.state().text, "// //! include 水\n\n//   a();\n");
    ui.press(CTRL, Key::Slash);
    assert_eq!(ui.state().text, original);
    assert_eq!(ui.state().changes, 4);
}

#[test]
fn undo_goes_a_word_at_a_time_and_covers_a_reload() {
    let mut ui = editor("é", (1, 2));
    "let all".chars().for_each(|letter| ui.write(&letter.to_string()));
    ui.state_mut().text = "è".to_owned();
    ui.run();
    assert_eq!(ui.state().changes, 7, "a reload is not the user's change");

    for expected in ["élet all", "élet ", "é", "é"] {
        ui.press(CTRL, Key::Z);
        assert_eq!(ui.state().text, expected);
    }
    ui.press(CTRL | Modifiers::SHIFT, Key::Z);
    ui.write("x");
    assert_eq!(ui.state().text, "élet x");
}

#[test]
fn the_applications_shortcuts_pass_through() {
    let mut ui = editor("some words", (1, 11));
    for key in [Key::S, Key::W, Key::Z] {
        ui.press(CTRL, key);
    }
    assert_eq!(ui.state().passed_on, [Key::S, Key::W]);
    assert_eq!(ui.state().text, "some words");
}

#[test]
fn find_steps_through_matches_and_replaces_them() {
    let mut ui = editor("uv + UV\n  uv * uv", (1, 1));
    ui.press(CTRL, Key::F);
    ui.write("u");
    ui.write("v");
    ui.press(NONE, Key::Enter);
    ui.get_by_label("Line 1, column 8");

    ui.click("Replace with");
    ui.write("uv2");
    ui.click("Replace");
    assert_eq!(ui.state().text, "uv + uv2\n  uv * uv");
    ui.click("Replace all");
    assert_eq!(ui.state().text, "uv2 + uv22\n  uv2 * uv2");

    ui.click("Find");
    ui.press(NONE, Key::Escape);
    assert!(ui.query_by_label("Find").is_none());
    ui.press(CTRL, Key::Z);
    assert_eq!(ui.state().text, "uv + uv2\n  uv * uv");
}

#[test]
fn a_problem_is_marked_and_the_status_bar_leads_to_it() {
    let mut ui = editor(&"let a = b;\n".repeat(500), (1, 1));
    ui.get_by_label("No problems");
    ui.state_mut().problems = vec![Diagnostic::error("a.wgsl", "No `b`.").at((400, 9))];
    ui.run();
    assert!(ui.query_by_label("Problem on line 400").is_none());

    ui.click("Line 400: No `b`.");
    ui.get_by_label("Problem on line 400");
    ui.get_by_label("Line 400, column 9");
    assert!(ui.get_by_label("Code").is_focused());

    ui.remove_cursor();
    ui.run_steps(8);
    assert_eq!(ui.output().viewport_output[&ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
}

#[test]
fn odd_text_stale_places_and_a_collapsed_pane_are_harmless() {
    let mut ui = editor("/* /* 水 */\r\n*/ */ (]\t@ 1e+ .\r\n//! \"\n//!é #", (99, 99));
    ui.state_mut().problems = [(1, 7), (2, 999), (999, 1), (0, 0)].map(|at| Diagnostic::warning("", "").at(at)).into();
    for key in [Key::PageUp, Key::End, Key::Home, Key::PageDown] {
        ui.press(NONE, key);
    }
    ui.event(Event::Paste("a\r\nb".to_owned()));
    ui.press(CTRL, Key::F);
    assert!(ui.state().text.contains("a\nb"));
    ui.set_size(vec2(20.0, 20.0));
    ui.run();
}

#[test]
fn a_long_file_is_drawn_and_edited_far_from_its_start() {
    let mut ui = editor(&"let a = b;\n\n".repeat(1000), (1, 1));
    ui.state_mut().go_to = Some((1501, 5));
    ui.run();
    ui.write("é");
    assert_eq!(ui.state().text.lines().nth(1500), Some("let éa = b;"));

    let is_drawn = |shape: &egui::epaint::ClippedShape| match &shape.shape {
        egui::Shape::Text(text) => text.galley.rows.get(1500).is_some_and(|row| !row.visuals.mesh.is_empty()),
        _ => false,
    };
    assert!(ui.output().shapes.iter().any(is_drawn));

    ui.press(CTRL, Key::A);
    ui.write("x");
    assert_eq!(ui.state().text, "x");
}
