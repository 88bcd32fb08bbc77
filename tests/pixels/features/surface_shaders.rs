//! What a user's surface or raw shader gets from the engine.

use super::anti_aliasing::{speed_at, write_speedometer};
use super::gltf;
use super::kit::*;
use crate::photo::{is_green, is_red};
use crate::studio::Studio;

/// Writes `own.wgsl`. `top` has its directives and other functions, and `body` changes `s`.
fn write_surface(studio: &mut Studio, top: &str, body: &str) {
    let function =
        format!("fn surface(frag: Fragment) -> Surface {{ var s = default_surface(frag); {body} return s; }}");
    studio.write("own.wgsl", &format!("//! mode surface\n{top}\n{function}"));
}

fn own() -> Node {
    wall().shader("own.wgsl")
}

#[test]
fn light_fog_decals_overlay_dither_and_skinning_come_for_free() {
    let mut studio = studio();
    write_surface(
        &mut studio,
        "",
        "s.color = vec3(0.0, 1.0, 0.0); s.specular = 0.0; s.metallic = 0.0; s.emission = vec3(0.0);",
    );
    gltf::puppet(&mut studio);
    let mut shoot = |nodes: &[Node]| studio.shoot(&[&[camera(), dark(), sun("shadows: false")], nodes].concat());
    assert_color(shoot(&[own()]).mean(), [0, 255, 0]);
    assert!(is_red(shoot(&[own(), node("Fog").with("Fog", "color: '#ff0000', density: 1")]).mean()));
    assert_near(
        shoot(&[own(), node("Mark").turned(90.0, 0.0, 0.0).with("Decal", "texture: 'red.png'")]).share(is_red),
        0.25,
        0.01,
    );
    assert_color(shoot(&[own().with("ColorOverlay", "amount: 1")]).mean(), [255; 3]);
    assert_near(shoot(&[own().with("DitherFade", "coverage: 0.5")]).share(is_green), 0.5, 0.01);
    let puppet = node("Puppet").field("prefab: 'puppet.gltf'").with("Animator", "clip: 'Left'").shader("own.wgsl");
    assert_near(place_of(&shoot(&[puppet]), is_green).x, -0.6, 0.02);
}

#[test]
fn displacement_and_discard_are_the_same_in_every_pass() {
    let mut studio = studio();
    write_speedometer(&mut studio);
    studio.write(
        "near.wgsl",
        "//! mode post\n//! requires scene-depth\nfn post(frag: Fragment) -> vec4<f32> {
        return vec4(f32(scene_depth(frag.uv) < 4.5), 0.0, 0.0, 1.0);
    }",
    );
    // After a second the card, which starts far out of view, covers the top left quarter and nothing else.
    let displace =
        "fn displace(v: Vertex) -> vec3<f32> { return v.position + vec3(-10.0 + (time() - 1.0) * 0.3, 0.0, 0.0); }";
    write_surface(
        &mut studio,
        displace,
        "if frag.uv.y > 0.5 || frag.uv.x > 0.5 { discard; } s.color = vec3(1.0, 0.0, 0.0); s.specular = 0.0;",
    );
    let card = |z| shape("Card", "Quad").at(20.0, 0.0, z).sized(2.0).shader("own.wgsl");
    let scene = |camera: Node, z| [camera, dark(), sun(""), wall().values(MATT), card(z)];
    assert_eq!(quarters(&studio.shoot_at(&scene(camera(), 1.0), 1.0)), "RWWW");
    assert_eq!(quarters(&studio.shoot_at(&scene(camera(), 6.0), 1.0)), "KWWW", "its shadow, from behind the camera");
    assert_eq!(quarters(&studio.shoot_at(&scene(camera().effect("near.wgsl"), 1.0), 1.0)), "RKKK");

    let mut game = studio.play(&scene(camera().effect("speed.wgsl"), 1.0));
    game.frame(&mut studio, 59);
    let speeds = game.frame(&mut studio, 1);
    assert_eq!(quarters(&speeds), "RKKK");
    assert_near(speed_at(&speeds, 0.25, 0.25).x, 0.6, 0.03);
    let (name, place) = game.pick(&mut studio, 0.25, 0.25).unwrap();
    assert!(name == "Card" && place.abs_diff_eq(glam::Vec3::new(-0.5, 0.5, 1.0), 0.03), "{name} {place}");
    assert_eq!(game.pick(&mut studio, 0.25, 0.75).unwrap().0, "Wall");
}

#[test]
fn a_shadow_that_depends_on_the_camera_is_not_cached_past_its_moving() {
    let mut studio = studio();
    let displace =
        "fn displace(v: Vertex) -> vec3<f32> { return v.position + vec3(camera_position().z - 5.0, 0.0, 0.0); }";
    write_surface(&mut studio, displace, "");
    let scene = |z| {
        let camera = eye("Off").at(0.0, 0.0, z).with("Camera", "projection: Orthographic, size: 2");
        let lamp = node("Lamp").at(0.0, 0.0, 30.0).with("Light", "kind: Spot, angle: 10, radius: 50, intensity: 900");
        [camera, dark(), lamp, wall().values(MATT), shape("Card", "Quad").at(-0.5, 0.5, 7.0).shader("own.wgsl")]
    };
    let mut game = studio.play(&scene(5.0));
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "KWWW");
    assert_eq!(quarters(&game.change(&mut studio, &scene(6.0))), "WKWW");
}

#[test]
fn blend_modes_join_a_surface_to_what_is_behind() {
    let mut studio = studio();
    for (blend, expected) in
        [("opaque", [0.5, 0.0]), ("mix", [0.375, 0.125]), ("add", [0.5, 0.25]), ("multiply", [0.1875, 0.125])]
    {
        write_surface(
            &mut studio,
            &format!("//! unshaded\n//! blend {blend}"),
            "s.color = vec3(0.5, 0.0, 0.0); s.alpha = 0.5;",
        );
        let behind = shape("Behind", "Quad").at(0.0, 0.0, -1.0).unlit("#898989");
        let seen = studio.shoot(&[camera(), dark(), own(), behind]).at(0.5, 0.5).truncate().map(linear);
        assert!(seen.abs_diff_eq(expected.into(), 0.01), "{blend}: {seen}");
    }
}

#[test]
fn cull_billboard_depth_write_and_shadows_do_as_they_say() {
    let mut studio = studio();
    let mut with = |directive: &str, nodes: &[Node]| {
        write_surface(&mut studio, &format!("//! unshaded\n//! {directive}"), "s.color = vec3(1.0, 0.0, 0.0);");
        studio.shoot(&[&[camera(), dark()], nodes].concat()).at(0.5, 0.5)
    };
    for (directive, sides) in [
        ("cull back", [true, false]),
        ("cull front", [false, true]),
        ("cull none", [true; 2]),
        ("billboard", [true; 2]),
    ] {
        assert_eq!(
            [0.0, 180.0].map(|yaw| is_red(with(directive, &[own().turned(0.0, yaw, 0.0)]))),
            sides,
            "{directive}"
        );
    }
    let pane = shape("Pane", "Quad")
        .at(0.0, 0.0, -1.0)
        .shader("builtin:unlit")
        .values("'base_color': '#00ff00', 'alpha_mode': 2");
    let far_centre = shape("Long", "Quad").at(30.0, 0.0, 0.0).scaled(70.0, 1.0, 1.0).shader("own.wgsl");
    assert!(is_red(with("depth-write on", &[far_centre.clone(), pane.clone()])));
    assert!(is_green(with("depth-write off", &[far_centre, pane])));
    for (directive, lit) in [("shadows on", false), ("shadows off", true)] {
        let caster = shape("Caster", "Quad").at(0.0, 0.0, 6.0).shader("own.wgsl");
        assert_eq!(is_lit(with(directive, &[wall().values(MATT), sun(""), caster])), lit);
    }
}

#[test]
fn a_shader_can_tell_the_back_of_a_face_from_its_front() {
    let mut studio = studio();
    write_surface(
        &mut studio,
        "//! unshaded\n//! cull none",
        "s.color = vec3(f32(frag.front), f32(!frag.front), 0.0);",
    );
    let sides = [0.0, 180.0].map(|yaw| quarters(&studio.shoot(&[camera(), dark(), own().turned(0.0, yaw, 0.0)])));
    assert_eq!(sides, ["RRRR", "GGGG"]);
}

#[test]
fn no_line_shows_between_a_thing_and_its_reflection() {
    let mut studio = studio();
    write_surface(
        &mut studio,
        "//! unshaded\n//! requires planar-reflection",
        "s.color = planar_reflection(frag.screen_uv).rgb;",
    );
    let mirror = shape("Mirror", "Plane").sized(4.0).shader("own.wgsl").with("PlanarReflection", "scale: 0.5");
    let sky = node("Sky").with("Environment", "source: Color, color: '#ffffff'");
    let camera = eye("Off").at(0.0, 0.3, 1.0).turned(-15.0, 0.0, 0.0);
    let photo = studio.shoot(&[camera, sky, mirror, shape("Post", "Quad").scaled(0.4, 2.0, 1.0).unlit("#000000")]);
    assert!(is_lit(photo.at(0.05, 0.9)) && peak(&photo.crop(0.4..0.6, 0.0..1.0)) < 5.0);
}

#[test]
fn hooks_restyle_each_light_and_the_lit_result() {
    let mut studio = studio();
    let hooks = "fn light(s: Surface, l: Light) -> vec3<f32> { return l.color.gbr; }
        fn finish(s: Surface, lit: vec3<f32>) -> vec3<f32> { return lit + s.custom.rgb; }";
    write_surface(&mut studio, hooks, "s.custom = vec4(0.0, 0.5, 0.0, 0.0);");
    assert_color(
        studio.shoot(&[camera(), dark(), own(), sun("color: '#ff0000', shadows: false")]).mean(),
        [0, 188, 255],
    );
}

#[test]
fn a_surface_can_read_the_colour_and_depth_of_the_solid_scene() {
    let mut studio = studio();
    let body = "s.color = scene_color(frag.screen_uv).gbr * (scene_depth(frag.screen_uv) - frag.depth) * 0.25;";
    write_surface(&mut studio, "//! unshaded\n//! requires scene-color scene-depth", body);
    for mode in ["Off", "MSAA"] {
        let behind = shape("Behind", "Quad").at(0.0, 0.0, -2.0).unlit("#ff0000");
        assert_color(studio.shoot(&[camera_with(mode), dark(), own(), behind]).at(0.5, 0.5), [0, 0, 188]);
    }
}

#[test]
fn curves_and_gradients_are_read_from_their_defaults_or_a_nodes_values() {
    let mut studio = studio();
    let header = "//! unshaded\n//! param shape: curve = [(0, 0), (0.5, 1), (1, 0)]\n//! param tint: gradient";
    write_surface(
        &mut studio,
        header,
        "s.color = select(tint(frag.uv.x).rgb, vec3(shape(frag.uv.x)), frag.uv.y < 0.5);",
    );
    let plain = studio.shoot(&[camera(), dark(), own()]);
    assert!(plain.at(0.5, 0.25).y > 252.0 && plain.at(0.0, 0.25).y < 40.0 && plain.at(1.0, 0.25).y < 40.0);
    assert_near(linear(plain.at(0.25, 0.75).y), 0.25, 0.02);
    let values = "'shape': [(0, 1), (1, 0)], 'tint': [(0.4, '#ff0000'), (0.6, '#0000ff')]";
    let tuned = studio.shoot(&[camera(), dark(), own().values(values)]);
    assert_near(linear(tuned.at(0.25, 0.25).y), 0.75, 0.02);
    assert!(quarters(&tuned).ends_with("RB"));
}

#[test]
fn a_raw_shader_draws_with_its_own_entry_points_under_every_kind_of_camera() {
    let mut studio = studio();
    studio.write(
        "own.wgsl",
        "//! mode raw\n//! param tint: color = #ff0000\n//! param picture: texture
struct Corner { @builtin(position) clip: vec4<f32>, @location(0) uv: vec2<f32> }
@vertex fn place(raw: RawVertex) -> Corner {
    let v = raw_vertex(raw);
    return Corner(raw_clip(v.world_position), v.uv);
}
@fragment fn paint(corner: Corner) -> @location(0) vec4<f32> { return tint() * picture(corner.uv); }",
    );
    let subject = || own().values("'tint': '#00ffff', 'picture': 'quarters.png'");
    for mode in ["Off", "MSAA", "TAA"] {
        assert_eq!(quarters(&studio.shoot(&[camera_with(mode), dark(), sun(""), subject()])), "KGB?", "{mode}");
    }
    let mut game = studio.play(&[camera(), dark(), own()]);
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "RRRR");
    assert_eq!(game.pick(&mut studio, 0.5, 0.5).unwrap().0, "Wall");
}
