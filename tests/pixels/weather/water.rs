use super::rig::Measure::{Departure, Movement, Of};
use super::rig::{Rig, VIEWS, peak, percent, redness, sheet, subject};
use crate::photo::{Photo, is_red};

/// A chequered bed that meets the surface near the left edge and falls away to the right, under a chequered ceiling.
fn rig() -> Rig {
    let nodes = [
        sheet(
            "Bed",
            "(-1.6, $BED, 0)",
            "(0, 0, -40)",
            "(20, 1, 20)",
            r#""texture": (image: "stripes.png", scale: (6, 6))"#,
        ),
        sheet(
            "Ceiling",
            "(0, 6, 0)",
            "(180, 0, 0)",
            "(20, 1, 20)",
            r##""base_color": "#ff0000", "texture": "stripes.png""##,
        ),
        subject("Plane", "scale: (8, 1, 8)", r#""PlanarReflection": (enabled: $MIRROR)"#),
    ];
    Rig::new("water", &nodes, "$BED=0 $MIRROR=false ripple_strength=0 foam_strength=0")
}

fn shallows(photo: &Photo) -> Photo {
    photo.crop(0.15..0.3, 0.0..1.0)
}

fn deeps(photo: &Photo) -> Photo {
    photo.crop(0.8..1.0, 0.0..1.0)
}

fn foam(photo: &Photo) -> f32 {
    percent(&photo.crop(0.12..1.0, 0.0..1.0), |color| color.min_element() > 165.0 && color.z - color.x < 12.0)
}

#[test]
fn is_clear_in_the_shallows_and_dark_in_the_deep_with_foam_only_at_the_shore() {
    let mut rig = rig();
    for view in VIEWS {
        let calm = rig.draw(view);
        assert!(shallows(&calm).contrast() > 4.0 * deeps(&calm).contrast(), "{view}");
        assert!(shallows(&calm).brightness() > 2.0 * deeps(&calm).brightness(), "{view}");
        let surf = rig.draw(&format!("{view} foam_strength=1 foam_width=0.6"));
        assert!(foam(&surf) > foam(&calm) + 2.0, "{view}");
        assert!(deeps(&surf).largest_difference(&deeps(&calm)) < 2.0, "{view}");
    }
}

#[test]
fn open_sky_behind_gives_no_depth_colour_or_foam() {
    let mut rig = rig();
    let plain = rig.draw("$BED=-5000");
    assert!(plain.largest_difference(&rig.draw("$BED=-5000 deep_color=#ff0000 foam_strength=1")) < 2.0);
}

#[test]
fn an_ior_of_one_bends_nothing() {
    let mut rig = rig();
    let [none, most] = [0, 3].map(|amount| rig.draw(&format!("ripple_strength=1 ior=1 refraction={amount}")));
    assert!(none.largest_difference(&most) < 2.0);
}

#[test]
fn mirrors_the_scene_when_it_has_a_capture() {
    let mut rig = rig();
    let [off, on] = [false, true].map(|on| rig.draw(&format!("ior=2 reflection=4 $MIRROR={on}")));
    assert!(off.share(is_red) == 0.0 && deeps(&on).share(is_red) > 0.2);
}

#[test]
fn parameters() {
    const SOLID: &str = "$BED=-30 transmission=0 deep_color=#808080 ripple_strength=1.5";
    const MAPPED: &str = "transmission=0 ripple_strength=1 normal_map_a=flat.png normal_map_b=flat.png";
    rig().check(&[
        ("shallow_color", "", "#0000ff", "#ff0000", Of(|photo| redness(&shallows(photo)))),
        ("shallow_color", "", "#2391aa00", "#2391aaff", Of(|photo| -redness(&shallows(photo)))),
        ("deep_color", "", "#0000ff", "#ff0000", Of(|photo| redness(&deeps(photo)))),
        ("depth_fade", "", "1", "12", Of(|photo| deeps(photo).brightness())),
        ("transmission", "", "0", "1", Of(|photo| shallows(photo).contrast())),
        ("normal_map_a", MAPPED, "shaded.png", "sunward.png", Of(Photo::brightness)),
        ("normal_map_b", MAPPED, "shaded.png", "sunward.png", Of(Photo::brightness)),
        ("ripple_strength", SOLID, "0.2", "1.5", Of(Photo::contrast)),
        ("ripple_size", SOLID, "12", "3", Of(Photo::sharpness)),
        ("ripple_speed", SOLID, "0.5", "3", Movement),
        ("refraction", "ripple_strength=1", "0.5", "3", Departure("refraction=0")),
        ("ior", "ripple_strength=1 reflection=0", "1.05", "1.8", Departure("refraction=0")),
        ("roughness", "$BED=-30 $SUN=-90", "0.7", "0.2", Of(peak)),
        ("reflection", "$BED=-30 $SKY=#ffffff", "0", "3", Of(Photo::brightness)),
        (
            "reflection_distortion",
            "$MIRROR=true ior=2 reflection=4 ripple_strength=1",
            "0.1",
            "1",
            Departure("reflection_distortion=0"),
        ),
        ("foam_width", "foam_strength=1", "0.3", "1.5", Of(foam)),
        ("foam_strength", "foam_width=1.5", "0.2", "1", Of(|photo| shallows(photo).brightness())),
    ]);
}
