//! mode post
//! stage presentation
//! requires scene-depth
//! param spacing: float = 1

// The editor's floor grid, hidden by whatever stands in front of it.

fn lines(cell: vec2<f32>) -> f32 {
    let width = fwidth(cell);
    let nearness = saturate(1.0 - abs(fract(cell + 0.5) - 0.5) / width) * (1.0 - smoothstep(vec2(0.04), vec2(0.25), width));
    return max(nearness.x, nearness.y);
}

fn post(frag: Fragment) -> vec4<f32> {
    let start = camera_unproject(frag.uv, 0.0);
    let ray = camera_unproject(frag.uv, 1.0) - start;
    let depth = -start.y / select(ray.y, 1e-6, abs(ray.y) < 1e-6);
    let ground = (start + ray * depth).xz;
    let axes = saturate(1.3 - abs(ground) / fwidth(ground));
    var ink = vec4(vec3(0.03), max(lines(ground / spacing()) * 0.25, lines(ground / spacing() / 10.0) * 0.5));
    ink = mix(ink, vec4(0.1, 0.25, 0.9, 0.8), axes.x);
    ink = mix(ink, vec4(0.8, 0.08, 0.1, 0.8), axes.y);
    // A floor that lies on the grid hides it, rather than fighting with it.
    let clear = depth > 0.0 && depth < scene_depth(frag.uv) * 0.998 - 2.0 * fwidth(depth);
    let fade = 1.0 - smoothstep(30.0, 120.0, depth / spacing());
    return mix(frag.color, vec4(ink.rgb, 1.0), select(0.0, ink.a * fade, clear));
}
