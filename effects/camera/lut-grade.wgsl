//! mode post
//! title "LUT grading"
//! description "Gives the picture a look made in an image editor or a grading tool, read from a lookup table."
//! category "Colour"
//! stage display-linear
//! include color
//! param lut: texture role lut label "LUT" tip "A .cube file, or a strip of squares such as 256 by 16: red runs across each, green down, and blue picks the square."
//! param strength: float = 1 range 0 1 label "Strength" tip "How much of the table's look shows."
//! group "Before the table"
//! param exposure: float = 0 range -3 3 suffix "stops" label "Exposure" tip "Each stop doubles the brightness, whatever the strength."
//! param temperature: float = 0 range -1 1 label "Temperature" tip "Above 0 is warmer and below is cooler, whatever the strength."
//! param tint: float = 0 range -1 1 label "Tint" tip "Above 0 leans to magenta and below to green, whatever the strength."

// Tables take and give sRGB numbers. Taps stay between texel centres, so no square bleeds into the next.
fn look_up(srgb: vec3<f32>) -> vec3<f32> {
    let side = lut_size().y;
    let cell = srgb * (side - 1.0);
    let square = floor(cell.b);
    let within = cell.rg + 0.5;
    let below = lut_level((within + vec2(square * side, 0.0)) / lut_size(), 0.0);
    let above = lut_level((within + vec2(min(square + 1.0, side - 1.0) * side, 0.0)) / lut_size(), 0.0);
    return mix(below.rgb, above.rgb, cell.b - square);
}

fn post(frag: Fragment) -> vec4<f32> {
    let balance = exp2(temperature() * vec3(0.5, 0.0, -0.7) + tint() * vec3(0.2, -0.35, 0.2));
    var color = saturate(frag.color.rgb / max(frag.color.a, 1e-4) * exp2(exposure()) * balance / luminance(balance));
    // An image of any other shape is no table, and would scramble the picture.
    if lut_bound() && lut_size().x == lut_size().y * lut_size().y {
        let srgb = srgb_from_linear(color);
        color = saturate(linear_from_srgb(mix(srgb, look_up(saturate(srgb)), strength())));
    }
    return vec4(color, 1.0) * frag.color.a;
}
