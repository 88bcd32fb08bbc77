//! mode post
//! title "Sharpen"
//! description "Puts back the crispness that a low render scale or anti-aliasing takes away."
//! category "Lens"
//! stage presentation
//! include color
//! param strength: float = 0.7 range 0 1.5 label "Strength" tip "How much fine detail is added back."
//! param clamp: float = 0.12 range 0 0.5 label "Limit" tip "The most detail that one pixel can gain. Lower it if edges grow halos."

fn source_texel() -> vec2<f32> {
    return texel_size();
}

// An unsharp mask, on sRGB numbers so that the limit means the same in shadows as in highlights.
fn post(frag: Fragment) -> vec4<f32> {
    let across = vec2(source_texel().x, 0.0);
    let down = vec2(0.0, source_texel().y);
    let around = (screen(frag.uv - across) + screen(frag.uv + across) + screen(frag.uv - down) + screen(frag.uv + down)) * 0.25;
    let own = srgb_from_linear(frag.color.rgb / max(frag.color.a, 1e-4));
    let detail = own - srgb_from_linear(around.rgb / max(around.a, 1e-4));
    let limit = vec3(max(param_clamp(), 0.0));
    return vec4(linear_from_srgb(saturate(own + clamp(detail, -limit, limit) * strength())), 1.0) * frag.color.a;
}
