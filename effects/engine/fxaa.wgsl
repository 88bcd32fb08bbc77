//! mode post

// Finds an edge by contrast, follows it to both ends, and blends across it by where this pixel lies on the step.

fn brightness(color: vec4<f32>) -> f32 {
    return sqrt(dot(color.rgb, vec3(0.299, 0.587, 0.114)));
}

fn brightness_at(uv: vec2<f32>) -> f32 {
    return brightness(screen(uv));
}

// How many pixels the edge runs on for, and how the brightness differs where it stops.
fn edge_end(start: vec2<f32>, stride: vec2<f32>, level: f32, tolerance: f32) -> vec2<f32> {
    var end = vec2(0.0);
    for (var tap = 1.0; tap < 7.0; tap += 1.0) {
        end.x += max(1.0, 1.5 * tap - 3.0);
        end.y = brightness_at(start + stride * end.x) - level;
        if abs(end.y) >= tolerance {
            break;
        }
    }
    return end;
}

fn post(frag: Fragment) -> vec4<f32> {
    let right = vec2(texel_size().x, 0.0);
    let down = vec2(0.0, texel_size().y);
    let centre = brightness(frag.color);
    let sides = vec4(
        brightness_at(frag.uv - right), brightness_at(frag.uv + right),
        brightness_at(frag.uv - down), brightness_at(frag.uv + down),
    );
    let highest = max(centre, max(max(sides.x, sides.y), max(sides.z, sides.w)));
    let contrast = highest - min(centre, min(min(sides.x, sides.y), min(sides.z, sides.w)));
    if contrast < max(0.04, highest * 0.125) {
        return frag.color;
    }
    let corners = vec4(
        brightness_at(frag.uv - right - down), brightness_at(frag.uv + right - down),
        brightness_at(frag.uv - right + down), brightness_at(frag.uv + right + down),
    );
    let weights = vec3(1.0, 2.0, 1.0);
    let rows = vec3(corners.x, sides.z, corners.y) + vec3(corners.z, sides.w, corners.w) - 2.0 * vec3(sides.x, centre, sides.y);
    let columns = vec3(corners.x, sides.x, corners.z) + vec3(corners.y, sides.y, corners.w) - 2.0 * vec3(sides.z, centre, sides.w);
    let level_edge = dot(abs(rows), weights) >= dot(abs(columns), weights);
    let either_side = select(sides.xy, sides.zw, level_edge) - centre;
    let before = abs(either_side.x) >= abs(either_side.y);
    let jump = select(either_side.y, either_side.x, before);
    let across = select(right, down, level_edge) * select(1.0, -1.0, before);
    let along = select(down, right, level_edge);

    let on_edge = frag.uv + across * 0.5;
    let one = edge_end(on_edge, along, centre + jump * 0.5, abs(jump) * 0.25);
    let other = edge_end(on_edge, -along, centre + jump * 0.5, abs(jump) * 0.25);
    let nearer = select(other, one, one.x < other.x);
    let on_step = select(0.0, 0.5 - nearer.x / (one.x + other.x), nearer.y * jump > 0.0);
    let alone = smoothstep(0.0, 1.0, abs((2.0 * dot(sides, vec4(1.0)) + dot(corners, vec4(1.0))) / 12.0 - centre) / contrast);
    return screen(frag.uv + across * max(on_step, alone * alone * 0.6));
}
