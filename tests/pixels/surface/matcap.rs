use glam::Vec3;

use super::bench::*;
use crate::photo::{Photo, is_blue, is_green, is_red};

fn bench() -> Bench {
    let mut bench = Bench::new("matcap", BALL);
    // Red at the top, green on the right and blue elsewhere. Its alpha must count for nothing.
    bench.studio.image("ball.png", [32, 32], |x, y| match (x > 0.7, y < 0.3) {
        (_, true) => [255, 0, 0, 40],
        (true, _) => [0, 255, 0, 40],
        _ => [0, 0, 255, 40],
    });
    bench.values = "matcap_texture=ball.png";
    bench
}

#[test]
fn a_ball_shows_the_picture_upright_in_any_light_and_from_any_side() {
    let mut bench = bench();
    let front = bench.draw("alpha_mode=1");
    assert!(is_red(front.at(0.5, 0.2)) && is_green(front.at(0.8, 0.5)) && is_blue(front.at(0.5, 0.5)));
    bench.set = sky("#000000");
    bench.subject = format!("rotation: (40, 70, 10), {BALL}");
    assert!(bench.draw("").difference(&front) < 2.0);
    bench.camera = r#"position: (0, 5, 0), rotation: (-90, 30, 0), components: { "Camera": (projection: Orthographic, size: 2, PLAIN) }"#;
    assert!(bench.draw("").difference(&front) < 2.0);
    bench.camera = r#"position: (0, 0, 3), components: { "Camera": (fov: 38, PLAIN) }"#;
    assert!(bench.draw("").changed(&front, 100.0) < 0.04);
}

#[test]
fn without_a_picture_it_is_the_materials_colour() {
    let photo = Bench::new("matcap", BALL).draw("base_color=#4080c0");
    assert!(photo.at(0.3, 0.7).abs_diff_eq(Vec3::new(64.0, 128.0, 192.0), 1.5));
}

#[test]
fn every_control_works() {
    let green = |photo: &Photo| photo.share(is_green);
    bench().prove(&[
        raises("matcap_texture", ["white.png", "red.png"], redness, 100.0),
        raises(
            "matcap_texture",
            ["ball.png", r#"(image: "ball.png", offset: (0.25, 0))"#],
            |photo| photo.at(0.5, 0.5).y,
            200.0,
        ),
        raises("color", ["#ffffff", "#ff0000"], redness, 50.0),
        raises("intensity", ["0", "1"], coverage, 0.49),
        raises("normal_texture", ["", "leans_right.png"], |photo| photo.at(0.5, 0.5).y, 200.0),
        raises("normal_strength", ["0.1", "1"], green, 0.1).with("normal_texture=leans_right.png"),
    ]);
}
