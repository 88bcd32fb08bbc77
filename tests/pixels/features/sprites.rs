//! 2D: order, placement, blending and Screen Copies.

use super::kit::*;

/// The origin is in the middle of the picture.
fn canvas() -> Node {
    node("Camera").with("Camera", "projection: Canvas, background: '#000000'")
}

fn sheet(name: &str, fields: &str) -> Node {
    node(name).with("Sprite", "size: (96, 96)").with("Sprite", fields)
}

#[test]
fn sprites_are_ordered_by_layer_then_by_the_hierarchy_also_as_those_change() {
    let mut studio = studio();
    let (red, green) = (|| sheet("Red", "color: '#ff0000'"), || sheet("Green", "color: '#00ff00'"));
    let cases = [
        ([red(), green()], "GGGG"),
        ([green(), red()], "RRRR"),
        ([green().with("Sprite", "sort_layer: 1"), red()], "GGGG"),
        ([red(), green().field("visible: false")], "RRRR"),
        ([red(), green().field("parent: 'Red'").at(48.0, 48.0, -5.0)], "RRRG"),
        ([red().at(0.0, -48.0, 0.0), green().field("parent: 'Red'").at(48.0, 48.0, -5.0)], "RGKG"),
    ];
    let mut game = studio.play(&[canvas()]);
    for (sprites, expected) in cases {
        assert_eq!(quarters(&game.change(&mut studio, &[&[canvas()][..], &sprites].concat())), expected);
    }
    assert_eq!([0.25, 0.75].map(|x| game.pick(&mut studio, x, 0.25).unwrap().0), ["Red", "Green"]);
    assert!(game.pick(&mut studio, 0.25, 0.75).is_none());
}

#[test]
fn anchor_flip_rotation_and_zoom_place_the_picture() {
    let mut studio = studio();
    let picture = |fields| sheet("Picture", "texture: 'quarters.png'").with("Sprite", fields);
    let cases = [
        (picture(""), "RGBW"),
        (picture("flip_x: true"), "GRWB"),
        (picture("flip_y: true"), "BWRG"),
        (picture("anchor: (0, 0)"), "KKKR"),
        (picture("anchor: (1, 0), flip_x: true"), "KKRK"),
        (picture("").turned(0.0, 0.0, 90.0), "BRWG"),
        (picture("").scaled(-1.0, 1.0, 1.0), "GRWB"),
    ];
    for (sprite, expected) in cases {
        assert_eq!(quarters(&studio.shoot(&[canvas(), sprite])), expected);
    }
    for (zoom, side) in [(1.0, 64.0), (0.5, 32.0)] {
        let natural = node("Picture").with("Sprite", "texture: 'quarters.png'");
        let photo = studio.shoot(&[canvas().with("Camera", &format!("zoom: {zoom}")), natural]);
        assert_near(photo.share(is_lit) * 96.0 * 96.0, side * side, 0.5);
    }
}

#[test]
fn sprites_mix_add_or_multiply_by_their_alpha() {
    let mut studio = studio();
    for (blend, expected) in [("Mix", [0.625, 0.125]), ("Add", [0.75, 0.25]), ("Multiply", [0.25, 0.125])] {
        let nodes = [
            canvas(),
            sheet("Under", "color: '#898989'"),
            sheet("Over", &format!("color: '#ff000080', blend: {blend}")),
        ];
        let seen = studio.shoot(&nodes).mean().truncate().map(linear);
        assert!(seen.abs_diff_eq(expected.into(), 0.01), "{blend}: {seen}");
    }
}

#[test]
fn each_reader_sees_the_nearest_screen_copy_below_it() {
    let mut studio = studio();
    studio.write("turn.wgsl", "fn shade(frag: Fragment) -> vec4<f32> { return screen(frag.screen_uv).brga; }");
    let reader = |name, x| sheet(name, "").at(x, 0.0, 0.0).shader("turn.wgsl");
    let copy = |name| node(name).with("ScreenCopy", "");
    let between = sheet("Between", "color: '#0000ff'").at(0.0, 48.0, 0.0);
    let under = [canvas(), sheet("Ground", "color: '#ff0000'"), copy("First copy"), reader("Water", 0.0), between];
    assert_eq!(quarters(&studio.shoot(&[&under[..], &[copy("Second copy"), reader("Haze", 48.0)]].concat())), "GBBR");
    assert_eq!(quarters(&studio.shoot(&[&under[..], &[reader("Haze", 48.0)]].concat())), "GGBG");
}
