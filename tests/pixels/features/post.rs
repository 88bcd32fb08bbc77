//! Users' camera effects: stages, pass graphs, inputs and history.

use super::kit::*;
use crate::studio::Studio;

fn write_post(studio: &mut Studio, name: &str, directives: &str, color: &str) {
    let function = format!("fn post(frag: Fragment) -> vec4<f32> {{ return vec4(vec3({color}), 1.0); }}");
    studio.write(&format!("{name}.wgsl"), &format!("//! mode post\n{directives}\n{function}"));
}

fn stack(camera: Node, effects: &str) -> Node {
    camera.with("Camera", &format!("effects: [{effects}]"))
}

#[test]
fn stages_come_before_and_after_the_tone_map_and_the_scaling() {
    let mut studio = studio();
    for (stage, light, width) in
        [("scene-linear", 1.0, 48.0), ("display-linear", 0.25, 48.0), ("presentation", 0.25, 96.0)]
    {
        write_post(
            &mut studio,
            "probe",
            &format!("//! stage {stage}"),
            "frag.color.r / 4.0, resolution().x / 100.0, 0.0",
        );
        let glow = wall().values("'emissive': '#ffffff', 'emissive_strength': 4");
        let seen =
            studio.shoot(&[camera().with("Camera", "render_scale: 0.5").effect("probe.wgsl"), dark(), glow]).mean();
        assert_near(linear(seen.x), light, 0.01);
        assert_near(linear(seen.y) * 100.0, width, 1.0);
    }
}

#[test]
fn an_effect_knows_the_scenes_size_and_whether_it_is_flat() {
    let mut studio = studio();
    write_post(
        &mut studio,
        "probe",
        "//! stage presentation",
        "frame_scene_size().x / 96.0, f32(camera_is_flat()), 0.0",
    );
    let canvas = node("Camera").with("Camera", "projection: Canvas");
    for (camera, flat) in [(eye("Off").scaled(1.0, -1.0, 1.0), 0), (canvas, 255)] {
        let camera = camera.with("Camera", "render_scale: 0.5").effect("probe.wgsl");
        assert_color(studio.shoot(&[camera, dark()]).mean(), [188, flat, 0]);
    }
}

#[test]
fn effects_run_by_stage_then_from_the_top_down_unless_bypassed() {
    let mut studio = studio();
    write_post(
        &mut studio,
        "add",
        "//! stage scene-linear\n//! param amount: float = 0.4",
        "frag.color.rgb + amount()",
    );
    write_post(&mut studio, "halve", "//! stage scene-linear", "frag.color.rgb * 0.5");
    write_post(&mut studio, "late", "//! stage presentation", "frag.color.rgb * 0.5");
    let cases = [
        ("(shader: 'add.wgsl'), (shader: 'halve.wgsl')", 0.2),
        ("(shader: 'halve.wgsl'), (shader: 'add.wgsl')", 0.4),
        ("(shader: 'late.wgsl'), (shader: 'add.wgsl')", 0.2),
        ("(shader: 'add.wgsl'), (shader: 'halve.wgsl', enabled: false)", 0.4),
        ("(shader: 'add.wgsl'), (shader: 'add.wgsl', values: { 'amount': 0.1 })", 0.5),
    ];
    let mut game = studio.play(&[camera(), dark()]);
    for (effects, light) in cases {
        assert_near(linear(game.change(&mut studio, &[stack(camera(), effects), dark()]).brightness()), light, 0.01);
    }
}

#[test]
fn passes_read_targets_at_their_own_size_and_format() {
    let mut studio = studio();
    studio.write(
        "graph.wgsl",
        "//! mode post
//! target small scale 0.25 format rgba16float
//! target bytes format r8unorm
//! pass first output small
//! pass second input small output bytes
//! pass last input small bytes
fn first(frag: Fragment) -> vec4<f32> { return vec4(2.0); }
fn second(frag: Fragment) -> vec4<f32> { return small(frag.uv); }
fn last(frag: Fragment) -> vec4<f32> {
    return vec4(small(frag.uv).r / 4.0, bytes(frag.uv).r / 4.0, small_size().x / 32.0, 1.0);
}",
    );
    let seen = studio.shoot(&[camera().effect("graph.wgsl"), dark()]).mean().map(linear);
    assert!(seen.abs_diff_eq(glam::Vec3::new(0.5, 0.25, 0.75), 0.01), "{seen}");
}

#[test]
fn sixteen_passes_each_build_on_the_one_before() {
    let mut studio = studio();
    let mut shader = "//! mode post\n".to_owned();
    for pass in 0..16 {
        let (input, read) = if pass > 0 {
            (format!("input t{}", pass - 1), format!("t{}(frag.uv)", pass - 1))
        } else {
            (String::new(), "frag.color".into())
        };
        let output = if pass < 15 { format!("output t{pass}") } else { String::new() };
        shader += &if pass < 15 { format!("//! target t{pass}\n") } else { String::new() };
        shader += &format!(
            "//! pass p{pass} {input} {output}\nfn p{pass}(frag: Fragment) -> vec4<f32> {{ return {read} + vec4(0.05, 0.0, 0.0, 0.0); }}\n"
        );
    }
    studio.write("long.wgsl", &shader);
    assert_near(linear(studio.shoot(&[camera().effect("long.wgsl"), dark()]).mean().x), 0.8, 0.015);
}

#[test]
fn history_builds_up_frame_by_frame_and_starts_again_on_a_cut() {
    let mut studio = studio();
    for stage in ["scene-linear", "presentation"] {
        let count = "select(0.0, history(frag.uv).r, history_valid()) + 0.1";
        write_post(&mut studio, "count", &format!("//! stage {stage}\n//! requires history"), count);
        let scene = |yaw| [camera().turned(0.0, yaw, 0.0).effect("count.wgsl"), dark()];
        let mut game = studio.play(&scene(0.0));
        assert_near(linear(game.run(&mut studio, 5).brightness()), 0.5, 0.01);
        assert_near(linear(game.change(&mut studio, &scene(2.0)).brightness()), 0.6, 0.01);
        assert_near(linear(game.change(&mut studio, &scene(90.0)).brightness()), 0.1, 0.01);
    }
}

#[test]
fn an_effect_can_read_position_normal_roughness_and_the_object_mask() {
    let mut studio = studio();
    let slope = || wall().turned(0.0, 30.0, 0.0).values("'roughness': 0.25").with("Highlight", "");
    let cases = [
        ("scene-depth", "scene_position(frag.uv) * vec3(1.0, 1.0, -1.0)", [0.5, 0.5, 0.29]),
        ("scene-normals", "scene_normals(frag.uv).xzw", [0.5, 0.866, 0.25]),
        ("object-mask", "object_mask(frag.uv), object_mask(vec2(0.01, 0.5)), 0.0", [1.0, 0.0, 0.0]),
    ];
    for (service, color, expected) in cases {
        write_post(&mut studio, "probe", &format!("//! requires {service}"), color);
        for mode in ["Off", "MSAA", "TAA"] {
            let seen =
                studio.shoot(&[camera_with(mode).effect("probe.wgsl"), dark(), slope()]).at(0.75, 0.25).map(linear);
            assert!(seen.abs_diff_eq(expected.into(), 0.03), "{service} with {mode}: {seen}");
        }
    }
}
