//! title "Glint"
//! description "A band of light that sweeps across a sprite."
//! preview quad #3b6ea8
//! param tint: color = #ffffff tip "Multiplies the picture."
//! param brightness: float = 0.8 range 0 3 tip "How bright the band is."
//! param width: float = 0.12 range 0.01 0.5 tip "How much of the picture the band covers."
//! param speed: float = 0.4 range 0 2 suffix "/s" tip "Sweeps a second."

// Each `param` line above is a row in the Inspector. Save this file and the picture changes.
fn shade(frag: Fragment) -> vec4<f32> {
    let picture = texel(frag.uv) * frag.color * tint();
    let sweep = fract(time() * speed() + 0.45) * 3.0 - 1.0;
    let band = 1.0 - smoothstep(0.0, width(), abs((frag.uv.x + frag.uv.y) * 0.5 - sweep));
    // Colours here are multiplied by their alpha, so added light must be too.
    return vec4(picture.rgb + band * brightness() * picture.a, picture.a);
}
