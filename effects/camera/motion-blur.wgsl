//! mode post
//! title "Motion blur"
//! description "Streaks whatever moves across the picture along its path, for a sense of speed."
//! category "Lens"
//! stage scene-linear
//! requires scene-depth velocity blue-noise
//! param shutter_angle: float = 270 range 0 360 suffix "°" label "Shutter angle" tip "How long a streak is: 360 covers all of a frame's movement, and 180 half of it."
//! param maximum_radius: float = 48 range 0 64 suffix "px" label "Longest" tip "The farthest that a streak reaches to either side, however fast the movement."
//! param camera_weight: float = 1 range 0 1 label "Camera" tip "Scales the streaks of still scenery, which come from the camera's movement."
//! param object_weight: float = 1 range 0 1 label "Objects" tip "Scales the streaks of things that are moving themselves."
//! param quality: int = 1 choices "Low|Medium|High" label "Quality" tip "Higher takes more taps along a streak, which makes long ones less grainy."
//! target streaks
//! target tiles scale 0.0625 format rg16float
//! target strongest scale 0.0625 format rg16float
//! pass measure output streaks
//! pass find_strongest input streaks output tiles
//! pass spread input tiles output strongest
//! pass gather input streaks strongest

const TILE: f32 = 16.0;
const LONGEST: f32 = 64.0;

// Half of each pixel's streak in xy, in pixels, its length in z and the pixel's depth in w.
fn measure(frag: Fragment) -> vec4<f32> {
    let depth = scene_depth(frag.uv);
    let moved = velocity(frag.uv) * resolution();
    let if_still = camera_velocity(camera_unproject(frag.uv, depth)) * resolution();
    // One weight scales all of a pixel's motion, so a vehicle that the camera follows stays sharp.
    let is_object = saturate(distance(moved, if_still) / (0.25 + 0.05 * length(if_still)) - 1.0);
    let half = moved * mix(camera_weight(), object_weight(), is_object) * shutter_angle() / 720.0;
    let radius = min(length(half), clamp(maximum_radius(), 0.0, LONGEST));
    return vec4(half * radius / max(length(half), 1e-4), radius, depth);
}

fn find_strongest(frag: Fragment) -> vec4<f32> {
    var best = vec4(0.0);
    for (var tap = 0; tap < 64; tap++) {
        // Odd rows are staggered, so that an upright line one pixel wide is not missed.
        let row = tap / 8;
        let offset = vec2(f32(tap % 8 * 2 + row % 2), f32(row * 2)) - 7.5;
        let streak = streaks(frag.uv + offset * texel_size());
        best = select(best, streak, streak.z > best.z);
    }
    return best;
}

// The longest streak that crosses each tile, which lets a trail leave its object's silhouette.
fn spread(frag: Fragment) -> vec4<f32> {
    let span = i32(ceil(clamp(maximum_radius(), 0.0, LONGEST) / TILE));
    var best = vec2(0.0);
    for (var y = -span; y <= span; y++) {
        for (var x = -span; x <= span; x++) {
            let offset = vec2(f32(x), f32(y));
            let streak = tiles(frag.uv + offset / tiles_size()).xy;
            let squared = dot(streak, streak);
            let closest = streak * clamp(dot(offset * TILE, streak) / max(squared, 1e-4), -1.0, 1.0);
            let crosses = distance(closest, offset * TILE) < TILE * 1.45;
            best = select(best, streak, crosses && squared > dot(best, best));
        }
    }
    return vec4(best, 0.0, 1.0);
}

// Each tap counts if its streak covers this pixel from in front, or if this pixel's own streak uncovers it.
fn tap_weight(own: vec4<f32>, other: vec4<f32>, away: f32) -> f32 {
    let is_behind = saturate(0.5 + (other.w - own.w) / (0.02 * abs(own.w) + 0.01));
    return saturate(mix(other.z, own.z, is_behind) - away + 0.5);
}

fn gather(frag: Fragment) -> vec4<f32> {
    let noise = blue_noise(frag.pixel);
    // Noise picks among the nearest tiles, which hides their borders.
    let tile = floor(frag.uv * strongest_size() + (vec2(noise, fract(noise * 8.0)) - 0.5) * 0.5);
    let longest = strongest((tile + 0.5) / strongest_size()).xy;
    let own = streaks(frag.uv);
    // A pixel that moves about as fast as any near it follows its own path, which keeps a spin's arcs smooth.
    let path = select(longest, own.xy, own.z > 0.6 * length(longest));
    let radius = length(path);
    let pairs = select(0, 3 << u32(clamp(quality(), 0, 2)), radius > 0.5);
    var sum = vec4(0.0);
    for (var pair = 0; pair < pairs; pair++) {
        let along = (f32(pair) + noise) / f32(pairs);
        let offset = round(path * along) * texel_size();
        let ahead = streaks(frag.uv + offset);
        let behind = streaks(frag.uv - offset);
        let weights = vec2(tap_weight(own, ahead, radius * along), tap_weight(own, behind, radius * along));
        sum += (screen(frag.uv + offset) - frag.color) * weights.x + (screen(frag.uv - offset) - frag.color) * weights.y;
    }
    return frag.color + sum / f32(max(2 * pairs, 1));
}
