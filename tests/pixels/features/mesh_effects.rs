//! Colour overlay, dither fade and levels of detail.

use super::gltf;
use super::kit::*;
use crate::photo::{is_green, is_red};

#[test]
fn an_overlay_blends_even_black_towards_its_colour() {
    let mut studio = studio();
    let mut under = |subject: Node, overlay: &str| {
        studio.shoot(&[camera(), dark(), subject.with("ColorOverlay", overlay)]).at(0.5, 0.5)
    };
    assert_color(under(wall(), "amount: 1"), [255; 3]);
    assert_color(under(wall().unlit("#204060"), "amount: 0, emission: 8"), [0x20, 0x40, 0x60]);
    assert_color(under(wall().unlit("#0000ff"), "color: '#ff0000', amount: 0.5"), [188, 0, 188]);
    assert_near(linear(under(wall(), "amount: 0.25, emission: 2").x), 0.75, 0.01);
    assert_near(linear(under(wall().values("'base_color': '#00000080', 'alpha_mode': 2"), "amount: 1").x), 0.5, 0.01);
    assert_color(under(wall().values("'base_map': 'clear.png', 'alpha_mode': 1"), "amount: 1"), [0; 3]);
}

#[test]
fn an_overlay_leaves_what_shows_through_glass_and_reaches_every_part_of_a_model() {
    let mut studio = studio();
    let flash = |node: Node| node.with("ColorOverlay", "color: '#ff0000', amount: 1");
    let glass = flash(shape("Glass", "Quad").at(0.0, 0.0, 1.0).values("'transmission': 0.9"));
    let seen = studio.shoot(&[camera(), dark(), wall().unlit("#00ff00"), glass]).at(0.5, 0.5);
    assert!(is_green(seen) && seen.x > 60.0, "{seen}");
    gltf::sheet(&mut studio, "sheet", "'materials': [{}]");
    assert_color(
        studio.shoot(&[camera(), dark(), flash(node("Model").field("prefab: 'sheet.gltf'"))]).mean(),
        [255, 0, 0],
    );
}

#[test]
fn a_fade_drops_whole_pixels_by_coverage_times_distance() {
    let mut studio = studio();
    let cases = [
        ("", 1.0),
        ("coverage: 0", 0.0),
        ("coverage: 0.3", 0.3),
        ("start: 6, end: 9", 1.0),
        ("start: 4, end: 8", 0.75),
        ("start: 4, end: 8, coverage: 0.5", 0.375),
        ("start: 1, end: 4", 0.0),
        ("start: 9, end: 6", 1.0),
    ];
    for (fade, kept) in cases {
        let photo = studio.shoot(&[camera(), dark(), wall().unlit("#ff0000").with("DitherFade", fade)]);
        assert_near(photo.share(|color| color.x > 250.0), kept, 0.01);
        assert_near(photo.share(|color| color.x < 3.0), 1.0 - kept, 0.01);
        // The distance is to the node's origin, so the whole mesh fades alike.
        assert_near(photo.crop(0.0..0.3, 0.0..0.3).share(is_red), kept, 0.04);
    }
}

#[test]
fn a_fade_thins_the_shadow_works_on_a_skin_and_is_smoothed_by_taa() {
    let mut studio = studio();
    let half = |node: Node| node.with("DitherFade", "coverage: 0.5");
    let caster = half(shape("Caster", "Quad").at(-3.0, 0.0, 3.0));
    let shaded = studio.shoot(&[camera(), dark(), wall().values(MATT), caster, sun("").turned(0.0, -45.0, 0.0)]);
    assert_near(linear(shaded.crop(0.4..0.6, 0.4..0.6).brightness()) / linear(shaded.at(0.05, 0.05).y), 0.5, 0.08);

    gltf::puppet(&mut studio);
    let puppet = half(node("Puppet").field("prefab: 'puppet.gltf'").with("Animator", "clip: 'Grow'"));
    assert_near(studio.shoot_at(&[camera(), dark(), puppet], 0.5).share(is_red), 0.08, 0.01);

    let [grainy, smooth] =
        ["Off", "TAA"].map(|mode| studio.shoot(&[camera_with(mode), dark(), half(wall().unlit("#ffffff"))]));
    assert!(smooth.contrast() < grainy.contrast() / 5.0, "{}", smooth.contrast());
}

#[test]
fn levels_of_detail_share_out_the_pixels_across_their_band() {
    let mut studio = studio();
    gltf::sheet(&mut studio, "near", "'materials': [{'emissiveFactor': [1, 0, 0]}]");
    gltf::sheet(&mut studio, "far", "'materials': [{'emissiveFactor': [0, 1, 0]}]");
    let cases = [
        (7.0, 4.0, 1.0),
        (9.0, 4.0, 0.75),
        (10.0, 4.0, 0.5),
        (13.0, 4.0, 0.0),
        (9.9, 0.0, 1.0),
        (10.0, 0.0, 0.5),
        (10.1, 0.0, 0.0),
    ];
    for (distance, crossfade, near) in cases {
        let lod = format!("levels: [(distance: 10, mesh: 'far.gltf')], crossfade: {crossfade}");
        let prop = node("Prop").at(0.0, 0.0, 5.0 - distance).with("Mesh", "mesh: 'near.gltf'").with("Lod", &lod);
        let photo = studio.shoot(&[camera(), dark(), prop]);
        assert_near(photo.share(is_red), near, 0.01);
        assert_eq!(photo.share(is_lit), 1.0, "no holes at {distance} m");
    }
}
