//! mode post
//! title "Ambient occlusion"
//! description "Soft shade in creases, in corners and where things touch, which settles them into the scene."
//! category "Light and air"
//! stage scene-linear
//! requires scene-depth blue-noise
//! param radius: float = 0.85 range 0.05 3 suffix "m" label "Radius" tip "How far from a crease the shade spreads. Match it to the size of your objects."
//! param strength: float = 1.2 range 0 3 label "Strength" tip "How dark the shade is. Lower it if creases turn into black lines."
//! param power: float = 1.6 range 0.5 4 label "Power" tip "Deepens the shade along a curve, more gently than Strength does."
//! param quality: int = 1 choices "Low|Medium|High" label "Quality" tip "Higher looks at more places around each pixel: smoother, but slower."
//! target rough scale 0.5 format rg16float
//! target rows scale 0.5 format rg16float
//! target shade scale 0.5 format rg16float
//! pass search output rough
//! pass blur_across input rough output rows
//! pass blur_down input rows output shade
//! pass darken input shade

// Each target holds how blocked a point is in red, and its depth in green.

// A turn by the golden angle, which spreads any number of taps evenly over a disc.
const TURN: mat2x2<f32> = mat2x2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

// The step to whichever neighbour is nearer, since the other may lie across a silhouette.
fn slope(uv: vec2<f32>, position: vec3<f32>, offset: vec2<f32>) -> vec3<f32> {
    let ahead = scene_position(uv + offset) - position;
    let behind = position - scene_position(uv - offset);
    let use_ahead = dot(ahead, ahead) < dot(behind, behind) || any(uv - offset < vec2(0.0));
    return select(behind, ahead, use_ahead && all(uv + offset < vec2(1.0)));
}

fn search(frag: Fragment) -> vec4<f32> {
    let uv = (floor(frag.uv * resolution() - 0.25) + 0.5) * texel_size();
    let depth = scene_depth(uv);
    let position = camera_unproject(uv, depth);
    let facing = cross(slope(uv, position, vec2(0.0, texel_size().y)), slope(uv, position, vec2(texel_size().x, 0.0)));
    let normal = facing * inverseSqrt(max(dot(facing, facing), 1e-30));

    // Close to the camera the search is held to a part of the picture, or its taps would be too far apart.
    let picture_height = distance(camera_unproject(uv + vec2(0.0, 1.0), depth), position);
    let reach = clamp(radius(), 1e-3, max(picture_height * 0.25, 1e-3));
    let reach_uv = reach / picture_height * vec2(resolution().y / resolution().x, 1.0);
    let taps = 2 + (4 << u32(clamp(quality(), 0, 2)));
    let noise = fract(blue_noise(frag.pixel) + frame_noise_shift());
    var direction = vec2(cos(noise * 6.2831853), sin(noise * 6.2831853));
    var blocked = 0.0;
    for (var tap = 0; tap < taps; tap++) {
        let along = (f32(tap) + fract(noise * 7.0)) / f32(taps);
        let offset = scene_position(uv + direction * reach_uv * mix(0.04, 1.0, along)) - position;
        let squared = dot(offset, offset);
        // A little of the rise is ignored, so that facets and rounding do not shade an open floor.
        let rise = (dot(offset, normal) - depth * 2e-4) * inverseSqrt(squared + 1e-8) - 0.1;
        blocked += saturate(rise) * saturate(1.5 - squared / (reach * reach));
        direction = TURN * direction;
    }
    return vec4(select(blocked / f32(taps), 0.0, depth >= camera_far()), depth, 0.0, 1.0);
}

// A tap and its weight, which falls to nothing across a step in depth.
fn weigh(tap: vec4<f32>, depth: f32) -> vec2<f32> {
    return vec2(tap.r, 1.0) * max(1.0 - abs(tap.g - depth) / (0.03 * abs(depth) + 0.01), 1e-3);
}

fn blur(own: vec4<f32>, a: vec4<f32>, b: vec4<f32>, c: vec4<f32>, d: vec4<f32>) -> vec4<f32> {
    let sum = vec2(own.r, 1.0) + weigh(a, own.g) + weigh(b, own.g) + weigh(c, own.g) + weigh(d, own.g);
    return vec4(sum.x / sum.y, own.gba);
}

fn blur_across(frag: Fragment) -> vec4<f32> {
    let near = vec2(1.0 / rough_size().x, 0.0);
    let far = near * 2.5;
    return blur(rough(frag.uv), rough(frag.uv - near), rough(frag.uv + near), rough(frag.uv - far), rough(frag.uv + far));
}

fn blur_down(frag: Fragment) -> vec4<f32> {
    let near = vec2(0.0, 1.0 / rows_size().y);
    let far = near * 2.5;
    return blur(rows(frag.uv), rows(frag.uv - near), rows(frag.uv + near), rows(frag.uv - far), rows(frag.uv + far));
}

fn darken(frag: Fragment) -> vec4<f32> {
    // Of two taps on a diagonal, one is nearly always on this pixel's own side of an edge.
    let depth = scene_depth(frag.uv);
    let sum = weigh(shade(frag.uv - texel_size() * 0.5), depth) + weigh(shade(frag.uv + texel_size() * 1.5), depth);
    let open = pow(max(1.0 - 1.6 * strength() * sum.x / max(sum.y, 0.01), 1e-4), power());
    // What is far brighter than white gives off its own light, which no crease can block.
    let glowing = smoothstep(1.5, 4.0, max(frag.color.r, max(frag.color.g, frag.color.b)));
    return vec4(frag.color.rgb * mix(open, 1.0, glowing), frag.color.a);
}
