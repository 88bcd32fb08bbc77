//! Primitive shapes, the skybox, fog and decals.

use std::f32::consts::PI;

use super::kit::*;
use crate::photo::is_red;

#[test]
fn each_shape_has_its_own_outline() {
    let mut studio = studio();
    let from_front_and_above = [
        ("Cube", 1.0, 1.0),
        ("Sphere", PI / 4.0, PI / 4.0),
        ("Sphere, subdivisions: 4", 0.5, 0.5),
        ("Plane", 0.0, 1.0),
        ("Quad", 1.0, 0.0),
        ("Cylinder", 1.0, PI / 4.0),
        ("Cone", 0.5, PI / 4.0),
        ("Capsule", 0.25 + PI / 16.0, PI / 16.0),
        ("Torus", 0.21 + PI * 0.0225, PI * 0.21),
    ];
    for (kind, front, above) in from_front_and_above {
        for (pitch, area) in [(0.0, front), (90.0, above)] {
            let subject = shape("Shape", kind).sized(2.0).turned(pitch, 0.0, 0.0).unlit("#ff0000");
            assert_near(studio.shoot(&[camera(), dark(), subject]).share(is_red), area, 0.02);
        }
    }
}

#[test]
fn a_skybox_is_infinitely_far_ignores_fog_and_lights_nothing() {
    let mut studio = studio();
    let sky = |intensity: f32| node("Sky").with("Skybox", &format!("panorama: 'quarters.png', intensity: {intensity}"));
    let here = studio.shoot(&[eye("Off"), dark(), sky(1.0)]);
    assert_eq!(quarters(&here), "RGBW");
    let fog = node("Fog").with("Fog", "density: 0.2");
    assert_same(&studio.shoot(&[eye("Off").at(500.0, 80.0, -900.0), dark(), sky(1.0), fog]), &here);
    assert_eq!(quarters(&studio.shoot(&[camera(), dark(), sky(1.0)])), "RGBW");
    assert_eq!(quarters(&studio.shoot(&[eye("Off"), dark(), sky(1.0).turned(0.0, 90.0, 0.0)])), "GGWW");
    assert_eq!(quarters(&studio.shoot(&[eye("Off").turned(0.0, 90.0, 0.0), dark(), sky(1.0)])), "RRBB");
    assert_eq!(quarters(&studio.shoot(&[eye("Off"), dark(), sky(1.0).field("visible: false")])), "KKKK");
    let dusk = studio.shoot(&[eye("Off").at(0.0, 0.0, 5.0), dark(), sky(0.25), shape("Ball", "Sphere")]);
    assert_near(linear(dusk.at(0.1, 0.1).x), 0.25, 0.01);
    assert_color(dusk.at(0.5, 0.5), [0; 3]);
}

#[test]
fn fog_thickens_with_distance_after_its_start_and_thins_with_height() {
    let mut studio = studio();
    let mut fogged = |z: f32, fields: &str| {
        let fog = node("Fog").with("Fog", "color: '#ffffff', density: 0.1").with("Fog", fields);
        studio.shoot(&[camera(), dark(), fog, wall().at(0.0, 0.0, z).unlit("#000000")])
    };
    for (z, fields, metres) in [(0.0, "", 5.0_f32), (-5.0, "", 10.0), (-5.0, "start: 8", 2.0), (0.0, "start: 8", 0.0)] {
        assert_near(linear(fogged(z, fields).brightness()), 1.0 - (-0.1 * metres).exp(), 0.01);
    }
    let low = fogged(0.0, "height_falloff: 2");
    assert!(low.at(0.5, 0.9).y > low.at(0.5, 0.1).y + 80.0);
}

/// Projects the way that the camera looks, upright.
fn decal(fields: &str) -> Node {
    node("Decal").turned(90.0, 0.0, 0.0).with("Decal", fields)
}

#[test]
fn a_decal_marks_what_is_inside_its_box() {
    let mut studio = studio();
    let mut marked = |subject: Node, decal: Node| studio.shoot(&[camera(), ambient("#ffffff"), subject, decal]);
    let black = || wall().values("'base_color': '#000000', 'specular': 0");
    let red = || decal("texture: 'red.png'");
    assert_eq!(quarters(&marked(black(), decal("texture: 'quarters.png', size: (2, 1, 2)"))), "RGBW");
    assert_near(marked(black(), red()).share(is_red), 0.25, 0.01);
    assert_near(marked(black(), red().scaled(2.0, 1.0, 0.25)).share(is_red), 0.125, 0.01);
    assert_eq!(marked(black().at(0.0, 0.0, -0.6), red()).share(is_red), 0.0);
    assert_eq!(marked(black().with("Mesh", "receives_decals: false"), red()).share(is_red), 0.0);
    assert_color(marked(black(), decal("texture: 'clear.png'")).mean(), [0; 3]);
    assert_near(linear(marked(black(), decal("texture: 'red.png', color: '#ffffff80'")).at(0.5, 0.5).x), 0.5, 0.02);
    let pane = wall().values("'base_color': '#000000c0', 'alpha_mode': 2");
    assert_eq!(marked(pane, red()).share(is_red), 0.0, "only solid things are marked");
}

#[test]
fn a_decal_wraps_over_a_curve_fades_where_it_would_smear_and_takes_the_light() {
    let mut studio = studio();
    let scene = |anti_aliasing, angle: u32, light| {
        let mark = decal(&format!("texture: 'red.png', size: (3, 3, 3), max_angle: {angle}"));
        [camera_with(anti_aliasing), ambient(light), shape("Ball", "Sphere").sized(2.0).values(MATT), mark]
    };
    let [wide, narrow] = [80, 40].map(|angle| studio.shoot(&scene("Off", angle, "#ffffff")));
    assert!(is_red(wide.at(0.85, 0.5)) && !is_red(wide.at(0.995, 0.5)));
    assert!(is_red(narrow.at(0.5, 0.5)) && !is_red(narrow.at(0.85, 0.5)));
    assert_near(studio.shoot(&scene("MSAA", 80, "#ffffff")).share(is_red), wide.share(is_red), 0.01);
    assert_color(studio.shoot(&scene("Off", 80, "#808080")).at(0.5, 0.5), [128, 0, 0]);
}
