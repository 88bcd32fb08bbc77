use super::bench::*;
use crate::photo::{Photo, is_red};

const SMALL_BALL: &str = r#"components: { "Mesh": (shape: Sphere, subdivisions: 16), MATERIAL }"#;
/// Faces the camera, so leaning strands show past its edge.
const PATCH: &str = r#"components: { "Mesh": (shape: Quad), MATERIAL }"#;

/// A ball 1 m wide with a long, coarse coat, evenly lit so that every strand shows.
fn bench() -> Bench {
    let mut bench = Bench::new("fur", SMALL_BALL);
    bench.set = sky("#c0c0c0");
    bench.values = "length=0.3; shell_count=8; strand_scale=30; bend=(0, 0, 0); tousle=0";
    bench
}

/// How far the coat reaches from the middle, in metres.
fn reach(photo: &Photo) -> f32 {
    let drawn = photo.pixels().filter(|(_, color)| is_drawn(*color));
    drawn.map(|(place, _)| (place - 0.5).length() * 2.0).fold(0.0, f32::max)
}

fn across(photo: &Photo) -> f32 {
    photo.centre_of(is_drawn).x
}

#[test]
fn the_coat_is_as_long_at_any_scale_and_any_zero_leaves_bare_skin() {
    let mut bench = bench();
    let bare = bench.draw("shell_count=0");
    assert!((reach(&bare) - 0.5).abs() < 0.02);
    for nothing in ["length=0", "density=0", "thickness=0"] {
        assert!(bench.draw(nothing).largest_difference(&bare) <= 1.0, "{nothing}");
    }
    for scale in [0.5, 1.2] {
        bench.subject = format!("scale: ({scale}, {scale}, {scale}), {SMALL_BALL}");
        let length = reach(&bench.draw("shell_count=24; taper=0")) - scale * 0.5;
        assert!((length - 0.3).abs() < 0.04, "{length} m at scale {scale}");
    }
}

#[test]
fn the_coat_casts_a_shadow() {
    let mut bench = bench();
    bench.subject = format!("position: (2, 0, 2), {SMALL_BALL}");
    let wall = r#"(name: "Wall", scale: (4, 4, 4), components: { "Mesh": (shape: Quad) })"#;
    bench.set = sun(0, 45, "shadow_distance: 6") + &sky("#000000") + wall;
    assert!(bench.draw("").brightness() < bench.draw("shell_count=0").brightness() - 20.0);
}

#[test]
fn every_control_works() {
    let mut bench = bench();
    bench.studio.image("short.png", [4, 4], |_, _| [80, 255, 255, 0]);
    bench.studio.image("sparse.png", [4, 4], |_, _| [255, 40, 255, 255]);
    bench.studio.image("sheltered.png", [4, 4], |_, _| [255, 255, 0, 255]);
    let on_card = |bench: &mut Bench| bench.subject = CARD.into();
    let on_patch = |bench: &mut Bench| bench.subject = PATCH.into();
    bench.prove(&[
        raises("length", ["0.1", "0.3"], reach, 0.12),
        raises("shell_count", ["2", "24"], coverage, 0.04),
        raises("density", ["0.15", "1"], coverage, 0.05),
        lowers("base_color", ["#ffffffff", "#ffffff20"], coverage, 0.05),
        raises("strand_scale", ["6", "24"], stripes, 12.0).with("root_shade=1; thickness=0.6").staged(on_card),
        raises("thickness", ["0.3", "1"], coverage, 0.05),
        lowers("taper", ["0", "1"], coverage, 0.04),
        // Seen from above, a leaning strand hides more of the dark skin.
        raises("tousle", ["0", "1"], Photo::brightness, 10.0).with("root_shade=1; thickness=0.3").staged(on_card),
        lowers("fur_map", ["white.png", "short.png"], reach, 0.12),
        lowers("fur_map", ["white.png", "sparse.png"], coverage, 0.05),
        lowers("fur_map", ["white.png", "sheltered.png"], across, 0.015).with("wind_strength=2").staged(on_patch),
        raises("base_texture", ["", "red.png"], |photo| photo.share(is_red), 0.2),
        lowers("base_texture", ["white.png", "fading.png"], coverage, 0.45).staged(on_card),
        lowers("root_shade", ["0", "1"], Photo::brightness, 8.0),
        raises("sheen", ["0", "1"], Photo::brightness, 1.2).with("base_color=#606060"),
        raises("bend", ["(-1, 0, 0)", "(1, 0, 0)"], across, 0.015).staged(on_patch),
        // Bend and wind are in the world, so turning the node does not turn them.
        raises("bend", ["(-1, 0, 0)", "(1, 0, 0)"], across, 0.015)
            .staged(|bench| bench.subject = format!("rotation: (0, 0, 180), {PATCH}")),
        raises("wind_strength", ["0", "2"], across, 0.015).staged(on_patch),
        raises("wind_direction", ["(-1, 0, 0)", "(1, 0, 0)"], across, 0.015).with("wind_strength=2").staged(on_patch),
        quickens("wind_speed", ["0.2", "4"]).with("wind_strength=2"),
    ]);
}
