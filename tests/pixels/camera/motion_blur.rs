use super::rig::*;
use crate::photo::Photo;

/// At one second it passes through its own position, at 24 pixels a frame.
const SWING: &str = r#""Motion": (sway: (7.65, 0, 0), period: 1)"#;

/// The share of the middle rows that is neither the card nor the background, in pixels across.
fn smear(photo: &Photo) -> f32 {
    photo.crop(0.0..1.0, 0.45..0.55).share(|color| (30.0..240.0).contains(&color.y)) * 160.0
}

fn mover(more: &str) -> String {
    unlit("Mover", &placed([0.0; 3], [1.4, 1.0]), "Quad", "", more)
}

#[test]
fn streaks_what_moves_along_its_path() {
    let still = card("Still", [0.0, 1.4, 0.0], [1.0, 0.5], "#ffffff");
    let mut rig = Rig::new("motion-blur", &[mover(SWING), still], "shutter_angle=360");
    rig.time = 1.0;
    let off = rig.unchanged_by(&["shutter_angle=0", "maximum_radius=0", "object_weight=0"]);
    assert_eq!([0.0, 0.85].map(|x| level(&off, x, 0.0)), [255.0, 0.0]);
    rig.in_every_view(|on, off| {
        assert_above(smear(on), smear(off) + 20.0);
        assert_above(level(on, 0.85, 0.0).min(level(on, -0.85, 0.0)), 60.0);
        assert_above(5.0, level(on, 0.0, 0.7));
        assert_above(1.0, on.crop(0.0..1.0, 0.0..0.3).difference(&off.crop(0.0..1.0, 0.0..0.3)));
    });
    rig.moves(&[
        ("shutter_angle", "90", "360", &smear, 20.0),
        ("maximum_radius", "3", "30", &smear, 20.0),
        ("object_weight", "0.2", "1", &smear, 20.0),
        ("quality", "0", "2", &|p| -p.crop(0.65..0.655, 0.4..0.6).contrast(), 3.0),
    ]);

    rig.extras = SWING;
    rig.set = mover("");
    rig.moves(&[("camera_weight", "0 object_weight=1", "1 object_weight=0", &smear, 30.0)]);
    rig.assert_every_parameter_moved();

    // What the camera keeps pace with stays sharp, whichever weight is favoured.
    rig.set = mover(SWING);
    rig.unchanged_by(&["", "object_weight=0", "camera_weight=0"]);
}

#[test]
fn a_cut_leaves_no_streaks() {
    let mut rig = Rig::new("motion-blur", &[mover("")], "");
    rig.place = "position: (14, 0, 0), rotation: (0, 90, 0)";
    let mut running = rig.studio.start(&rig.nodes(Some("")));
    running.frame(&mut rig.studio, 1);
    rig.place = "position: (0, 0, 10)";
    let nodes = rig.nodes(Some(""));
    running.edit(&mut rig.studio, &nodes);
    let cut = running.frame(&mut rig.studio, 1);
    assert_eq!((level(&cut, 0.0, 0.0), smear(&cut)), (255.0, 0.0));
}
