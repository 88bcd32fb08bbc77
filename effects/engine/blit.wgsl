// Copies one texture into another of any size, filtered.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Corner {
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return Corner(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn plain(corner: Corner) -> @location(0) vec4<f32> {
    return textureSample(source, smoothly, corner.uv);
}

@fragment
fn premultiplied(corner: Corner) -> @location(0) vec4<f32> {
    let color = textureSample(source, smoothly, corner.uv);
    return vec4(color.rgb * color.a, color.a);
}
