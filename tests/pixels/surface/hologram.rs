use super::bench::*;
use crate::photo::{Photo, luma};

fn bench() -> Bench {
    let mut bench = Bench::new("hologram", CARD);
    bench.values = "flicker=0; noise=0; scan_density=4; glow=1";
    bench
}

#[test]
fn is_see_through_from_both_sides_and_casts_no_shadow() {
    let mut bench = bench();
    let wall = r##"(name: "Wall", position: (0, 0, -1), scale: (4, 4, 4), components: {
        "Mesh": (shape: Quad), "ShaderMaterial": (values: { "base_color": "#ff0000" }) })"##;
    bench.set = sun(0, 45, "shadow_distance: 8") + &sky("#000000") + wall;
    for turn in [0, 180] {
        bench.subject =
            format!("position: (0.5, 0, 0), rotation: (0, {turn}, 0), {}", CARD.replace("(2, 2, 2)", "(1, 2, 1)"));
        let photo = bench.draw("opacity=1; color=#0000ff");
        let through = photo.crop(0.55..0.95, 0.0..1.0).mean();
        assert!(through.x > 100.0 && through.z > 70.0, "{through}");
        assert!(photo.crop(0.0..0.45, 0.0..1.0).pixels().all(|(_, color)| color.x > 190.0));
    }
}

#[test]
fn scan_lines_stay_level_on_a_tilted_mesh() {
    let mut bench = bench();
    let level = bench.draw("");
    bench.subject = CARD.replace("(2, 2, 2)", "(4, 4, 4), rotation: (0, 0, 40)");
    assert!(level.contrast() > 15.0 && bench.draw("").difference(&level) < 1.0);
}

#[test]
fn every_control_works() {
    let brightest_height = |photo: &Photo| {
        let peak = column(photo).into_iter().fold(0.0, f32::max);
        1.0 - photo.centre_of(|color| luma(color) > peak - 4.0).y
    };
    bench().prove(&[
        raises("color", ["#0000ff", "#ff0000"], redness, 150.0),
        lowers("color", ["#ffffffff", "#ffffff20"], Photo::brightness, 50.0),
        raises("opacity", ["0", "1"], Photo::brightness, 80.0),
        raises("glow", ["0.5", "3"], Photo::brightness, 50.0),
        raises("rim_strength", ["0", "3"], |photo| luma(photo.at(0.12, 0.5) - photo.at(0.5, 0.5)), 50.0)
            .staged(|bench| bench.subject = BALL.into()),
        raises("texture", ["", "ramp.png"], rightness, 15.0),
        raises("scan_density", ["2", "8"], stripes, 22.0),
        raises("scan_speed", ["-0.3", "0.3"], brightest_height, 0.25)
            .with("scan_density=0.5")
            .staged(|bench| bench.time = 1.0),
        quickens("flicker", ["0", "1"]).with("scan_speed=0"),
        raises("noise", ["0", "1"], Photo::sharpness, 8.0).with("scan_density=0"),
    ]);
}
