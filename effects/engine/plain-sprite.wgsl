// How a sprite with no shader of its own is drawn.
fn shade(frag: Fragment) -> vec4<f32> {
    return texel(frag.uv) * frag.color;
}
