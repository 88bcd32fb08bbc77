//! Files that change on the disk while the editor has them.

use diorama_schema::Value;
use egui::Key;

use crate::driver::Driver;
use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::{FLAT_CAMERA, Sandbox, flat_shader, sheet};

type ColorTest = fn(glam::Vec3) -> bool;

const COLORS: [(&str, ColorTest); 3] =
    [("1.0, 0.0, 0.0", is_red), ("0.0, 1.0, 0.0", is_green), ("0.0, 0.0, 1.0", is_blue)];

fn library(color: &str) -> String {
    format!("fn paint() -> vec3<f32> {{ return vec3({color}); }}\n")
}

/// A sheet whose shader gets its red from an include.
fn painted(include: &str) -> Sandbox {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sheet("Sheet", "water.wgsl")]);
    sandbox.write(
        "game/water.wgsl",
        flat_shader(&format!("//! include {include}\n//! param strength: float = 1 range 0 8"), "paint() * strength()"),
    );
    sandbox.write(&format!("game/{include}.wgsl"), library(COLORS[0].0));
    sandbox
}

#[test]
fn a_shader_that_is_replaced_is_still_watched() {
    let sandbox = painted("paint");
    let mut editor = Driver::open(&sandbox);
    sandbox.rename("game/water.wgsl", "away.wgsl");
    editor
        .wait_until("it is missed", |editor| editor.problems().iter().any(|row| row.contains("water.wgsl is missing")));
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    sandbox.write("other.wgsl", flat_shader("", COLORS[2].0));
    std::fs::copy(sandbox.path("other.wgsl"), sandbox.path("game/water.wgsl")).unwrap();
    editor.wait_for_middle("the copy shows", is_blue);
    for (color, shows) in COLORS {
        sandbox.write("game/water.wgsl.tmp", flat_shader("", color));
        sandbox.rename("game/water.wgsl.tmp", "game/water.wgsl");
        editor.wait_for_middle("the renamed file shows", shows);
    }
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn an_include_reaches_every_user_though_none_is_open() {
    let sandbox = painted("paint");
    sandbox.write("game/haze.wgsl", flat_shader("//! include paint", "paint()"));
    let haze = r#"(name: "Haze", position: (400, 0), components: { "Sprite": (size: (300, 300)), "ShaderMaterial": (shader: "haze.wgsl") })"#;
    sandbox.scene("game/main.ron", &[FLAT_CAMERA, &sheet("Sheet", "water.wgsl"), haze]);
    let mut editor = Driver::open(&sandbox);
    assert!(editor.workspace().code.is_empty() && is_red(editor.picture().at(0.78, 0.5)));
    sandbox.write("game/paint.wgsl", library(COLORS[1].0));
    editor.wait_for_middle("the water changes", is_green);
    assert_eq!(editor.picture().share(is_red), 0.0);
}

#[cfg(unix)]
#[test]
fn a_project_opened_through_a_link_reloads_an_include_in_a_subfolder() {
    let sandbox = painted("parts/paint");
    sandbox.write("game/water.wgsl", flat_shader("//! include parts\\paint", "paint()"));
    std::os::unix::fs::symlink(sandbox.path("game"), sandbox.path("link")).unwrap();
    let mut editor = Driver::start(&sandbox, Some("link"));
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    for (path, (color, shows)) in ["link", "game"].into_iter().zip(&COLORS[1..]) {
        sandbox.write(&format!("{path}/parts/paint.wgsl"), library(color));
        editor.wait_for_middle("the edit shows", shows);
    }
}

#[test]
fn tuned_values_outlive_a_broken_shader() {
    let sandbox = painted("paint");
    let good = sandbox.read("game/water.wgsl");
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Sheet");
    editor.enter("Strength", "5");
    sandbox.write("game/water.wgsl", "//! parm strength\nfn shade(");
    editor.wait_until("it is broken", |editor| !editor.problems().is_empty());
    assert!(editor.has("Strength: changed"));
    editor.control(Key::S);
    drop(editor);

    // Even an editor that has never seen the shader work keeps them.
    let mut editor = Driver::open(&sandbox);
    editor.click("Node Sheet");
    editor.enter("Position X", "3");
    editor.control(Key::S);
    drop(editor);
    sandbox.write("game/water.wgsl", good);
    let editor = Driver::open(&sandbox);
    assert_eq!(editor.value("Sheet", "ShaderMaterial.values.strength"), Some(Value::Float(5.0)));
    assert!(editor.problems().is_empty() && is_red(editor.picture().at(0.5, 0.5)));
}

#[test]
fn an_open_file_that_is_deleted_is_reported_once_and_kept() {
    let sandbox = painted("paint");
    let mut editor = Driver::open(&sandbox);
    editor.double_click("File paint.wgsl");
    std::fs::remove_file(sandbox.path("game/paint.wgsl")).unwrap();
    editor.wait_until("it is missed", |editor| editor.notice().contains("paint.wgsl has gone"));
    editor.harness.state_mut().editor.as_mut().unwrap().workspace.notice = None;
    sandbox.image("game/other.png", 1, |_, _| [0; 4]);
    editor.wait_until("the next change is noticed", |editor| editor.has("File other.png"));
    assert_eq!(editor.notice(), "");
    editor.click("Save it again");
    assert_eq!(sandbox.read("game/paint.wgsl"), library(COLORS[0].0));
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn typed_text_and_a_change_from_outside_are_both_kept() {
    for (choice, kept, backed_up) in [("Keep mine", 1, 2), ("Use theirs", 2, 1)] {
        let sandbox = painted("paint");
        let mut editor = Driver::open(&sandbox);
        editor.double_click("File paint.wgsl");
        editor.replace_code(&library(COLORS[1].0));
        sandbox.write("game/paint.wgsl", library(COLORS[2].0));
        editor.wait_until("it asks", |editor| editor.has(choice));
        editor.click(choice);
        editor.wait_for_middle("the chosen version shows", COLORS[kept].1);
        assert_eq!(sandbox.read("game/paint.wgsl"), library(COLORS[kept].0));
        let backups: Vec<_> = sandbox.files("game/.diorama/backups").iter().map(|path| sandbox.read(path)).collect();
        assert_eq!(backups, [library(COLORS[backed_up].0)]);
        assert!(editor.workspace().unsaved().is_empty());
    }
}

#[test]
fn textures_their_settings_and_scenes_reload() {
    let sprite = |x: i32| {
        format!(
            r#"(name: "Tile", position: ({x}, 0), components: {{ "Sprite": (texture: "tile.png", size: (600, 600)) }})"#
        )
    };
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sprite(0)]);
    sandbox.image("game/tile.png", 2, |_, _| [255, 0, 0, 255]);
    let mut editor = Driver::open(&sandbox);
    sandbox.image("game/tile.png", 2, |x, _| if x == 0 { [0, 255, 0, 255] } else { [0, 0, 255, 255] });
    editor.wait_for_middle("the new image is blended", |color| color.x == 0.0 && color.y > 150.0 && color.z > 150.0);

    editor.click("File tile.png");
    editor.choose("Filter", "Pixels");
    assert_eq!(editor.picture().at(0.48, 0.5), [0.0, 255.0, 0.0].into());
    assert!(sandbox.read("game/tile.png.meta").contains("filter: Pixels"));
    editor.control(Key::Z);
    assert!(editor.picture().at(0.48, 0.5).z > 150.0);

    sandbox.scene("game/main.ron", &[FLAT_CAMERA, &sprite(250)]);
    editor.wait_for_middle("the sprite has moved", is_green);
    assert!(editor.workspace().unsaved().is_empty());
}

#[test]
fn references_follow_a_file_that_is_moved_and_not_its_copy() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA]);
    sandbox.image("game/red.png", 64, |_, _| [255, 0, 0, 255]);
    let mut editor = Driver::open(&sandbox);
    editor.drag_onto("File red.png", "Scene view");
    editor.control(Key::S);
    std::fs::create_dir(sandbox.path("game/art")).unwrap();
    sandbox.rename("game/red.png", "game/art/red.png");
    editor.wait_until("its .meta has followed", |_| sandbox.path("game/art/red.png.meta").exists());
    drop(editor);

    sandbox.rename("game/art", "game/pictures");
    assert!(is_red(sandbox.render(&["game"]).at(0.5, 0.5)));
    let mut editor = Driver::open(&sandbox);
    let original = sandbox.read("game/pictures/red.png.meta");
    sandbox.write("game/a.png.meta", &original);
    sandbox.image("game/a.png", 64, |_, _| [0, 0, 255, 255]);
    editor.wait_until("the copy has its own id", |_| {
        sandbox.read("game/a.png.meta").contains("id:") && sandbox.read("game/a.png.meta") != original
    });
    editor.settle();
    assert!(editor.problems().is_empty() && is_red(editor.picture().at(0.5, 0.5)));
}
