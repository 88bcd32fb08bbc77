//! mode post
//! stage display-linear
//! param tint: color = #ffd9a8
//! param strength: float = 0.5 range 0 1 tip "How much of the tint shows."

// The new colour of one pixel of the camera's picture.
fn post(frag: Fragment) -> vec4<f32> {
    return mix(frag.color, frag.color * tint(), strength());
}
