//! mode post
//! title "Greyscale"
//! description "Takes the colour out of the picture, wholly or in part, for a memory or a pause screen."
//! category "Colour"
//! stage display-linear
//! include color
//! param strength: float = 1 range 0 1 label "Strength" tip "0 keeps every colour and 1 is black and white. Animate it for a gentle change."

fn post(frag: Fragment) -> vec4<f32> {
    return vec4(mix(frag.color.rgb, vec3(luminance(frag.color.rgb)), strength()), frag.color.a);
}
