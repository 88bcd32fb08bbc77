//! mode surface
//! title "Sea"
//! description "Clear shallows over the sand, deep blue beyond, and surf that rolls in to the shore."
//! preview plane
//! material-color ignored
//! requires scene-color scene-depth
//! include noise

// Each `param` line is a row in the Inspector. Change anything in this file, save, and the sea follows.

//! group "Water"
//! param shallow_color: color = #45d9cf label "Shallow colour" tip "The water over the beach."
//! param deep_color: color = #14719c label "Deep colour" tip "The open sea."
//! param clarity: float = 2 range 0.2 2.8 suffix "m" label "Clarity" tip "The depth at which the sea bed is lost from sight."
//! param caustics: float = 0.6 range 0 2 label "Light on the bed" tip "The bright net that ripples cast on the sand."

//! group "Waves"
//! param choppiness: float = 0.55 range 0 1.5 label "Choppiness" tip "From a millpond to a fresh breeze."
//! param wave_length: float = 3.2 range 1 12 suffix "m" label "Length" tip "From one crest to the next."
//! param speed: float = 1 range 0 4 suffix "×" label "Speed" tip "How fast the waves and surf move."
//! param reflection: float = 0.7 range 0 1 label "Reflection" tip "How much of the sky the waves catch."

//! group "Foam"
//! param foam_color: color = #fffbee label "Colour" tip "The colour of the surf."
//! param foam_width: float = 0.6 range 0 1.5 suffix "m" label "Reach" tip "The depth of water in which waves start to break."
//! param foam_lines: float = 2 range 0 6 label "Lines" tip "How many lines of surf roll in at once."

// Which way the water tilts: six waves, each shorter than the last and running across it.
fn wave_slope(position: vec2<f32>, clock: f32) -> vec2<f32> {
    var at = position / wave_length();
    let pixel = length(fwidth(at));
    at += vec2(value_noise2(at * 0.6), value_noise2(at * 0.23)) * vec2(0.9, 2.2);
    var wave = vec2(1.5, 6.1);
    var slope = vec2(0.0);
    for (var index = 0; index < 6; index++) {
        let frequency = length(wave);
        let tilt = wave / frequency * cos(dot(at, wave) - clock * sqrt(frequency) * 0.45);
        // A wave smaller than a pixel would only flicker.
        slope += tilt * saturate(1.3 - pixel * frequency * 0.4);
        at += tilt * 0.55 / frequency;
        wave = mat2x2(-0.9, 1.05, -1.05, -0.9) * wave;
    }
    // Gusts ruffle some patches more than others, and are all that shows far away.
    let gust = value_noise2(position * vec2(0.06, 0.11) + clock * 0.03);
    return slope * (0.05 + 0.1 * gust) + vec2(0.0, gust * 0.25) * saturate(pixel * 3.0);
}

// How far the sea bed lies under a point of the picture.
fn depth_under(frag: Fragment, uv: vec2<f32>) -> f32 {
    return select(abs(frag.world_position.y - scene_position(uv).y), 100.0, scene_is_sky(uv));
}

fn surf(frag: Fragment, depth: f32, clock: f32) -> f32 {
    let position = frag.world_position.xz;
    let drift = value_noise2(position * 0.9 + clock * 0.1);
    let froth = value_noise2(position * 5.0 - clock * 0.3);
    // 0 at the waterline and 1 where the waves start to break.
    let offshore = depth / max(foam_width(), 1e-4);
    let edge = 1.0 - smoothstep(0.12, 0.2, offshore - 0.14 * drift - 0.08 * froth + 0.05);
    let roller = sin((offshore * foam_lines() + clock * 0.22 + drift * 0.7) * 6.283);
    let lines = smoothstep(0.0, 0.25, roller - 0.1 - offshore * 0.7 - froth * 0.45);
    // Lines roll up a beach. On posts and cliffs they would be stripes.
    let bed = scene_position(frag.screen_uv);
    let beach = smoothstep(0.8, 0.92, abs(normalize(cross(dpdx(bed), dpdy(bed))).y));
    return max(edge, lines * beach * saturate(foam_lines()) * 0.85);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let clock = time() * speed();
    let slope = wave_slope(frag.world_position.xz, clock);
    let tilt = vec3(slope.x, 0.0, slope.y) * choppiness();
    s.normal = normalize(frag.normal + tilt);
    s.roughness = 0.18;
    s.specular = reflection();
    s.ior = 1.33;

    // The waves bend the view of the bed, but must not drag in anything that stands above the water.
    let straight_depth = depth_under(frag, frag.screen_uv);
    let bent = camera_project(frag.world_position + tilt * min(straight_depth, 1.0)).xy;
    let uv = select(bent, frag.screen_uv, scene_depth(bent) < frag.depth);
    let depth = saturate(depth_under(frag, uv) / clarity());

    let net = value_noise2(scene_position(uv).xz * 2.6 + slope * 2.5 + clock * 0.15);
    let focus = pow(1.0 - abs(net * 2.0 - 1.0), 8.0) * caustics() * saturate(depth * 6.0);
    s.background = scene_color(uv).rgb * (1.0 + focus) * mix(vec3(1.0), shallow_color().rgb, saturate(0.2 + depth * 3.0));

    let foam = surf(frag, straight_depth, clock);
    let water = mix(shallow_color().rgb, deep_color().rgb, smoothstep(0.1, 1.0, depth));
    // Light scatters far under water, so part of its colour is a glow that shadows do not touch.
    s.color = mix(water * 0.6, foam_color().rgb, foam);
    s.transmission = (1.0 - depth) * (1.0 - depth) * (1.0 - foam);
    let daylight = scene_environment(frag.normal, 1.0);
    s.emission = mix(water * daylight, foam_color().rgb * daylight.g * 1.2, foam) * (1.0 - s.transmission);
    return s;
}
