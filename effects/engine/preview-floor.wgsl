//! mode surface

// The floor of the preview stage: a chequer, so that bending and blurring have something to show on.
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let cell = frag.world_position.xz;
    let edge = clamp((abs(fract(cell + 0.25) - 0.5) - 0.25) / fwidth(cell), vec2(-0.5), vec2(0.5));
    s.color *= 1.0 + edge.x * edge.y * 1.1;
    return s;
}
