//! mode post
//! title "Lens"
//! description "The flaws of a real camera or an old monitor: a curved picture, colour fringes, grain and scanlines."
//! category "Lens"
//! stage presentation
//! requires blue-noise
//! include color
//! param distortion: float = 0.075 range -0.15 0.2 step 0.005 label "Distortion" tip "Above 0 the picture bulges like a barrel; below 0 it is pinched."
//! param chromatic_aberration: float = 2 range 0 12 suffix "px" label "Fringing" tip "How far red and blue part from green at the corners, in the pixels that the scene is drawn at."
//! param grain: float = 0.055 range 0 0.3 step 0.005 label "Grain" tip "Speckles the picture as fast film does."
//! param time_scale: float = 1 range 0 4 label "Grain speed" tip "At 1 the grain changes 24 times a second. 0 holds it still."
//! param scanlines: float = 0.1 range 0 1 label "Scanlines" tip "How much every other row is darkened."

fn post(frag: Fragment) -> vec4<f32> {
    // 1 long at the corners.
    let outward = (frag.uv - 0.5) * resolution() * 2.0 / length(resolution());
    // A bulge is enlarged until its corners fit, so that nothing is read from beyond the picture.
    let bend = 2.0 * distortion();
    let uv = 0.5 + (frag.uv - 0.5) * (1.0 + bend * dot(outward, outward)) / (1.0 + max(bend, 0.0));

    let fringe = outward * chromatic_aberration() / frame_scene_size();
    let red = screen(uv - fringe);
    let green = screen(uv);
    let blue = screen(uv + fringe);
    let alpha = max(green.a, max(red.a, blue.a));
    var srgb = srgb_from_linear(vec3(red.r, green.g, blue.b) / max(alpha, 1e-4));

    let exposure = floor(time() * time_scale() * 24.0) % 1024.0;
    let speckle = blue_noise(frag.pixel + floor(fract(exposure * vec2(0.7548777, 0.5698403)) * 64.0)) - 0.5;
    srgb += speckle * 2.0 * grain();
    srgb *= 1.0 - scanlines() * (floor(frag.pixel.y) % 2.0);
    return vec4(linear_from_srgb(saturate(srgb)), 1.0) * alpha;
}
