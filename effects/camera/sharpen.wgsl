//! mode post
//! title "Sharpen"
//! description "Puts back the crispness that a low render scale or anti-aliasing takes away."
//! category "Lens"
//! stage presentation
//! include color
//! param strength: float = 0.7 range 0 1.5 label "Strength" tip "How much fine detail is added back."
//! param clamp: float = 0.12 range 0 0.5 label "Limit" tip "The most detail that one pixel can gain. Lower it if edges grow halos."

// An unsharp mask, on sRGB numbers so that the limit means the same in shadows as in highlights.
fn post(frag: Fragment) -> vec4<f32> {
    // The picture holds no detail finer than a pixel of the scene, or of the display.
    let reach = 1.0 / min(frame_scene_size(), resolution());
    let across = vec2(reach.x, 0.0);
    let down = vec2(0.0, reach.y);
    let around = (screen(frag.uv - across) + screen(frag.uv + across) + screen(frag.uv - down) + screen(frag.uv + down)) * 0.25;
    let own = srgb_from_linear(frag.color.rgb / max(frag.color.a, 1e-4));
    let detail = own - srgb_from_linear(around.rgb / max(around.a, 1e-4));
    let limit = vec3(max(param_clamp(), 0.0));
    return vec4(linear_from_srgb(saturate(own + clamp(detail, -limit, limit) * strength())), 1.0) * frag.color.a;
}
