use super::bench::*;
use crate::photo::{Photo, is_blue, is_red, luma};

fn bench() -> Bench {
    let mut bench = Bench::new("toon", BALL);
    bench.set = lit_from(0, 70);
    bench.values = "base_color=#d0d0d0; rim_strength=0; softness=0";
    bench
}

/// How many distinct tones the model has, leaving out the odd pixel on a border between two.
fn tones(photo: &Photo) -> f32 {
    let mut counts = [0; 256];
    photo.pixels().filter(|(_, color)| is_drawn(*color)).for_each(|(_, color)| counts[luma(color) as usize] += 1);
    // Dither spreads a tone over neighbouring levels.
    counts.split(|count| *count < 30).filter(|run| !run.is_empty()).count() as f32
}

fn in_between(photo: &Photo) -> f32 {
    photo.share(|color| (115.0..190.0).contains(&luma(color)))
}

#[test]
fn gives_as_many_tones_as_bands_in_both_lighting_modes() {
    let mut bench = bench();
    for mode in [0, 1] {
        for bands in [2, 3, 4, 6] {
            let photo = bench.draw(&format!("lighting_mode={mode}; bands={bands}"));
            assert_eq!(tones(&photo), bands as f32, "mode {mode}");
        }
    }
}

#[test]
fn a_cast_shadow_is_the_darkest_band_and_a_lamp_falls_off_in_rings() {
    let mut bench = bench();
    let shade = bench.draw("").at(0.15, 0.5);
    bench.subject = CARD.into();
    let blocker = r#"(name: "Blocker", position: (2, 0, 2), scale: (0.5, 0.5, 0.5), components: { "Mesh": () })"#;
    bench.set = sun(0, 45, "shadow_distance: 10") + &sky("#000000") + blocker;
    let photo = bench.draw("");
    assert!(photo.at(0.5, 0.5).abs_diff_eq(shade, 2.0) && luma(photo.at(0.5, 0.1)) > 200.0);

    let lamp = r#"(name: "Lamp", position: (0, 0, 0.4), components: { "Light": (intensity: 1, shadows: false) })"#;
    bench.subject = CARD.replace("(2, 2, 2)", "(2, 2, 2), position: (0, 0, -0.6)");
    bench.set = sky("#000000") + lamp;
    assert_eq!(tones(&bench.draw("")), 2.0);
}

#[test]
fn every_control_works() {
    bench().prove(&[
        raises("bands", ["2", "5"], tones, 3.0),
        raises("lighting_mode", ["0", "1"], |photo| photo.share(is_red).min(photo.share(is_blue)), 0.1)
            .with("shadow_color=#000000")
            .staged(|bench| {
                bench.set = sun(0, 90, r##"color: "#ff0000", shadows: false"##)
                    + &sun(0, -90, r##"color: "#0000ff", shadows: false"##)
                    + &sky("#000000");
            }),
        raises("shadow_color", ["#0000ff", "#ff0000"], |photo| photo.at(0.15, 0.5).x, 150.0),
        raises("shadow_color", ["#0000ff", "#ff0000"], |photo| photo.at(0.15, 0.5).x, 150.0).with("lighting_mode=0"),
        raises("ambient", ["0", "1"], Photo::brightness, 30.0).staged(|bench| bench.set = sky("#ffffff")),
        lowers("ambient", ["0.1", "1"], tones, 2.0)
            .with("lighting_mode=0")
            .staged(|bench| bench.set = sun(0, 70, "shadows: false") + &sky("#ffffff")),
        raises("softness", ["0", "1"], in_between, 0.05).with("bands=2"),
        raises("texture", ["", "red.png"], redness, 60.0),
        raises("rim_strength", ["0", "0.5"], |photo| luma(photo.at(0.11, 0.5) - photo.at(0.5, 0.5)), 60.0),
        raises("highlight", ["0", "1"], |photo| photo.share(|color| luma(color) > 250.0), 0.005),
    ]);
}
