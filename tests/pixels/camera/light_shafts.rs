use super::rig::*;
use crate::photo::Photo;

#[test]
fn rays_fan_out_from_the_source_around_what_blocks_it() {
    let set = [lamp("Sun", [0.0; 3], 0.8, 4.0), card("Blocker", [0.3, 0.0, 0.01], [0.6, 0.3], "#000000")];
    let mut rig = Rig::new("light-shafts", &set, "source=(0.5,0.5)");
    let off = rig.unchanged_by(&["exposure=0", "threshold=5"]);
    assert_eq!([-0.2, 0.2, -1.2].map(|x| level(&off, x, 0.0)), [255.0, 0.0, 0.0]);
    let on = rig.with("");
    assert_above(level(&on, -1.2, 0.0), level(&on, 1.2, 0.0) + 80.0);
    assert_above(level(&on, -1.2, 0.0), level(&on, -2.4, 0.0) + 30.0);

    let ray = |photo: &Photo| level(photo, -2.0, 0.0);
    rig.moves(&[
        // Rays run away from the source.
        ("source", "(0.5,0.3)", "(0.5,0.7)", &|p| level(p, -0.2, 1.2) - level(p, -0.2, -1.2), 100.0),
        ("exposure", "0.05", "0.3", &ray, 30.0),
        ("density", "0.5", "2", &ray, 30.0),
        ("decay", "0.85", "1", &ray, 30.0),
        ("threshold", "3.5", "0.5", &ray, 30.0),
    ]);
    rig.assert_every_parameter_moved();

    // A followed node takes the place of Source, and casts nothing from behind the camera or far out of the picture.
    rig.follow = "Sun";
    assert_above(1.5, rig.with("source=(0,0)").largest_difference(&on));
    rig.follow = "Elsewhere";
    for position in ["(0, 0, 20)", "(9, 0, 0)"] {
        rig.set = format!(r#"{} (name: "Elsewhere", position: {position}),"#, set.concat());
        rig.unchanged_by(&[""]);
    }
}
