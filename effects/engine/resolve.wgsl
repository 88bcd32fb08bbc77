// Averages MSAA's samples. One far brighter than white counts for less, or it would swamp the rest and leave the
// edge of a lamp as jagged as with no MSAA.

@group(0) @binding(0) var samples: texture_multisampled_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(vec2(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn average(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    var light = vec4(0.0);
    var alpha = 0.0;
    for (var index = 0; index < 4; index++) {
        let color = textureLoad(samples, vec2<i32>(pixel.xy), index);
        light += vec4(color.rgb, 1.0) / max(max(color.r, color.g), max(color.b, 1.0));
        alpha += color.a * 0.25;
    }
    return vec4(light.rgb / light.w, alpha);
}
