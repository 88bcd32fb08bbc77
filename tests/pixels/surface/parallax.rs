use super::bench::*;
use crate::photo::{Photo, is_red};

/// A card turned 45 degrees, so that something sunk a metre into it appears 0.71 m to the left.
const TURNED: &str = r#"rotation: (0, 45, 0), scale: (2, 2, 2), components: { "Mesh": (shape: Quad), MATERIAL }"#;

fn bench() -> Bench {
    let mut bench = Bench::new("parallax", TURNED);
    bench.set = sky("#ffffff");
    let dot = |x: f32, y: f32| if (x - 0.5).hypot(y - 0.5) < 0.08 { [255, 0, 0, 255] } else { [255; 4] };
    bench.studio.image("dot.png", [64, 64], dot);
    bench.studio.image("black.png", [4, 4], |_, _| grey(0.0));
    // Thin red ribs at the surface, over a deep white floor. A coarse search steps over them.
    let is_rib = |x: f32| (x * 4.0).fract() < 0.125;
    bench.studio.image("ribs.png", [128, 4], |x, _| if is_rib(x) { [255, 0, 0, 255] } else { [255; 4] });
    bench.studio.image("ribs_height.png", [128, 4], |x, _| grey(f32::from(!is_rib(x))));
    bench.values = "base_texture=dot.png; height_texture=white.png; height_scale=0.1; crevice_shade=0";
    bench
}

fn sunk(photo: &Photo) -> f32 {
    0.5 - photo.centre_of(is_red).x
}

#[test]
fn white_lies_as_deep_as_real_geometry_would_however_the_uvs_run() {
    let mut bench = bench();
    let flat = bench.draw("height_scale=0");
    assert!(sunk(&flat).abs() < 0.005);
    let turned_in_its_plane = TURNED.replace("(0, 45, 0)", "(0, 45, 90)");
    let mirrored = TURNED.replace("(2, 2, 2)", "(-2, 2, 2)");
    for subject in [TURNED.into(), turned_in_its_plane, mirrored] {
        bench.subject = subject;
        let photo = bench.draw("");
        assert!((sunk(&photo) - 0.0707).abs() < 0.008, "{} with {}", sunk(&photo), bench.subject);
        assert_eq!(coverage(&photo), coverage(&flat), "the outline stays flat");
    }
    bench.subject = CARD.into();
    assert!(sunk(&bench.draw("")).abs() < 0.005, "head on, nothing shifts");
}

#[test]
fn every_control_works() {
    let red = |photo: &Photo| photo.share(is_red);
    let ribs =
        "base_texture=ribs.png; height_texture=ribs_height.png; height_scale=0.2; minimum_steps=1; maximum_steps=1";
    bench().prove(&[
        raises("base_texture", ["white.png", "red.png"], redness, 100.0),
        raises("normal_texture", ["", "leans_right.png"], Photo::brightness, 50.0)
            .staged(|bench| (bench.subject, bench.set) = (CARD.into(), lit_from(0, 75))),
        raises("height_texture", ["black.png", "white.png"], sunk, 0.06),
        raises("tiling", ["(1, 1)", "(1, 3)"], stripes, 4.0).staged(|bench| bench.subject = CARD.into()),
        lowers("tiling", ["(1, 1)", "(3, 3)"], |photo| sunk(&photo.crop(0.38..0.62, 0.4..0.6)), 0.1),
        lowers("height_texture", ["white.png", r#"(image: "white.png", scale: (4, 4))"#], sunk, 0.045),
        raises("height_scale", ["0.05", "0.15"], sunk, 0.06),
        lowers("crevice_shade", ["0", "0.8"], Photo::brightness, 50.0),
        raises("minimum_steps", ["1", "32"], red, 0.1).with(ribs),
        raises("maximum_steps", ["1", "64"], red, 0.1).with(ribs),
    ]);
}
