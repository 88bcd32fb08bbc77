//! Camera effects on a 2D picture, which has no depth, normals or lights.

use crate::photo::{is_blue, is_red};
use crate::studio::Studio;

#[test]
fn effects_that_need_a_3d_scene_leave_a_flat_picture_alone() {
    let mut studio = Studio::new();
    studio.image("flag.png", [160, 120], |x, _| if x < 0.5 { [160, 20, 20, 255] } else { [20, 20, 160, 255] });
    let mut draw = |effects: &str| {
        studio.draw(&format!(
            r#"(name: "Camera", components: {{ "Camera": (projection: Canvas, effects: [{effects}]) }}),
            (name: "Flag", components: {{ "Sprite": (texture: "flag.png", size: (160, 120)) }})"#
        ))
    };
    let plain = draw("");
    assert!(is_red(plain.at(0.25, 0.5)) && is_blue(plain.at(0.75, 0.5)));
    let names = "bloom depth-fog depth-of-field highlight light-shafts motion-blur outline ssao ssr volumetric-fog";
    for name in names.split(' ') {
        let gap = draw(&format!(r#"(shader: "builtin:{name}")"#)).largest_difference(&plain);
        assert!(gap <= 1.0, "{name} changes a pixel by {gap}");
    }
}
