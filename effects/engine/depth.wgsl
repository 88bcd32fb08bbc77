// Turns the depth buffer into metres. With MSAA the nearest sample wins, so that a thin rail keeps its own depth.

// Stored depth d is (x + y * d) / (z + w * d) metres away.
@group(0) @binding(0) var<uniform> to_metres: vec4<f32>;
@group(0) @binding(1) var depth: texture_depth_2d;
@group(0) @binding(2) var depth_samples: texture_depth_multisampled_2d;

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(vec2(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

fn metres(stored: f32) -> vec4<f32> {
    return vec4(select((to_metres.x + to_metres.y * stored) / (to_metres.z + to_metres.w * stored), 1e30, stored == 0.0));
}

@fragment
fn one_sample(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    return metres(textureLoad(depth, vec2<i32>(pixel.xy), 0));
}

@fragment
fn nearest_sample(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    var nearest = 0.0;
    for (var index = 0; index < 4; index++) {
        nearest = max(nearest, textureLoad(depth_samples, vec2<i32>(pixel.xy), index));
    }
    return metres(nearest);
}
