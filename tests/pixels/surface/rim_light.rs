use super::bench::*;
use crate::photo::{Photo, luma};

#[test]
fn adds_light_only_just_inside_the_outline() {
    let mut bench = Bench::new("rim-light", BALL);
    bench.values = "base_color=#606060";
    let (plain, rimmed) = (bench.draw_with("standard", ""), bench.draw(""));
    let gain = |x, y| luma(rimmed.at(x, y) - plain.at(x, y));
    assert!(gain(0.5, 0.5).abs() <= 1.0 && gain(0.08, 0.5).abs() <= 1.0);
    assert!([(0.11, 0.5), (0.89, 0.5), (0.5, 0.11), (0.5, 0.89)].iter().all(|&(x, y)| gain(x, y) > 60.0));
    assert!(bench.draw("strength=0").largest_difference(&plain) <= 1.0);
}

#[test]
fn every_control_works() {
    let mut bench = Bench::new("rim-light", BALL);
    bench.values = "base_color=#000000; roughness=1";
    bench.prove(&[
        raises("rim_color", ["#0000ff", "#ff0000"], redness, 30.0),
        lowers("rim_power", ["1", "8"], |photo| photo.share(|color| color.z > 100.0), 0.2),
        raises("strength", ["0.5", "3"], Photo::brightness, 10.0),
        raises("texture", ["", "red.png"], redness, 50.0).with("base_color=#ffffff"),
    ]);
}
