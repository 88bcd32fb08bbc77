use super::bench::*;
use crate::photo::{Photo, is_green, is_red};

fn bench() -> Bench {
    let mut bench = Bench::new("triplanar", BALL);
    bench.set = sky("#ffffff");
    bench.studio.image("bars.png", [4, 32], |_, y| grey(f32::from(y < 0.5)));
    bench.values = "side_texture=red.png; top_texture=green.png; raggedness=0";
    bench
}

#[test]
fn the_pattern_is_fixed_in_the_world_whatever_the_mesh_does() {
    let mut bench = bench();
    bench.values = "side_texture=bars.png; scale=2";
    bench.subject = CARD.into();
    let still = bench.draw("");
    assert_eq!(stripes(&still), 7.0);
    for moved in ["(9, 5, 1), position: (0.3, 0.1, 0)", "(4, 4, 4), rotation: (0, 0, 30)"] {
        bench.subject = CARD.replace("(2, 2, 2)", moved);
        assert!(bench.draw("").difference(&still) < 1.0, "{moved}");
    }
    // The same bars, unstretched, on a wall that faces along X.
    bench.subject = format!("rotation: (0, 90, 0), {CARD}");
    bench.camera = r#"position: (5, 0, 0), rotation: (0, 90, 0), components: { "Camera": (projection: Orthographic, size: 2, PLAIN) }"#;
    assert!(bench.draw("").difference(&still) < 1.0);
}

#[test]
fn only_faces_that_look_up_take_the_top() {
    let photo = bench().draw("");
    assert!(is_green(photo.at(0.5, 0.13)) && is_red(photo.at(0.5, 0.5)) && is_red(photo.at(0.5, 0.87)));
}

/// How far the top's border strays from level.
fn border_depth(photo: &Photo) -> f32 {
    let rows = (0..photo.0.height()).map(|y| (0..photo.0.width()).map(move |x| photo.pixel(x, y)));
    rows.filter(|row| row.clone().any(is_green) && row.clone().any(is_red)).count() as f32
}

#[test]
fn every_control_works() {
    bench().prove(&[
        raises("side_texture", ["green.png", "red.png"], |photo| photo.share(is_red), 0.35),
        raises("top_texture", ["red.png", "green.png"], |photo| photo.share(is_green), 0.03),
        raises("scale", ["1", "3"], stripes, 7.0)
            .with("side_texture=bars.png")
            .staged(|bench| bench.subject = CARD.into()),
        lowers("blend_sharpness", ["1", "16"], |photo| photo.share(|color| color.x.min(color.y) > 100.0), 0.05),
        raises("slope_bias", ["-0.5", "0.7"], |photo| photo.share(is_green), 0.1),
        raises("raggedness", ["0", "1"], border_depth, 6.0),
    ]);
}
