use super::rig::*;
use crate::photo::{Photo, is_green};

#[test]
fn each_flaw_has_its_own_control() {
    let mut rig = Rig::new("lens", &chart(), "distortion=0 chromatic_aberration=0 grain=0 scanlines=0");
    assert_shows_chart(&rig.unchanged_by(&[""]));
    let lined = rig.with("scanlines=0.5");
    assert_near(lined.pixel(5, 4), [128.0; 3], 1.0);
    assert_near(lined.pixel(5, 5), [64.0; 3], 1.0);

    let wall = |photo: &Photo| photo.crop(0.0..1.0, 0.0..0.2);
    let grainy = rig.with("grain=0.1");
    assert_near(wall(&grainy).mean(), [128.0; 3], 1.0);
    rig.time = 0.5;
    rig.moves(&[
        ("distortion", "0", "0.2", &|p| p.share(is_green), 0.01),
        ("chromatic_aberration", "0", "8", &|p| p.crop(0.5..1.0, 0.53..0.8).share(|c| chroma(c) > 20.0), 0.03),
        ("grain", "0.02", "0.2", &|p| wall(p).contrast(), 15.0),
        ("time_scale", "0 grain=0.1", "1 grain=0.1", &|p| p.difference(&grainy), 10.0),
        ("scanlines", "0.1", "0.6", &|p| wall(p).sharpness(), 30.0),
    ]);
    assert!(rig.with("grain=0.1 time_scale=0") == grainy);
    rig.assert_every_parameter_moved();

    // A straight line near the top arches when the picture bulges, and sags when it is pinched.
    rig.set = card("Line", [0.0, 1.2, 0.0], [20.0, 0.2], "#00ff00");
    let mut arch = |values| {
        let photo = rig.with(values);
        let [side, middle] = [0.05..0.1, 0.48..0.52].map(|across| photo.crop(across, 0.0..1.0).centre_of(is_green).y);
        side - middle
    };
    assert_above(arch("distortion=0.15"), 0.02);
    assert_above(-0.02, arch("distortion=-0.15"));
}
