//! mode post
//! title "Light shafts"
//! description "Rays that fan out from the sun or a bright doorway, cut by whatever stands in front of it."
//! category "Light and air"
//! stage scene-linear
//! param source: vec2 = (0.5, 0.2) range 0 1 step 0.005 label "Source" tip "Where the rays come from, across and down the picture. Unused while the effect follows a node."
//! param exposure: float = 0.16 range 0 0.8 label "Exposure" tip "How bright the rays are."
//! param density: float = 1.5 range 0 3 label "Density" tip "How far the rays reach. At 2 it is the height of the picture."
//! param decay: float = 0.98 range 0.7 1 step 0.005 label "Decay" tip "The light that a ray keeps at each step. Lower makes it die away sooner."
//! param threshold: float = 0.65 range 0 4 label "Threshold" tip "Only light brighter than this casts rays. 1 is white."
//! target bright scale 0.5
//! target smeared scale 0.5
//! target rays scale 0.5
//! pass keep_bright output bright
//! pass smear input bright output smeared
//! pass streak input smeared output rays
//! pass add_rays input rays

const TAPS: i32 = 24;

fn origin() -> vec2<f32> {
    let followed = camera_followed();
    return select(clamp(followed.xy, vec2(-2.0), vec2(3.0)), source(), followed.z == 0.0);
}

// A followed node's rays fade as it leaves the picture, and are gone once it is behind the camera.
fn presence() -> f32 {
    let followed = camera_followed();
    let outside = length(followed.xy - saturate(followed.xy));
    return select(saturate(followed.z) * (1.0 - smoothstep(0.0, 0.25, outside)), 1.0, followed.z == 0.0);
}

// In picture heights.
fn from_origin(uv: vec2<f32>) -> f32 {
    return length((uv - origin()) * resolution()) / resolution().y;
}

// The length of a step, in picture heights.
fn stride() -> f32 {
    return max(density(), 1e-3) * 0.5 / f32(TAPS);
}

// One step from `uv` towards the source in xy, and the number of steps to the source in z.
fn course(uv: vec2<f32>) -> vec3<f32> {
    let count = max(from_origin(uv), 1e-4) / stride();
    return vec3((origin() - uv) / count, count);
}

fn keep_bright(frag: Fragment) -> vec4<f32> {
    let light = max(frag.color.rgb, vec3(0.0));
    let level = max(max(light.r, max(light.g, light.b)), 1e-4);
    // The sun's disc can be thousands of times white, and would drown the sky around it.
    let excess = clamp(level - threshold(), 0.0, 4.0);
    let away = from_origin(frag.uv);
    return vec4(light * excess / level / (1.0 + 12.0 * away * away), 1.0);
}

// The share of light left after a step. Even at a decay of 1 a ray is faint by the end of its reach.
fn kept() -> f32 {
    return clamp(decay(), 1e-3, 1.0) * 0.9;
}

// Averages one step's worth of each ray, so that the long steps after it leave no gaps.
fn smear(frag: Fragment) -> vec4<f32> {
    let way = course(frag.uv);
    let part = min(way.z, 1.0) / 8.0;
    var sum = vec4(0.0);
    for (var tap = 0; tap < 8; tap++) {
        let along = part * (f32(tap) + 0.5);
        sum += bright(frag.uv + way.xy * along) * pow(kept(), along);
    }
    return sum * part;
}

fn streak(frag: Fragment) -> vec4<f32> {
    let way = course(frag.uv);
    var weight = stride();
    var sum = vec3(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        // Rays end at the source, and fade towards the end of their reach.
        let fade = step(f32(tap), way.z) * saturate(f32(TAPS - tap) / 6.0);
        sum += smeared(frag.uv + way.xy * f32(tap)).rgb * weight * fade;
        weight *= kept();
    }
    return vec4(sum, 1.0);
}

fn add_rays(frag: Fragment) -> vec4<f32> {
    let light = rays(frag.uv).rgb * exposure() * 36.0 * presence();
    return vec4(frag.color.rgb + light, mix(frag.color.a, 1.0, saturate(max(light.r, max(light.g, light.b)))));
}
