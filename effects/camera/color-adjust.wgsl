//! mode post
//! title "Colour adjustment"
//! description "Exposure, contrast, saturation and tint for the finished picture."
//! category "Colour"
//! stage display-linear
//! include color
//! param exposure: float = 0 range -3 3 suffix "stops" label "Exposure" tip "Each stop doubles the brightness. Highlights clip here; the camera's own Exposure keeps them."
//! param contrast: float = 1 range 0 2 label "Contrast" tip "Above 1 pushes light and dark away from mid-grey; below 1 draws them towards it."
//! param saturation: float = 1 range 0 2 label "Saturation" tip "0 is grey, 1 leaves colours alone and more makes them vivid."
//! param tint: vec4 = (1, 1, 1, 1) range 0 2 step 0.01 label "Tint" tip "Multiplies red, green, blue and opacity."

fn post(frag: Fragment) -> vec4<f32> {
    let exposed = frag.color.rgb / max(frag.color.a, 1e-4) * exp2(exposure());
    // Contrast works on sRGB numbers, where equal steps either side of mid-grey look equal.
    let stretched = linear_from_srgb(max((srgb_from_linear(exposed) - 0.5) * contrast() + 0.5, vec3(0.0)));
    let tinted = color_with_saturation(stretched, saturation()) * tint().rgb;
    return vec4(saturate(tinted), 1.0) * saturate(frag.color.a * tint().a);
}
