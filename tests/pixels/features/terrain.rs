//! Terrain: its heights, levels of detail and material.

use super::kit::*;
use crate::photo::{Photo, is_green, is_red};

/// Stood up to face the camera and fill its view, with the top of its maps at the top.
fn upright(fields: &str) -> Node {
    node("Land").turned(90.0, 0.0, 0.0).with("Terrain", "size: (2, 2)").with("Terrain", fields)
}

const LAYERS: &str = "'layer_0': 'white.png', 'layer_1': 'white.png', 'layer_2': 'white.png', 'layer_3': 'white.png',
    'layer_0_color': '#ff0000', 'layer_1_color': '#00ff00', 'layer_2_color': '#0000ff'";

#[test]
fn the_splat_map_is_stretched_once_and_its_weights_add_up_to_one() {
    let mut studio = studio();
    studio.image("white.png", [2, 2], |_, _| [255; 4]);
    let mut painted = |weights: [[u8; 4]; 4]| {
        studio.image("splat.png", [16, 16], |u, v| weights[usize::from(u > 0.5) + 2 * usize::from(v > 0.5)]);
        studio.shoot(&[camera(), ambient("#ffffff"), upright("splat_map: 'splat.png'").values(LAYERS)])
    };
    let photo = painted([[255, 0, 0, 0], [0, 60, 0, 0], [0, 0, 255, 0], [0, 0, 0, 255]]);
    assert_eq!(quarters(&photo), "RGBW");
    assert_color(photo.at(0.0, 0.0), photo.at(0.25, 0.25).to_array().map(|level| level as u8));
    assert_eq!(quarters(&painted([[0; 4]; 4])), "RRRR");
    let opaque = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 255]];
    assert_eq!(quarters(&painted(opaque)), "RGBR");
    assert_near(linear(painted([[200, 200, 0, 0]; 4]).mean().x), 0.5, 0.03);
}

#[test]
fn every_value_moves_the_picture_its_own_way() {
    const ON_1: &str = "'splat_map': 'on-1.png'";
    const ON_2: &str = "'splat_map': 'on-2.png'";
    const ON_3: &str = "'splat_map': 'on-3.png'";
    fn snowy(photo: &Photo) -> f32 {
        photo.mean().z
    }
    #[rustfmt::skip]
    let rows: &[Row] = &[
        ("splat_map", "", "", "'on-3.png'", snowy),
        ("ground_roughness", "", "0.3", "0.9", |photo| -photo.brightness()),
        ("layer_0", "", "", "'red.png'", redness),
        ("layer_1", ON_1, "", "'red.png'", redness),
        ("layer_2", ON_2, "", "'red.png'", redness),
        ("layer_3", ON_3, "", "'red.png'", redness),
        ("layer_0_color", "", "", "'#ff0000'", redness),
        ("layer_1_color", ON_1, "", "'#ff0000'", redness),
        ("layer_2_color", ON_2, "", "'#ff0000'", redness),
        ("layer_3_color", ON_3, "", "'#ff0000'", redness),
        ("layer_0_repeat", "'layer_0': 'stripes.png'", "0.25", "1", Photo::sharpness),
        ("layer_1_repeat", "'splat_map': 'on-1.png', 'layer_1': 'stripes.png'", "0.25", "1", Photo::sharpness),
        ("layer_2_repeat", "'splat_map': 'on-2.png', 'layer_2': 'stripes.png'", "0.25", "1", Photo::sharpness),
        ("layer_3_repeat", "'splat_map': 'on-3.png', 'layer_3': 'stripes.png'", "0.25", "1", Photo::sharpness),
        ("detail_normal", "", "", "'ridges.png'", Photo::contrast),
        ("detail_repeat", "'detail_normal': 'ridges.png', 'detail_strength': 2", "0.25", "2", Photo::sharpness),
        ("detail_strength", "'detail_normal': 'ridges.png'", "0.2", "1.5", Photo::contrast),
    ];
    let mut studio = studio();
    for layer in 1..4 {
        studio.image(&format!("on-{layer}.png"), [2, 2], |_, _| {
            std::array::from_fn(|at| if at == layer { 255 } else { 0 })
        });
    }
    studio.image("ridges.png", [64, 4], |u, _| {
        if (u * 4.0).fract() < 0.5 { [240, 128, 190, 255] } else { [128, 128, 255, 255] }
    });
    check_rows(&mut studio, "terrain", false, rows, |values| {
        let camera =
            eye("Off").at(0.0, 5.0, 0.0).turned(-90.0, 0.0, 0.0).with("Camera", "projection: Orthographic, size: 2");
        vec![
            camera,
            dark(),
            sun("shadows: false").turned(-90.0, 0.0, 0.0),
            node("Land").with("Terrain", "").values(values),
        ]
    });
}

#[test]
fn the_height_map_raises_the_ground_and_a_new_one_shows_at_once() {
    let mut studio = studio();
    studio.image("heights.png", [65, 65], |u, _| [(u * 255.0) as u8; 4]);
    let land = node("Land").at(0.0, -1.0, 0.0).with("Terrain", "height_map: 'heights.png', size: (2, 2), height: 2");
    let camera =
        eye("Off").at(0.0, 5.0, 0.0).turned(-90.0, 0.0, 0.0).with("Camera", "projection: Orthographic, size: 2");
    let mut game = studio.play(&[camera, dark(), land.unlit("#ff0000")]);
    assert_eq!(game.frame(&mut studio, 1).share(is_red), 1.0);
    assert_near(game.pick(&mut studio, 0.75, 0.5).unwrap().1.y, 0.5, 0.04);
    studio.image("heights.png", [65, 65], |_, v| [(v * 255.0) as u8; 4]);
    game.frame(&mut studio, 1);
    assert_near(game.pick(&mut studio, 0.75, 0.25).unwrap().1.y, -0.5, 0.04);
}

#[test]
fn far_tiles_are_coarser_and_leave_no_cracks() {
    let mut studio = studio();
    studio.size = [200, 200];
    let bumps = |u: f32, v: f32| ((u * 150.0).sin() * (v * 170.0).sin() * 100.0 + 128.0) as u8;
    studio.image("heights.png", [257, 257], |u, v| [bumps(u, v), 0, 0, 255]);
    studio.write(
        "contours.wgsl",
        "//! mode surface\n//! unshaded\nfn surface(frag: Fragment) -> Surface {
        var s = default_surface(frag);
        s.color = vec3(0.0, 0.3 + frag.position.y * 0.3, 0.0);
        return s;
    }",
    );
    let [coarse, fine] = [1.5, 8.0].map(|detail| {
        let land = node("Land").with("Terrain", &format!("height_map: 'heights.png', height: 2, detail: {detail}"));
        studio.shoot(&[eye("Off").at(0.0, 8.0, 28.0).turned(-36.0, 0.0, 0.0), dark(), land.shader("contours.wgsl")])
    });
    assert_eq!((coarse.share(is_green), fine.share(is_green)), (1.0, 1.0));
    let change =
        |down: std::ops::Range<f32>| coarse.crop(0.0..1.0, down.clone()).difference(&fine.crop(0.0..1.0, down));
    assert!(change(0.0..0.2) > 2.0 * change(0.8..1.0) + 1.0, "{} {}", change(0.0..0.2), change(0.8..1.0));
}
