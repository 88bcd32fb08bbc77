//! The Hierarchy, components and prefabs.

use diorama_schema::Value;
use egui::{Key, Modifiers, vec2};

use crate::driver::Driver;
use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::{FLAT_CAMERA, Sandbox, flat_shader, sheet};

const RED: &str =
    r##"(name: "Red", position: (100, 0), components: { "Sprite": (size: (400, 400), color: "#ff0000") })"##;
const BLUE: &str = r##"(name: "Blue", components: { "Sprite": (size: (300, 300), color: "#0000ff") })"##;

#[test]
fn every_change_to_the_tree_can_be_undone_and_redone() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, RED, BLUE]);
    let mut editor = Driver::open(&sandbox);
    let mut trees = vec![editor.nodes()];
    let mut expect = |editor: &Driver, nodes: &[&str]| {
        assert_eq!(editor.nodes(), nodes);
        trees.push(editor.nodes());
    };
    assert!(is_blue(editor.picture().at(0.5, 0.5)));
    let (blue, red) = (editor.place("Node Blue").center(), editor.place("Node Red").center_top() + vec2(0.0, 2.0));
    editor.drag_between(blue, red);
    expect(&editor, &["Camera", "Blue", "Red"]);
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    editor.drag_onto("Node Blue", "Node Red");
    expect(&editor, &["Camera", "Red", "Red/Blue"]);
    assert_eq!(
        editor.value("Red/Blue", "Node.position"),
        Some(glam::Vec3::new(-100.0, 0.0, 0.0).into()),
        "it stays where it was"
    );
    editor.drag_onto("Node Red", "Node Blue");
    assert_eq!(editor.notice(), "A node cannot go inside itself.");
    editor.control(Key::D);
    expect(&editor, &["Camera", "Red", "Red/Blue", "Red 2", "Red 2/Blue"]);
    editor.press(Modifiers::NONE, Key::F2);
    editor.write("Rose");
    editor.press(Modifiers::NONE, Key::Enter);
    expect(&editor, &["Camera", "Red", "Red/Blue", "Rose", "Rose/Blue"]);
    editor.choose("Add node", "Empty node");
    expect(&editor, &["Camera", "Red", "Red/Blue", "Rose", "Rose/Blue", "Empty node"]);
    editor.right_click("Node Red");
    editor.click("Delete");
    expect(&editor, &["Camera", "Rose", "Rose/Blue", "Empty node"]);

    for tree in trees.iter().rev().skip(1) {
        editor.click("Undo");
        assert_eq!(editor.nodes(), *tree);
    }
    assert!(editor.workspace().unsaved().is_empty());
    for tree in &trees[1..] {
        editor.control(Key::Y);
        assert_eq!(editor.nodes(), *tree);
    }
}

#[test]
fn components_are_added_and_removed() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, r#"(name: "Thing")"#]);
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Thing");
    editor.choose("Add component", "Sprite");
    assert_eq!(editor.picture().at(0.5, 0.5), glam::Vec3::splat(255.0));
    editor.click("Remove Sprite");
    assert_eq!((editor.picture().at(0.5, 0.5), editor.value("Thing", "Sprite")), (glam::Vec3::ZERO, None));
}

#[test]
fn an_override_belongs_to_one_instance_and_outlives_a_change_to_the_prefab() {
    let instance = |name: &str, x: i32| format!(r#"(name: "{name}", position: ({x}, 0), prefab: "pair.ron")"#);
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &instance("Left", -350), &instance("Right", 350)]);
    sandbox.scene("game/pair.ron", &[r#"(name: "Inner", prefab: "tile.ron")"#]);
    sandbox.scene("game/tile.ron", &[BLUE]);
    let mut editor = Driver::open(&sandbox);
    let left = editor.in_view(0.2, 0.56);
    editor.click_at(left);
    assert_eq!(editor.selected(), ["Left"]);
    editor.click_at(left);
    assert_eq!(editor.selected(), ["Left/Inner/Blue"]);
    editor.click("Colour");
    editor.enter("Hex", "#00ff00");
    editor.press(Modifiers::NONE, Key::Escape);
    editor.press(Modifiers::NONE, Key::Delete);
    assert!(editor.notice().starts_with("Blue is part of Left"));
    editor.control(Key::S);

    sandbox.scene("game/tile.ron", &[&BLUE.replace("#0000ff", "#ff0000")]);
    editor.wait_until("the prefab reloads", |editor| is_red(editor.picture().at(0.75, 0.5)));
    assert!(is_green(editor.picture().at(0.25, 0.5)));
    let saved = sandbox.render(&["game"]);
    assert!(is_green(saved.at(0.25, 0.5)) && is_red(saved.at(0.75, 0.5)));
    editor.click("Revert Colour");
    assert!(is_red(editor.picture().at(0.25, 0.5)));
    editor.drag_onto("File main.ron", "Scene view");
    assert!(editor.notice().contains("cannot contain itself"));
}

#[test]
fn a_problem_leads_to_its_node_and_goes_with_its_cause() {
    let sandbox = Sandbox::with_game(&[
        FLAT_CAMERA,
        RED,
        r#"(name: "Copy", components: { "ScreenCopy": () })"#,
        &sheet("Glass", "glass.wgsl"),
    ]);
    sandbox.write("game/glass.wgsl", flat_shader("", "screen(frag.screen_uv).rgb"));
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Copy");
    editor.click("Enabled");
    assert_eq!(editor.value("Copy", "ScreenCopy.enabled"), Some(Value::Bool(false)));
    assert_eq!(editor.picture().at(0.5, 0.5), glam::Vec3::splat(255.0));
    editor.click("Problems pane");
    editor.click_containing("Glass: Its shader reads screen()");
    assert_eq!(editor.selected(), ["Glass"]);
    editor.click("Undo");
    assert!(editor.problems().is_empty() && is_red(editor.picture().at(0.5, 0.5)));
}

#[test]
fn the_assets_pane_makes_folders_and_scenes_and_finds_its_way_back() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA]);
    let mut editor = Driver::open(&sandbox);
    let create = |editor: &mut Driver, kind: &str, name: &str| {
        editor.choose("Create", kind);
        editor.write(name);
        editor.press(Modifiers::NONE, Key::Enter);
    };
    create(&mut editor, "New folder", "levels");
    editor.click("Folder levels");
    create(&mut editor, "New 3D scene", "cave");
    assert_eq!(editor.nodes(), ["3D camera", "Sun", "Environment"]);
    create(&mut editor, "New 2D scene", "cave");
    assert_eq!(editor.notice(), "levels/cave.ron already exists.");
    create(&mut editor, "New material", "../escape");
    assert!(editor.notice().starts_with("A name cannot"));
    editor.right_click("File cave.ron");
    editor.click("Start the game with this");
    assert!(sandbox.read("game/project.ron").contains("levels/cave.ron") && !editor.has("File main.ron"));
    editor.click("Project");
    assert!(editor.has("File main.ron") && editor.problems().is_empty());
}
