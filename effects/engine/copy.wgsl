//! mode post

// Fits the picture to its target, for a camera whose last effect cannot.
fn post(frag: Fragment) -> vec4<f32> {
    return frag.color;
}
