//! Looking around, picking, the gizmo, the brushes and Play.

use diorama_schema::Value;
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, ViewportId, vec2};
use glam::Vec3;

use crate::driver::Driver;
use crate::photo::{is_green, is_red};
use crate::sandbox::{FLAT_CAMERA, Sandbox, flat_shader, sheet};

pub const DEEP_CAMERA: &str = r##"(name: "Camera", position: (0, 0, 6), components: { "Camera": (background: "#000000"),
    "Environment": (source: Color, color: "#ffffff", as_background: false) })"##;
pub const RED_BALL: &str = r##"(name: "Ball", components: { "Mesh": (shape: Sphere), "ShaderMaterial": (values: { "base_color": "#ff0000" }) })"##;
const RED_TILE: &str = r##"(name: "Tile", components: { "Sprite": (size: (200, 200), color: "#ff0000") })"##;

fn vector(editor: &Driver, node: &str, field: &str) -> Vec3 {
    if let Some(Value::Vec3(vector)) = editor.value(node, field) { vector } else { Vec3::ZERO }
}

#[test]
fn a_click_selects_and_the_gizmo_moves_along_one_axis_in_one_step() {
    for (nodes, name, down) in [([FLAT_CAMERA, RED_TILE], "Tile", 1.0), ([DEEP_CAMERA, RED_BALL], "Ball", -1.0)] {
        let sandbox = Sandbox::with_game(&nodes);
        let mut editor = Driver::open(&sandbox);
        let (middle, corner, before) = (editor.in_view(0.5, 0.5), editor.in_view(0.9, 0.1), editor.picture());
        editor.click_at(middle + vec2(-20.0, -20.0));
        assert_eq!(editor.selected(), [name]);
        editor.drag_between(middle + vec2(50.0, 0.0), middle + vec2(150.0, 30.0));
        let moved = vector(&editor, name, "Node.position");
        assert!(moved.x > 0.0 && moved.y == 0.0 && moved.z == 0.0, "{moved}");
        let shift = (editor.picture().centre_of(is_red).x - 0.5) * before.0.width() as f32;
        assert!((shift - 100.0).abs() < 4.0, "it follows the pointer: {shift}");
        editor.drag_between(middle + vec2(100.0, 50.0 * down), middle + vec2(100.0, 90.0 * down));
        assert!(vector(&editor, name, "Node.position").y > 0.0);
        editor.control(Key::Z);
        editor.control(Key::Z);
        editor.click_at(corner);
        assert!(editor.selected().is_empty() && editor.picture() == before);
    }
}

#[test]
fn the_gizmo_turns_and_scales() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, RED_TILE]);
    let mut editor = Driver::open(&sandbox);
    let middle = editor.in_view(0.5, 0.5);
    editor.click_at(middle);
    editor.press(Modifiers::NONE, Key::R);
    editor.drag_between(middle + vec2(50.0, 0.0), middle + vec2(100.0, 0.0));
    assert!(vector(&editor, "Tile", "Node.scale").abs_diff_eq(Vec3::new(2.0, 1.0, 1.0), 0.1));
    editor.click("Rotate (E)");
    editor.drag_between(middle + vec2(70.0, 0.0), middle + vec2(50.0, 50.0));
    assert!(
        vector(&editor, "Tile", "Node.rotation").abs_diff_eq(Vec3::Z * 45.0, 1.0),
        "{}",
        vector(&editor, "Tile", "Node.rotation")
    );
    assert!(is_red(editor.picture().at(0.57, 0.58)) && !is_red(editor.picture().at(0.57, 0.42)));
}

#[test]
fn the_view_pans_zooms_orbits_and_frames() {
    let behind = r##"(name: "Behind", position: (0, 0, -2), scale: (0.8, 0.8, 0.8), components: { "Mesh": (), "ShaderMaterial": (values: { "base_color": "#00ff00" }) })"##;
    for nodes in [&[FLAT_CAMERA, RED_TILE][..], &[DEEP_CAMERA, RED_BALL, behind]] {
        let sandbox = Sandbox::with_game(nodes);
        let mut editor = Driver::open(&sandbox);
        let (middle, before) = (editor.in_view(0.5, 0.5), editor.picture());
        editor.harness.hover_at(middle);
        editor.harness.event(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, 200.0),
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        });
        editor.harness.run_steps(20);
        editor.settle();
        assert!(editor.picture().share(is_red) > 2.0 * before.share(is_red));
        editor.drag_with(PointerButton::Middle, middle, middle + vec2(-150.0, 0.0), 5);
        match nodes.len() {
            2 => assert!((editor.picture().centre_of(is_red).x - 0.5) * (before.0.width() as f32) < -140.0),
            _ => assert!(editor.picture().centre_of(is_green).x > 0.6, "what was behind the ball comes into view"),
        }
        editor.press(Modifiers::NONE, Key::F);
        assert!(editor.picture().centre_of(|color| is_red(color) || is_green(color)).distance([0.5, 0.5].into()) < 0.1);
        assert!(editor.workspace().unsaved().is_empty());
    }
}

#[test]
fn play_pause_step_and_stop() {
    let sandbox =
        Sandbox::with_game(&[FLAT_CAMERA, &RED_TILE.replace("}", r#", "Motion": (sway: (400, 0, 0), period: 4) }"#)]);
    let mut editor = Driver::open(&sandbox);
    let editing = editor.picture();
    let steps = |editor: &Driver| editor.workspace().play.as_ref().map(|play| play.game.simulation.steps());
    editor.click("Step");
    assert_eq!(steps(&editor), Some(1));
    editor.press(Modifiers::NONE, Key::F5);
    editor.wait_until("half a second has passed", |editor| steps(editor) > Some(30));
    editor.press(Modifiers::NONE, Key::F6);
    editor.click("Step");
    let (step, paused) = (steps(&editor).unwrap(), editor.picture());
    editor.harness.run_steps(10);
    assert!(steps(&editor) == Some(step) && paused.centre_of(is_red).x > 0.6);
    let (time, size) = ((f64::from(step) / 60.0).to_string(), format!("{}x{}", paused.0.width(), paused.0.height()));
    assert!(paused == sandbox.render(&["game", "--time", &time, "--size", &size]));
    editor.click("Stop");
    assert!(editor.picture() == editing && editor.workspace().unsaved().is_empty());
}

#[test]
fn a_still_editor_asks_for_no_frames() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, RED_BALL]);
    let mut editor = Driver::open(&sandbox);
    editor.choose("Node Ball", "Play");
    editor.click("Stop");
    editor.harness.remove_cursor();
    editor.harness.run_steps(60);
    assert_eq!(editor.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
    assert!(editor.picture().share(is_red) > 0.01);
}

#[test]
fn a_viewport_of_no_size_or_of_a_new_size_each_frame_is_harmless() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, RED_BALL]);
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Ball");
    let before = editor.picture();
    let tabs = editor.place("Code pane").center_top() + vec2(200.0, -2.0);
    editor.drag_between(tabs, tabs - vec2(0.0, 2000.0));
    assert!(editor.place("Code pane").top() < 300.0);
    for size in [
        vec2(1.0, 1.0),
        vec2(900.0, 40.0),
        vec2(30.0, 700.0),
        vec2(333.0, 211.0),
        vec2(0.0, 0.0),
        vec2(801.0, 603.0),
        vec2(1300.0, 1000.0),
    ] {
        editor.harness.set_size(size);
        editor.harness.step();
    }
    editor.settle();
    editor.choose("Window", "Reset the layout");
    assert!(editor.picture() == before && before.share(is_red) > 0.01);
}

#[test]
fn a_loop_that_never_ends_still_gives_a_frame_and_the_project_opens_again() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sheet("Sheet", "loop.wgsl").replace("1280, 720", "100, 100")]);
    let header = "//! param stride: float = 0.25 range 0 1
fn turns() -> f32 {
    var count = 0.0;
    for (var x = 0.0; x < 1.0; x += stride()) { loop { count += 1.0; if stride() > 0.0 { break; } } }
    return count;
}";
    sandbox.write("game/loop.wgsl", flat_shader(header, "f32(turns() == 4.0), f32(turns() == 0.0), 0.0"));
    let mut editor = Driver::open(&sandbox);
    assert_eq!(
        editor.workspace().renderer.gpu.adapter.get_info().device_type,
        wgpu::DeviceType::Cpu,
        "run this on the software adapter"
    );
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    editor.click("Node Sheet");
    editor.enter("Stride", "0");
    assert!(is_green(editor.picture().at(0.5, 0.5)), "the first call spent the budget, which left none for the second");
    editor.control(Key::S);
    drop(editor);
    assert!(is_green(Driver::open(&sandbox).picture().at(0.5, 0.5)));
}

#[test]
fn terrain_is_sculpted_painted_undone_saved_and_exported() {
    let camera = r#"(name: "Camera", position: (0, 14, 30), rotation: (-25, 0, 0), components: { "Camera": () })"#;
    let ground = r##"(name: "Ground", components: { "Terrain": (), "ShaderMaterial": (values: { "layer_3_color": "#ff0000" }) })"##;
    let sandbox = Sandbox::with_game(&[camera, ground]);
    let mut editor = Driver::open(&sandbox);
    editor.choose("Node Ground", "Raise");
    let (middle, flat) = (editor.in_view(0.5, 0.5), editor.picture());
    let height = |editor: &Driver| {
        let map = editor
            .value("Ground", "Terrain.height_map")
            .and_then(|map| editor.workspace().project.assets.texture(map.as_asset()?).cloned());
        map.map_or(0.0, |map| map.texel(128, 128).x)
    };
    let stroke = |editor: &mut Driver| editor.drag_with(PointerButton::Primary, middle, middle + vec2(4.0, 0.0), 15);
    stroke(&mut editor);
    let raised = height(&editor);
    assert!(raised > 0.04 && editor.picture().changed(&flat, 4.0) > 0.002, "{raised}");
    editor.control(Key::Z);
    assert!(height(&editor) == 0.0 && editor.picture().changed(&flat, 4.0) < 0.001);
    editor.control(Key::Y);
    for brush in ["Smooth", "Lower"] {
        let before = height(&editor);
        editor.click(brush);
        stroke(&mut editor);
        assert!(height(&editor) < before, "{brush}");
        editor.control(Key::Z);
    }
    editor.click("Flatten");
    editor.drag_with(PointerButton::Primary, middle + vec2(200.0, 0.0), middle, 30);
    assert!(height(&editor) < raised);
    editor.control(Key::Z);

    editor.click("Paint layer 3");
    stroke(&mut editor);
    assert!(is_red(editor.picture().at(0.5, 0.5)) && is_green(editor.picture().at(0.2, 0.6)));
    let (left, right) = (editor.in_view(0.1, 0.6), editor.in_view(0.9, 0.6));
    editor.drag_with(PointerButton::Primary, left, right, 1);
    assert!(!is_green(editor.picture().at(0.3, 0.6)), "a quick stroke is unbroken");
    editor.control(Key::Z);
    editor.control(Key::S);
    sandbox.succeed(&["export", "game"]);
    let played = sandbox.run_game("game/dist/game/game", &["--size", "320x180"]);
    assert!(is_red(played.at(0.5, 0.5)) && is_green(played.at(0.2, 0.7)));
    assert_eq!(height(&Driver::open(&sandbox)), raised);
}
