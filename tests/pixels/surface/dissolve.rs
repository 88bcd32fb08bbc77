use super::bench::*;
use crate::photo::{Photo, is_blue, is_green, is_red};

#[test]
fn goes_at_an_even_pace_from_untouched_to_gone() {
    let mut bench = Bench::new("dissolve", CARD);
    assert!(bench.draw("amount=0").largest_difference(&bench.draw_with("standard", "")) <= 1.0);
    for amount in [0.25, 0.5, 0.75] {
        let left = coverage(&bench.draw(&format!("amount={amount}; edge_width=0")));
        assert!((left - (1.0 - amount)).abs() < 0.12, "{left} is left at {amount}");
    }
    assert_eq!(coverage(&bench.draw("amount=1")), 0.0);
    assert_eq!(coverage(&bench.draw("amount=1; noise_map=white.png")), 0.0);
}

#[test]
fn its_shadow_has_the_same_holes() {
    // The card fills the top right quarter, and throws its shadow on the top left quarter of a green wall.
    let mut bench =
        Bench::new("dissolve", r#"position: (0.5, 0.5, 1), components: { "Mesh": (shape: Quad), MATERIAL }"#);
    let wall = r##"(name: "Wall", scale: (4, 4, 4), components: {
        "Mesh": (shape: Quad), "ShaderMaterial": (values: { "base_color": "#00ff00" }) })"##;
    bench.set = sun(0, 45, "shadow_distance: 40, shadow_softness: 0") + &sky("#000000") + wall;
    let photo = bench.draw("amount=0.5; noise_scale=3; edge_width=0; base_color=#ff0000");
    let (card, shadow) = (photo.crop(0.5..1.0, 0.0..0.5), photo.crop(0.0..0.5, 0.0..0.5));
    assert!((0.25..0.75).contains(&card.share(is_red)));
    let agree = card.pixels().zip(shadow.pixels()).filter(|((_, card), (_, wall))| is_red(*card) != is_green(*wall));
    assert!(agree.count() as f32 > 0.93 * card.pixels().count() as f32);
}

#[test]
fn every_control_works() {
    let mut bench = Bench::new("dissolve", CARD);
    bench.values = "base_color=#808080; roughness=1; amount=0.5; edge_color=#ff0000";
    let remains_across = |photo: &Photo| photo.centre_of(is_drawn).x;
    let remains_down = |photo: &Photo| photo.centre_of(is_drawn).y;
    let unlikeness_of_halves =
        |photo: &Photo| photo.crop(0.0..0.5, 0.0..1.0).difference(&photo.crop(0.5..1.0, 0.0..1.0));
    bench.prove(&[
        lowers("amount", ["0.2", "0.8"], coverage, 0.4),
        raises("texture", ["", "green.png"], |photo| photo.share(is_green), 0.2),
        raises("edge_width", ["0.03", "0.3"], |photo| photo.share(is_red), 0.1),
        raises("edge_color", ["#ff0000", "#0000ff"], |photo| photo.share(is_blue), 0.05),
        raises("edge_glow", ["0.3", "8"], redness, 8.0),
        raises("noise_map", ["", "ramp.png"], remains_across, 0.15),
        raises("noise_scale", ["3", "20"], stripes, 6.0).with("edge_width=0"),
        // A cube's faces share their UVs, so only solid noise tells one face from the next.
        raises("noise_space", ["0", "1"], unlikeness_of_halves, 30.0).with("edge_width=0").staged(|bench| {
            bench.subject =
                CARD.replace("Quad", "Cube").replace("(2, 2, 2)", "(1.4142, 2, 1.4142), rotation: (0, 45, 0)");
        }),
        raises("sweep", ["0", "1"], remains_down, 0.15),
        lowers("sweep_start", ["(0, 0.5, 0)", "(0, 0, 0)"], coverage, 0.2).with("sweep=1; edge_width=0"),
        raises("sweep_end", ["(0, -0.5, 0)", "(0, 0, 0)"], coverage, 0.2).with("sweep=1; edge_width=0"),
    ]);
}
