use super::rig::Measure::Of;
use super::rig::{Rig, VIEWS, middle, red_spot, redness, sheet, subject};
use crate::photo::{Photo, is_blue, is_green, is_red};

/// A mirror on the ground, a red card behind the camera and to its right, and a green floor under the mirror.
fn rig() -> Rig {
    let nodes = [
        sheet("Card", "(1, 6, 0)", "(180, 0, 0)", "(1.5, 1, 1.5)", r##""base_color": "#ff0000""##),
        sheet("Cellar", "(0, -1, 0)", "(180, 0, 0)", "(9, 1, 9)", r##""base_color": "#00ff00""##),
        subject("Plane", "rotation: ($FLIP, 0, 0), scale: (4, 1, 4)", r#""PlanarReflection": (enabled: $MIRROR)"#),
    ];
    Rig::new("planar-reflection", &nodes, "$MIRROR=true $FLIP=0")
}

#[test]
fn shows_what_is_behind_the_camera_and_nothing_behind_itself() {
    let mut rig = rig();
    for view in VIEWS {
        let photo = rig.draw(view);
        // In perspective the card's image is 11 m away, where the mirror is 5 m.
        let across = if view.contains("Orthographic") { 25.0 } else { 25.0 * 5.0 / 11.0 };
        assert!(red_spot(&photo).distance([50.0 + across, 50.0].into()) < 1.5, "{view}: {}", red_spot(&photo));
        assert_eq!(photo.share(is_green), 0.0, "{view}");
    }
}

#[test]
fn shows_the_fallback_with_no_capture_and_from_behind() {
    let mut rig = rig();
    for settings in ["$MIRROR=false", "$FLIP=180"] {
        let photo = rig.draw(&format!("{settings} fallback_color=#0000ff"));
        assert!(photo.share(is_blue) > 0.95 && photo.share(is_red) == 0.0, "{settings}");
    }
}

#[test]
fn fresnel_keeps_the_reflection_for_glancing_views() {
    let mut rig = rig();
    let mut reflected = |view: &str| {
        redness(&middle(&rig.draw(&format!("{view} $MIRROR=false fallback_color=#ff0000 fresnel_power=2"))))
    };
    assert!(reflected("$EYE=(0,0.5,2) $AIM=(-14,0,0)") > reflected("") + 50.0);
}

#[test]
fn parameters() {
    rig().check(&[
        ("color", "", "#0000ff", "#ff0000", Of(redness)),
        ("strength", "", "0.3", "1", Of(redness)),
        ("strength", "", "1", "0", Of(Photo::brightness)),
        ("fresnel_power", "", "3", "0", Of(redness)),
        ("fallback_color", "$MIRROR=false", "#0000ff", "#ff0000", Of(redness)),
        ("fallback_texture", "$MIRROR=false", "blue.png", "red.png", Of(redness)),
    ]);
}
