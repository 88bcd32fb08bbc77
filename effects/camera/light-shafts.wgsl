//! mode post
//! title "Light shafts"
//! description "Rays that fan out from the sun or a bright doorway, cut by whatever stands in front of it."
//! category "Light and air"
//! stage scene-linear
//! requires blue-noise
//! param source: vec2 = (0.5, 0.2) range 0 1 step 0.005 label "Source" tip "Where the rays come from, across and down the picture. Unused while the effect follows a node."
//! param exposure: float = 0.16 range 0 0.8 label "Exposure" tip "How bright the rays are."
//! param density: float = 1.5 range 0 3 label "Density" tip "How far the rays reach. At 2 it is the height of the picture."
//! param decay: float = 0.98 range 0.7 1 step 0.005 label "Decay" tip "The light that a ray keeps at each step. Lower makes it die away sooner."
//! param threshold: float = 0.65 range 0 4 label "Threshold" tip "Only light brighter than this casts rays. 1 is white."
//! target bright scale 0.5
//! target streaks scale 0.5
//! target rays scale 0.5
//! pass keep_bright output bright
//! pass streak input bright output streaks
//! pass soften input streaks output rays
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

// One of the steps from `uv` towards the source.
fn stride(uv: vec2<f32>) -> vec2<f32> {
    return (origin() - uv) * saturate(0.5 * density() / max(from_origin(uv), 1e-4)) / f32(TAPS);
}

fn keep_bright(frag: Fragment) -> vec4<f32> {
    let light = max(frag.color.rgb, vec3(0.0));
    let level = max(max(light.r, max(light.g, light.b)), 1e-4);
    // The sun's disc can be thousands of times white, and would drown the sky around it.
    let excess = clamp(level - threshold(), 0.0, 8.0);
    let away = from_origin(frag.uv);
    return vec4(light * excess / level / (1.0 + 12.0 * away * away), 1.0);
}

fn streak(frag: Fragment) -> vec4<f32> {
    let towards = stride(frag.uv);
    let noise = blue_noise(frag.pixel);
    // Decay goes by distance, so that it does not depend on how closely this pixel's taps are packed.
    let packing = saturate(from_origin(frag.uv) / max(0.5 * density(), 1e-4));
    let kept = pow(clamp(decay(), 1e-3, 1.0), packing);
    var weight = 1.0;
    var sum = vec3(0.0);
    for (var tap = 0; tap < TAPS; tap++) {
        let along = f32(tap) + noise;
        // The last taps fade out, or rays would stop short at the end of their reach.
        let tail = saturate((1.0 - packing * along / f32(TAPS)) * 3.0);
        sum += bright(frag.uv + towards * along).rgb * weight * tail;
        weight *= kept;
    }
    return vec4(sum, 1.0);
}

// Blurs along the rays by one step, which turns the noise between taps into smooth light.
fn soften(frag: Fragment) -> vec4<f32> {
    let towards = stride(frag.uv);
    var sum = vec4(0.0);
    for (var tap = 0; tap < 6; tap++) {
        sum += streaks(frag.uv + towards * (f32(tap) - 2.5) / 6.0);
    }
    return sum / 6.0;
}

fn add_rays(frag: Fragment) -> vec4<f32> {
    let light = rays(frag.uv).rgb * exposure() * 0.5 * presence();
    return vec4(frag.color.rgb + light, mix(frag.color.a, 1.0, saturate(max(light.r, max(light.g, light.b)))));
}
