//! mode post
//! param gain: float = 1
//! param filmic: bool = false switch
//! param agx: bool = false switch
//! param neutral: bool = false switch

// Fits the scene's light into the display's range.

// A film-like S curve on the brightest channel, which keeps hue, eased towards white at the very top.
fn film_curve(color: vec3<f32>) -> vec3<f32> {
    let x = vec4(color, max(color.r, max(color.g, color.b))) * 0.75;
    let curved = saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14));
    return mix(curved.rgb, x.rgb * curved.w / max(x.w, 1e-5), 0.6);
}

// AgX: the primaries are pulled inwards, a sigmoid is applied over 16.5 stops, and they are pushed back out.
fn agx_curve(color: vec3<f32>) -> vec3<f32> {
    let inset = mat3x3(0.842479, 0.042328, 0.042376, 0.078434, 0.878469, 0.078434, 0.079224, 0.079166, 0.879143);
    let outset = mat3x3(1.196879, -0.052897, -0.052972, -0.098021, 1.151903, -0.098043, -0.099030, -0.098961, 1.151074);
    let x = saturate((log2(max(inset * color, vec3(1e-6))) + 12.47393) / 16.5);
    let sigmoid = (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
    return pow(max(outset * sigmoid, vec3(0.0)), vec3(2.2));
}

// Khronos PBR Neutral: takes off the 4% that paint reflects, and leaves the rest alone up to 0.76.
fn neutral_curve(color: vec3<f32>) -> vec3<f32> {
    let darkest = min(min(color.r, min(color.g, color.b)), 0.08);
    let paint = color - (darkest - 6.25 * darkest * darkest);
    let peak = max(max(paint.r, max(paint.g, paint.b)), 0.76);
    let squeezed = 1.0 - 0.0576 / (peak - 0.52);
    return mix(vec3(squeezed), paint * squeezed / peak, 1.0 / (0.15 * (peak - squeezed) + 1.0));
}

fn post(frag: Fragment) -> vec4<f32> {
    let alpha = saturate(frag.color.a);
    var color = max(frag.color.rgb, vec3(0.0)) * gain() / max(alpha, 1e-4);
    if filmic() {
        color = film_curve(color);
    } else if agx() {
        color = agx_curve(color);
    } else if neutral() {
        color = neutral_curve(color);
    }
    return vec4(saturate(color), 1.0) * alpha;
}
