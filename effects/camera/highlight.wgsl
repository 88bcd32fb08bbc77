//! mode post
//! title "Highlight"
//! description "Sets the style of the outline around nodes that have a Highlight component."
//! category "Stylised"
//! stage presentation
//! requires object-mask
//! param color: color = #ffb238 label "Colour" tip "Pick one that stands out from the scene."
//! param width: float = 2 range 1 6 suffix "px" label "Width" tip "In display pixels, whatever the render scale."
//! param strength: float = 1 range 0 1 label "Strength" tip "Fades the outline and the fill together."
//! param fill_opacity: float = 0 range 0 1 label "Fill" tip "Tints the inside of the outline."
//! target across format r8unorm
//! pass measure_across output across
//! pass draw input across

// Farther than any outline reaches.
const BEYOND: f32 = 8.0;

fn reach() -> i32 {
    return i32(ceil(clamp(width(), 0.0, 6.0)));
}

// The distance to the mask is found along rows, then down columns, which gives round corners in few taps.
fn measure_across(frag: Fragment) -> vec4<f32> {
    var nearest = BEYOND;
    for (var x = -reach(); x <= reach(); x++) {
        if object_mask(frag.uv + vec2(f32(x), 0.0) * texel_size()) > 0.5 {
            nearest = min(nearest, abs(f32(x)));
        }
    }
    return vec4(nearest / BEYOND);
}

fn draw(frag: Fragment) -> vec4<f32> {
    var nearest = BEYOND;
    for (var y = -reach(); y <= reach(); y++) {
        let along_row = round(across(frag.uv + vec2(0.0, f32(y)) * texel_size()).r * BEYOND);
        nearest = min(nearest, length(vec2(along_row, f32(y))));
    }
    let cover = select(saturate(min(width(), 6.0) + 1.0 - nearest), fill_opacity(), nearest < 0.5);
    return mix(frag.color, vec4(color().rgb, 1.0), cover * strength() * color().a);
}
