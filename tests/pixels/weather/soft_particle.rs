use super::rig::Measure::Of;
use super::rig::{Rig, VIEWS, middle, redness, sheet, subject};
use crate::photo::Photo;

/// A card that a sloping floor cuts through at the middle of the picture, so that only its right half shows.
fn rig() -> Rig {
    let nodes = [
        sheet("Floor", "(0, 0, 0)", "(0, 0, -30)", "(20, 1, 20)", r#""base_color": $PAINT"#),
        subject("Plane", "position: (0, $HEIGHT, 0), scale: (4, 1, 4)", ""),
    ];
    Rig::new("soft-particle", &nodes, "$PAINT=#000000 $HEIGHT=0 puff=0")
}

#[test]
fn fades_out_before_it_cuts_the_floor() {
    let mut rig = rig();
    for view in VIEWS {
        let [hard, soft] = ["0", "0.65"].map(|width| rig.draw(&format!("{view} soft_distance={width}")));
        let [near, between, far] = [0.53, 0.63, 0.9].map(|x| soft.at(x, 0.5).x);
        assert!(hard.at(0.53, 0.5).x > 240.0, "{view}");
        assert!(near < 120.0 && between > near + 40.0 && far > 250.0, "{view}: {near} {between} {far}");
    }
}

#[test]
fn each_blend_does_its_sum_and_fades_to_the_bare_floor() {
    let mut rig = rig();
    // The floor is 0.216 in linear light, and the card is (1, 0.216, 0).
    for (blend, expected) in [(0, [255.0, 128.0, 0.0]), (3, [255.0, 176.0, 128.0]), (4, [128.0, 61.0, 0.0])] {
        let settings = format!("$PAINT=#808080 base_color=#ff8000 alpha_mode={blend}");
        let full = rig.draw(&settings).at(0.9, 0.5);
        assert!(full.distance(expected.into()) < 5.0, "blend {blend} gave {full}");
        let faded = rig.draw(&format!("{settings} soft_distance=1000")).at(0.55, 0.5);
        assert!(faded.distance(glam::Vec3::splat(128.0)) < 3.0, "blend {blend} faded to {faded}");
    }
}

#[test]
fn parameters() {
    rig().check(&[
        ("texture", "", "blue.png", "red.png", Of(redness)),
        ("texture", "", "clear.png", "white.png", Of(Photo::brightness)),
        ("puff", "", "1", "0", Of(|photo| photo.crop(0.9..1.0, 0.0..0.1).brightness())),
        ("soft_distance", "", "2", "0.3", Of(Photo::brightness)),
        ("near_fade_distance", "$HEIGHT=4.5", "3", "0.25", Of(|photo| middle(photo).brightness())),
    ]);
}
