//! From an empty start page to a game that runs by itself.

use egui::{Key, Modifiers, vec2};

use crate::driver::Driver;
use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::Sandbox;

const LENS: &str = "//! include tinge
//! param strength: float = 0.5 range 0 1
fn shade(frag: Fragment) -> vec4<f32> {
    return vec4(mix(screen(frag.screen_uv).rgb, tinge(), strength()), 1.0);
}
";

fn tinge(color: &str) -> String {
    format!("// What the lens adds.\nfn tinge() -> vec3<f32> {{\n    return vec3({color});\n}}\n")
}

fn new_project(sandbox: &Sandbox, template: &str) -> Driver {
    let mut editor = Driver::start(sandbox, None);
    editor.click(template);
    editor.enter("Project folder", sandbox.path("game").to_str().unwrap());
    editor
}

fn new_shader(editor: &mut Driver, kind: &str, name: &str, text: &str) {
    editor.choose("Create", kind);
    editor.write(name);
    editor.press(Modifiers::NONE, Key::Enter);
    editor.replace_code(text);
    editor.control(Key::S);
}

/// Exports, then deletes the project. Gives the frames of `diorama render` and of the exported program.
fn ship(mut editor: Driver, sandbox: &Sandbox) -> [crate::photo::Photo; 2] {
    editor.choose("Build pane", "Export");
    assert!(editor.has("The game is ready."), "{:?}", editor.problems());
    drop(editor);
    let moment = ["--time", "0.5", "--size", "640x360"];
    let rendered = sandbox.render(&[&["game"], &moment[..]].concat());
    sandbox.rename("game/dist/game", "shipped");
    std::fs::remove_dir_all(sandbox.path("game")).unwrap();
    [rendered, sandbox.run_game("shipped/game", &moment)]
}

#[test]
fn a_2d_game_with_a_screen_reading_shader() {
    let sandbox = Sandbox::new();
    let mut editor = new_project(&sandbox, "Blank 2D");
    sandbox.image("game/red.png", 400, |_, _| [255, 0, 0, 255]);
    editor.wait_until("the image is listed", |editor| editor.has("File red.png"));
    new_shader(&mut editor, "New sprite shader", "tinge", &tinge("0.0, 0.0, 1.0"));
    new_shader(&mut editor, "New sprite shader", "lens", LENS);

    editor.choose("Add node", "Sprite");
    editor.drag_onto("File red.png", "Texture");
    assert!(is_red(editor.picture().at(0.5, 0.5)));
    editor.choose("Add node", "Screen copy");
    editor.choose("Add node", "Sprite with shader");
    editor.fill("Shader", "lens.wgsl");
    assert_eq!(editor.problems(), [""; 0]);
    let half = editor.picture();
    assert!(half.at(0.5, 0.5).abs_diff_eq([188.0, 0.0, 188.0].into(), 1.0), "half of the red under it, and half blue");

    editor.drag("Strength", vec2(90.0, 0.0));
    assert!(is_blue(editor.picture().at(0.5, 0.5)));
    editor.control(Key::Z);
    assert!(editor.picture() == half);

    sandbox.write("game/tinge.wgsl", tinge("0.0, 1.0, 0.0"));
    editor.wait_for_middle("the include's green shows", |color| color.y > 180.0);
    let good = editor.picture();
    sandbox.write("game/tinge.wgsl", tinge("0.0, grean, 0.0"));
    editor.wait_until("the error is listed", |editor| !editor.problems().is_empty());
    editor.settle();
    assert_eq!(editor.problems(), ["tinge.wgsl:3:22: error: Nothing is called `grean`."]);
    assert!(editor.picture() == good);
    editor.click("Problems pane");
    editor.click_containing("tinge.wgsl:3:22");
    assert!(editor.has("Problem on line 3") && editor.has_containing("Line 3, column 22"));

    sandbox.write("game/tinge.wgsl", tinge("0.0, 1.0, 0.0"));
    editor.wait_until("the row goes", |editor| editor.problems().is_empty());
    editor.enter("Strength", "1");
    let [rendered, played] = ship(editor, &sandbox);
    assert!(rendered == played);
    assert!(is_green(played.at(0.5, 0.5)) && is_red(played.at(0.4, 0.5)) && !is_red(played.at(0.1, 0.5)));
}

#[test]
fn a_3d_game_with_a_model_and_a_surface_shader() {
    let sandbox = Sandbox::new();
    let mut editor = new_project(&sandbox, "Blank 3D");
    editor.click("Node Ball");
    editor.press(Modifiers::NONE, Key::Delete);
    sandbox.write("game/robot.glb", include_bytes!("../../projects/showcase/art/robot.glb"));
    editor.wait_until("the model is listed", |editor| editor.has("File robot.glb"));
    let glow = "//! mode surface
//! param heat: float = 0 range 0 4
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    s.color = vec3(0.0, 0.6, 0.0) * (1.0 - saturate(heat()));
    s.emission = vec3(heat() * 0.4, 0.0, 0.0);
    return s;
}";
    new_shader(&mut editor, "New surface shader", "glow", glow);

    let empty = editor.picture();
    let (file, ground) = (editor.place("File robot.glb").center(), editor.in_view(0.5, 0.68));
    editor.drag_between(file, ground);
    assert_eq!(editor.selected(), ["robot"]);
    assert!(editor.picture().changed(&empty, 20.0) > 0.01);
    let (file, body) = (editor.place("File glow.wgsl").center(), editor.in_view(0.5, 0.54));
    editor.drag_between(file, body);
    assert!(editor.picture().share(is_green) > 0.005, "{}", editor.notice());
    editor.drag("Heat", vec2(80.0, 0.0));
    assert!(editor.picture().share(is_green) == 0.0 && editor.picture().share(is_red) > 0.005);

    let [rendered, played] = ship(editor, &sandbox);
    assert!(rendered == played);
    let robot = played.centre_of(is_red);
    let beside = played.crop(robot.x + 0.04..robot.x + 0.15, 0.55..0.75);
    assert!(
        played.share(is_red) > 0.005 && beside.share(|color| color.max_element() < 110.0) > 0.02,
        "a red robot and its shadow"
    );
}
