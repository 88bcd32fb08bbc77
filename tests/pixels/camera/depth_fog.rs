use super::rig::*;
use crate::photo::Photo;

#[test]
fn fades_surfaces_by_distance_and_leaves_the_sky() {
    let set = [
        card("Near", [-10.0, -9.0, 2.0], [20.0; 2], "#0000ff"),
        card("Far", [10.0, -9.0, -10.0], [20.0; 2], "#0000ff"),
    ];
    let mut rig = Rig::new("depth-fog", &set, "fog_color=#ff0000 density=0.05 start=10");
    let off = rig.off();
    assert_near(off.at(0.55, 0.5), [0.0, 0.0, 255.0], 1.0);
    for neutral in ["density=0", "start=50"] {
        assert_above(1.5, rig.with(neutral).largest_difference(&off));
    }
    // Ten metres of it make 1 - e^-0.5 fog, which is 168 in sRGB. The linear mode makes 0.5, which is 188.
    rig.in_every_view(|on, _| {
        assert_near(on.at(0.45, 0.5), [0.0, 0.0, 255.0], 1.0);
        assert_near(on.at(0.55, 0.5), [168.0, 0.0, 204.0], 2.0);
        assert_near(on.at(0.55, 0.05), [0.0; 3], 1.0);
    });
    assert_near(rig.with("mode=0").at(0.55, 0.5), [188.0, 0.0, 188.0], 2.0);

    let fog = |photo: &Photo| photo.at(0.55, 0.5).x;
    rig.moves(&[
        ("fog_color", "#ff0000", "#00ff00", &|p| p.at(0.55, 0.5).y, 100.0),
        ("density", "0.02", "0.1", &fog, 40.0),
        ("start", "15", "5", &fog, 40.0),
        ("mode", "1", "2", &|p| p.at(0.55, 0.9).x - p.at(0.55, 0.42).x, 40.0),
        ("height", "-2 mode=2", "2 mode=2", &fog, 40.0),
        ("height_falloff", "1 mode=2 height=-2", "0.1 mode=2 height=-2", &fog, 40.0),
    ]);
    rig.assert_every_parameter_moved();
}
