//! title "Flicker"
//! description "Makes a glow waver like a flame, or wink like a firefly."
//! include noise

//! param amount: float = 0.35 range 0 1 label "Amount" tip "How far the light dips. At 1 it goes right out."
//! param speed: float = 4 range 0 12 suffix "/s" label "Speed" tip "How often it changes."
//! param seed: float = 0 range 0 100 step 1 label "Seed" tip "Give each light its own, so that they do not flicker together."

fn shade(frag: Fragment) -> vec4<f32> {
    let dip = smoothstep(0.3, 0.9, value_noise2(vec2(time() * speed(), seed())));
    return texel(frag.uv) * frag.color * (1.0 - dip * amount());
}
