// Colour helpers. They take and give linear colours, as shaders see them, unless the name says otherwise.

/// How bright a colour looks: 0 for black and 1 for white, with green counting most.
fn luminance(rgb: vec3<f32>) -> f32 {
    return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

/// The sRGB numbers that a picker or an image file would hold for a colour.
fn srgb_from_linear(rgb: vec3<f32>) -> vec3<f32> {
    let curved = 1.055 * pow(max(rgb, vec3(0.0031308)), vec3(1.0 / 2.4)) - 0.055;
    return select(curved, rgb * 12.92, rgb < vec3(0.0031308));
}

/// The linear colour that sRGB numbers from 0 to 1 stand for.
fn linear_from_srgb(srgb: vec3<f32>) -> vec3<f32> {
    let curved = pow((max(srgb, vec3(0.04045)) + 0.055) / 1.055, vec3(2.4));
    return select(curved, srgb / 12.92, srgb < vec3(0.04045));
}

/// A colour from hue, saturation and value. Hue is in turns: 0 and 1 are red, 1/3 green and 2/3 blue.
fn rgb_from_hsv(hsv: vec3<f32>) -> vec3<f32> {
    let pure = saturate(abs(fract(hsv.x + vec3(0.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0);
    return hsv.z * mix(vec3(1.0), pure, hsv.y);
}

/// A colour's hue in turns, its saturation and its value. Greys have a hue of 0.
fn hsv_from_rgb(rgb: vec3<f32>) -> vec3<f32> {
    let most = max(rgb.r, max(rgb.g, rgb.b));
    let spread = most - min(rgb.r, min(rgb.g, rgb.b));
    let sixths = (rgb.gbr - rgb.brg) / max(spread, 1e-10) + vec3(0.0, 2.0, 4.0);
    let sixth = select(select(sixths.z, sixths.y, rgb.g == most), sixths.x, rgb.r == most);
    return vec3(fract(sixth / 6.0), spread / max(most, 1e-10), most);
}

/// A colour in Oklab (lightness, green to red, blue to yellow), where equal steps look equal.
fn oklab_from_linear(rgb: vec3<f32>) -> vec3<f32> {
    let cones = rgb * mat3x3(
        0.4122214708, 0.5363325363, 0.0514459929,
        0.2119034982, 0.6806995451, 0.1073969566,
        0.0883024619, 0.2817188376, 0.6299787005,
    );
    return pow(max(cones, vec3(1e-12)), vec3(1.0 / 3.0)) * mat3x3(
        0.2104542553, 0.7936177850, -0.0040720468,
        1.9779984951, -2.4285922050, 0.4505937099,
        0.0259040371, 0.7827717662, -0.8086757660,
    );
}

/// The linear colour for an Oklab one.
fn linear_from_oklab(lab: vec3<f32>) -> vec3<f32> {
    let roots = lab * mat3x3(
        1.0, 0.3963377774, 0.2158037573,
        1.0, -0.1055613458, -0.0638541728,
        1.0, -0.0894841775, -1.2914855480,
    );
    return (roots * roots * roots) * mat3x3(
        4.0767416621, -3.3077115913, 0.2309699292,
        -1.2684380046, 2.6097574011, -0.3413193965,
        -0.0041960863, -0.7034186147, 1.7076147010,
    );
}

/// Blends two colours in steps that look even.
fn color_mix_even(first: vec3<f32>, second: vec3<f32>, amount: f32) -> vec3<f32> {
    return linear_from_oklab(mix(oklab_from_linear(first), oklab_from_linear(second), amount));
}

/// Scales how colourful a colour is: 0 gives grey, 1 leaves it and more makes it vivid.
fn color_with_saturation(rgb: vec3<f32>, amount: f32) -> vec3<f32> {
    return max(mix(vec3(luminance(rgb)), rgb, amount), vec3(0.0));
}

/// Moves a colour round the colour wheel. A third of a turn takes red to green.
fn color_turn_hue(rgb: vec3<f32>, turns: f32) -> vec3<f32> {
    return rgb_from_hsv(hsv_from_rgb(rgb) + vec3(turns, 0.0, 0.0));
}

/// The Screen blend of paint programs, which only lightens. For colours from 0 to 1.
fn color_blend_screen(under: vec3<f32>, over: vec3<f32>) -> vec3<f32> {
    return under + over - under * over;
}

/// The Overlay blend of paint programs, where 0.5 on top changes nothing. For colours from 0 to 1.
fn color_blend_overlay(under: vec3<f32>, over: vec3<f32>) -> vec3<f32> {
    return select(1.0 - 2.0 * (1.0 - under) * (1.0 - over), 2.0 * under * over, under < vec3(0.5));
}
