//! What every texture slot has: a UV set, an offset, a scale, a rotation and a scroll.

use super::gltf;
use super::kit::*;

fn picture(on: Node, slot: &str) -> [Node; 3] {
    [camera(), dark(), on.shader("builtin:unlit").values(&format!("'texture': (image: 'quarters.png', {slot})"))]
}

#[test]
fn a_slot_places_its_image() {
    let mut studio = studio();
    gltf::sheet(&mut studio, "sheet", "'materials': [{}]");
    let cases = [
        ("", "RGBW"),
        ("uv_set: 1", "GRWB"),
        ("offset: (0.5, 0)", "GRWB"),
        ("offset: (0, 0.5)", "BWRG"),
        ("scale: (0.5, 1)", "RRBB"),
        ("scale: (1, 0.5), offset: (0, 0.5)", "BWBW"),
        // As KHR_texture_transform has it, the coordinates turn anticlockwise and so the image turns clockwise.
        ("rotation: 90", "BRWG"),
    ];
    for (slot, expected) in cases {
        assert_eq!(
            quarters(&studio.shoot(&picture(node("Sheet").field("prefab: 'sheet.gltf'"), slot))),
            expected,
            "{slot}"
        );
    }
}

#[test]
fn fine_detail_averages_out_when_it_is_shrunk() {
    let mut studio = studio();
    let checker = |u: f32, v: f32| if ((u * 256.0) as u32 + (v * 256.0) as u32).is_multiple_of(2) { 255 } else { 0 };
    studio.image("checker.png", [256, 256], |u, v| [checker(u, v), 0, 0, 255]);
    let painted = |repeats: u32| {
        let slot = format!("'texture': (image: 'checker.png', scale: ({repeats}, {repeats}))");
        wall().shader("builtin:unlit").values(&slot)
    };
    for repeats in [1, 7, 300] {
        let photo = studio.shoot(&[camera(), dark(), painted(repeats)]);
        assert_color(photo.mean(), [188, 0, 0]);
        assert!(photo.contrast() < 1.0);
    }
}

#[test]
fn a_scroll_pauses_where_it_is_and_goes_on_from_there() {
    let mut studio = studio();
    let scene = |paused| picture(wall(), &format!("scroll: (0.5, 0), paused: {paused}"));
    assert_eq!(quarters(&studio.shoot_at(&scene(false), 1.0)), "GRWB");
    assert_eq!(quarters(&studio.shoot_at(&scene(true), 1.0)), "RGBW");

    let mut game = studio.play(&scene(false));
    game.frame(&mut studio, 29);
    let paused = game.change(&mut studio, &scene(true));
    assert_same(&paused, &studio.shoot_at(&scene(false), 0.5));
    assert_same(&game.frame(&mut studio, 45), &paused);
    game.change(&mut studio, &scene(false));
    assert_same(&game.frame(&mut studio, 30), &studio.shoot_at(&scene(false), 1.0));
}
