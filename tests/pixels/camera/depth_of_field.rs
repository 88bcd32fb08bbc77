use super::rig::*;
use crate::photo::Photo;

/// Cards that meet in the middle of the picture whatever the projection: near above, and in focus and far below.
fn striped(name: &str, [x, y, z]: [f32; 3]) -> String {
    let repeats = 700.0 / (20.0 - z);
    let values = format!(r#""texture": (image: "stripes.png", scale: ({repeats}, 1))"#);
    unlit(name, &placed([x, y, z], [20.0; 2]), "Quad", &values, "")
}

fn near(photo: &Photo) -> f32 {
    photo.crop(0.1..0.9, 0.0..0.3).contrast()
}

fn subject(photo: &Photo) -> f32 {
    photo.crop(0.05..0.45, 0.75..1.0).contrast()
}

fn far(photo: &Photo) -> f32 {
    photo.crop(0.6..0.95, 0.75..1.0).contrast()
}

#[test]
fn blurs_what_is_nearer_or_farther_than_the_focus() {
    let set = [
        striped("Near", [0.0, 10.0, 5.0]),
        striped("Subject", [-10.0, -10.0, 0.0]),
        striped("Far", [10.0, -10.0, -10.0]),
    ];
    let mut rig = Rig::new("depth-of-field", &set, "focus_distance=10 max_blur=12");
    rig.studio.image("stripes.png", [32, 32], |x, _| if x < 0.5 { [0, 0, 0, 255] } else { [255; 4] });
    let off = rig.unchanged_by(&["max_blur=0", "near_strength=0 far_strength=0", "aperture=0"]);
    assert!([near, subject, far].iter().all(|part| part(&off) > 90.0));
    rig.in_every_view(|on, off| {
        assert_above(subject(on), subject(off) * 0.98);
        assert_above(near(off) * 0.6, near(on));
        assert_above(far(off) * 0.6, far(on));
    });

    // The foreground spills over the subject's edge, and the background does not.
    let on = rig.with("");
    let spill = |across: std::ops::Range<f32>, down: std::ops::Range<f32>| {
        on.crop(across.clone(), down.clone()).difference(&off.crop(across, down))
    };
    assert_above(spill(0.05..0.45, 0.51..0.54), 15.0);
    assert_above(1.0, spill(0.45..0.49, 0.75..1.0));

    rig.moves(&[
        ("focus_distance", "10", "20", &|p| far(p) - subject(p), 100.0),
        ("focus_range", "2", "12", &near, 40.0),
        ("aperture", "2", "0.3", &far, 20.0),
        ("max_blur", "12", "3", &far, 20.0),
        ("near_strength", "1", "0", &near, 40.0),
        ("far_strength", "1", "0", &far, 40.0),
    ]);

    // A small lamp in front of an empty sky becomes a disc, which more taps fill more evenly.
    rig.set = lamp("Lamp", [0.0, 0.0, -20.0], 0.4, 30.0);
    rig.base = "focus_distance=5 max_blur=24";
    assert_above(level(&rig.with(""), 0.5, 0.0), 60.0);
    rig.moves(&[("quality", "0", "2", &|p| -p.crop(0.42..0.58, 0.4..0.6).contrast(), 2.0)]);
    rig.assert_every_parameter_moved();
}
