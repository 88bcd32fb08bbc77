use super::rig::*;

#[test]
fn steepens_edges_within_its_limit() {
    let mut rig = Rig::new("sharpen", &chart(), "");
    let off = rig.unchanged_by(&["strength=0", "clamp=0"]);
    assert_shows_chart(&off);

    // Flat colour stays, and the pixels either side of the light patch's edge are pushed apart.
    let on = rig.with("strength=1 clamp=0.5");
    assert_shows_chart(&on);
    assert_above(115.0, on.pixel(97, 75).y);
    assert_above(on.pixel(98, 75).y, 200.0);
    assert_above(0.02 * 255.0 + 1.5, rig.with("strength=1 clamp=0.02").largest_difference(&off));
    rig.moves(&[
        ("strength", "0.3", "1.2", &|p| p.sharpness(), 1.0),
        ("clamp", "0.01", "0.2", &|p| p.sharpness(), 1.0),
    ]);
    rig.assert_every_parameter_moved();

    rig.view = HALF_SCALE;
    assert_above(rig.with("").sharpness(), rig.off().sharpness() * 1.15);
}
