//! preview quad #3b6ea8
//! param tint: color = #ffffff
//! param strength: float = 1 range 0 1 tip "How much of the tint shows."

// The colour of one pixel of the sprite, multiplied by its alpha.
fn shade(frag: Fragment) -> vec4<f32> {
    let picture = texel(frag.uv) * frag.color;
    return mix(picture, picture * tint(), strength());
}
