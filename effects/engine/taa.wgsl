//! mode post
//! requires scene-depth velocity history

// Blends each jittered frame into the last result, moved by the motion vectors and held near this frame's colours.

// Bright pixels are squeezed first, so that one spark cannot outweigh its neighbours.
fn squeeze(color: vec4<f32>) -> vec4<f32> {
    return vec4(color.rgb / (1.0 + max(color.r, max(color.g, color.b))), color.a);
}

fn release(color: vec4<f32>) -> vec4<f32> {
    return vec4(color.rgb / max(1.0 - max(color.r, max(color.g, color.b)), 1e-4), color.a);
}

// Catmull-Rom in five bilinear taps, since plain bilinear would soften the picture a little more each frame.
fn sharp_history(uv: vec2<f32>) -> vec4<f32> {
    let pixel = uv * resolution() - 0.5;
    let t = fract(pixel);
    let low = -0.5 * t * (1.0 - t) * (1.0 - t);
    let high = -0.5 * t * t * (1.0 - t);
    let middle = 1.0 - low - high;
    let first = (floor(pixel) + 0.5) * texel_size();
    let centre = first + t * (0.5 + t * (2.0 - 1.5 * t)) / middle * texel_size();
    let arms = vec4(low.x * middle.y, high.x * middle.y, low.y * middle.x, high.y * middle.x);
    var sum = history(centre) * middle.x * middle.y;
    sum += history(vec2(first.x - texel_size().x, centre.y)) * arms.x;
    sum += history(vec2(first.x + 2.0 * texel_size().x, centre.y)) * arms.y;
    sum += history(vec2(centre.x, first.y - texel_size().y)) * arms.z;
    sum += history(vec2(centre.x, first.y + 2.0 * texel_size().y)) * arms.w;
    return max(sum / (middle.x * middle.y + dot(arms, vec4(1.0))), vec4(0.0));
}

fn post(frag: Fragment) -> vec4<f32> {
    let current = squeeze(frag.color);
    var lowest = current;
    var highest = current;
    // An edge takes the motion of whichever side is nearer.
    var nearest = vec3(frag.uv, scene_depth(frag.uv));
    for (var tap = 0; tap < 9; tap++) {
        let uv = frag.uv + vec2(f32(tap % 3 - 1), f32(tap / 3 - 1)) * texel_size();
        if tap != 4 {
            let neighbour = squeeze(screen(uv));
            lowest = min(lowest, neighbour);
            highest = max(highest, neighbour);
        }
        if tap != 4 && tap % 2 == 0 {
            let candidate = vec3(uv, scene_depth(uv));
            nearest = select(nearest, candidate, candidate.z < nearest.z);
        }
    }
    let motion = velocity(nearest.xy);
    let was = frag.uv - motion;
    if !history_valid() || any(was != saturate(was)) {
        return frag.color;
    }
    let past = clamp(squeeze(sharp_history(was)), lowest, highest);
    let renewal = mix(0.12, 0.3, saturate(length(motion * resolution()) / 8.0));
    return release(mix(past, current, max(renewal, 0.85 * velocity_doubt(frag.uv))));
}
