//! Models from Blender, as prefabs.

use egui::{Key, Modifiers};

use crate::driver::Driver;
use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::{Sandbox, run};
use crate::viewport::DEEP_CAMERA;

/// Has Blender export a cube for each name, place along X and colour.
fn export_from_blender(sandbox: &Sandbox, cubes: &str, options: &str) {
    let script = format!(
        "import bpy, numpy
numpy.bool = bool
bpy.ops.wm.read_factory_settings(use_empty=True)
for name, x, color in {cubes}:
    bpy.ops.mesh.primitive_cube_add(size=1, location=(x, 0, 0))
    bpy.context.object.name = name
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.node_tree.nodes['Principled BSDF'].inputs['Base Color'].default_value = (*color, 1)
    bpy.context.object.data.materials.append(material)
bpy.ops.export_scene.gltf({options})"
    );
    // Blender finds its Python from PATH, where another may come first.
    let mut blender = sandbox.command("blender");
    let ran = run(blender.env("PATH", "/usr/bin:/bin").args([
        "-b",
        "--factory-startup",
        "--python-exit-code",
        "1",
        "--python-expr",
        &script,
    ]));
    assert_eq!(ran.status, 0, "{}", ran.said);
}

#[test]
fn exporting_over_a_model_reloads_it_and_keeps_the_overrides() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, r#"(name: "Props", prefab: "props.glb")"#]);
    export_from_blender(&sandbox, "[('Crate', 0, (1, 0, 0))]", "filepath='game/props.glb'");
    let mut editor = Driver::open(&sandbox);
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    editor.choose("Fold Props", "Node Crate");
    editor.enter("Position Y", "1.5");
    editor.control(Key::S);

    export_from_blender(
        &sandbox,
        "[('Barrel', -1.5, (0, 0, 1)), ('Crate', 0, (0, 1, 0))]",
        "filepath='game/props.glb'",
    );
    editor.wait_until("the new cube shows", |editor| editor.picture().share(is_blue) > 0.01);
    editor.settle();
    assert_eq!(editor.nodes(), ["Camera", "Props", "Props/Barrel", "Props/Crate"]);
    for picture in [editor.picture(), sandbox.render(&["game", "--size", "200x200"])] {
        assert!(
            picture.centre_of(is_green).y < 0.3 && picture.share(is_red) == 0.0,
            "Blender's new colour, at the height set here"
        );
    }
    assert!(editor.problems().is_empty() && editor.workspace().unsaved().is_empty());
}

#[test]
fn a_clip_is_chosen_scrubbed_and_played_while_editing() {
    let sandbox = Sandbox::with_game(&[
        DEEP_CAMERA,
        r#"(name: "Robot", position: (0, -1, 2), prefab: "robot.glb", components: { "Animator": () })"#,
    ]);
    sandbox.write("game/robot.glb", include_bytes!("../../projects/showcase/art/robot.glb"));
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Robot");
    editor.enter("Search properties", "animator");
    let mut poses = vec![editor.picture()];
    let mut expect_new_pose = |editor: &Driver| {
        assert!(poses.iter().all(|pose| editor.picture().changed(pose, 30.0) > 0.001));
        poses.push(editor.picture());
    };
    editor.choose("Clip", "Walk");
    editor.enter("Time", "0.25");
    expect_new_pose(&editor);
    editor.enter("Time", "0.7");
    expect_new_pose(&editor);
    let held = editor.picture();
    editor.click("Animate while editing");
    editor.wait_until("it walks on", |editor| editor.picture().changed(&held, 30.0) > 0.001);
    editor.click("Animate while editing");
    editor.press(Modifiers::NONE, Key::Escape);
    assert!(editor.picture() == held);
}

#[test]
fn an_import_is_cached_and_escaped_names_survive_an_export() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA, r#"(name: "Card", prefab: "card.gltf")"#]);
    let corners: [f32; 15] = [-2.0, -2.0, 0.0, 2.0, -2.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0];
    sandbox.write("game/a+b.bin", corners.map(f32::to_le_bytes).concat());
    sandbox.image("game/水面 Map.png", 4, |_, _| [0, 255, 0, 255]);
    let model = serde_json::json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 }, "metallicFactor": 0 } }],
        "textures": [{ "source": 0 }], "images": [{ "uri": "%E6%B0%B4%E9%9D%A2%20Map.png" }],
        "buffers": [{ "uri": "a%2Bb.bin", "byteLength": 60 }], "bufferViews": [{ "buffer": 0, "byteLength": 60 }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" },
            { "bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2" },
        ],
    });
    sandbox.write("game/card.gltf", model.to_string());
    let middle = || sandbox.render(&["game", "--size", "64x64"]).at(0.5, 0.5);
    let cached_at = || {
        sandbox
            .files("game/.diorama/cache")
            .iter()
            .map(|path| sandbox.path(path).metadata().unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    assert!(is_green(middle()));
    let first = cached_at();
    assert!(is_green(middle()) && cached_at() == first && first.len() == 1);
    sandbox.image("game/水面 Map.png", 4, |_, _| [0, 0, 255, 255]);
    assert!(is_blue(middle()), "a file that the model reads is part of the cache's key");

    sandbox.succeed(&["export", "game", "--out", "ゲーム one"]);
    std::fs::remove_dir_all(sandbox.path("game")).unwrap();
    assert!(is_blue(sandbox.run_game("ゲーム one/game", &["--size", "64x64"]).at(0.5, 0.5)));
}

#[test]
fn a_gltf_from_elsewhere_brings_the_files_that_it_names() {
    let sandbox = Sandbox::with_game(&[DEEP_CAMERA]);
    std::fs::create_dir(sandbox.path("desktop")).unwrap();
    export_from_blender(
        &sandbox,
        "[('Crate', 0, (1, 0, 0))]",
        "filepath='desktop/a crate.gltf', export_format='GLTF_SEPARATE'",
    );
    let mut editor = Driver::open(&sandbox);
    editor.drop_from_desktop(sandbox.path("desktop/a crate.gltf"));
    assert!(sandbox.path("game/a crate/a crate.bin").is_file());
    editor.drag_onto("File a crate.gltf", "Scene view");
    assert!(editor.picture().share(is_red) > 0.005 && editor.problems().is_empty(), "{:?}", editor.problems());
}
