//! Shadows from every kind of light.

use glam::Vec3;

use super::gltf;
use super::kit::*;
use crate::photo::{is_blue, is_green, is_red};

fn floor() -> Node {
    shape("Floor", "Plane").sized(60.0).values(MATT)
}

/// Looks straight down on 4 m of floor, with +X to the right and -Z up.
fn overhead(x: f32) -> Node {
    eye("Off").at(x, 2.0 / 22.5_f32.to_radians().tan(), 0.0).turned(-90.0, 0.0, 0.0)
}

/// Each shines from -X, down at 45 degrees on the origin.
fn each_kind() -> [Node; 3] {
    let kinds = ["kind: Directional", "kind: Spot, angle: 90, intensity: 20, radius: 20", "intensity: 20, radius: 20"];
    kinds.map(|kind| node("Light").at(-3.0, 3.0, 0.0).turned(-45.0, -90.0, 0.0).with("Light", kind))
}

#[test]
fn an_open_surface_has_no_acne() {
    let mut studio = studio();
    let low_sun = sun("intensity: 4").turned(-8.0, 30.0, 0.0);
    for light in each_kind().into_iter().chain([low_sun]) {
        for subject in [floor(), shape("Ball", "Sphere").sized(3.0).values(MATT)] {
            let camera = eye("Off").at(0.0, 2.0, 5.0).turned(-20.0, 0.0, 0.0);
            let [with, without] = [true, false].map(|shadows| {
                studio.shoot(&[
                    camera.clone(),
                    dark(),
                    subject.clone(),
                    light.clone().with("Light", &format!("shadows: {shadows}")),
                ])
            });
            assert!(with.brightness() > 10.0);
            assert!(with.changed(&without, 8.0) < 0.002, "{}", with.changed(&without, 8.0));
        }
    }
}

#[test]
fn a_shadow_starts_at_the_foot_of_its_caster_and_falls_away_from_the_light() {
    let mut studio = studio();
    studio.size = [200, 200];
    let board = shape("Board", "Cube").at(0.0, 0.5, 0.0).scaled(0.04, 1.0, 1.0);
    for (light, end) in each_kind().into_iter().zip([1.02, 1.53, 1.53]) {
        let photo = studio.shoot(&[overhead(0.0), dark(), floor(), board.clone(), light.clone()]);
        let level = |x: f32| photo.at(0.5 + x / 4.0, 0.5).y;
        assert!(level(0.05) < 25.0 && level(end - 0.1) < 5.0, "{} {}", level(0.05), level(end - 0.1));
        assert!(level(-0.05) > 120.0 && level(end + 0.1) > 120.0);
        let harmless =
            studio.shoot(&[overhead(0.0), dark(), floor(), board.clone().with("Mesh", "cast_shadows: false"), light]);
        assert!(harmless.at(0.6, 0.5).y > 120.0);
    }
}

#[test]
fn a_point_light_casts_shadows_on_all_six_sides() {
    let mut studio = studio();
    let views = [
        (Vec3::NEG_Z, 0.0, 0.0),
        (Vec3::Z, 0.0, 180.0),
        (Vec3::X, 0.0, -90.0),
        (Vec3::NEG_X, 0.0, 90.0),
        (Vec3::Y, 90.0, 0.0),
        (Vec3::NEG_Y, -90.0, 0.0),
    ];
    for (ahead, pitch, yaw) in views {
        let rig = node("Rig").turned(pitch, yaw, 0.0);
        let camera =
            eye("Off").field("parent: 'Rig'").at(0.0, 0.0, -1.5).with("Camera", "projection: Orthographic, size: 2");
        let screen = wall().field("parent: 'Rig'").at(0.0, 0.0, -2.0).values(MATT);
        let ball = shape("Ball", "Sphere").field("parent: 'Rig'").at(0.25, 0.25, -1.0).sized(0.2);
        let photo = studio.shoot(&[rig, camera, dark(), screen, ball, node("Lamp").with("Light", "intensity: 6")]);
        assert_eq!(quarters(&photo), "WKWW", "towards {ahead}");
    }
}

#[test]
fn no_light_leaks_where_one_map_meets_the_next() {
    let mut studio = studio();
    studio.size = [200, 200];
    let roof = shape("Roof", "Plane").at(0.0, 2.5, 0.0).sized(400.0);
    let eye_level = |mode| eye(mode).at(0.0, 2.0, 5.0).turned(-26.0, 0.0, 0.0);
    let from_above =
        eye("Off").at(0.0, 2.0, 0.0).turned(-90.0, 0.0, 0.0).with("Camera", "projection: Orthographic, size: 60");
    for light in each_kind() {
        for camera in [eye_level("Off"), eye_level("TAA"), from_above.clone()] {
            assert!(peak(&studio.shoot(&[camera, dark(), floor(), roof.clone(), light.clone()])) < 3.0);
        }
    }
}

#[test]
fn softness_widens_the_edge() {
    let mut studio = studio();
    studio.size = [200, 200];
    let [hard, soft] = [0, 4].map(|softness| {
        let light = sun(&format!("shadow_softness: {softness}")).turned(-45.0, -90.0, 0.0);
        let photo = studio.shoot(&[overhead(0.0), dark(), floor(), shape("Box", "Cube").at(-0.5, 0.5, 0.0), light]);
        photo.crop(0.55..1.0, 0.0..1.0).share(|color| (20.0..200.0).contains(&color.y))
    });
    assert!(soft > 2.0 * hard, "{hard} {soft}");
}

#[test]
fn shadow_edges_hold_still_as_the_camera_moves() {
    let mut studio = studio();
    let scene = |pixels: u32| {
        let camera = overhead(pixels as f32 * 4.0 / 96.0).with("Camera", "projection: Orthographic, size: 4");
        let caster = shape("Box", "Cube").at(-6.0, 6.0, 0.0).turned(20.0, 30.0, 0.0);
        [camera, dark(), floor(), caster, sun("").turned(-45.0, -87.0, 0.0)]
    };
    let mut game = studio.play(&scene(0));
    let first = game.frame(&mut studio, 1);
    assert!(first.share(|color| !is_lit(color)) > 0.05, "a caster out of view still casts");
    for pixels in [1, 7, 20] {
        let moved = game.change(&mut studio, &scene(pixels));
        for (x, y) in (0..96 - pixels).flat_map(|x| (0..96).map(move |y| (x, y))) {
            assert_near(moved.pixel(x, y).y, first.pixel(x + pixels, y).y, 4.0);
        }
    }
}

#[test]
fn several_lights_cast_shadows_at_once() {
    let lamp =
        |name, x, z, fields| node(name).at(x, 3.0, z).with("Light", "intensity: 20, radius: 20").with("Light", fields);
    let photo = studio().shoot(&[
        overhead(0.0),
        dark(),
        floor(),
        shape("Ball", "Sphere").at(0.0, 1.0, 0.0).sized(0.5),
        sun("color: '#ff0000'").turned(-45.0, -90.0, 0.0),
        lamp("Bulb", 2.0, 0.0, "color: '#00ff00'"),
        lamp("Torch", 0.0, 2.0, "kind: Spot, angle: 120, color: '#0000ff'").turned(-60.0, 0.0, 0.0),
    ]);
    let lacking = [(0.75, 0.5), (0.25, 0.5), (0.5, 0.25)].map(|(x, y)| 255.0 - photo.at(x, y));
    assert!(is_red(lacking[0]) && is_green(lacking[1]) && is_blue(lacking[2]), "{lacking:?}");
}

#[test]
fn when_maps_run_out_the_higher_priority_keeps_its_shadow() {
    let mut studio = studio();
    let [low, high] = [0, 1].map(|priority| {
        let rivals =
            (0..6).map(|index| node(&format!("Rival {index}")).at(0.0, 4.0, 0.0).with("Light", "intensity: 0.001"));
        let [.., key] = each_kind();
        let key = key.with("Light", &format!("shadow_priority: {priority}"));
        let rest = [overhead(0.0), dark(), floor(), shape("Box", "Cube").at(-0.5, 0.5, 0.0), key];
        studio.shoot(&rivals.chain(rest).collect::<Vec<_>>()).at(0.7, 0.5)
    });
    assert!(is_lit(low) && !is_lit(high));
}

#[test]
fn cached_shadows_match_fresh_ones_after_every_kind_of_change() {
    let mut studio = studio();
    gltf::puppet(&mut studio);
    studio.image("holes.png", [64, 64], |u, _| [255, 255, 255, (u * 255.0) as u8]);
    let cube = || shape("Box", "Cube").at(0.0, 1.0, 0.0).sized(0.6);
    let cutout = |more| cube().values(&format!("'alpha_mode': 1, {more}"));
    let puppet = |clip| {
        node("Box").field("prefab: 'puppet.gltf'").at(0.0, 1.0, 0.0).turned(-90.0, 0.0, 0.0).with("Animator", clip)
    };
    let casters = [
        cube(),
        shape("Box", "Cube").at(0.3, 1.0, 0.5),
        cube().field("visible: false"),
        cube().with("Motion", "sway: (0, 0, 1), period: 1"),
        cube().with("Mesh", "cast_shadows: false"),
        cutout("'base_map': 'holes.png', 'alpha_cutoff': 0.3"),
        cutout("'base_map': 'holes.png', 'alpha_cutoff': 0.7"),
        cutout("'base_map': (image: 'holes.png', scroll: (2, 0))"),
        puppet("clip: 'Slide', speed: 3"),
        puppet("clip: 'Lift', speed: 3, crossfade: 0"),
        node("Nothing"),
    ];
    let scene = |caster: &Node, x| {
        let lamp =
            node("Lamp").at(x, 3.0, 1.0).turned(-80.0, 0.0, 0.0).with("Light", "kind: Spot, angle: 100, intensity: 4");
        [overhead(0.0), dark(), floor(), sun("intensity: 0.5").turned(-45.0, -90.0, 0.0), lamp, caster.clone()]
    };
    let mut games = [true, false].map(|cached| {
        let mut game = studio.play(&scene(&casters[0], 0.0));
        (game.game.stage.cache_shadows, game.game.stage.shadow_size) = (cached, 512);
        game
    });
    for (index, caster) in casters.iter().enumerate() {
        let nodes = scene(caster, (index / 2) as f32 * 0.2);
        let [cached, fresh] =
            games.each_mut().map(|game| [game.change(&mut studio, &nodes), game.frame(&mut studio, 7)]);
        assert!(cached == fresh, "after change {index}");
    }
}

#[test]
fn things_out_of_view_cast_into_it_from_every_side_while_the_scene_moves() {
    let mut studio = studio();
    let spinner = shape("Spinner", "Cube").at(1.5, 0.2, 1.5).sized(0.3).with("Motion", "spin: (0, 200, 0)");
    for (turn, x, z) in [(-90.0, -4.0, 0.0), (90.0, 4.0, 0.0), (0.0, 0.0, 4.0), (180.0, 0.0, -4.0)] {
        // A solid and a sheet that faces away from the sun.
        for caster in [shape("Caster", "Sphere"), shape("Caster", "Plane").turned(180.0, 0.0, 0.0)] {
            let sun = sun("intensity: 1").turned(-45.0, turn, 0.0);
            let mut game = studio.play(&[overhead(0.0), dark(), floor(), sun, spinner.clone(), caster.at(x, 4.0, z)]);
            let [.., photo] = [1, 1, 1].map(|steps| game.frame(&mut studio, steps));
            assert!(photo.at(0.5, 0.5).x < 10.0 && photo.at(0.2, 0.2).x > 60.0, "from {x}, {z}");
        }
    }
}

#[test]
fn a_lamp_shines_out_of_its_bulb_unless_that_is_double_sided() {
    let mut studio = studio();
    let [open, shut] = [false, true].map(|double_sided| {
        let bulb = shape("Bulb", "Sphere").at(-3.0, 3.0, 0.0).values(&format!("'double_sided': {double_sided}"));
        let [.., lamp] = each_kind();
        studio.shoot(&[overhead(0.0), dark(), floor(), lamp, bulb]).brightness()
    });
    assert!(open > 30.0 && shut < 3.0, "{open} {shut}");
}

#[test]
fn the_size_of_the_maps_can_change_while_running() {
    let mut studio = studio();
    let nodes =
        [overhead(0.0), dark(), floor(), shape("Box", "Cube").at(-0.5, 0.5, 0.0), sun("").turned(-45.0, -70.0, 0.0)];
    let mut game = studio.play(&nodes);
    game.game.stage.shadow_size = 256;
    game.frame(&mut studio, 1);
    game.game.stage.shadow_size = 2048;
    assert_same(&game.frame(&mut studio, 1), &studio.shoot(&nodes));
}
