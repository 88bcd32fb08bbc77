use super::rig::*;
use crate::photo::{Photo, is_red};

fn ink(photo: &Photo) -> f32 {
    photo.share(|color| color.max_element() < 170.0) * 100.0
}

#[test]
fn inks_silhouettes_and_corners_but_not_paint() {
    let box_place = "position: (0, 0, 0), rotation: (0, 45, 0), scale: (1.4, 2, 1.4)";
    let wall_place = "position: (0, 0, -6), rotation: (0, 40, 0), scale: (40, 40, 1)";
    let set =
        [unlit("Box", box_place, "Cube", "", ""), unlit("Wall", wall_place, "Quad", r#""texture": "paint.png""#, "")];
    let mut rig = Rig::new("outline", &set, "thickness=2 separate_objects=false");
    rig.studio.image("paint.png", [64, 64], |_, y| if y < 0.5 { [255, 200, 0, 255] } else { [0, 200, 255, 255] });
    let off = rig.unchanged_by(&["strength=0"]);
    assert_eq!((ink(&off), level(&off, 0.0, 0.0), level(&off, 2.0, 1.0)), (0.0, 255.0, 200.0));

    let corner = |photo: &Photo| ink(&photo.crop(0.46..0.54, 0.35..0.65));
    let silhouette = |photo: &Photo| ink(&photo.crop(0.64..0.72, 0.35..0.65));
    rig.in_every_view(|on, _| {
        assert_above(corner(on), 5.0);
        assert_above(silhouette(on), 5.0);
        assert_eq!(ink(&on.crop(0.55..0.63, 0.35..0.65)), 0.0);
        assert_eq!(ink(&on.crop(0.75..1.0, 0.0..1.0)), 0.0);
    });
    rig.moves(&[
        ("color", "#000000", "#ff0000", &|p| p.share(is_red), 0.01),
        ("thickness", "1", "4", &ink, 3.0),
        ("strength", "0.3", "1", &|p| -p.brightness(), 3.0),
        ("normal_threshold", "1.6", "0.5", &corner, 5.0),
    ]);

    rig.set = [
        card("Wall", [0.0; 3], [20.0; 2], "#ffffff"),
        card("Raised", [-1.0, 0.0, 0.5], [1.0; 2], "#ffffff"),
        card("Flush", [1.0, 0.0, 0.001], [1.0; 2], "#ffffff"),
    ]
    .concat();
    rig.moves(&[
        ("depth_threshold", "0.2", "0.003", &|p| ink(&p.crop(0.0..0.5, 0.0..1.0)), 1.0),
        ("separate_objects", "false", "true", &|p| ink(&p.crop(0.5..1.0, 0.0..1.0)), 1.0),
    ]);
    rig.assert_every_parameter_moved();
}
