use super::rig::*;

#[test]
fn each_dial_does_its_arithmetic() {
    let mut rig = Rig::new("color-adjust", &chart(), "");
    assert_shows_chart(&rig.unchanged_by(&["", "exposure=0 contrast=1 saturation=1 tint=(1,1,1,1)"]));
    // Twice the light of 128 is 176, and half of it is 92.
    assert_near(seen(&rig.with("exposure=1"), 0.0, -0.5), [176.0; 3], 1.5);
    assert_near(seen(&rig.with("tint=(2,1,0.5,1)"), 0.0, -0.5), [176.0, 128.0, 92.0], 1.5);
    let stretched = rig.with("contrast=1.5");
    for (x, expected) in [(-1.0, 32.0), (0.0, 128.0), (1.0, 224.0)] {
        assert_near(seen(&stretched, x, -0.5), [expected; 3], 1.5);
    }
    assert_eq!(rig.with("saturation=0").share(|color| chroma(color) > 1.0), 0.0);
    rig.moves(&[
        ("exposure", "-1", "0", &|p| p.brightness(), 20.0),
        ("contrast", "0.5", "1", &|p| p.contrast(), 5.0),
        ("saturation", "1", "1.5", &|p| chroma(seen(p, -1.0, 0.5)), 20.0),
        ("tint", "(1,0.5,1,1)", "(1,1,1,1)", &|p| p.mean().y, 20.0),
        ("tint", "(1,1,1,0.5)", "(1,1,1,1)", &|p| p.0.get_pixel(0, 0).0[3].into(), 100.0),
    ]);
    rig.assert_every_parameter_moved();
}
