use super::bench::*;
use crate::photo::{Photo, is_green, is_red};

/// A blade 0.2 m wide and 1.4 m tall, with vertex alpha 1 at its foot and 0 at its tip.
fn bench() -> Bench {
    let mut bench = Bench::new("foliage", r#"prefab: "blade.gltf", position: (0, -0.7, 0), components: { MATERIAL }"#);
    let corners: [[f32; 2]; 6] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let vertices = corners.map(|[x, y]| [x * 0.2 - 0.1, y * 1.4, 0.0, 1.0, 1.0, 1.0, 1.0 - y]);
    let bytes: Vec<u8> = vertices.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
    bench.studio.file("blade.bin", bytes);
    bench.studio.file(
        "blade.gltf",
        r#"{ "asset": { "version": "2.0" }, "scene": 0, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "COLOR_0": 1 }, "material": 0 }] }],
            "materials": [{ "alphaMode": "MASK", "pbrMetallicRoughness": { "metallicFactor": 0 } }],
            "buffers": [{ "uri": "blade.bin", "byteLength": 168 }],
            "bufferViews": [{ "buffer": 0, "byteLength": 168, "byteStride": 28 }],
            "accessors": [
                { "bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3", "min": [-0.1, 0, 0], "max": [0.1, 1.4, 0] },
                { "bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 6, "type": "VEC4" }] }"#,
    );
    bench.values = "wind_direction=(1, 0, 0)";
    bench
}

fn tip(photo: &Photo) -> f32 {
    photo.crop(0.0..1.0, 0.0..0.35).centre_of(is_drawn).x
}

fn root(photo: &Photo) -> f32 {
    photo.crop(0.0..1.0, 0.83..1.0).centre_of(is_drawn).x
}

/// How far a place wanders over four seconds.
fn travel(bench: &mut Bench, values: &str, place: fn(&Photo) -> f32) -> f32 {
    let places = [0.0, 0.8, 1.6, 2.4, 3.2, 4.0].map(|time| place(&bench.draw_at(time, values)));
    places.into_iter().fold(0.0, f32::max) - places.into_iter().fold(1.0, f32::min)
}

#[test]
fn tips_move_and_roots_hold_until_both_wind_and_gusts_stop() {
    let mut bench = bench();
    assert!(travel(&mut bench, "", tip) > 0.04);
    assert!(travel(&mut bench, "", root) < 0.012);
    assert!(travel(&mut bench, "wind_strength=0; gust_strength=1", tip) > 0.03);
    assert_eq!(travel(&mut bench, "wind_speed=0", tip), 0.0);
    assert_eq!(travel(&mut bench, "wind_strength=0; gust_strength=0", tip), 0.0);
    // The whole blade is there: vertex alpha cuts no holes, even in a cut-out material.
    assert!((coverage(&bench.draw("wind_strength=0; gust_strength=0")) - 0.07).abs() < 0.006);
}

#[test]
fn its_shadow_sways_with_it_and_has_its_holes() {
    let mut bench = bench();
    bench.values = "base_color=#ff0000; wind_direction=(1, 0, 0); gust_strength=0; flexibility=1";
    bench.subject =
        r#"position: (0.4, 0, 1), scale: (0.5, 1.6, 1), components: { "Mesh": (shape: Quad), MATERIAL }"#.into();
    let wall = r##"(name: "Wall", scale: (4, 4, 4), components: {
        "Mesh": (shape: Quad), "ShaderMaterial": (values: { "base_color": "#00ff00" }) })"##;
    bench.set = sun(0, 45, "shadow_distance: 40") + &sky("#000000") + wall;
    let is_shadow = |color| !is_green(color) && !is_red(color);
    let [calm, blown, holed] = ["wind_strength=0", "wind_strength=2", "wind_strength=0; base_texture=fading.png"]
        .map(|values| bench.draw_at(0.3, values));
    let leaf_moved = blown.centre_of(is_red).x - calm.centre_of(is_red).x;
    let shadow_moved = blown.centre_of(is_shadow).x - calm.centre_of(is_shadow).x;
    assert!(leaf_moved > 0.03 && (shadow_moved - leaf_moved).abs() < 0.015, "{leaf_moved} {shadow_moved}");
    assert!((holed.share(is_shadow) / calm.share(is_shadow) - 0.6).abs() < 0.1);
}

#[test]
fn every_control_works() {
    let on_card = |bench: &mut Bench| bench.subject = CARD.into();
    let mut bench = bench();
    bench.time = 0.3;
    bench.prove(&[
        raises("base_texture", ["", "red.png"], redness, 10.0),
        raises("normal_texture", ["", "leans_right.png"], Photo::brightness, 50.0)
            .staged(|bench| (bench.subject, bench.set) = (CARD.into(), lit_from(0, 75))),
        lowers("alpha_cutoff", ["0.2", "0.8"], coverage, 0.55).with("base_texture=fading.png").staged(on_card),
        // Seen from behind, with the sun on its front.
        raises("translucency", ["0", "1"], Photo::brightness, 200.0).staged(|bench| {
            (bench.subject, bench.set) = (format!("rotation: (0, 180, 0), {CARD}"), lit_from(0, 180));
        }),
        raises("wind_strength", ["0", "1"], tip, 0.05).with("gust_strength=0"),
        raises("gust_strength", ["0", "2"], tip, 0.03).with("wind_strength=0").staged(|bench| bench.time = 2.4),
        // The faster blade has already swung back.
        lowers("wind_speed", ["0.5", "3.5"], tip, 0.05)
            .with("wind_strength=1; gust_strength=0")
            .staged(|bench| bench.time = 1.0),
        raises("wind_direction", ["(-1, 5, 0)", "(1, 5, 0)"], tip, 0.1).with("wind_strength=1"),
        raises("flexibility", ["0", "1"], tip, 0.03).with("wind_strength=2").staged(|bench| {
            bench.subject = r#"scale: (0.2, 1.6, 1), components: { "Mesh": (shape: Quad), MATERIAL }"#.into();
        }),
    ]);
}
