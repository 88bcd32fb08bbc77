use super::rig::Measure::Of;
use super::rig::{Rig, VIEWS, peak, percent, redness, subject};
use crate::photo::{Photo, is_red};

/// A red ball, seen from the side.
fn rig() -> Rig {
    let settings = "$EYE=(0,0,5) $AIM=(0,0,0) $SKY=#909090 base_color=#ff0000 roughness=1 sparkle=0";
    Rig::new("snow", &[subject("Sphere", "scale: (3.4, 3.4, 3.4)", "")], settings)
}

fn snowy(photo: &Photo) -> f32 {
    percent(photo, |color| color.z > 130.0 && color.z >= color.x)
}

fn top(photo: &Photo) -> Photo {
    photo.crop(0.4..0.6, 0.12..0.25)
}

#[test]
fn lies_on_top_and_leaves_sides_and_undersides_bare() {
    let mut rig = rig();
    for view in VIEWS {
        let photo = rig.draw(&format!("{view} coverage=1"));
        assert!(snowy(&top(&photo)) > 95.0, "{view}");
        assert!(photo.crop(0.35..0.65, 0.5..0.8).share(is_red) > 0.99, "{view}");
    }
}

#[test]
fn no_coverage_leaves_no_trace() {
    let mut rig = rig();
    let bare = rig.draw("coverage=0");
    assert!(bare.largest_difference(&rig.draw("coverage=0 height_blend=1 sparkle=1 snow_color=#00ff00")) < 1.0);
}

#[test]
fn parameters() {
    const ABOVE: &str = "$EYE=(0,5,0) $AIM=(-90,0,0) coverage=0.2";
    rig().check(&[
        ("base_texture", "base_color=#ffffff", "blue.png", "red.png", Of(redness)),
        ("coverage", "", "0.4", "0.9", Of(snowy)),
        ("direction", "", "(-1,1,0)", "(1,1,0)", Of(|photo| snowy(&photo.crop(0.5..1.0, 0.0..1.0)))),
        ("slope_sharpness", "", "5", "1", Of(snowy)),
        (
            "height_blend",
            "",
            "0.02",
            "0.9",
            Of(|photo| percent(photo, |color| color.z > 60.0 && color.x > color.z + 20.0)),
        ),
        ("noise_size", ABOVE, "2", "0.15", Of(Photo::sharpness)),
        ("snow_color", "", "#0000ff", "#ff8000", Of(|photo| redness(&top(photo)))),
        ("snow_roughness", "snow_color=#404040 $SUN=-80", "0.9", "0.25", Of(|photo| peak(&top(photo)))),
        ("sparkle", "snow_color=#808080 coverage=1", "0", "0.5", Of(peak)),
    ]);
}
