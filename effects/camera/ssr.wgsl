//! mode post
//! title "Screen reflections"
//! description "Mirrors what the camera can see in polished floors, wet ground and metal."
//! category "Light and air"
//! stage scene-linear
//! requires scene-depth scene-normals blue-noise
//! param strength: float = 0.9 range 0 1 label "Strength" tip "How much of the reflection shows. Where none is found, the material keeps its own."
//! param max_distance: float = 35 range 0.5 100 suffix "m" label "Distance" tip "How far from a surface something can be and still show in it."
//! param thickness: float = 0.04 range 0.01 2 suffix "m" label "Thickness" tip "How deep things are taken to be behind what is seen of them. More fills gaps, but stretches reflections."
//! param roughness_fade: float = 2 range 0 8 label "Roughness fade" tip "How quickly reflections go as a surface gets rougher. At 2 they are gone by a roughness of 0.5."
//! param edge_fade: float = 0.1 range 0 0.5 label "Edge fade" tip "The share of the picture, at each edge, over which reflected things fade before they leave it."
//! param temporal_weight: float = 0.7 range 0 0.95 label "Smoothing" tip "How much of the last frame's reflection is kept. It calms flicker, but trails a little. 0 keeps none."
//! target fine_bounds scale 0.25 format rg16float
//! target bounds scale 0.0625 format rg16float
//! target hits scale 0.5
//! target settled scale 0.5 history
//! pass bound_fine output fine_bounds
//! pass bound_coarse input fine_bounds output bounds
//! pass trace input bounds output hits
//! pass settle input hits output settled
//! pass combine input settled

// A ray crosses the picture in strides, and takes short steps only where the depths around it could stop it.

// In pixels.
const STRIDE: f32 = 16.0;
const MOST_STRIDES: f32 = 128.0;
const STEPS: i32 = 6;

// The least and greatest depth.
fn bound_fine(frag: Fragment) -> vec4<f32> {
    let at = vec4(frag.uv - texel_size() * 1.5, frag.uv + texel_size() * 0.5);
    let depths = vec4(scene_depth(at.xy), scene_depth(at.zy), scene_depth(at.xw), scene_depth(at.zw));
    let least = min(depths.xy, depths.zw);
    let greatest = max(depths.xy, depths.zw);
    return vec4(min(least.x, least.y), max(greatest.x, greatest.y), 0.0, 1.0);
}

// Half a stride wider than its tile on every side, so that one tap covers a whole stride.
fn bound_coarse(frag: Fragment) -> vec4<f32> {
    var range = vec2(camera_far(), 0.0);
    for (var tap = 0; tap < 64; tap++) {
        let texel = floor(frag.uv * fine_bounds_size() + 0.5) + vec2(f32(tap % 8), f32(tap / 8)) - 3.5;
        let other = fine_bounds(texel / fine_bounds_size());
        range = vec2(min(range.x, other.x), max(range.y, other.y));
    }
    return vec4(range * vec2(0.998, 1.002), 0.0, 1.0);
}

fn gloss(roughness: f32) -> f32 {
    return smoothstep(0.0, 1.0, 1.0 - roughness * roughness_fade());
}

struct Ray {
    start: vec3<f32>,
    end: vec3<f32>,
    // How much nearer than its end perspective puts the ray's start. 1 for an orthographic camera.
    squeeze: f32,
}

// The uv and depth at a share of the ray's length on the screen.
fn ray_at(ray: Ray, share: f32) -> vec3<f32> {
    let in_world = share * ray.squeeze / mix(1.0, ray.squeeze, share);
    return vec3(mix(ray.start.xy, ray.end.xy, share), mix(ray.start.z, ray.end.z, in_world));
}

fn pixel_width(depth: f32) -> f32 {
    return distance(camera_unproject(vec2(0.5), depth), camera_unproject(vec2(0.5, 0.5 + texel_size().y), depth));
}

// The share of the ray's length at which it meets something, or -1.
fn march(ray: Ray, noise: f32) -> f32 {
    let travel = ray.end.xy - ray.start.xy;
    let to_edges = abs(step(vec2(0.0), travel) - ray.start.xy) / max(abs(travel), vec2(1e-6));
    let last = min(1.0, min(to_edges.x, to_edges.y));
    let stride = max(STRIDE / max(length(travel * resolution()), STRIDE), last / MOST_STRIDES);
    let short = stride / f32(STEPS);
    for (var share = short * noise; share < last; share += stride) {
        var before = ray_at(ray, share).z;
        let after = ray_at(ray, min(share + stride, last)).z;
        let tile = floor(ray_at(ray, share + stride * 0.5).xy * bounds_size()) + 0.5;
        let range = bounds(tile / bounds_size());
        let steps = select(0, STEPS, max(before, after) >= range.x && min(before, after) <= range.y + thickness());
        for (var index = 1; index <= steps; index++) {
            let reached = min(share + short * f32(index), last);
            let at = ray_at(ray, reached);
            let depth = scene_depth(at.xy);
            // A sloping surface also changes depth within the step.
            let slack = thickness() + 0.004 * depth;
            if at.z >= depth && min(before, at.z) <= depth + slack && depth < camera_far() {
                return reached;
            }
            before = at.z;
        }
    }
    return -1.0;
}

// The reflected colour, premultiplied by how sure the hit is.
fn trace(frag: Fragment) -> vec4<f32> {
    let uv = frag.uv - texel_size() * 0.25;
    let surface = scene_normals(uv);
    if scene_is_sky(uv) || gloss(surface.w) <= 0.0 {
        return vec4(0.0);
    }
    let normal = normalize(surface.xyz);
    // Lifted by a pixel or so, or the ray would hit the surface that it leaves.
    let origin = scene_position(uv) + normal * pixel_width(scene_depth(uv)) * 1.5;
    let direction = reflect(-camera_view(origin), normal);
    let closing = max(-dot(direction, camera_forward()), 1e-6);
    let reach = min(max_distance(), (camera_depth(origin) - camera_near()) * 0.95 / closing);
    var ray = Ray(camera_project(origin), camera_project(origin + direction * reach), 1.0);
    ray.squeeze = pixel_width(ray.start.z) / pixel_width(ray.end.z);

    let drift = select(frame_noise_shift(), f32(frame_index() % 64u) * 0.618034, temporal_weight() > 0.0);
    let share = march(ray, fract(blue_noise(frag.pixel) + drift));
    if share < 0.0 {
        return vec4(0.0);
    }
    let hit = ray_at(ray, share);
    let margin = min(hit.xy, 1.0 - hit.xy);
    var sure = smoothstep(0.0, 1.0, min(margin.x, margin.y) / max(edge_fade(), 1e-4));
    sure *= 1.0 - smoothstep(0.7, 1.0, distance(camera_unproject(hit.xy, hit.z), origin) / max_distance());
    // The back of something is not in the picture.
    sure *= 1.0 - smoothstep(0.2, 0.6, dot(scene_normals(hit.xy).xyz, direction));
    return vec4(min(screen(hit.xy).rgb, vec3(16.0)), 1.0) * sure;
}

// Blurs rough reflections, and blends in the last frame's, held near this frame's so that it cannot leave ghosts.
fn settle(frag: Fragment) -> vec4<f32> {
    let own = hits(frag.uv);
    let spread = (1.0 + scene_normals(frag.uv).w * 0.015 * resolution().y) * texel_size();
    let a = hits(frag.uv + spread * vec2(1.0, 0.5));
    let b = hits(frag.uv + spread * vec2(-0.5, 1.0));
    let c = hits(frag.uv + spread * vec2(-1.0, -0.5));
    let d = hits(frag.uv + spread * vec2(0.5, -1.0));
    let now = (own + a + b + c + d) * 0.2;
    let was = frag.uv - camera_velocity(camera_unproject(frag.uv, scene_depth(frag.uv)));
    let past = clamp(history(was), min(own, min(min(a, b), min(c, d))), max(own, max(max(a, b), max(c, d))));
    return mix(now, past, select(0.0, min(temporal_weight(), 0.98), history_valid() && all(was == saturate(was))));
}

fn combine(frag: Fragment) -> vec4<f32> {
    let surface = scene_normals(frag.uv);
    let grazing = 1.0 - saturate(dot(surface.xyz, camera_view(scene_position(frag.uv))));
    // Whether a surface is metal is not known here, so all reflect somewhere between paint and a mirror.
    let reflectance = mix(0.35, 1.0, grazing * grazing * grazing) * gloss(surface.w) * strength();
    let reflection = settled(frag.uv) * select(reflectance, 0.0, scene_is_sky(frag.uv));
    return vec4(frag.color.rgb * (1.0 - reflection.a) + reflection.rgb, frag.color.a);
}
