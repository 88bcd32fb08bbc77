//! mode surface
//! unshaded
//! material-color ignored

// Stands in for a shader that is missing, or has never compiled.
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let stripe = step(0.5, fract(dot(frag.screen_uv * resolution(), vec2(1.0 / 24.0))));
    s.color = vec3(0.8, 0.05, 0.6) * mix(0.45, 1.0, stripe) * mix(0.4, 1.0, abs(frag.facing));
    return s;
}
