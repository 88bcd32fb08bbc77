//! The gallery, materials and a camera's effects.

use diorama_schema::Value;
use egui::{Key, Modifiers, vec2};

use crate::driver::Driver;
use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::{FLAT_CAMERA, Sandbox, flat_shader, sheet};
use crate::viewport::{DEEP_CAMERA, RED_BALL};

/// Narrows the gallery before its first frame is drawn, so that it does not make every thumbnail.
fn find_look(editor: &mut Driver, words: &str) {
    let tab = editor.place("Looks pane").center();
    editor.harness.hover_at(tab);
    [true, false]
        .into_iter()
        .for_each(|pressed| editor.button(tab, egui::PointerButton::Primary, pressed, Modifiers::NONE));
    editor.harness.step();
    egui_kittest::kittest::Queryable::get_by_label(&editor.harness, "Search looks").focus();
    editor.harness.step();
    editor.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    editor.write(words);
}

#[test]
fn a_look_is_dragged_onto_a_mesh_and_copied_into_the_project() {
    let sandbox = Sandbox::with_game(&[&DEEP_CAMERA.replace("#ffffff", "#404040"), RED_BALL]);
    let mut editor = Driver::open(&sandbox);
    assert!(editor.picture().at(0.5, 0.5).x < 80.0);
    find_look(&mut editor, "unlit signs");
    let (tile, screen) = (editor.place("Look Unlit"), editor.screen());
    let thumbnail = screen.pixel(tile.center().x as u32, (tile.top() + tile.height() * 0.38) as u32);
    assert!(thumbnail.x > 200.0 && thumbnail.z < 80.0, "its thumbnail shows an unlit yellow ball: {thumbnail}");
    editor.drag_onto("Look Unlit", "Scene view");
    assert!(editor.picture().at(0.5, 0.5).x > 230.0);

    editor.click("Copy the shader into the project");
    assert_eq!(editor.value("Ball", "ShaderMaterial.shader").unwrap().as_asset().unwrap().path, "unlit.wgsl");
    editor.replace_code(&sandbox.read("game/unlit.wgsl").replace("s.color *= picture.rgb", "s.color = s.color.grb"));
    editor.control(Key::S);
    assert!(is_green(editor.picture().at(0.5, 0.5)));
}

#[test]
fn a_drag_out_of_a_search_leaves_undo_to_the_scene() {
    let sandbox = Sandbox::with_game(&[&DEEP_CAMERA.replace("#ffffff", "#404040"), RED_BALL]);
    let mut editor = Driver::open(&sandbox);
    find_look(&mut editor, "unlit signs");
    editor.drag_onto("Look Unlit", "Scene view");
    assert!(editor.picture().at(0.5, 0.5).x > 230.0);
    editor.control(Key::Z);
    assert!(editor.picture().at(0.5, 0.5).x < 80.0);
}

#[test]
fn saving_a_look_as_a_material_keeps_the_colours_under_it() {
    for shader in ["unlit", "standard"] {
        let ball = format!(
            r#"(name: "Ball", components: {{ "Mesh": (shape: Sphere, materials: ["red.material.ron"]), "ShaderMaterial": (shader: "builtin:{shader}") }})"#
        );
        let sandbox = Sandbox::with_game(&[DEEP_CAMERA, &ball]);
        sandbox.write(
            "game/red.material.ron",
            r##"(version: 1, shader: "builtin:standard", values: { "base_color": "#ff0000" })"##,
        );
        let mut editor = Driver::open(&sandbox);
        editor.choose("Node Ball", "Save as a material");
        let material = editor.value("Ball", "ShaderMaterial.shader").unwrap();
        assert_eq!(material.as_asset().unwrap().path, "Ball.material.ron");
        assert!(is_red(editor.picture().at(0.5, 0.5)), "{shader}");
    }
}

#[test]
fn a_cameras_effects_are_stacked_reordered_bypassed_and_timed() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, RED_BALL]);
    let swap = "//! mode post\n//! stage display-linear\nfn post(frag: Fragment) -> vec4<f32> { return frag.color * vec4(0.0, 1.0, 0.0, 1.0); }";
    sandbox.write("game/greens.wgsl", swap);
    let mut editor = Driver::open(&sandbox);
    editor.drag_onto("File greens.wgsl", "Scene view");
    find_look(&mut editor, "grayscale");
    editor.drag_onto("Look Greyscale", "Node Camera");
    editor.enter("Search properties", "effects");
    let middle = |editor: &Driver| editor.picture().at(0.5, 0.5);
    assert!(middle(&editor).max_element() < 60.0, "red has no green in it");
    editor.click("Move up Greyscale");
    assert!(is_green(middle(&editor)), "its grey does");
    editor.wait_until("both are timed", |editor| {
        egui_kittest::kittest::Queryable::query_all_by_label_contains(&editor.harness, " ms").count() >= 2
    });
    editor.click("Bypass Greens");
    assert!(middle(&editor).x > 80.0 && middle(&editor).max_element() - middle(&editor).min_element() < 3.0);
    editor.click("Remove Greyscale");
    assert!(is_red(middle(&editor)));
    editor.control(Key::Z);
    editor.control(Key::S);
    let saved = sandbox.render(&["game", "--size", "64x64"]).at(0.5, 0.5);
    assert!(saved.abs_diff_eq(middle(&editor), 3.0) && !is_red(saved));
}

#[test]
fn a_material_is_shared_varied_and_previewed() {
    let other = r#"(name: "Other", position: (1.5, 0, 0), components: { "Mesh": (shape: Sphere) })"#;
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, RED_BALL, other]);
    let mut editor = Driver::open(&sandbox);
    editor.choose("Node Ball", "Save as a material");
    editor.click("Node Other");
    editor.drag_onto("File Ball.material.ron", "Material");
    let balls = |editor: &Driver| [0.5, 0.75].map(|x| editor.picture().at(x, 0.5));
    assert!(balls(&editor).into_iter().all(is_red));

    editor.click("File Ball.material.ron");
    let recolor = |editor: &mut Driver, hex: &str| {
        editor.click("Colour");
        editor.enter("Hex", hex);
        editor.press(Modifiers::NONE, Key::Escape);
    };
    recolor(&mut editor, "#00ff00");
    assert!(balls(&editor).into_iter().all(is_green));
    let preview = |editor: &mut Driver| editor.screen().crop(0.79..1.0, 0.1..0.3);
    let on_sphere = preview(&mut editor);
    editor.click("Preview on a plane");
    assert!(on_sphere.share(is_green) > 0.1 && preview(&mut editor).changed(&on_sphere, 30.0) > 0.1);

    editor.click("Make a variant");
    assert!(editor.has("Colour: unset"));
    recolor(&mut editor, "#0000ff");
    assert!(editor.has("Colour: changed"));
    editor.drag_onto("File Ball variant.material.ron", "Node Other");
    editor.click("Save all");
    let saved = sandbox.render(&["game", "--size", "200x200"]);
    assert!(is_green(saved.at(0.5, 0.5)) && is_blue(saved.at(0.8, 0.5)));
}

#[test]
fn texture_curve_and_gradient_parameters_are_edited_in_the_inspector() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sheet("Sheet", "ramps.wgsl")]);
    let header = "//! param picture_map: texture\n//! param fall: curve = [(0, 1), (1, 1)]\n//! param shades: gradient = [(0, \"#ffffff\"), (1, \"#ffffff\")]";
    sandbox.write(
        "game/ramps.wgsl",
        flat_shader(header, "picture_map(frag.uv).rgb * fall(frag.uv.x) * shades(frag.uv.x).rgb"),
    );
    sandbox.image("game/halves.png", 64, |x, _| if x < 32 { [255, 0, 0, 255] } else { [0, 255, 0, 255] });
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Sheet");
    let white = editor.picture();
    for (row, preset) in [("Fall", "Rise"), ("Shades", "Black to white")] {
        editor.choose(row, preset);
        editor.press(Modifiers::NONE, Key::Escape);
        assert!(editor.picture().at(0.15, 0.5).x + 60.0 < editor.picture().at(0.85, 0.5).x, "{row}");
        editor.control(Key::Z);
        assert!(editor.picture() == white);
        editor.click(row);
        editor.press(Modifiers::NONE, Key::Delete);
        editor.press(Modifiers::NONE, Key::Escape);
        assert_eq!(editor.selected(), ["Sheet"], "Delete belongs to the open {row}");
    }
    editor.drag_onto("File halves.png", "Picture map");
    assert!(is_red(editor.picture().at(0.3, 0.5)));
    editor.click("Picture map placement");
    editor.harness.run_steps(10);
    editor.drag("Offset X", vec2(50.0, 0.0));
    assert!(is_green(editor.picture().at(0.3, 0.5)));
    assert!(
        matches!(editor.value("Sheet", "ShaderMaterial.values.picture_map"), Some(Value::Texture(slot)) if slot.offset.x > 0.3)
    );
}
