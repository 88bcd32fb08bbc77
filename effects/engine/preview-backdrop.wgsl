// What a screen-reading shader is previewed over when it is given no backdrop.
fn shade(frag: Fragment) -> vec4<f32> {
    let cell = floor(frag.uv * resolution() / resolution().y * 8.0);
    let dusk = mix(vec3(0.05, 0.12, 0.35), vec3(0.9, 0.4, 0.15), frag.uv.y);
    return vec4(dusk * (0.55 + 0.9 * fract((cell.x + cell.y) * 0.5)), 1.0);
}
