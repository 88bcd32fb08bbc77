//! mode surface
//! title "Parallax"
//! description "Sinks joints and grooves into a flat wall or floor, with no extra triangles."
//! category "Surfaces"
//! preview cube

//! group "Textures"
//! param base_texture: texture label "Colour map" tip "Multiplies the material's own colour. With neither this nor a height map, the surface shows sample bricks."
//! param normal_texture: texture role normal label "Normal map" tip "Lights the slopes of the relief. Green points up the image."
//! param height_texture: texture role height label "Height map" tip "Black lies at the surface and white is deepest."
//! param tiling: vec2 = (1, 1) label "Tiling" tip "Repeats all the maps together. The relief shrinks with them."

//! group "Relief"
//! param height_scale: float = 0.06 range 0 0.2 step 0.001 label "Depth" tip "How deep white is, as a share of one tile's width."
//! param crevice_shade: float = 0.5 range 0 1 label "Crevice shade" tip "Darkens the deep parts, which little light would reach."
//! param minimum_steps: int = 12 range 1 64 label "Steps head on" tip "How finely the relief is searched when it faces the camera."
//! param maximum_steps: int = 32 range 1 128 label "Steps at a glance" tip "The same from a low angle. Raise it if edges look like stairs."

fn shows_sample() -> bool {
    return !height_texture_bound() && !base_texture_bound();
}

fn brick_depth(uv: vec2<f32>) -> f32 {
    let row = uv.y * 4.0;
    let to_joint = (0.5 - abs(fract(vec2(uv.x * 2.0 + floor(row) * 0.5, row)) - 0.5)) / vec2(2.0, 4.0);
    return 1.0 - smoothstep(0.012, 0.035, min(to_joint.x, to_joint.y));
}

// Every read takes the flat surface's gradients, or the mipmap would jump at each edge of the relief.
fn depth_at(uv: vec2<f32>, across: vec2<f32>, down: vec2<f32>) -> f32 {
    return select(height_texture_grad(uv, across, down).r, brick_depth(uv), shows_sample());
}

// How far the line of sight moves over the maps on its way to the deepest point. It is worked out from the UVs
// themselves, so it holds when they are turned, mirrored or stretched.
fn full_shift(frag: Fragment, across: vec2<f32>, down: vec2<f32>) -> vec2<f32> {
    let right = dpdx(frag.world_position);
    let sideways = mat2x3(cross(dpdy(frag.world_position), frag.normal), cross(frag.normal, right));
    let u_axis = sideways * vec2(across.x, down.x);
    let v_axis = sideways * vec2(across.y, down.y);
    let unit = sign(dot(right, sideways[0])) / max(sqrt(length(u_axis)) * sqrt(length(v_axis)), 1e-30);
    // A height map that repeats more often is shallower, so the relief keeps its proportions.
    let origin = height_texture_uv(vec2(0.0));
    let tile = mat2x2(height_texture_uv(vec2(1.0, 0.0)) - origin, height_texture_uv(vec2(0.0, 1.0)) - origin);
    let depth = height_scale() / max(sqrt(abs(determinant(tile))), 1e-3);
    // The limit stops the maps smearing towards the horizon.
    return -vec2(dot(frag.view, u_axis), dot(frag.view, v_axis)) * unit * depth / max(abs(frag.facing), 0.15);
}

fn surface(frag: Fragment) -> Surface {
    let start = frag.uv * tiling();
    let across = dpdx(start);
    let down = dpdy(start);
    let shift = full_shift(frag, across, down);
    let steps = clamp(round(mix(f32(maximum_steps()), f32(minimum_steps()), abs(frag.facing))), 1.0, 256.0);

    // Step down until the ray is under the relief, then find the crossing between the last two steps.
    var sunk = 0.0;
    var gap = depth_at(start, across, down);
    var last_gap = gap;
    for (var taken = 1.0; taken <= steps && gap > 0.0; taken += 1.0) {
        sunk = taken / steps;
        last_gap = gap;
        gap = depth_at(start + shift * sunk, across, down) - sunk;
    }
    sunk += min(gap, 0.0) / max(last_gap - gap, 1e-6) / steps;

    var hit = frag;
    hit.uv = start + shift * sunk;
    var s = default_surface(hit);
    let picture = base_texture_grad(hit.uv, across, down);
    s.color *= picture.rgb * (1.0 - crevice_shade() * sunk * saturate(height_scale() * 25.0));
    s.alpha *= picture.a;
    if shows_sample() {
        let here = brick_depth(hit.uv);
        let slope = vec2(brick_depth(hit.uv + vec2(0.002, 0.0)), brick_depth(hit.uv - vec2(0.0, 0.002))) - here;
        s.normal = surface_normal(frag, vec3(0.5 + slope * height_scale() * 125.0, 1.0), 1.0);
        s.color *= mix(vec3(0.62, 0.24, 0.14), vec3(0.5, 0.46, 0.4), smoothstep(0.85, 1.0, here));
    }
    if normal_texture_bound() {
        s.normal = surface_normal(frag, normal_texture_grad(hit.uv, across, down).rgb, 1.0);
    }
    return s;
}
