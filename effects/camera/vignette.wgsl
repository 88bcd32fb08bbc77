//! mode post
//! title "Vignette"
//! description "Shades or tints the rim of the picture, which draws the eye to its middle."
//! category "Lens"
//! stage presentation
//! param strength: float = 0.85 range 0 1 label "Strength" tip "How fully the rim takes on the colour."
//! param radius: float = 0.3 range 0 1 label "Radius" tip "The clear circle in the middle. At 0.5 it touches the top and bottom."
//! param softness: float = 0.65 range 0 1.5 label "Softness" tip "How wide the fade outside that circle is, in picture heights."
//! param color: color = #030910 label "Colour" tip "Near black frames a shot; red warns of danger."

fn post(frag: Fragment) -> vec4<f32> {
    let from_centre = length((frag.uv - 0.5) * resolution()) / resolution().y;
    let ramp = smoothstep(0.0, 1.0, (from_centre - radius()) / max(softness(), texel_size().y));
    return mix(frag.color, vec4(color().rgb, 1.0), ramp * strength() * color().a);
}
