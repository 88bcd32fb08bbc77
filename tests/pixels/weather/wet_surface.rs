use super::rig::Measure::{Movement, Of};
use super::rig::{Rig, VIEWS, peak, percent, redness, subject};
use crate::photo::Photo;

fn rig() -> Rig {
    let settings = "base_color=#a0a0a0 wetness=0 puddle_level=0 ripple_strength=0";
    Rig::new("wet-surface", &[subject("Plane", "scale: (4, 1, 4)", "")], settings)
}

#[test]
fn wet_ground_is_darker_and_glints() {
    let mut rig = rig();
    for view in VIEWS {
        let [dry, wet] = [0, 1].map(|wetness| rig.draw(&format!("{view} wetness={wetness}")));
        assert!(wet.brightness() < dry.brightness() * 0.8, "{view}");
    }
    let [dry, wet] = [0, 1].map(|wetness| rig.draw(&format!("$SUN=-90 wetness={wetness}")));
    assert!(peak(&wet) > 250.0 && peak(&dry) < 200.0);
}

#[test]
fn puddles_lie_where_the_map_is_bright_even_with_no_wetness() {
    let mut rig = rig();
    let (dry, soaked) = (rig.draw(""), rig.draw("wetness=1"));
    let puddled = rig.draw("puddle_map=ramp.png puddle_level=0.5");
    assert!(puddled.at(0.2, 0.5).distance(dry.at(0.2, 0.5)) < 3.0);
    assert!(puddled.at(0.8, 0.5).distance(soaked.at(0.8, 0.5)) < 3.0);
    assert!(rig.draw("puddle_map=white.png").largest_difference(&dry) < 2.0, "a level of 0 drains them");
}

#[test]
fn parameters() {
    const RAIN: &str = "wetness=1 ripple_strength=2 ripple_size=1.5";
    rig().check(&[
        ("base_texture", "", "blue.png", "red.png", Of(redness)),
        ("normal_texture", "", "shaded.png", "sunward.png", Of(Photo::brightness)),
        ("dry_roughness", "$SUN=-90", "0.9", "0.3", Of(peak)),
        ("wetness", "", "0.8", "0.3", Of(Photo::brightness)),
        ("wet_roughness", "$SUN=-90 wetness=1", "0.9", "0.3", Of(peak)),
        ("darkening", "wetness=1", "0.8", "0.2", Of(Photo::brightness)),
        ("puddle_map", "puddle_level=0.5", "white.png", "black.png", Of(Photo::brightness)),
        ("puddle_level", "", "0.3", "0.7", Of(|photo| percent(photo, |color| color.x < 100.0))),
        ("ripple_strength", RAIN, "0.3", "2", Of(Photo::sharpness)),
        ("ripple_size", RAIN, "2", "0.9", Of(Photo::sharpness)),
        ("ripple_speed", RAIN, "0.1", "1.5", Movement),
    ]);
}
