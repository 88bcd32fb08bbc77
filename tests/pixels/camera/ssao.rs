use super::rig::*;
use crate::photo::Photo;

#[test]
fn shades_creases_and_leaves_open_surfaces() {
    let post = "position: (0, 0, 0.1), scale: (1, 20, 0.5)";
    let set = [
        card("Wall", [0.0; 3], [20.0; 2], "#c8c8c8"),
        unlit("Post", post, "Cube", r##""base_color": "#808080""##, ""),
        card("Far in front", [-1.2, 0.0, 3.0], [0.3; 2], "#404040"),
    ];
    let mut rig = Rig::new("ssao", &set, "");
    let off = rig.unchanged_by(&["strength=0"]);
    assert_eq!([0.0, 0.6].map(|x| level(&off, x, 0.0)), [128.0, 200.0]);
    let crease = |photo: &Photo| photo.crop(0.61..0.63, 0.1..0.9);
    rig.in_every_view(|on, off| {
        assert_above(crease(off).brightness() - 20.0, crease(on).brightness());
        // The open wall, the post's face, and the wall around something that floats well clear of it.
        for across in [0.85..1.0, 0.44..0.56, 0.0..0.2] {
            let [on, off] = [on, off].map(|photo| photo.crop(across.clone(), 0.0..1.0));
            assert_above(1.0, on.difference(&off));
        }
    });
    let column = |photo: &Photo, x| Photo(image::imageops::crop_imm(&photo.0, x, 15, 1, 90).to_image());
    rig.moves(&[
        ("radius", "0.4", "1.5", &|p| -p.crop(0.67..0.7, 0.1..0.9).brightness(), 4.0),
        ("strength", "0.5", "2", &|p| -crease(p).brightness(), 20.0),
        ("power", "1", "3", &|p| -crease(p).brightness(), 20.0),
        ("quality", "0", "2", &|p| -(98..108).map(|x| column(p, x).contrast()).sum::<f32>(), 2.0),
    ]);
    rig.assert_every_parameter_moved();

    rig.set = unlit("Floor", "position: (0, -1, 0), scale: (150, 1, 150)", "Plane", "", "");
    let floor = rig.unchanged_by(&["strength=3"]);
    assert_eq!([floor.at(0.5, 0.2).y, floor.at(0.5, 0.8).y], [0.0, 255.0]);
}
