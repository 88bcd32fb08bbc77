//! `new`, `check`, `render`, `export` and `effects`.

use serde_json::{Value, json};

use crate::photo::{is_blue, is_green, is_red};
use crate::sandbox::{EDITOR, FLAT_CAMERA, Sandbox, flat_shader, run, sheet};

#[test]
fn every_template_is_clean_and_draws_something() {
    let sandbox = Sandbox::new();
    let templates = diorama_project::template_names();
    assert!(templates.len() >= 6);
    for name in templates {
        sandbox.succeed(&["new", &name, "--template", &name]);
        let files = sandbox.files(&name);
        assert_eq!(sandbox.succeed(&["check", &name]).lines().next(), Some("No problems."), "{name}");
        assert!(sandbox.render(&[&name, "--size", "160x90"]).contrast() > 5.0, "{name}");
        assert_eq!(
            sandbox.files(&name).into_iter().filter(|path| !path.contains("/.diorama/")).collect::<Vec<_>>(),
            files
        );
        assert_eq!(sandbox.read(&format!("{name}/.gitignore")), ".diorama/\ndist/\n");
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_says_why() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA]);
    sandbox.write("notes.txt", "mine");
    let render = |more: &[&'static str]| [&["render", "--out", "x.png"], more].concat();
    for (arguments, says) in [
        (vec!["new", "game"], "not empty"),
        (vec!["new", "other", "--template", "4d"], "choose one of 2d, 3d"),
        (vec!["check", "nowhere"], "no such file"),
        (vec!["check", "notes.txt"], "not a scene, model"),
        (vec!["export", "."], "no project.ron"),
        (render(&["builtin:tooon"]), "Did you mean `toon`?"),
        (render(&["game", "--size", "0x10"]), "1280x720"),
        (render(&["game", "--time", "-1"]), "expected seconds"),
        (render(&["game", "--set", "Camra:Camera.zoom=2"]), "Did you mean `Camera`?"),
        (render(&["game", "--set", "Camera:Camera.zoom=wide"]), "`zoom` takes a number"),
        (render(&["builtin:unlit", "--set", "textur=x.png"]), "Did you mean `texture`?"),
    ] {
        let ran = sandbox.diorama(&arguments);
        assert!(ran.status == 2 && ran.said.contains(says), "{arguments:?}: {} {}", ran.status, ran.said);
    }
    assert!(!sandbox.path("x.png").exists() && !sandbox.path("other").exists());
}

#[test]
fn check_names_the_file_line_and_node() {
    let lost = r#"(name: "Lost", components: { "Sprite": (texture: "Art/fog.png", colour: 1) })"#;
    let sandbox = Sandbox::with_game(&[
        FLAT_CAMERA,
        lost,
        &sheet("Wrong", "builtin:unlit"),
        r#"(name: "Again", prefab: "main.ron")"#,
    ]);
    sandbox.image("game/art/fog.png", 1, |_, _| [0; 4]);
    sandbox.write("game/broken.glb", "glTF");
    let output =
        sandbox.command(EDITOR).args(["check", "game", "--json"]).env("VK_ICD_FILENAMES", "none").output().unwrap();
    let problems: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let summary = |problem: &Value| json!([problem["severity"], problem["file"], problem["line"], problem["node"]]);
    let expected = [
        (json!(["error", "broken.glb", null, null]), ""),
        (json!(["error", "main.ron", 3, "Lost"]), "differs in letter case from the file, art/fog.png"),
        (json!(["error", "main.ron", 4, "Wrong"]), "A sprite needs a sprite shader"),
        (json!(["error", "main.ron", 5, "Again"]), "cannot contain itself"),
        (json!(["warning", "main.ron", 3, "Lost"]), "Did you mean `color`?"),
    ];
    assert_eq!((output.status.code(), problems.len()), (Some(1), expected.len()), "{problems:#?}");
    for (problem, (place, says)) in problems.iter().zip(expected) {
        assert!(summary(problem) == place && problem["message"].as_str().unwrap().contains(says), "{problem}");
    }
    for arguments in [&["render", "game", "--out", "x.png"][..], &["export", "game"]] {
        let ran = sandbox.diorama(arguments);
        assert!(ran.status == 1 && ran.said.contains("main.ron:3:"), "{}", ran.said);
    }
    assert!(!sandbox.path("x.png").exists() && !sandbox.path("game/dist").exists());
}

#[test]
fn with_no_adapter_there_is_one_clear_message() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA]);
    sandbox.succeed(&["export", "game"]);
    let game = sandbox.path("game/dist/game/game");
    for (program, arguments) in [
        (EDITOR.as_ref(), &["render", "game", "--out", "x.png"][..]),
        (EDITOR.as_ref(), &["game"]),
        (game.as_os_str(), &[]),
    ] {
        let ran = run(sandbox.command(program).args(arguments).env("WGPU_BACKEND", "none"));
        assert!(
            ran.status == 1 && ran.said.starts_with("No usable graphics adapter") && ran.said.lines().count() == 1,
            "{}",
            ran.said
        );
    }
}

#[test]
fn lone_files_are_previewed_and_take_values() {
    let sandbox = Sandbox::new();
    sandbox.image("picture.png", 32, |x, y| [x as u8 * 8, y as u8 * 8, 200, 255 - x as u8 * 4]);
    let (drawn, original) = (sandbox.render(&["picture.png"]), crate::photo::Photo::open(&sandbox.path("picture.png")));
    assert!(
        drawn.0.iter().zip(original.0.iter()).all(|(drawn, original)| drawn.abs_diff(*original) <= 1),
        "an image keeps its size, colours and alpha"
    );

    sandbox.image("back.png", 48, |x, _| if x < 24 { [255, 0, 0, 255] } else { [0, 0, 255, 255] });
    sandbox.image("green.png", 4, |_, _| [0, 255, 0, 255]);
    let header = "//! param offset: vec2\n//! param tint: color = #000\n//! param extra: texture role emission";
    sandbox.write(
        "shaders/slide.wgsl",
        flat_shader(header, "screen(frag.screen_uv + offset()).rgb + tint().rgb + extra(frag.uv).rgb"),
    );
    let slide = |more: &[&str]| sandbox.render(&[&["shaders/slide.wgsl", "--backdrop", "back.png"], more].concat());
    assert!(slide(&[]) == crate::photo::Photo::open(&sandbox.path("back.png")));
    assert!(is_blue(slide(&["--set", "offset=(0.5,0)"]).at(0.25, 0.5)));
    assert_eq!(slide(&["--set", "tint=#008000"]).at(0.25, 0.5), [255.0, 128.0, 0.0].into());
    assert_eq!(slide(&["--set", "extra=green.png"]).at(0.25, 0.5), [255.0, 255.0, 0.0].into());
    let grey = sandbox.render(&["builtin:grayscale", "--backdrop", "green.png", "--set", "strength=1"]);
    assert!(grey.0.width() == 4 && grey.at(0.5, 0.5).abs_diff_eq(glam::Vec3::splat(220.0), 1.0));
    assert!(sandbox.files("shaders") == ["shaders/slide.wgsl"] && !sandbox.path(".diorama").exists());
}

#[test]
fn set_reaches_any_field_of_a_scene() {
    let sandbox = Sandbox::with_game(&[
        FLAT_CAMERA,
        r#"(name: "town")"#,
        &sheet("lamp", "lamp.wgsl").replace("components", r#"parent: "town", components"#),
    ]);
    sandbox.write("game/lamp.wgsl", flat_shader("//! param glow: color = #f00", "glow().rgb"));
    sandbox.scene("game/other.ron", &[FLAT_CAMERA]);
    let with = |more: &[&str]| sandbox.render(&[&["game", "--size", "64x36"], more].concat());
    assert!(is_green(with(&["--set", "town/lamp:ShaderMaterial.glow=#00ff00"]).at(0.5, 0.5)));
    let moved = with(&["--set", "town:Node.position.x=640", "--set", "Camera:Camera.background=#0000ff"]);
    assert!(is_blue(moved.at(0.25, 0.5)) && is_red(moved.at(0.75, 0.5)));
    assert_eq!(with(&["--scene", "other.ron"]).brightness(), 0.0);
}

#[test]
fn an_export_holds_only_what_is_used_and_overwrites_only_itself() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA, &sheet("Sheet", "used.wgsl")]);
    sandbox.write("game/used.wgsl", flat_shader("", "1.0, 0.0, 0.0"));
    sandbox.write("game/unused.wgsl", "fn shade( secret");
    sandbox.write("out/game", "a file of mine");
    assert_eq!(sandbox.diorama(&["export", "game", "--out", "out"]).status, 2);
    assert_eq!(sandbox.read("out/game"), "a file of mine");

    let pack = || std::fs::read(sandbox.path("game/dist/game/game.pack")).unwrap();
    sandbox.succeed(&["export", "game"]);
    let first = pack();
    sandbox.write("game/dist/game/readme.txt", "mine");
    sandbox.succeed(&["export", "game"]);
    assert!(pack() == first && !String::from_utf8_lossy(&first).contains("secret"));
    sandbox.write("game/used.wgsl", "fn shade(");
    assert_eq!(sandbox.diorama(&["export", "game"]).status, 1);
    assert_eq!(
        sandbox.files("game/dist"),
        ["game", "game.pack", "readme.txt"].map(|name| format!("game/dist/game/{name}"))
    );
    assert!(is_red(sandbox.run_game("game/dist/game/game", &["--size", "32x18"]).at(0.5, 0.5)));
}

#[test]
fn a_project_reads_nothing_outside_itself() {
    let sandbox =
        Sandbox::with_game(&[FLAT_CAMERA, r#"(name: "Spy", components: { "Sprite": (texture: "../private.png") })"#]);
    sandbox.image("private.png", 1, |_, _| [255; 4]);
    let ran = sandbox.diorama(&["export", "game"]);
    assert!(ran.status == 1 && ran.said.contains("outside the project"), "{}", ran.said);
}

#[test]
fn effects_lists_the_built_ins_and_each_is_valid_as_a_users_own() {
    let sandbox = Sandbox::with_game(&[FLAT_CAMERA]);
    let effects: Vec<Value> =
        serde_json::from_slice(&sandbox.command(EDITOR).args(["effects", "--json"]).output().unwrap().stdout).unwrap();
    let count = |mode: &str| effects.iter().filter(|effect| effect["mode"] == mode).count();
    assert_eq!((count("surface"), count("post")), (21, 16));
    let toon = effects.iter().find(|effect| effect["name"] == "toon").unwrap();
    assert!(
        toon["params"]
            .as_array()
            .unwrap()
            .iter()
            .any(|param| param["name"] == "bands" && param["max"].as_f64() > param["default"].as_f64())
    );
    for name in diorama_shader::builtin_names() {
        sandbox.write(&format!("game/{name}.wgsl"), diorama_shader::builtin_source(&name).unwrap());
    }
    assert_eq!(sandbox.succeed(&["check", "game"]).trim(), "No problems.");
}
