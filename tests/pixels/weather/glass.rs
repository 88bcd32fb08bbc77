use super::rig::Measure::{Departure, Of};
use super::rig::{Rig, VIEWS, middle, peak, redness, sheet, subject};
use crate::photo::{Photo, is_red};

/// A ball over a chequered floor, with a red bar that can be slid in front of it.
fn rig() -> Rig {
    let nodes = [
        sheet("Floor", "(0, $FLOOR, 0)", "(0, 0, 0)", "(7, 1, 7)", r#""texture": "stripes.png""#),
        sheet("Bar", "($BAR, 2, 0)", "(0, 0, 0)", "(0.3, 1, 4)", r##""base_color": "#ff0000""##),
        subject("Sphere", "scale: (3, 3, 3)", ""),
    ];
    Rig::new("glass", &nodes, "$FLOOR=-1.6 $BAR=50 transmission=1 attenuation_distance=0")
}

#[test]
fn bends_the_scene_behind_unless_it_is_thin_or_has_an_ior_of_one() {
    let mut rig = rig();
    for view in VIEWS {
        let absent = rig.draw(&format!("{view} tint=#ffffff00"));
        assert!(rig.draw(&format!("{view} thickness=2")).changed(&absent, 60.0) > 0.08, "{view}");
    }
    let absent = rig.draw("tint=#ffffff00");
    assert!(rig.draw("thickness=2 ior=1").largest_difference(&absent) < 3.0);
    assert!(middle(&rig.draw("thickness=0 attenuation_distance=0.1")).difference(&middle(&absent)) < 12.0);
}

#[test]
fn does_not_show_what_is_in_front_of_it() {
    let mut rig = rig();
    let [absent, thick] = ["tint=#ffffff00", "thickness=2"].map(|glass| rig.draw(&format!("$BAR=0.3 {glass}")));
    assert_eq!(thick.share(is_red), absent.share(is_red));
}

#[test]
fn a_negative_thickness_is_the_gap_to_the_scene() {
    let mut rig = rig();
    let mut over = |floor: f32| {
        let photo = rig.draw(&format!("$FLOOR={floor} thickness=-1 attenuation_distance=1 attenuation_color=#ff4040"));
        redness(&middle(&photo))
    };
    assert!(over(-0.4) > over(1.1) + 20.0);
}

#[test]
fn parameters() {
    const RED: &str = "attenuation_color=#ff8080 attenuation_distance=1";
    rig().check(&[
        ("tint", "transmission=0.5", "#0000ff", "#ff0000", Of(redness)),
        ("transmission", "", "0.2", "1", Of(|photo| middle(photo).contrast())),
        ("roughness", "$SUN=-90", "0.8", "0.2", Of(peak)),
        ("ior", "thickness=1", "1.1", "2", Departure("thickness=0")),
        ("thickness", "", "0.2", "1", Departure("thickness=0")),
        ("thickness", RED, "1.5", "0.3", Of(Photo::brightness)),
        ("attenuation_color", RED, "#8080ff", "#ff8080", Of(redness)),
        ("attenuation_distance", RED, "3", "0.3", Of(redness)),
    ]);
}
