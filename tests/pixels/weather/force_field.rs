use super::rig::Measure::{Movement, Of};
use super::rig::{Rig, VIEWS, middle, percent, redness, sheet, subject};
use crate::photo::Photo;

/// A dome that cuts a black floor.
fn rig() -> Rig {
    let nodes = [
        sheet("Floor", "(0, $FLOOR, 0)", "(0, 0, 0)", "(7, 1, 7)", r##""base_color": $PAINT"##),
        subject("Sphere", "scale: (3.4, 3.4, 3.4)", ""),
    ];
    Rig::new("force-field", &nodes, "$FLOOR=1.2 $PAINT=#000000 noise_strength=0")
}

fn glowing(photo: &Photo) -> f32 {
    percent(photo, |color| color.z > 150.0)
}

#[test]
fn is_clear_in_the_middle_and_glows_at_the_outline_and_where_it_cuts_the_floor() {
    let mut rig = rig();
    for view in VIEWS {
        let [cut, afloat] = ["1.2", "-5000"].map(|floor| rig.draw(&format!("{view} $FLOOR={floor}")));
        let inside = |photo: &Photo| glowing(&photo.crop(0.13..0.87, 0.45..0.55));
        let across = |photo: &Photo| glowing(&photo.crop(0.0..1.0, 0.45..0.55));
        assert!(across(&afloat) > 2.0 && inside(&afloat) < 1.0, "{view}");
        assert!(inside(&cut) > 4.0, "{view}");
        assert!(middle(&cut).brightness() < 50.0, "{view}");
    }
}

#[test]
fn scenery_in_front_gives_no_band() {
    assert_eq!(rig().draw("$FLOOR=1.8").brightness().round(), 0.0);
}

#[test]
fn parameters() {
    rig().check(&[
        ("color", "", "#0000ff", "#ff0000", Of(redness)),
        ("opacity", "$PAINT=#ff0000", "0.9", "0.2", Of(redness)),
        ("emission", "", "0", "4", Of(Photo::brightness)),
        ("rim_power", "$FLOOR=-5000", "6", "1.5", Of(glowing)),
        ("intersection_width_world", "", "0.1", "0.6", Of(glowing)),
        ("intersection_width", "intersection_width_world=0", "0.0005", "0.004", Of(glowing)),
        ("noise_strength", "", "0.1", "1", Of(|photo| middle(photo).contrast())),
        ("noise_speed", "noise_strength=1", "0.1", "2", Movement),
        ("noise_size", "noise_strength=1", "3", "0.4", Of(Photo::sharpness)),
    ]);
}
