//! Mistakes that renderers are known for.

use super::gltf;
use super::kit::*;

#[test]
fn a_mirrored_mesh_is_not_inside_out_even_when_its_parent_flips_while_running() {
    let mut studio = studio();
    let scene = |flip| {
        let ball = |name, x| shape(name, "Sphere").field("parent: 'Pair'").at(x, 0.0, 0.0);
        let light = sun("").turned(-30.0, 0.0, 0.0);
        [
            camera(),
            dark(),
            light,
            node("Pair").scaled(flip, 1.0, 1.0),
            ball("Plain", -0.5),
            ball("Mirrored", 0.5).scaled(-1.0, 1.0, 1.0),
        ]
    };
    let mut game = studio.play(&scene(1.0));
    let photo = game.frame(&mut studio, 1);
    assert!(photo.at(0.25, 0.45).y > 200.0);
    assert!(photo.crop(0.0..0.5, 0.0..1.0).difference(&photo.crop(0.5..1.0, 0.0..1.0)) < 0.5);
    assert!(game.change(&mut studio, &scene(-1.0)).difference(&photo) < 0.5);
    assert_same(&game.change(&mut studio, &scene(1.0)), &photo);
}

#[test]
fn a_normal_map_shows_on_a_model_without_tangents_and_mirrors_with_it() {
    let mut studio = studio();
    for name in ["right", "up"] {
        let materials = format!(
            "'materials': [{{'normalTexture': {{'index': 0}}, 'pbrMetallicRoughness': {{'metallicFactor': 0}}}}],
             'textures': [{{'source': 0}}], 'images': [{{'uri': 'lean-{name}.png'}}]"
        );
        gltf::sheet(&mut studio, name, &materials);
    }
    let mut gain = |name: &str, flip: f32, pitch: f32, yaw: f32| {
        let sheet = node("Sheet").field(&format!("prefab: '{name}.gltf'")).scaled(flip, 1.0, 1.0);
        let [toward, away] = [1.0, -1.0].map(|way| {
            let light = sun("shadows: false").turned(pitch * way, yaw * way, 0.0);
            studio.shoot(&[camera(), dark(), light, sheet.clone()]).brightness()
        });
        toward - away
    };
    assert!(gain("right", 1.0, 0.0, 45.0) > 80.0);
    assert!(gain("up", 1.0, -45.0, 0.0) > 80.0);
    assert!(gain("right", -1.0, 0.0, -45.0) > 80.0);
    assert!(gain("up", -1.0, -45.0, 0.0) > 80.0);
}

fn canvas(background: &str) -> Node {
    node("Camera").with("Camera", &format!("projection: Canvas, background: '{background}'"))
}

#[test]
fn a_soft_white_dot_has_no_dark_rim_and_fades_without_brightening() {
    let mut studio = studio();
    studio.image("dot.png", [8, 8], |u, v| match 1.0 - (u - 0.5).hypot(v - 0.5) * 2.5 {
        alpha if alpha > 0.0 => [255, 255, 255, (alpha * 255.0) as u8],
        _ => [0; 4],
    });
    let dot = |alpha: u8| {
        node("Dot").with("Sprite", &format!("texture: 'dot.png', size: (96, 96), color: '#ffffff{alpha:02x}'"))
    };
    let mut last = f32::MAX;
    for alpha in [255, 128, 16, 0] {
        assert_eq!(studio.shoot(&[canvas("#ffffff"), dot(alpha)]).share(|color| color.min_element() < 254.0), 0.0);
        let over_grey = studio.shoot(&[canvas("#808080"), dot(alpha)]);
        assert!(over_grey.brightness() < last && over_grey.share(|color| color.min_element() < 127.0) == 0.0);
        last = over_grey.brightness();
    }
    assert_near(last, 128.0, 0.01);
}

#[test]
fn mid_grey_reads_128_in_2d() {
    let mut studio = studio();
    studio.image("grey.png", [4, 4], |_, _| [128, 128, 128, 255]);
    let sprite = |name, x, fields| node(name).at(x, 0.0, 0.0).with("Sprite", "size: (32, 96)").with("Sprite", fields);
    let photo = studio.shoot(&[
        canvas("#808080"),
        sprite("Tinted", -32.0, "color: '#808080'"),
        sprite("Painted", 32.0, "texture: 'grey.png'"),
    ]);
    assert_eq!(photo.share(|color| color == glam::Vec3::splat(128.0)), 1.0);
}
