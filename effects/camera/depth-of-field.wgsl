//! mode post
//! title "Depth of field"
//! description "Keeps one distance sharp and melts what is nearer or farther, as a wide lens does."
//! category "Lens"
//! stage scene-linear
//! requires scene-depth
//! group "Focus"
//! param focus_distance: float = 6 range 0.1 50 suffix "m" label "Distance" tip "What is sharpest, measured straight ahead of the camera."
//! param focus_range: float = 2 range 0 20 suffix "m" label "Range" tip "The depth of the band around that distance which stays sharp."
//! param aperture: float = 1.6 range 0 8 label "Aperture" tip "How quickly the blur grows outside the band."
//! group "Blur"
//! param max_blur: float = 8 range 0 32 suffix "px" label "Largest" tip "The widest radius, in the pixels that the scene is drawn at. 0 leaves the picture sharp."
//! param near_strength: float = 1 range 0 1 label "Near strength" tip "Scales the blur in front of the band."
//! param far_strength: float = 1 range 0 1 label "Far strength" tip "Scales the blur behind the band, and of the sky."
//! param quality: int = 1 choices "Low|Medium|High" label "Quality" tip "Higher takes more taps, which a large blur needs to look smooth."
//! target small scale 0.5
//! target tiles scale 0.125 format r16float
//! target reach scale 0.125 format r16float
//! target rough scale 0.5
//! target back scale 0.5
//! target front scale 0.5
//! pass shrink output small
//! pass find_near input small output tiles
//! pass spread_near input tiles output reach
//! pass gather_back input small output rough
//! pass smooth_back input rough small output back
//! pass gather_front input small reach output rough
//! pass smooth_front input rough reach output front
//! pass combine input back front

// The background and the foreground are blurred apart, so that only the foreground spills over sharp things.

const WIDEST: f32 = 32.0;
// A turn by the golden angle, which spreads any number of taps evenly over a disc.
const TURN: mat2x2<f32> = mat2x2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

// The radius of a point's blur in pixels: negative in front of the focus and positive behind it.
fn blur_at(uv: vec2<f32>) -> f32 {
    let depth = scene_depth(uv);
    let outside = max(abs(depth - focus_distance()) - focus_range() * 0.5, 0.0);
    let side = select(far_strength(), -near_strength(), depth < focus_distance());
    let radius = saturate(aperture() * outside / max(depth, 1e-3)) * side * max_blur();
    return select(clamp(radius, -WIDEST, WIDEST), 0.0, camera_is_flat());
}

fn tap_count() -> i32 {
    return 16 << u32(clamp(quality(), 0, 2));
}

// The colour, with the blur of the nearest of the four pixels under it, so that thin near things survive.
fn shrink(frag: Fragment) -> vec4<f32> {
    let at = vec4(frag.uv - texel_size() * 0.5, frag.uv + texel_size() * 0.5);
    return vec4(frag.color.rgb, min(min(blur_at(at.xy), blur_at(at.zy)), min(blur_at(at.xw), blur_at(at.zw))));
}

fn find_near(frag: Fragment) -> vec4<f32> {
    var widest = 0.0;
    for (var tap = 0; tap < 16; tap++) {
        widest = max(widest, -small(frag.uv + (vec2(f32(tap % 4), f32(tap / 4)) - 1.5) / small_size()).a);
    }
    return vec4(widest);
}

// The widest foreground blur that reaches each tile.
fn spread_near(frag: Fragment) -> vec4<f32> {
    let span = i32(ceil(clamp(max_blur(), 0.0, WIDEST) / 8.0)) + 1;
    var widest = 0.0;
    for (var y = -span; y <= span; y++) {
        for (var x = -span; x <= span; x++) {
            let offset = vec2(f32(x), f32(y));
            let radius = tiles(frag.uv + offset / tiles_size()).r;
            widest = max(widest, select(0.0, radius, length(offset) * 8.0 < radius + 14.0));
        }
    }
    return vec4(widest);
}

// The middle of the nearest small texel, since a blend across an edge would mix two layers.
fn snap(uv: vec2<f32>) -> vec2<f32> {
    return (floor(uv * small_size()) + 0.5) / small_size();
}

fn gather_back(frag: Fragment) -> vec4<f32> {
    let own = small(frag.uv);
    let taps = tap_count();
    var sum = vec4(own.rgb, 1.0) * 0.05;
    var direction = vec2(1.0, 0.0);
    for (var tap = 0; tap < taps; tap++) {
        let away = abs(own.a) * sqrt((f32(tap) + 0.5) / f32(taps));
        let other = small(snap(frag.uv + direction * away * texel_size()));
        // Behind the focus, a tap counts if its own blur reaches this far. In front, the aim is to guess what is hidden.
        let weight = select(saturate(other.a - away + 1.0), mix(0.05, 1.0, saturate(other.a - own.a * 0.5)), own.a < 0.0);
        sum += vec4(other.rgb, 1.0) * weight;
        direction = TURN * direction;
    }
    // Sharp texels get next to no alpha, so that later blending cannot draw a halo from them.
    return sum / sum.a * clamp(abs(own.a) - 0.5, 0.004, 4.0);
}

// Premultiplied by how much of the foreground's blur lands here.
fn gather_front(frag: Fragment) -> vec4<f32> {
    let radius = reach(frag.uv).r;
    let taps = select(0, tap_count(), radius > 0.5);
    var sum = vec4(0.0);
    var direction = vec2(1.0, 0.0);
    for (var tap = 0; tap < taps; tap++) {
        let away = radius * sqrt((f32(tap) + 0.5) / f32(taps));
        let other = small(snap(frag.uv + direction * away * texel_size()));
        let blur = -other.a;
        // A point's light is shared over its disc, so a narrow blur counts for more where it lands.
        let share = min(radius * radius / max(blur * blur, 1e-3), 6.0) / f32(taps);
        sum += vec4(other.rgb, 1.0) * share * saturate(blur - away + 1.0) * saturate(blur - 1.0);
        direction = TURN * direction;
    }
    return sum / max(sum.a, 1.0);
}

// Fills the gaps between the taps of a disc.
fn fill(uv: vec2<f32>, radius: f32) -> vec4<f32> {
    let gap = radius * 0.7 * inverseSqrt(f32(tap_count())) * texel_size();
    let at = vec4(uv - gap, uv + gap);
    return (rough(uv) + rough(at.xy) + rough(at.zy) + rough(at.xw) + rough(at.zw)) * 0.2;
}

fn smooth_back(frag: Fragment) -> vec4<f32> {
    return fill(frag.uv, abs(small(frag.uv).a));
}

fn smooth_front(frag: Fragment) -> vec4<f32> {
    return fill(frag.uv, reach(frag.uv).r);
}

fn combine(frag: Fragment) -> vec4<f32> {
    let blurred = back(frag.uv);
    let behind = mix(frag.color.rgb, blurred.rgb / max(blurred.a, 1e-5), smoothstep(0.5, 2.0, abs(blur_at(frag.uv))));
    let over = front(frag.uv);
    return vec4(behind, frag.color.a) * (1.0 - over.a) + over;
}
