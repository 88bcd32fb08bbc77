use super::rig::*;

#[test]
fn drains_colour_by_how_bright_it_looks() {
    let mut rig = Rig::new("grayscale", &chart(), "");
    assert_shows_chart(&rig.unchanged_by(&["strength=0"]));
    let grey = rig.with("");
    assert_eq!(grey.share(|color| chroma(color) > 1.0), 0.0);
    for (x, expected) in [(-1.0, 103.0), (0.0, 167.0), (1.0, 72.0)] {
        assert_near(seen(&grey, x, 0.5), [expected; 3], 2.0);
    }
    let paleness = |photo: &_| -chroma(seen(photo, -1.0, 0.5));
    rig.moves(&[("strength", "0", "0.5", &paleness, 30.0), ("strength", "0.5", "1", &paleness, 30.0)]);
    rig.assert_every_parameter_moved();
}
