// Stands in for a sprite's shader that is missing, or has never compiled.
fn shade(frag: Fragment) -> vec4<f32> {
    let stripe = step(0.5, fract(dot(frag.screen_uv * resolution(), vec2(1.0 / 24.0))));
    return vec4(vec3(0.8, 0.05, 0.6) * mix(0.45, 1.0, stripe), 1.0) * texel(frag.uv).a;
}
