//! mode post
//! title "Bloom"
//! description "A soft glow around whatever is brighter than white: lamps, neon, hot metal and glints."
//! category "Light and air"
//! stage scene-linear
//! param threshold: float = 1 range 0 4 label "Threshold" tip "Only light brighter than this glows. 1 is white, which keeps pale walls clean."
//! param soft_knee: float = 0.5 range 0 1 label "Soft knee" tip "Lets light a little under the threshold glow faintly, so that the glow eases in."
//! param intensity: float = 1.1 range 0 2.5 label "Intensity" tip "How much of the glow is added to the picture."
//! param radius: float = 2.7 range 0 8 label "Radius" tip "How far the glow reaches. It keeps its share of the picture at any size."
//! param scatter: float = 0.7 range 0 1 label "Scatter" tip "Moves light from the tight core of the glow out into its wide haze."
//! target down1 scale 0.5
//! target down2 scale 0.25
//! target down3 scale 0.125
//! target down4 scale 0.0625
//! target down5 scale 0.03125
//! target down6 scale 0.015625
//! target down7 scale 0.0078125
//! target up6 scale 0.015625
//! target up5 scale 0.03125
//! target up4 scale 0.0625
//! target up3 scale 0.125
//! target up2 scale 0.25
//! target up1 scale 0.5
//! pass keep_bright output down1
//! pass shrink2 input down1 output down2
//! pass shrink3 input down2 output down3
//! pass shrink4 input down3 output down4
//! pass shrink5 input down4 output down5
//! pass shrink6 input down5 output down6
//! pass shrink7 input down6 output down7
//! pass grow6 input down7 down6 output up6
//! pass grow5 input up6 down5 output up5
//! pass grow4 input up5 down4 output up4
//! pass grow3 input up4 down3 output up3
//! pass grow2 input up3 down2 output up2
//! pass grow1 input up2 down1 output up1
//! pass add_glow input up1

// The bright parts are halved again and again, then grown back, each size blended with the wider blur below it.

// One stray pixel of enormous brightness must not flood the picture.
const BRIGHTEST: f32 = 64.0;

fn peak(light: vec3<f32>) -> f32 {
    return max(light.r, max(light.g, light.b));
}

fn keep_bright(frag: Fragment) -> vec4<f32> {
    let light = max(frag.color.rgb, vec3(0.0));
    let level = max(peak(light), 1e-4);
    let knee = max(threshold() * soft_knee(), 1e-4);
    let eased = clamp(level - threshold() + knee, 0.0, 2.0 * knee);
    let excess = max(eased * eased / (4.0 * knee), level - threshold());
    return vec4(light * min(excess, BRIGHTEST) / level, 1.0);
}

// Four places around `uv`, so many texels of the pass's own target away. Bilinear taps there make a bell curve.
fn around(uv: vec2<f32>, texels: f32) -> vec4<f32> {
    let reach = texels / frame_target_size();
    return vec4(uv - reach, uv + reach);
}

fn shrink2(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down1(at.xy) + down1(at.zy) + down1(at.xw) + down1(at.zw)) * 0.25;
}

fn shrink3(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down2(at.xy) + down2(at.zy) + down2(at.xw) + down2(at.zw)) * 0.25;
}

fn shrink4(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down3(at.xy) + down3(at.zy) + down3(at.xw) + down3(at.zw)) * 0.25;
}

fn shrink5(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down4(at.xy) + down4(at.zy) + down4(at.xw) + down4(at.zw)) * 0.25;
}

fn shrink6(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down5(at.xy) + down5(at.zy) + down5(at.xw) + down5(at.zw)) * 0.25;
}

fn shrink7(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 0.45);
    return (down6(at.xy) + down6(at.zy) + down6(at.xw) + down6(at.zw)) * 0.25;
}

// `wider` is the sum of four taps. Sizes are measured against the picture's height, so any resolution looks alike.
fn blend(own: vec4<f32>, wider: vec4<f32>) -> vec4<f32> {
    let rows = frame_target_size().y;
    let within_radius = saturate(log2(max(radius() * 0.03 * rows, 1e-3)) * 0.5);
    let too_fine = saturate(log2(rows / 180.0));
    return mix(own, wider * 0.25, within_radius * mix(mix(0.2, 0.95, scatter()), 1.0, too_fine));
}

fn grow6(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 1.0);
    return blend(down6(frag.uv), down7(at.xy) + down7(at.zy) + down7(at.xw) + down7(at.zw));
}

fn grow5(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 1.0);
    return blend(down5(frag.uv), up6(at.xy) + up6(at.zy) + up6(at.xw) + up6(at.zw));
}

fn grow4(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 1.0);
    return blend(down4(frag.uv), up5(at.xy) + up5(at.zy) + up5(at.xw) + up5(at.zw));
}

fn grow3(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 1.0);
    return blend(down3(frag.uv), up4(at.xy) + up4(at.zy) + up4(at.xw) + up4(at.zw));
}

fn grow2(frag: Fragment) -> vec4<f32> {
    let at = around(frag.uv, 1.0);
    return blend(down2(frag.uv), up3(at.xy) + up3(at.zy) + up3(at.xw) + up3(at.zw));
}

// The largest step makes do with one tap, since what it reads is already smooth.
fn grow1(frag: Fragment) -> vec4<f32> {
    return blend(down1(frag.uv), up2(frag.uv) * 4.0);
}

fn add_glow(frag: Fragment) -> vec4<f32> {
    let glow = up1(frag.uv).rgb * intensity();
    // Over a clear background the glow needs some alpha of its own to be seen.
    return vec4(frag.color.rgb + glow, mix(frag.color.a, 1.0, saturate(peak(glow))));
}
