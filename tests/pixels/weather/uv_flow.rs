use super::rig::Measure::Of;
use super::rig::{Rig, VIEWS, red_spot, redness, subject};
use crate::photo::Photo;

fn rig() -> Rig {
    Rig::new("uv-flow", &[subject("Plane", "scale: (4, 1, 4)", "")], "roughness=1")
}

const DOT: &str = "base_texture=dot.png flow_map=plus-u.png flow_strength=0.6 time=0.1";

#[test]
fn carries_the_texture_the_way_that_the_map_points() {
    let mut rig = rig();
    // Early in the cycle the second copy is too faint to count, and the first has gone 0.6 × 0.05 of the way across.
    for view in VIEWS {
        for (map, expected) in [("plus-u", [53.0, 50.0]), ("minus-u", [47.0, 50.0]), ("plus-v", [50.0, 53.0])] {
            let spot = red_spot(&rig.draw(&format!("{view} {DOT} time=0.05 flow_map={map}.png")));
            assert!(spot.distance(expected.into()) < 1.2, "{view} {map}: {spot}");
        }
    }
}

#[test]
fn is_still_by_default_and_where_the_map_is_mid_grey() {
    let mut rig = rig();
    let rest = rig.draw("base_texture=dot.png");
    assert!(rig.draw("base_texture=dot.png $CLOCK=0.3").largest_difference(&rest) < 1.0);
    assert!(rig.draw(&format!("{DOT} flow_map=still.png time=0.3")).largest_difference(&rest) < 1.0);
}

#[test]
fn follows_the_clock_unless_held_and_never_jumps() {
    let mut rig = rig();
    let held = rig.draw(&format!("{DOT} time=0.2 $CLOCK=3.7"));
    assert!(rig.draw(&format!("{DOT} time=-1 $CLOCK=0.2")).largest_difference(&held) < 2.0);
    for restart in [0.5, 1.0] {
        let [before, after] = [-0.001, 0.001].map(|gap| rig.draw(&format!("{DOT} time={}", restart + gap)));
        assert!(before.difference(&after) < 0.5, "at {restart}");
    }
}

#[test]
fn parameters() {
    const EARLY: &str = "base_texture=dot.png flow_map=plus-u.png flow_strength=1 time=0.05";
    let rightward = || Of(|photo| red_spot(photo).x);
    rig().check(&[
        ("base_texture", "", "blue.png", "red.png", Of(redness)),
        ("normal_texture", "veins=0", "shaded.png", "sunward.png", Of(Photo::brightness)),
        ("veins", "", "0", "1", Of(Photo::contrast)),
        ("emission", "", "0", "2", Of(Photo::brightness)),
        ("flow_map", EARLY, "minus-u.png", "plus-u.png", rightward()),
        ("flow_strength", EARLY, "0.2", "1", rightward()),
        ("flow_speed", EARLY, "-1", "1", rightward()),
        ("time", EARLY, "0", "0.05", rightward()),
    ]);
}
