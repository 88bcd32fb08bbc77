//! Editing values, undo, saving and closing.

use diorama::panes::Pane;
use diorama_schema::Value;
use egui::{Key, Modifiers, PointerButton, ViewportCommand, ViewportEvent, ViewportId, vec2};

use crate::driver::Driver;
use crate::photo::{is_green, is_red};
use crate::sandbox::{FLAT_CAMERA, Sandbox, flat_shader};

fn three_tiles() -> Sandbox {
    let tile = |name: &str, x: i32| {
        format!(
            r#"(name: "{name}", position: ({x}, 0), components: {{ "Sprite": (size: (200, 200)), "ShaderMaterial": (shader: "tile.wgsl") }})"#
        )
    };
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &tile("A", -300), &tile("B", 0), &tile("C", 300)]);
    let header = "//! param strength: float = 0.25 range 0 1\n//! param tint: color = #ff0000\n//! param way: int = 0 choices \"Plain|Swapped\"";
    sandbox.write("game/tile.wgsl", flat_shader(header, "select(tint().rgb, tint().grb, way() == 1) * strength()"));
    sandbox
}

#[test]
fn a_long_drag_on_three_nodes_is_one_step() {
    let sandbox = three_tiles();
    let mut editor = Driver::open(&sandbox);
    editor.click("Node A");
    editor.click_with(Modifiers::SHIFT, "Node C");
    let (before, pipelines) = (editor.picture(), editor.workspace().renderer.pipelines_built());
    let slider = editor.place("Strength").center();
    editor.drag_with(PointerButton::Primary, slider, slider + vec2(70.0, 0.0), 60);
    for x in [0.29, 0.5, 0.71] {
        assert!(editor.picture().at(x, 0.5).x > before.at(x, 0.5).x + 50.0);
    }
    assert_eq!(editor.workspace().renderer.pipelines_built(), pipelines, "a slider builds nothing");
    editor.control(Key::Z);
    assert!(editor.picture() == before && editor.workspace().unsaved().is_empty());

    editor.click("Tint");
    let hue = editor.place("Hue");
    editor.drag_with(PointerButton::Primary, hue.lerp_inside(vec2(0.05, 0.5)), hue.lerp_inside(vec2(0.33, 0.5)), 60);
    editor.press(Modifiers::NONE, Key::Escape);
    let green = editor.picture();
    assert!([0.29, 0.5, 0.71].into_iter().all(|x| is_green(green.at(x, 0.5))));
    editor.control(Key::Z);
    assert!(editor.picture() == before && editor.workspace().history.done.is_empty());
    editor.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert!(editor.picture() == green);
}

#[test]
fn one_axis_of_several_nodes_changes_alone() {
    let sandbox = three_tiles();
    let mut editor = Driver::open(&sandbox);
    editor.click("Node A");
    editor.click_with(Modifiers::COMMAND, "Node C");
    editor.enter("Position Y", "40");
    let positions =
        ["A", "B", "C"].map(|node| editor.value(node, "Node.position").and_then(|value| value.as_numbers()).unwrap());
    assert_eq!(positions, [[-300.0, 40.0, 0.0], [0.0; 3], [300.0, 40.0, 0.0]]);
}

#[test]
fn a_row_is_unset_or_held_at_its_default_or_changed() {
    let sandbox = three_tiles();
    let mut editor = Driver::open(&sandbox);
    editor.click("Node B");
    assert!(editor.has("Strength: unset"));
    editor.enter("Strength", "0.25");
    assert!(editor.has("Strength: default"));
    // Held, it no longer follows the file.
    sandbox.write("game/tile.wgsl", sandbox.read("game/tile.wgsl").replace("0.25", "1"));
    editor.wait_until("the default changes", |editor| editor.has("Strength: changed"));
    editor.settle();
    assert_eq!([0.5, 0.71].map(|x| editor.picture().at(x, 0.5).x), [137.0, 255.0]);
    editor.click("Revert Strength");
    assert!(editor.has("Strength: unset") && editor.picture().at(0.5, 0.5).x == 255.0);

    editor.choose("Way", "Swapped");
    assert!(is_green(editor.picture().at(0.5, 0.5)) && is_red(editor.picture().at(0.71, 0.5)));
    editor.enter("Search properties", "anch");
    assert!(editor.has("Anchor X") && !editor.has("Strength"));
}

#[test]
fn saving_changes_only_what_was_changed() {
    let sandbox = three_tiles();
    let future =
        r#"(name: "Later", mood: Calm(3), components: { "Jetpack": (fuel: Full), "Sprite": (shine: Some([1, 2])) })"#;
    sandbox.write("game/main.ron", sandbox.read("game/main.ron").replace("\n])", &format!("\n{future}\n])")));
    let mut editor = Driver::open(&sandbox);
    let mut save_after = |node: &str, field: &str, value: &str| {
        editor.click(node);
        editor.enter(field, value);
        editor.control(Key::S);
        sandbox.read("game/main.ron")
    };
    let first = save_after("Node A", "Strength", "0.5");
    assert!(
        ["mood: Calm(3)", "(fuel: Full)", "shine: Some([1, 2])"].iter().all(|unknown| first.contains(unknown)),
        "{first}"
    );
    let lines_not_in = |text: &str, other: &str| {
        text.lines().filter(|line| !other.contains(line)).map(|line| line.trim().to_owned()).collect::<Vec<_>>()
    };
    let second = save_after("Node A", "Strength", "0.75");
    assert_eq!(
        (lines_not_in(&second, &first), second.lines().count()),
        (vec!["\"strength\": 0.75,".to_owned()], first.lines().count())
    );
    let third = save_after("Node B", "Strength", "0.125");
    assert_eq!((lines_not_in(&third, &second).len(), third.lines().count()), (1, second.lines().count() + 1));
    drop(editor);

    let mut editor = Driver::open(&sandbox);
    editor.click("Node C");
    for value in ["7", "0"] {
        editor.enter("Sort layer", value);
        editor.control(Key::S);
    }
    assert_eq!(sandbox.read("game/main.ron"), third);
}

#[test]
fn a_failed_save_leaves_the_file_whole_and_the_work_unsaved() {
    let sandbox = three_tiles();
    let before = sandbox.read("game/main.ron");
    let mut permissions = sandbox.path("game/main.ron").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path("game/main.ron"), permissions).unwrap();
    let mut editor = Driver::open(&sandbox);
    editor.click("Node A");
    editor.enter("Strength", "1");
    editor.click("Save all");
    assert_eq!(editor.notice(), "main.ron was not saved: the file is read-only.");
    assert!(sandbox.read("game/main.ron") == before && editor.workspace().unsaved().len() == 1);
}

#[test]
fn closing_with_unsaved_work_asks_first() {
    let sandbox = three_tiles();
    let mut editor = Driver::open(&sandbox);
    editor.click("Node A");
    editor.enter("Strength", "1");
    editor.double_click("File tile.wgsl");
    editor.replace_code(&flat_shader("//! param strength: float", "0.0, strength(), 0.0"));
    let sends = |editor: &mut Driver, command| {
        editor.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
    };
    let close_window = |editor: &mut Driver| {
        editor.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        editor.harness.step();
        assert!(sends(editor, ViewportCommand::CancelClose));
        editor.settle();
    };
    close_window(&mut editor);
    editor.click("Cancel");
    assert_eq!(editor.workspace().unsaved().len(), 2);
    close_window(&mut editor);
    editor.click("Save and close");
    assert!(sends(&mut editor, ViewportCommand::Close));
    assert_eq!(sandbox.render(&["game"]).at(0.27, 0.5), [0.0, 255.0, 0.0].into());

    let mut editor = Driver::open(&sandbox);
    editor.click("Node A");
    editor.enter("Strength", "0.5");
    editor.choose("Close main.ron", "Don't save");
    editor.double_click("File main.ron");
    assert_eq!(editor.value("A", "ShaderMaterial.values.strength"), Some(Value::Float(1.0)));
}

#[test]
fn the_layout_and_the_open_files_are_remembered() {
    let sandbox = three_tiles();
    let mut editor = Driver::open(&sandbox);
    editor.double_click("File tile.wgsl");
    let (tab, hierarchy) = (editor.place("Problems pane").center(), editor.place("Hierarchy pane").center());
    editor.drag_with(PointerButton::Primary, tab, hierarchy + vec2(130.0, 0.0), 30);
    let leaf_of = |editor: &Driver, pane| editor.editor().layout.dock.find_tab(&pane).map(|path| path.node);
    assert_eq!(leaf_of(&editor, Pane::Problems), leaf_of(&editor, Pane::Hierarchy));
    let (middle, unmoved) = (editor.in_view(0.5, 0.5), editor.picture());
    editor.drag_with(PointerButton::Middle, middle, middle + vec2(-90.0, 40.0), 5);
    let panned = editor.picture();
    editor.choose("File", "Close project");
    editor.click("game");
    assert!(editor.picture() == panned && panned != unmoved);
    assert_eq!(leaf_of(&editor, Pane::Problems), leaf_of(&editor, Pane::Hierarchy));
    assert!(editor.has("Close tile.wgsl"));
    editor.choose("Window", "Reset the layout");
    assert_eq!(leaf_of(&editor, Pane::Problems), leaf_of(&editor, Pane::Code));
}

#[test]
fn grey_reads_128_in_the_viewport_the_swatch_and_the_export() {
    let sandbox = Sandbox::with_game(&[
        FLAT_CAMERA,
        r##"(name: "Grey", components: { "Sprite": (size: (900, 600), color: "#808080") })"##,
    ]);
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Grey");
    let (view, swatch, screen) = (editor.in_view(0.35, 0.4), editor.place("Colour").center(), editor.screen());
    sandbox.succeed(&["export", "game"]);
    let read = [
        screen.pixel(view.x as u32, view.y as u32),
        screen.pixel(swatch.x as u32, swatch.y as u32),
        sandbox.run_game("game/dist/game/game", &[]).at(0.5, 0.5),
    ];
    assert_eq!(read, [glam::Vec3::splat(128.0); 3]);
}
