use glam::Vec3;

use super::bench::*;

#[test]
fn shows_its_own_colour_in_any_light_but_takes_fog() {
    let mut bench = Bench::new("unlit", BALL);
    bench.values = "base_color=#4080c0";
    let in_sun = bench.draw("");
    for x in [0.15, 0.5, 0.85] {
        assert!(in_sun.at(x, 0.5).abs_diff_eq(Vec3::new(64.0, 128.0, 192.0), 1.5), "{}", in_sun.at(x, 0.5));
    }
    bench.set = sky("#000000");
    assert!(bench.draw("").largest_difference(&in_sun) <= 1.0);
    bench.set += r##"(name: "Fog", components: { "Fog": (color: "#ff0000", density: 0.2) })"##;
    assert!(bench.draw("").at(0.5, 0.5).x > 150.0);
}

#[test]
fn every_control_works() {
    Bench::new("unlit", CARD).prove(&[
        raises("texture", ["", "red.png"], redness, 250.0),
        lowers("texture", ["white.png", "fading.png"], coverage, 0.45).with("alpha_mode=1"),
    ]);
}
