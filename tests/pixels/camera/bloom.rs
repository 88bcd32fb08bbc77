use super::rig::*;

#[test]
fn only_what_is_brighter_than_the_threshold_glows() {
    let set = [lamp("Lamp", [-1.3, 0.0, 0.0], 0.4, 8.0), lamp("Paint", [1.8, 0.0, 0.0], 0.6, 0.9)];
    let mut rig = Rig::new("bloom", &set, "");
    let off = rig.unchanged_by(&["intensity=0", "threshold=9 soft_knee=0"]);
    assert_eq!([level(&off, -1.3, 0.0), level(&off, -0.9, 0.0)], [255.0, 0.0]);

    let on = rig.with("soft_knee=0");
    let falling = [-1.0, -0.8, -0.6, 0.5].map(|x| level(&on, x, 0.0));
    assert!(falling[0] > 100.0 && falling.is_sorted_by(|near, far| near > far), "{falling:?}");
    assert_near(seen(&on, -1.29, 0.41), seen(&on, -0.89, -0.01).into(), 15.0);
    assert_above(2.0, level(&on, 2.16, 0.0));

    let beside_paint = |photo: &_| level(photo, 2.16, 0.0);
    rig.moves(&[
        ("threshold", "1", "0.3", &beside_paint, 30.0),
        ("soft_knee", "0", "1", &beside_paint, 20.0),
        ("intensity", "0.5", "2", &|p| level(p, -0.9, 0.0), 30.0),
        ("radius", "1", "6", &|p| level(p, -0.5, 0.0), 10.0),
        ("scatter", "0.1", "1", &|p| level(p, -0.7, 0.0), 10.0),
    ]);
    rig.assert_every_parameter_moved();

    rig.studio.size = [640, 480];
    let large = rig.with("soft_knee=0");
    assert_near(seen(&large, -0.8, 0.0), [falling[1]; 3], 20.0);
}

#[test]
fn a_pixel_that_is_not_a_number_stays_local() {
    let speck = r#"(name: "Speck", position: (0.0167, -0.5167, 0.01), scale: (0.033, 0.033, 1), components: {
        "Mesh": (shape: Quad), "ShaderMaterial": (shader: "divide.wgsl", values: { "above": ABOVE }) }),"#;
    let mut rig = Rig::new("bloom", &chart(), "intensity=2.5");
    rig.studio.file(
        "divide.wgsl",
        "//! mode surface\n//! param above: float = 0\n//! param below: float = 0\n\
        fn surface(frag: Fragment) -> Surface {
            var s = default_surface(frag);
            s.emission = vec3(above() / below());
            return s;
        }",
    );
    let clean = rig.with("");
    // 0/0 spoils only its own pixel. 1/0 is a bright spark, with a glow of ordinary size.
    for (above, most) in [("0", 1.5 / 19200.0), ("1", 0.15)] {
        rig.set = chart().concat() + &speck.replace("ABOVE", above);
        let spoilt = rig.with("");
        assert_above(spoilt.largest_difference(&clean), 50.0);
        assert_above(most, spoilt.changed(&clean, 4.0));
        assert_above(spoilt.brightness(), clean.brightness() - 0.1);
    }
}
