//! mode post
//! title "Outline"
//! description "Inks every silhouette and sharp corner, for a comic or a technical drawing."
//! category "Stylised"
//! stage scene-linear
//! requires scene-depth scene-normals
//! requires velocity when separate_objects
//! param color: color = #081218 label "Colour" tip "The ink."
//! param thickness: float = 1.6 range 0.5 6 suffix "px" label "Thickness" tip "In the pixels that the scene is drawn at."
//! param strength: float = 1 range 0 1 label "Strength" tip "Lower makes the lines fainter."
//! group "Where lines go"
//! param normal_threshold: float = 0.36 range 0.02 2 label "Corner threshold" tip "How sharply a surface must turn to get a line; 1 is a right angle. Raise it to leave small bevels clean."
//! param depth_threshold: float = 0.003 range 0.001 0.5 step 0.001 label "Depth threshold" tip "The smallest step in depth that gets a line, as a share of its distance."
//! param separate_objects: bool = true switch label "Between objects" tip "Also draws a line where two objects meet flush."
//! target edges format r8unorm
//! pass find_edges output edges
//! pass ink input edges

// Edges are found one pixel wide and then thickened, so that every line has the same weight and round ends.

// How far `next` is from the plane through two earlier depths. On a plane, an orthographic camera's depth
// changes evenly from pixel to pixel, and a perspective camera's reciprocal does.
fn surprise(before: f32, last: f32, next: f32) -> f32 {
    return min(abs(2.0 * last - before - next), abs(2.0 / last - 1.0 / before - 1.0 / next) * last * next);
}

// Whether an edge runs between this pixel and the one at `offset`.
fn edge(uv: vec2<f32>, offset: vec2<f32>) -> f32 {
    let beside = uv + offset;
    let here = scene_depth(uv);
    let there = scene_depth(beside);
    let nearest = max(min(here, there), 1e-3);
    let gap = min(surprise(scene_depth(uv - offset), here, there), surprise(scene_depth(beside + offset), there, here));
    // A fold in a surface misses the plane by about a pixel's width, and is left to the corner test.
    let pixel_width = distance(camera_unproject(uv, nearest), camera_unproject(beside, nearest));
    var found = smoothstep(0.75, 1.25, (min(gap, abs(here - there)) - 1.5 * pixel_width) / (nearest * max(depth_threshold(), 1e-4)));

    let turn = scene_normals(uv).xyz - scene_normals(beside).xyz;
    found = max(found, smoothstep(0.75, 1.0, dot(turn, turn) * 0.5 / max(normal_threshold(), 1e-3)));
    if separate_objects() && scene_object(uv) != scene_object(beside) {
        found = 1.0;
    }
    return select(found, f32(nearest < camera_far()), max(here, there) >= camera_far());
}

fn find_edges(frag: Fragment) -> vec4<f32> {
    return vec4(max(edge(frag.uv, vec2(texel_size().x, 0.0)), edge(frag.uv, vec2(0.0, texel_size().y))));
}

fn ink(frag: Fragment) -> vec4<f32> {
    let radius = clamp(thickness(), 0.0, 7.0) * 0.5 + 0.5;
    let span = i32(ceil(radius)) - 1;
    var cover = 0.0;
    for (var y = -span; y <= span; y++) {
        for (var x = -span; x <= span; x++) {
            let offset = vec2(f32(x), f32(y));
            cover = max(cover, edges(frag.uv + offset * texel_size()).r * saturate(radius - length(offset)));
        }
    }
    // Squared, since half the light still looks far more than half as bright.
    let bare = 1.0 - cover * saturate(thickness());
    return mix(frag.color, vec4(color().rgb, 1.0), (1.0 - bare * bare) * strength() * color().a);
}
