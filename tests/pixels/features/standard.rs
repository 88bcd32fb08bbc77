//! The Standard material.

use super::kit::*;
use crate::photo::{Photo, is_red};

#[test]
fn a_white_ball_vanishes_in_a_white_furnace() {
    let mut studio = studio();
    let layers = [
        "",
        "'clearcoat': 1, 'clearcoat_roughness': 0.3",
        "'sheen': 1",
        "'anisotropy': 1",
        "'clearcoat': 1, 'sheen': 1",
    ];
    for layer in layers {
        let mut nodes =
            vec![camera(), node("Furnace").with("Environment", "source: Color, color: '#bcbcbc', intensity: 1")];
        for index in 0..12 {
            let (column, row) = ((index % 4) as f32, (index / 4) as f32);
            let finish = format!("'roughness': {}, 'metallic': {}", column / 3.0, row / 2.0);
            let ball = shape(&format!("Ball {index}"), "Sphere").at(column * 0.5 - 0.75, row * 0.5 - 0.5, 0.0);
            nodes.push(ball.sized(0.48).values(&list(&[&finish, layer])));
        }
        let photo = studio.shoot(&nodes);
        assert_eq!(photo.share(|color| (color - 188.0).abs().max_element() > 2.0), 0.0, "{layer}");
    }
}

#[test]
fn a_white_chip_under_a_dome_of_lamps_gives_back_what_it_gets() {
    // The furnace again, but made of lamps, so that it is the direct lobes that are summed.
    let mut studio = studio();
    for finish in ["'roughness': 0.6", "'roughness': 0.6, 'metallic': 1", "'roughness': 1, 'metallic': 1", "'sheen': 1"]
    {
        let mut nodes = vec![dark(), shape("Chip", "Quad").sized(0.2).values(finish)];
        const COUNT: usize = 400;
        for index in 0..COUNT {
            let up = (index as f32 + 0.5) / COUNT as f32;
            let flat = glam::Vec2::from_angle(index as f32 * 2.399_963) * (1.0 - up * up).sqrt() * 10.0;
            // Half the light of a white sky, from 10 m away.
            let light = format!("shadows: false, radius: 50, intensity: {}", 100.0 / COUNT as f32);
            nodes.push(node(&format!("Lamp {index}")).at(flat.x, flat.y, up * 10.0).with("Light", &light));
        }
        for angle in [0_f32, 60.0] {
            let place = glam::Vec2::from_angle(angle.to_radians()) * 2.0;
            let camera = eye("Off").at(place.y, 0.0, place.x).turned(0.0, angle, 0.0);
            let albedo = linear(studio.shoot(&[&nodes[..], &[camera]].concat()).at(0.5, 0.5).y) * 2.0;
            assert!((0.9..1.06).contains(&albedo), "{finish} from {angle} degrees: {albedo}");
        }
    }
}

fn body(photo: &Photo) -> Photo {
    photo.crop(0.25..0.75, 0.25..0.75)
}

fn bright(photo: &Photo) -> f32 {
    body(photo).brightness()
}

fn dim(photo: &Photo) -> f32 {
    -bright(photo)
}

fn red(photo: &Photo) -> f32 {
    redness(&body(photo))
}

/// The stripes behind the ball are green.
fn see_through(photo: &Photo) -> f32 {
    body(photo).mean().y - body(photo).mean().z
}

fn glint(photo: &Photo) -> f32 {
    peak(&body(photo))
}

fn lit_on_the_left(photo: &Photo) -> f32 {
    photo.crop(0.15..0.5, 0.4..0.6).brightness() - photo.crop(0.5..0.85, 0.4..0.6).brightness()
}

fn streaked_across(photo: &Photo) -> f32 {
    photo.crop(0.2..0.8, 0.48..0.52).brightness() - photo.crop(0.48..0.52, 0.2..0.8).brightness()
}

fn colourful(photo: &Photo) -> f32 {
    body(photo).mean().max_element() - body(photo).mean().min_element()
}

#[test]
fn every_value_moves_the_picture_its_own_way() {
    const BLACK: &str = "'base_color': '#000000'";
    const GLASS: &str =
        "'transmission': 1, 'thickness': 0.5, 'attenuation_color': '#808080', 'attenuation_distance': 0.5";
    const COAT: &str = "'base_color': '#000000', 'specular': 0, 'clearcoat': 1, 'clearcoat_roughness': 0.6";
    const CLOTH: &str = "'base_color': '#000000', 'specular': 0, 'sheen': 1";
    const BRUSHED: &str = "'metallic': 1, 'roughness': 0.3, 'anisotropy': 0.8";
    const FILM: &str = "'base_color': '#000000', 'iridescence': 1, 'iridescence_ior': 2";
    #[rustfmt::skip]
    let rows: &[Row] = &[
        ("base_color", "", "", "'#ff0000'", red),
        ("base_map", "", "", "'red.png'", red),
        ("metallic", "", "0", "1", |photo| body(photo).contrast()),
        ("roughness", BLACK, "0.8", "0.3", glint),
        ("metallic_roughness_map", "'base_color': '#000000', 'roughness': 1", "", "'polish.png'", glint),
        ("normal_map", "", "", "'lean-right.png'", lit_on_the_left),
        ("normal_scale", "'normal_map': 'lean-right.png'", "0.2", "1", lit_on_the_left),
        ("occlusion_map", "", "", "'black.png'", dim),
        ("occlusion_strength", "'occlusion_map': 'black.png'", "0.2", "1", dim),
        ("environment_map", "", "", "'red.png'", red),
        ("environment_strength", "", "1", "2", bright),
        ("emissive", BLACK, "", "'#ff0000'", red),
        ("emissive_strength", "'emissive': '#400000'", "1", "8", red),
        ("emissive_map", "'emissive': '#808080'", "", "'red.png'", red),
        ("alpha_mode", "'base_color': '#ffffff80'", "0", "2", see_through),
        ("alpha_cutoff", "'base_color': '#ffffff80', 'alpha_mode': 1", "0.3", "0.7", see_through),
        ("double_sided", "'base_color': '#ff000040', 'alpha_mode': 2", "false", "true", red),
        ("ior", BLACK, "1.2", "2.2", bright),
        ("specular", BLACK, "0.2", "1", bright),
        ("specular_map", BLACK, "", "'clear.png'", dim),
        ("specular_color", BLACK, "", "'#ff0000'", red),
        ("specular_color_map", BLACK, "", "'red.png'", red),
        ("transmission", "", "0.2", "1", see_through),
        ("transmission_map", "'transmission': 1", "'black.png'", "", see_through),
        ("transmission_blur", "'transmission': 1, 'roughness': 0.8", "true", "false", |photo| body(photo).sharpness()),
        ("thickness", "'transmission': 1, 'attenuation_color': '#808080', 'attenuation_distance': 0.5", "0", "0.5", dim),
        ("thickness_map", GLASS, "", "'black.png'", bright),
        ("attenuation_color", "'transmission': 1, 'thickness': 0.5, 'attenuation_distance': 0.5", "'#ff00ff'", "'#00ff00'", see_through),
        ("attenuation_distance", "'transmission': 1, 'thickness': 0.5, 'attenuation_color': '#808080'", "0.3", "5", bright),
        ("clearcoat", "'base_color': '#000000', 'specular': 0, 'clearcoat_roughness': 0.3", "0.1", "1", glint),
        ("clearcoat_map", COAT, "", "'black.png'", dim),
        ("clearcoat_roughness", "'base_color': '#000000', 'specular': 0, 'clearcoat': 1", "0.8", "0.3", glint),
        ("clearcoat_roughness_map", COAT, "", "'polish.png'", glint),
        ("clearcoat_normal_map", "'base_color': '#000000', 'clearcoat': 1, 'clearcoat_roughness': 0.4", "", "'lean-right.png'", lit_on_the_left),
        ("clearcoat_normal_scale", "'base_color': '#000000', 'clearcoat': 1, 'clearcoat_roughness': 0.4, 'clearcoat_normal_map': 'lean-right.png'", "0", "1", lit_on_the_left),
        ("sheen", BLACK, "0.1", "1", |photo| photo.crop(0.06..0.12, 0.45..0.55).brightness()),
        ("sheen_color", CLOTH, "", "'#ff0000'", red),
        ("sheen_color_map", CLOTH, "", "'red.png'", red),
        ("sheen_roughness", CLOTH, "0.2", "0.9", bright),
        ("sheen_roughness_map", CLOTH, "", "'clear.png'", dim),
        ("anisotropy", "'metallic': 1, 'roughness': 0.3", "0.1", "0.8", streaked_across),
        ("anisotropy_rotation", BRUSHED, "90", "0", streaked_across),
        ("anisotropy_map", BRUSHED, "'lean-up.png'", "'lean-right.png'", streaked_across),
        ("iridescence", "'base_color': '#000000', 'iridescence_ior': 2", "0.1", "1", colourful),
        ("iridescence_map", FILM, "'black.png'", "", colourful),
        ("iridescence_ior", "'base_color': '#000000', 'iridescence': 1", "1", "2", colourful),
        ("iridescence_thickness_min", "'base_color': '#000000', 'iridescence': 1, 'iridescence_ior': 2, 'iridescence_thickness_map': 'black.png'", "0", "250", colourful),
        ("iridescence_thickness_max", FILM, "0", "250", colourful),
        ("iridescence_thickness_map", "'base_color': '#000000', 'iridescence': 1, 'iridescence_ior': 2, 'iridescence_thickness_min': 0", "'black.png'", "", colourful),
    ];
    let mut studio = studio();
    studio.image("polish.png", [2, 2], |_, _| [0, 100, 0, 255]);
    check_rows(&mut studio, "standard", true, rows, |values| {
        let stripes = wall().at(0.0, 0.0, -2.0).shader("builtin:unlit").values("'texture': 'stripes.png'");
        let ball = shape("Ball", "Sphere").sized(1.8).values(values);
        vec![camera(), ambient("#707070"), sun("shadows: false, intensity: 0.5"), stripes, ball]
    });
}

#[test]
fn alpha_is_ignored_cut_or_blended() {
    let mut studio = studio();
    studio.image("fade.png", [96, 1], |u, _| [255, 0, 0, (u * 255.0) as u8]);
    let [opaque, cutout, blend] = [0, 1, 2].map(|mode| {
        let values = format!("'base_map': 'fade.png', 'alpha_mode': {mode}, 'alpha_cutoff': 0.25, {MATT}");
        studio.shoot(&[camera(), ambient("#ffffff"), wall().values(&values)])
    });
    assert_eq!(opaque.share(|color| color.x > 250.0), 1.0);
    assert_near(cutout.share(|color| color.x > 250.0), 0.75, 0.02);
    assert_near(cutout.share(|color| color.x < 3.0), 0.25, 0.02);
    assert_near(linear(blend.at(0.5, 0.5).x), 0.5, 0.02);
}

#[test]
fn a_material_can_add_to_or_multiply_what_is_behind_it() {
    let mut studio = studio();
    for (mode, expected) in [(3, [0.75, 0.25]), (4, [0.25, 0.125])] {
        let values = format!("'base_color': '#ff000080', 'alpha_mode': {mode}");
        let pane = shape("Pane", "Quad").at(0.0, 0.0, 1.0).shader("builtin:unlit").values(&values);
        let seen = studio.shoot(&[camera(), dark(), wall().unlit("#898989"), pane]).at(0.5, 0.5).truncate().map(linear);
        assert!(seen.abs_diff_eq(expected.into(), 0.01), "mode {mode}: {seen}");
    }
}

#[test]
fn what_shows_through_glass_is_fogged_once() {
    let fog = node("Fog").with("Fog", "color: '#ffffff', density: 0.1");
    let glass = shape("Glass", "Quad").at(0.0, 0.0, 1.0).values("'transmission': 1, 'ior': 1");
    assert!(studio().shoot(&[camera(), dark(), fog, wall().unlit("#400000"), glass]).contrast() < 0.5);
}

#[test]
fn clear_things_are_drawn_from_back_to_front() {
    let mut studio = studio();
    let pane = |name, z, color| {
        let values = format!("'base_color': '{color}', 'alpha_mode': 2");
        shape(name, "Quad").at(0.0, 0.0, z).shader("builtin:unlit").values(&values)
    };
    for z in [-1.0, 1.0] {
        let photo = studio.shoot(&[camera(), dark(), pane("A", z, "#ff0000e0"), pane("B", -z, "#0000ffe0")]);
        assert_eq!(is_red(photo.at(0.5, 0.5)), z > 0.0);
    }
}

#[test]
fn a_back_face_shows_only_when_double_sided_and_is_lit_as_a_front() {
    let mut studio = studio();
    let [single, double] = [false, true].map(|double| {
        let sheet = wall().turned(0.0, 180.0, 0.0).values(&format!("'double_sided': {double}, {MATT}"));
        studio.shoot(&[camera(), dark(), sun(""), sheet]).mean()
    });
    assert_color(single, [0; 3]);
    assert_color(double, [255; 3]);
}

#[test]
fn a_mirror_ball_shows_the_panorama_the_right_way_round_and_its_own_outranks_the_scenes() {
    let mut studio = studio();
    let room =
        |panorama| node("Room").with("Environment", &format!("source: Panorama, panorama: '{panorama}', intensity: 1"));
    let ball = |own| shape("Ball", "Sphere").sized(2.0).values(&list(&["'metallic': 1, 'roughness': 0", own]));
    assert_eq!(quarters(&studio.shoot(&[camera(), room("quarters.png"), ball("")])), "RGBW");
    assert_eq!(quarters(&studio.shoot(&[camera(), room("quarters.png").turned(0.0, 180.0, 0.0), ball("")])), "GRWB");
    let own = studio.shoot(&[camera(), room("red.png"), ball("'environment_map': 'quarters.png'")]);
    assert_eq!(quarters(&own), "RGBW");
    assert!(is_red(own.at(0.99, 0.99)));
}

#[test]
fn a_scene_with_no_light_and_no_assets_has_a_sky_that_lights_it() {
    let photo = studio().shoot(&[eye("Off").at(0.0, 0.0, 3.0), shape("Ball", "Sphere")]);
    assert!(photo.at(0.5, 0.5).min_element() > 80.0);
    assert!(photo.at(0.5, 0.02).z > photo.at(0.5, 0.98).z + 40.0);
}
