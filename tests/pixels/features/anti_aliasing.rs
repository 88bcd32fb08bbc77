//! FXAA, MSAA, TAA with its motion vectors, and render scale.

use glam::Vec2;

use super::gltf;
use super::kit::*;
use crate::photo::{Photo, is_red};
use crate::studio::Studio;

fn slanted(camera: Node) -> [Node; 3] {
    [camera, dark(), shape("Card", "Quad").turned(0.0, 0.0, 10.0).unlit("#ffffff")]
}

/// How unevenly the top edge of the slanted card climbs from column to column, in pixels.
fn jaggedness(photo: &Photo) -> f32 {
    let heights: Vec<f32> = (30..62).map(|x| (10..48).map(|y| linear(photo.pixel(x, y).y)).sum()).collect();
    let errors = heights.windows(2).map(|pair| (pair[1] - pair[0] - 10_f32.to_radians().tan()).powi(2));
    (errors.sum::<f32>() / 31.0).sqrt()
}

#[test]
fn each_mode_smooths_a_slanted_edge_and_leaves_flat_colour_alone() {
    let mut studio = studio();
    let jagged = jaggedness(&studio.shoot(&slanted(camera())));
    let finer = camera().with("Camera", "render_scale: 2");
    for (index, camera) in ["FXAA", "MSAA", "TAA"].map(camera_with).into_iter().chain([finer]).enumerate() {
        let photo = studio.shoot(&slanted(camera));
        assert!(jaggedness(&photo) < jagged * 0.65, "mode {index}: {} against {jagged}", jaggedness(&photo));
        assert!(place_of(&photo, |color| color.y > 180.0).length() < 0.01);
        assert_color(photo.at(0.5, 0.5), [255; 3]);
        assert_color(photo.at(0.1, 0.1), [0; 3]);
    }
}

#[test]
fn msaa_smooths_the_edge_of_something_far_brighter_than_white() {
    let mut studio = studio();
    let lamp = shape("Lamp", "Quad").turned(0.0, 0.0, 10.0).values("'emissive': '#ffffff', 'emissive_strength': 16");
    let [jagged, smooth] =
        ["Off", "MSAA"].map(|mode| jaggedness(&studio.shoot(&[camera_with(mode), dark(), lamp.clone()])));
    assert!(smooth < jagged * 0.85, "{smooth} against {jagged}");
}

#[test]
fn a_low_render_scale_blurs_the_picture_and_keeps_its_place() {
    let mut studio = studio();
    let [full, half] =
        [1.0, 0.5].map(|scale| studio.shoot(&slanted(camera().with("Camera", &format!("render_scale: {scale}")))));
    assert!(half.sharpness() < full.sharpness() * 0.85);
    assert!(place_of(&half, is_lit).length() < 0.01);
}

#[test]
fn modes_and_scales_can_be_switched_while_running() {
    let mut studio = studio();
    let scene = |mode, scale: f32| slanted(camera_with(mode).with("Camera", &format!("render_scale: {scale}")));
    let mut game = studio.play(&scene("Off", 1.0));
    for (mode, scale) in
        [("TAA", 1.0), ("MSAA", 1.0), ("MSAA", 0.5), ("TAA", 0.5), ("TAA", 1.5), ("FXAA", 2.0), ("Off", 1.0)]
    {
        let (first, expected) = (game.change(&mut studio, &scene(mode, scale)), studio.shoot(&scene(mode, scale)));
        assert!(first.difference(&expected) < if mode == "TAA" { 4.0 } else { 0.01 }, "{mode} at {scale}");
        assert!(game.run(&mut studio, 16).difference(&expected) < 1.0, "{mode} at {scale}");
    }
}

#[test]
fn with_msaa_a_thin_rail_keeps_its_own_depth() {
    let mut studio = studio();
    studio.write(
        "depth.wgsl",
        "//! mode post\n//! requires scene-depth\nfn post(frag: Fragment) -> vec4<f32> {
        let depth = scene_depth(frag.uv);
        return vec4(f32(abs(depth - 2.0) < 0.01), f32(abs(depth - 5.0) < 0.01), 0.0, 1.0);
    }",
    );
    // A third of a pixel thick, so that it misses most pixel centres.
    let rail = shape("Rail", "Quad").at(0.0, 0.0, 3.0).turned(0.0, 0.0, 5.0).scaled(3.0, 0.007, 1.0);
    let [plain, sampled] = ["Off", "MSAA"]
        .map(|mode| studio.shoot(&[camera_with(mode).effect("depth.wgsl"), dark(), wall(), rail.clone()]));
    let columns = |photo: &Photo| (0..96).filter(|x| (0..96).any(|y| is_red(photo.pixel(*x, y)))).count();
    assert!(columns(&plain) < 48 && columns(&sampled) == 96);
    assert_eq!(sampled.share(is_lit), 1.0, "no pixel has a depth between the two");
}

fn stripes() -> Node {
    shape("Stripes", "Quad").sized(2.0).shader("builtin:unlit")
}

#[test]
fn taa_holds_a_still_picture_steady_and_forgets_it_on_a_cut() {
    let mut studio = studio();
    studio.image("fine.png", [96, 96], |u, _| [if (u * 24.0).fract() < 0.5 { 255 } else { 0 }, 0, 0, 255]);
    let scene = |z, offset: f32| {
        let camera = eye("TAA").at(0.0, 0.0, z).with("Camera", "projection: Orthographic, size: 2");
        [camera, dark(), stripes().values(&format!("'texture': (image: 'fine.png', offset: ({offset}, 0))"))]
    };
    let mut game = studio.play(&scene(5.0, 0.0));
    let before = game.run(&mut studio, 20);
    assert!(game.frame(&mut studio, 1).difference(&before) < 8.0);
    // The stripes swap places, which clamping cannot tell from their old ones.
    let cut = game.change(&mut studio, &scene(50.0, 1.0 / 48.0));
    let mut fresh = studio.play(&scene(50.0, 1.0 / 48.0));
    assert_same(&cut, &fresh.frame(&mut studio, 22));
}

#[test]
fn taa_does_not_smear_what_moves_whether_solid_or_clear() {
    let mut studio = studio();
    for alpha_mode in [0, 2] {
        let card = stripes().values(&format!("'texture': 'stripes.png', 'alpha_mode': {alpha_mode}"));
        let card = card.with("Motion", "sway: (0.5, 0, 0), period: 2");
        let [plain, smoothed] =
            ["Off", "TAA"].map(|mode| studio.shoot_at(&[camera_with(mode), dark(), card.clone()], 1.0));
        assert!(smoothed.difference(&plain) < 20.0, "alpha mode {alpha_mode}: {}", smoothed.difference(&plain));
    }
}

/// Shows speed to the right as red and speed up as green, with 1 at 1.2 m/s under `camera()`.
pub fn write_speedometer(studio: &mut Studio) {
    studio.write(
        "speed.wgsl",
        "//! mode post\n//! requires velocity\nfn post(frag: Fragment) -> vec4<f32> {
        return vec4(velocity(frag.uv) * vec2(100.0, -100.0), 0.0, 1.0);
    }",
    );
}

pub fn speed_at(photo: &Photo, x: f32, y: f32) -> Vec2 {
    photo.at(x, y).truncate().map(linear) * 1.2
}

#[test]
fn motion_vectors_follow_nodes_cameras_skins_and_morph_targets() {
    let mut studio = studio();
    gltf::puppet(&mut studio);
    write_speedometer(&mut studio);
    let puppet = |clip| node("Puppet").field("prefab: 'puppet.gltf'").with("Animator", &format!("clip: '{clip}'"));
    let drift = |node: Node, x: f32| node.with("Motion", &format!("sway: ({x}, 0, 0), period: 20"));
    for mode in ["Off", "MSAA", "TAA"] {
        let still = || camera_with(mode).effect("speed.wgsl");
        let cases = [
            (still(), wall(), Vec2::ZERO),
            (still(), drift(wall(), 2.0), Vec2::X * 0.628),
            (drift(still(), -2.0), wall(), Vec2::X * 0.628),
            (drift(still(), 2.0), drift(wall(), 2.0), Vec2::ZERO),
            (still(), puppet("Slide"), Vec2::X * 0.6),
            (still(), puppet("Lift"), Vec2::Y * 0.5),
        ];
        for (index, (camera, subject, speed)) in cases.into_iter().enumerate() {
            let mut game = studio.play(&[camera, dark(), subject]);
            let found = speed_at(&game.run(&mut studio, 4), 0.5, 0.5);
            assert!(found.abs_diff_eq(speed, 0.03), "{mode}, case {index}: {found}");
        }
    }
}

#[test]
fn a_skin_keeps_its_motion_vectors_while_its_overlay_changes() {
    let mut studio = studio();
    gltf::puppet(&mut studio);
    write_speedometer(&mut studio);
    let scene = |amount: f32| {
        let puppet = node("Puppet").field("prefab: 'puppet.gltf'").with("Animator", "clip: 'Slide'");
        [camera().effect("speed.wgsl"), dark(), puppet.with("ColorOverlay", &format!("amount: {amount}"))]
    };
    let mut game = studio.play(&scene(1.0));
    game.run(&mut studio, 2);
    assert_near(speed_at(&game.change(&mut studio, &scene(0.9)), 0.5, 0.5).x, 0.6, 0.03);
}
