//! mode post
//! title "Volumetric fog"
//! description "Haze that the scene's lights shine through, so that beams show and things cast shadows in the air."
//! category "Light and air"
//! stage scene-linear
//! requires scene-depth lights blue-noise
//! param density: float = 0.035 range 0 0.3 step 0.001 label "Density" tip "How thick the haze is."
//! param color: color = #c8d6e4 label "Colour" tip "Tints the light that the haze scatters."
//! param anisotropy: float = 0.4 range -0.9 0.9 label "Anisotropy" tip "Above 0 the haze is brightest when you face a light, as real mist is."
//! group "Extent"
//! param height: float = 2 range -20 50 suffix "m" label "Height" tip "The haze has its full density up to this level."
//! param height_falloff: float = 0.3 range 0 3 label "Falloff" tip "How quickly it thins above that level. 0 fills all the air."
//! param distance: float = 30 range 1 200 suffix "m" label "Distance" tip "How far from the camera there is haze. Shorter gives crisper beams."
//! group "Smoothness"
//! param steps: int = 32 range 4 96 label "Steps" tip "How many times the light is measured along each ray. More is less grainy, but slower."
//! param quality: int = 1 choices "Low|Medium|High" label "Quality" tip "Higher smooths the grain over a wider patch."
//! param temporal_weight: float = 0 range 0 0.95 label "Smoothing" tip "How much of the last frame's haze is kept. Where the light has changed, it is dropped."
//! target rays scale 0.25
//! target haze scale 0.25 history
//! pass march output rays
//! pass settle input rays output haze
//! pass combine input haze

// Both targets hold scattered light, with the share of the scene that it hides in alpha.

const MOST_LIGHTS: u32 = 24u;

// Henyey and Greenstein's lobe, scaled so that an even one is 1.
fn lobe(cosine: f32) -> f32 {
    let g = clamp(anisotropy(), -0.95, 0.95);
    let spread = 1.0 + g * g - 2.0 * g * cosine;
    return (1.0 - g * g) / (spread * sqrt(spread));
}

// The depth that the small texel at `uv` was marched to. A quarter pixel keeps it off the border between two.
fn marched_depth(uv: vec2<f32>) -> f32 {
    return min(scene_depth(uv + texel_size() * 0.25), param_distance());
}

fn march(frag: Fragment) -> vec4<f32> {
    let origin = camera_unproject(frag.uv, 0.0);
    let ray = camera_unproject(frag.uv, max(marched_depth(frag.uv), 1e-3)) - origin;
    let direction = normalize(ray);
    let count = select(clamp(steps(), 1, 128), 0, camera_is_flat());
    let stride = min(length(ray), param_distance()) / f32(max(count, 1));
    let drift = select(frame_noise_shift(), f32(frame_index() % 64u) * 0.618034, temporal_weight() > 0.0);
    let noise = fract(blue_noise(frag.pixel) + drift);
    let ambient = (scene_environment(direction, 1.0) + scene_environment(vec3(0.0, 1.0, 0.0), 1.0)) * 0.5;

    var scattered = vec3(0.0);
    var clear = 1.0;
    for (var index = 0; index < count; index++) {
        let position = origin + direction * stride * (f32(index) + noise);
        var arriving = ambient;
        let lights = min(light_count(position), MOST_LIGHTS);
        for (var number = 0u; number < lights; number++) {
            let light = light_at(position, number);
            // A lamp is given some size, or the one step that lands beside it would sparkle.
            arriving += light.color * lobe(dot(light.direction, direction)) * 0.5 / max(light.attenuation * 0.5, 1.0);
        }
        let thickness = max(density(), 0.0) * exp(-max(position.y - height(), 0.0) * height_falloff());
        let stopped = clear * (1.0 - exp(-thickness * stride));
        scattered += arriving * stopped;
        clear -= stopped;
    }
    return vec4(scattered * color().rgb, 1.0 - clear);
}

// Near 0 across a step in depth, so that haze behind a thing does not leak onto it.
fn likeness(depth: f32, other: f32) -> f32 {
    let gap = (other - depth) / (0.05 * depth + 0.05);
    return 1.0 / (1.0 + gap * gap);
}

fn settle(frag: Fragment) -> vec4<f32> {
    let depth = marched_depth(frag.uv);
    let span = 1 + clamp(quality(), 0, 2);
    var sum = vec4(0.0);
    var total = 0.0;
    var least = rays(frag.uv);
    var greatest = least;
    for (var y = -span; y <= span; y++) {
        for (var x = -span; x <= span; x++) {
            let offset = vec2(f32(x), f32(y));
            let uv = frag.uv + offset / rays_size();
            let other = rays(uv);
            let weight = likeness(depth, marched_depth(uv)) * exp(-1.6 * dot(offset, offset) / f32(span * span));
            sum += other * weight;
            total += weight;
            least = min(least, other);
            greatest = max(greatest, other);
        }
    }
    // History is held within what this frame found nearby, so a moving shadow leaves no trail.
    let was = frag.uv - camera_velocity(camera_unproject(frag.uv, depth));
    let kept = select(0.0, min(temporal_weight(), 0.98), history_valid() && all(was == saturate(was)));
    return mix(sum / total, clamp(history(was), least, greatest), kept);
}

fn combine(frag: Fragment) -> vec4<f32> {
    let depth = min(scene_depth(frag.uv), param_distance());
    let place = frag.uv * haze_size() - 0.5;
    var sum = vec4(0.0);
    var total = 0.0;
    for (var tap = 0; tap < 4; tap++) {
        let texel = floor(place) + vec2(f32(tap % 2), f32(tap / 2));
        let uv = (clamp(texel, vec2(0.0), haze_size() - 1.0) + 0.5) / haze_size();
        let nearness = 1.001 - abs(place - texel);
        let weight = nearness.x * nearness.y * likeness(depth, marched_depth(uv));
        sum += haze(uv) * weight;
        total += weight;
    }
    let fog = sum / total;
    return frag.color * (1.0 - fog.a) + fog;
}
