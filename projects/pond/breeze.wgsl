//! title "Breeze"
//! description "Bends the top of a plant to and fro while its roots stay put."
//! include ripples

//! param bend: float = 0.018 range 0 0.1 label "Bend" tip "How far the tips move, as a share of the picture's width."
//! param speed: float = 1 range 0 4 suffix "×" label "Speed" tip "How fast the gusts come."

fn shade(frag: Fragment) -> vec4<f32> {
    let height = 1.0 - frag.uv.y;
    let gust = swell(frag.position * vec2(0.004, 0.001), time() * speed());
    return texel(frag.uv + vec2(gust * bend() * height * height, 0.0)) * frag.color;
}
