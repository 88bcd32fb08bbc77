// Flat shapes as signed distances: negative inside, 0 on the edge and positive outside. Each is centred on the origin,
// with y pointing down as in UVs, so `shape_fill(shape_circle(frag.uv - 0.5, 0.4))` draws a disc.

/// The distance to a disc.
fn shape_circle(p: vec2<f32>, radius: f32) -> f32 {
    return length(p) - radius;
}

/// The distance to a rectangle that reaches `half_size` each way, with corners rounded to the radius `corner`.
fn shape_box(p: vec2<f32>, half_size: vec2<f32>, corner: f32) -> f32 {
    let beyond = abs(p) - half_size + corner;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

/// The distance to a line between two points, with round ends.
fn shape_line(p: vec2<f32>, start: vec2<f32>, end: vec2<f32>, width: f32) -> f32 {
    let along = end - start;
    return distance(p, start + along * saturate(dot(p - start, along) / max(dot(along, along), 1e-12))) - width * 0.5;
}

/// The distance to a star with one point straight up, whose tips reach `outer` and whose notches reach `inner`.
fn shape_star(p: vec2<f32>, points: i32, outer: f32, inner: f32) -> f32 {
    // Every side is a mirror image of the one between the first tip and the first notch.
    let wedge = 3.14159265 / f32(max(points, 2));
    let angle = abs(fract(atan2(p.x, 1e-12 - p.y) / (2.0 * wedge) + 0.5) - 0.5) * 2.0 * wedge;
    let folded = vec2(sin(angle), cos(angle)) * length(p);
    let tip = vec2(0.0, outer);
    let notch = vec2(sin(wedge), cos(wedge)) * inner;
    let side = notch - tip;
    return shape_line(folded, tip, notch, 0.0) * sign(dot(folded - tip, vec2(-side.y, side.x)));
}

/// The distance to a regular polygon with one corner straight up, whose corners reach `radius`.
fn shape_polygon(p: vec2<f32>, sides: i32, radius: f32) -> f32 {
    return shape_star(p, max(sides, 3), radius, radius * cos(3.14159265 / f32(max(sides, 3))));
}

/// Turns a shape into a line along its edge. A circle becomes a ring.
fn shape_outline(shape: f32, width: f32) -> f32 {
    return abs(shape) - width * 0.5;
}

/// Joins two shapes, melting them together where they come within `melt` of each other.
fn shape_union(first: f32, second: f32, melt: f32) -> f32 {
    let overlap = max(melt - abs(first - second), 0.0);
    return min(first, second) - overlap * overlap * 0.25 / max(melt, 1e-12);
}

/// Keeps only what lies in both shapes.
fn shape_intersect(first: f32, second: f32) -> f32 {
    return max(first, second);
}

/// Cuts `hole` out of a shape.
fn shape_subtract(shape: f32, hole: f32) -> f32 {
    return max(shape, -hole);
}

/// The point to pass to a shape so that it appears turned clockwise by `angle` radians.
fn shape_turn(p: vec2<f32>, angle: f32) -> vec2<f32> {
    return mat2x2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p;
}

/// The point to pass to a shape so that it repeats every `spacing`.
fn shape_repeat(p: vec2<f32>, spacing: vec2<f32>) -> vec2<f32> {
    return p - spacing * round(p / spacing);
}

/// 1 inside a shape and 0 outside, with an edge one pixel soft. It needs pixels, so `displace` cannot call it.
fn shape_fill(shape: f32) -> f32 {
    return saturate(0.5 - shape / max(length(vec2(dpdx(shape), dpdy(shape))), 1e-12));
}

/// 1 inside a shape, halving with every `reach` outside it.
fn shape_glow(shape: f32, reach: f32) -> f32 {
    return exp2(-max(shape, 0.0) / max(reach, 1e-12));
}
