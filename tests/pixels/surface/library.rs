//! The helpers in `effects/lib`, run on the GPU.

use super::bench::stripes;
use crate::photo::Photo;
use crate::studio::Studio;

const INCLUDES: &str = "//! include noise\n//! include easing\n//! include shapes\n//! include color\n";

/// Draws a grey level for each pixel, given WGSL statements that return it. They see `uv`, and the column as `index`.
fn plot(studio: &mut Studio, name: &str, body: &str) -> Photo {
    let shader = format!(
        "//! mode post\n//! stage presentation\n{INCLUDES}
        fn near(a: f32, b: f32) -> bool {{ return abs(a - b) < 0.003; }}
        fn same(a: vec3f, b: vec3f) -> bool {{ return distance(a, b) < 0.003; }}
        fn level(uv: vec2f, index: i32) -> f32 {{ {body} }}
        fn post(frag: Fragment) -> vec4f {{
            return vec4(pow(vec3(level(frag.uv, i32(frag.pixel.x)) + 0.055) / 1.055, vec3(2.4)), 1.0);
        }}"
    );
    studio.file(&format!("{name}.wgsl"), shader);
    let camera = format!(r#""Camera": (anti_aliasing: Off, effects: [(shader: "{name}.wgsl")])"#);
    studio.draw(&format!(r#"(name: "Camera", components: {{ {camera} }})"#))
}

/// Each claim is a WGSL condition, and gets one column of the picture.
fn assert_claims(claims: &[impl AsRef<str>]) {
    let mut studio = Studio::new();
    studio.size = [claims.len() as u32, 4];
    let cases = claims
        .iter()
        .enumerate()
        .map(|(at, claim)| format!("if index == {at} {{ return f32({}); }}\n", claim.as_ref()));
    let photo = plot(&mut studio, "claims", &(cases.collect::<String>() + "return 0.0;"));
    let failed = (0..).zip(claims).filter(|(x, _)| photo.pixel(*x, 1).x < 250.0).map(|(_, claim)| claim.as_ref());
    assert_eq!(failed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn it_compiles_in_every_mode_beside_a_users_own_names() {
    let mut studio = Studio::new();
    let own = "fn noise() {} fn hue() {} fn ripple() {} fn hash() {} fn circle() {} fn ease() {}";
    let sprite = "fn shade(frag: Fragment) -> vec4f { return vec4(hash21(frag.uv)); }";
    let surface = "//! mode surface\nfn surface(frag: Fragment) -> Surface { return default_surface(frag); }
        fn displace(v: Vertex) -> vec3f { return v.position * ease_out_back(fractal_noise3(v.position, 2)); }";
    studio.file("sprite.wgsl", format!("{INCLUDES}{sprite}\n{own}"));
    studio.file("surface.wgsl", format!("{INCLUDES}{surface}\n{own}"));
    studio.scene(
        r#"(name: "Sprite", components: { "Sprite": (), "ShaderMaterial": (shader: "sprite.wgsl") }),
        (name: "Mesh", components: { "Mesh": (), "ShaderMaterial": (shader: "surface.wgsl") })"#,
    );
}

#[test]
fn hashes_are_even_and_unrelated_to_their_neighbours_even_far_from_the_origin() {
    let mut studio = Studio::new();
    studio.size = [96, 96];
    let hashes = [
        "hash11(p.x + p.y * 96.0)",
        "hash21(p)",
        "hash22(p + 1e6).y",
        "hash31(vec3(p, 3.0))",
        "hash33(vec3(0.0, p / 96.0)).z",
    ];
    for (index, hash) in hashes.iter().enumerate() {
        let photo =
            plot(&mut studio, &format!("hash{index}"), &format!("let p = floor(uv * 96.0) - 48.0; return {hash};"));
        for quarter in [64.0, 128.0, 192.0] {
            assert!((photo.share(|color| color.x < quarter) - quarter / 256.0).abs() < 0.025, "{hash}");
        }
        // Independent values differ from two neighbours by twice their own spread.
        assert!((photo.sharpness() / photo.contrast() - 2.0).abs() < 0.08, "{hash}");
    }
}

#[test]
fn noises_are_smooth_and_centred_and_octaves_add_detail() {
    let mut studio = Studio::new();
    studio.size = [128, 128];
    let noises = [
        "value_noise2(p)",
        "fractal_noise2(p, 4)",
        "value_noise3(vec3(0.3, p))",
        "fractal_noise3(vec3(0.3, p), 4)",
        "value_noise1(p.y + p.x * 2.0)",
        "gradient_noise2(p)",
        "cell_noise2(p).x",
        "cell_noise2(p).y * 0.7",
    ];
    let mut index = 0;
    let grain = noises.map(|noise| {
        index += 1;
        let photo = plot(&mut studio, &format!("noise{index}"), &format!("let p = uv * 8.0 - 4.0; return {noise};"));
        assert!(
            (photo.brightness() - 128.0).abs() < 30.0 && photo.contrast() > 20.0 && stripes(&photo) >= 2.0,
            "{noise}"
        );
        assert!(
            photo.crop(0.0..1.0, 0.0..127.0 / 128.0).largest_difference(&photo.crop(0.0..1.0, 1.0 / 128.0..1.0)) < 45.0,
            "{noise}"
        );
        photo.sharpness() / photo.contrast()
    });
    assert!(grain[1] > grain[0] * 1.3 && grain[3] > grain[2] * 1.3, "{grain:?}");
}

#[test]
fn easing_curves_run_from_0_to_1_through_their_known_values() {
    let halfway = [
        ("sine", 0.2929),
        ("quad", 0.25),
        ("cubic", 0.125),
        ("expo", 0.0303),
        ("back", -0.0877),
        ("elastic", -0.0152),
        ("bounce", 0.2344),
    ];
    let mut claims = vec![
        "near(ease_smoother(0.25), 0.1035) && near(ease_smoother(2.0), 1.0)".to_owned(),
        "near(ease_ping_pong(0.25), 0.25) && near(ease_ping_pong(3.25), 0.75)".to_owned(),
    ];
    for (curve, value) in halfway {
        for (way, t, eased) in [("in", 0.5, value), ("out", 0.5, 1.0 - value), ("in_out", 0.25, value / 2.0)] {
            let ease = format!("ease_{way}_{curve}");
            claims.push(format!("near({ease}({t}), {eased}) && near({ease}(-1.0), 0.0) && near({ease}(2.0), 1.0)"));
        }
    }
    assert_claims(&claims);
}

#[test]
fn shapes_give_true_distances() {
    assert_claims(&[
        "near(shape_circle(vec2(3.0, 4.0), 2.0), 3.0)",
        "near(shape_box(vec2(0.0), vec2(2.0, 1.0), 0.0), -1.0) && near(shape_box(vec2(4.0), vec2(2.0, 1.0), 1.0), 4.0)",
        "near(shape_line(vec2(5.0, 4.0), vec2(0.0), vec2(2.0, 0.0), 2.0), 4.0)",
        "near(shape_star(vec2(0.0, -3.0), 5, 2.0, 1.0), 1.0) && near(shape_star(vec2(0.0), 5, 2.0, 1.0), -1.0)",
        "near(shape_polygon(vec2(0.0, 3.0), 3, 2.0), 2.0) && near(shape_polygon(vec2(0.0), 3, 2.0), -1.0)",
        "near(shape_outline(-3.0, 2.0), 2.0)",
        "near(shape_union(1.0, 2.0, 0.0), 1.0) && shape_union(0.1, 0.1, 1.0) < 0.0",
        "near(shape_intersect(-1.0, 2.0), 2.0) && near(shape_subtract(-1.0, -2.0), 2.0)",
        "same(vec3(shape_turn(vec2(0.0, 1.0), radians(90.0)), 0.0), vec3(1.0, 0.0, 0.0))",
        "same(vec3(shape_repeat(vec2(4.5, -3.5), vec2(2.0, 3.0)), 0.0), vec3(0.5, -0.5, 0.0))",
        "near(shape_glow(-1.0, 2.0), 1.0) && near(shape_glow(4.0, 2.0), 0.25)",
    ]);
    let disc = plot(&mut Studio::new(), "disc", "return shape_fill(shape_circle(uv - 0.5, 0.4));");
    assert!((disc.share(|color| color.x > 128.0) - 0.503).abs() < 0.01);
    assert!((0.005..0.03).contains(&disc.share(|color| (20.0..235.0).contains(&color.x))), "its edge is a pixel soft");
}

#[test]
fn colours_convert_to_known_values_and_back() {
    assert_claims(&[
        "near(luminance(vec3(1.0)), 1.0) && near(luminance(vec3(0.0, 1.0, 0.0)), 0.7152)",
        "same(srgb_from_linear(vec3(0.002, 0.214, 1.0)), vec3(0.0258, 0.5, 1.0))",
        "same(linear_from_srgb(vec3(0.0258, 0.5, 1.0)), vec3(0.002, 0.214, 1.0))",
        "same(rgb_from_hsv(vec3(0.25, 0.5, 0.8)), vec3(0.6, 0.8, 0.4))",
        "same(hsv_from_rgb(vec3(0.6, 0.8, 0.4)), vec3(0.25, 0.5, 0.8)) && same(hsv_from_rgb(vec3(0.0)), vec3(0.0))",
        "same(rgb_from_hsv(hsv_from_rgb(vec3(3.0, 0.1, 0.7))), vec3(3.0, 0.1, 0.7))",
        "same(rgb_from_hsv(hsv_from_rgb(vec3(0.3, 0.1, 0.7))), vec3(0.3, 0.1, 0.7))",
        "same(oklab_from_linear(vec3(1.0, 0.0, 0.0)), vec3(0.628, 0.2249, 0.1258))",
        "same(linear_from_oklab(oklab_from_linear(vec3(0.3, 0.1, 0.7))), vec3(0.3, 0.1, 0.7))",
        "same(color_mix_even(vec3(0.0), vec3(1.0), 0.5), vec3(0.125))",
        "same(color_with_saturation(vec3(0.0, 1.0, 0.0), 0.0), vec3(0.7152))",
        "same(color_turn_hue(vec3(1.0, 0.0, 0.0), 1.0 / 3.0), vec3(0.0, 1.0, 0.0))",
        "same(color_blend_screen(vec3(0.5), vec3(0.0, 0.5, 1.0)), vec3(0.5, 0.75, 1.0))",
        "same(color_blend_overlay(vec3(0.25, 0.3, 0.75), vec3(0.25, 0.5, 0.75)), vec3(0.125, 0.3, 0.875))",
    ]);
}
