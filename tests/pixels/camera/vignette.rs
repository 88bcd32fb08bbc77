use super::rig::*;

#[test]
fn shades_a_round_rim_and_leaves_the_middle() {
    let mut rig = Rig::new("vignette", &chart(), "");
    assert_shows_chart(&rig.unchanged_by(&["strength=0", "radius=1"]));
    let on = rig.with("softness=0.3");
    assert_near(seen(&on, 0.0, -0.5), [128.0; 3], 1.0);
    assert_above(65.0, on.at(0.0, 0.0).y);
    assert_above(110.0, level(&on, 1.81, 0.0));
    assert_near(seen(&on, 1.81, 0.0), seen(&on, 0.0, -1.81).into(), 2.0);
    rig.moves(&[
        ("strength", "0.3", "0.9", &|p| -p.at(0.0, 0.0).y, 20.0),
        ("radius", "0.1", "0.5", &|p| level(p, 2.0, 0.0), 20.0),
        ("softness", "0.2", "1", &|p| level(p, 2.0, 0.0), 20.0),
        ("color", "#000000", "#ff0000", &|p| p.at(0.0, 0.0).x - p.at(0.0, 0.0).y, 100.0),
    ]);
    rig.assert_every_parameter_moved();
}
