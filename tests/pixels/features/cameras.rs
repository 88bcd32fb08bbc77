//! Exposure, tone maps, projections and several cameras at once.

use super::kit::*;
use crate::photo::is_red;

#[test]
fn each_stop_of_exposure_doubles_the_light() {
    let mut studio = studio();
    for stops in [-2, 0, 1] {
        let photo =
            studio.shoot(&[camera().with("Camera", &format!("exposure: {stops}")), dark(), wall().unlit("#808080")]);
        assert_near(linear(photo.brightness()), linear(128.0) * 2_f32.powi(stops), 0.005);
    }
}

#[test]
fn tone_maps_keep_bright_things_apart_where_clamp_does_not() {
    let mut studio = studio();
    let mut toned = |curve: &str, color: &str, strength: f32| {
        let camera = node("Camera")
            .at(0.0, 0.0, 5.0)
            .with("Camera", &format!("tone_map: {curve}, anti_aliasing: Off, background: '#000000'"));
        let photo = studio.shoot(&[
            camera,
            dark(),
            wall().values(&format!("'emissive': '{color}', 'emissive_strength': {strength}")),
        ]);
        assert_color(photo.at(0.2, 0.5), [0; 3]);
        photo.crop(0.4..0.6, 0.4..0.6).mean()
    };
    assert_eq!(toned("Clamp", "#ffffff", 1.1).round(), toned("Clamp", "#ffffff", 4.0).round());
    for curve in ["Filmic", "AGX", "Neutral"] {
        let levels = [0.0, 0.05, 0.18, 0.5, 1.1, 4.0].map(|strength| toned(curve, "#ffffff", strength));
        assert!(levels.is_sorted_by(|a, b| a.y + 5.0 < b.y), "{curve}: {levels:?}");
        assert!(levels[0].y < 1.0 && (100.0..135.0).contains(&levels[2].y), "{curve}: {levels:?}");
        assert!(levels.iter().all(|grey| grey.max_element() - grey.min_element() < 2.0));
    }
    // Neutral takes off only the 4% that paint reflects; Filmic keeps a hot lamp's hue; AgX eases it to white.
    assert_near(linear(toned("Neutral", "#ffffff", 0.5).y), 0.46, 0.005);
    let [clamp, filmic, agx] = ["Clamp", "Filmic", "AGX"].map(|curve| toned(curve, "#ff6020", 12.0));
    assert!(clamp.y > 250.0 && filmic.y < filmic.x - 50.0 && agx.z > filmic.z + 20.0, "{clamp} {filmic} {agx}");
}

#[test]
fn only_perspective_shrinks_far_things_and_both_projections_clip() {
    let mut studio = studio();
    let mut seen = |camera: Node, z| {
        studio.shoot(&[camera, dark(), shape("Card", "Quad").at(0.0, 0.0, z).unlit("#ff0000")]).share(is_red)
    };
    let wide = || eye("Off").at(0.0, 0.0, 5.0).with("Camera", "fov: 90");
    assert_eq!(
        [seen(camera(), 4.0), seen(camera(), -50.0), seen(wide(), 4.0), seen(wide(), 3.0)],
        [0.25, 0.25, 0.25, 0.0625]
    );
    for camera in [camera(), wide()] {
        let shares = [4.0, 2.0, -1.0].map(|z| seen(camera.clone().with("Camera", "near: 2, far: 5"), z) > 0.0);
        assert_eq!(shares, [false, true, false]);
    }
}

#[test]
fn cameras_fill_their_own_rectangles_in_order() {
    let mut studio = studio();
    let view = |name, x, fields: &str| {
        node(name)
            .at(x, 0.0, 5.0)
            .with("Camera", "projection: Orthographic, size: 2, tone_map: Clamp")
            .with("Camera", fields)
    };
    let card = |name, x, color| shape(name, "Quad").at(x, 0.0, 0.0).sized(4.0).unlit(color);
    let set = [
        dark(),
        card("Red", 0.0, "#ff0000"),
        card("Green", 10.0, "#00ff00"),
        shape("Badge", "Quad").at(20.5, -0.5, 0.0).unlit("#0000ff"),
    ];
    let mut shoot = |cameras: &[Node]| quarters(&studio.shoot(&[&set, cameras].concat()));
    let corner = |order: i32| {
        view("Corner", 10.0, &format!("rectangle: (0.5, 0, 0.5, 0.5), order: {order}, anti_aliasing: MSAA"))
    };
    assert_eq!(shoot(&[view("Left", 0.0, "rectangle: (0, 0, 0.5, 1)"), corner(0)]), "RGRK");
    assert_eq!(shoot(&[corner(1), view("Main", 0.0, "")]), "RGRR");
    assert_eq!(shoot(&[view("Main", 0.0, ""), corner(-1)]), "RRRR");
    assert_eq!(shoot(&[view("Main", 0.0, ""), view("Over", 20.0, "order: 1, background: '#00000000'")]), "RRRB");
    assert_eq!(shoot(&[view("Main", 0.0, ""), view("Nowhere", 10.0, "order: 1, rectangle: (1, 1, 0, 0)")]), "RRRR");

    let mut game = studio.play(&[&set[..], &[view("Main", 0.0, ""), corner(1)]].concat());
    game.frame(&mut studio, 1);
    assert_eq!([(0.25, 0.25), (0.75, 0.25)].map(|(x, y)| game.pick(&mut studio, x, y).unwrap().0), ["Red", "Green"]);
}
