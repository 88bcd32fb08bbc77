// Runs the passes of a camera effect, each over one triangle that covers its target.

struct Fragment {
    uv: vec2<f32>,
    color: vec4<f32>,
    // In the target that the pass writes.
    pixel: vec2<f32>,
}

@group(2) @binding(0) var engine_screen: texture_2d<f32>;
@group(2) @binding(1) var engine_normals: texture_2d<f32>;
@group(2) @binding(2) var engine_motion: texture_2d<f32>;
@group(2) @binding(3) var engine_object_mask: texture_2d<f32>;
@group(2) @binding(4) var engine_history: texture_2d<f32>;

fn screen(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(engine_screen, engine_clamp, uv, 0.0);
}

fn frame_target_size() -> vec2<f32> {
    return engine_pass.target_size;
}

// The followed node's place on the screen in xy. z is 1 in front of the camera, -1 behind it and 0 with no node.
fn camera_followed() -> vec3<f32> {
    return engine_pass.anchor;
}

#if SCENE_COLOR
fn scene_color(uv: vec2<f32>) -> vec4<f32> {
    return screen(uv);
}
#endif

#if SCENE_NORMALS
fn scene_normals(uv: vec2<f32>) -> vec4<f32> {
    return engine_texel(engine_normals, uv);
}
#endif

#if VELOCITY
fn velocity(uv: vec2<f32>) -> vec2<f32> {
    let motion = engine_texel(engine_motion, uv);
    // Nothing writes the sky's motion, which is the camera's alone.
    let solid = select(min(motion.w, 1.0), 0.0, motion.z == 0.0);
    return mix(camera_velocity(camera_unproject(uv, engine_depth(uv))), motion.xy / max(solid, 0.1), solid);
}

// How much of a pixel is something clear, which `velocity` does not follow. It is not measured with MSAA.
fn velocity_doubt(uv: vec2<f32>) -> f32 {
    return saturate(engine_texel(engine_motion, uv).w - 1.0);
}

fn scene_object(uv: vec2<f32>) -> f32 {
    return engine_texel(engine_motion, uv).z;
}
#endif

#if OBJECT_MASK
fn object_mask(uv: vec2<f32>) -> f32 {
    return textureSampleLevel(engine_object_mask, engine_clamp, uv, 0.0).r;
}
#endif

#if HISTORY
fn history(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(engine_history, engine_clamp, uv, 0.0);
}

fn history_valid() -> bool {
    return engine_pass.history_valid != 0u;
}
#endif

struct EngineVarying {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn engine_vertex(@builtin(vertex_index) corner: u32) -> EngineVarying {
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u)) * 2.0;
    return EngineVarying(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

fn engine_fragment(in: EngineVarying) -> Fragment {
    engine_block = engine_pass.block;
    return Fragment(in.uv, screen(in.uv), in.clip.xy - engine_pass.pixel_offset);
}

fn engine_output(value: vec4<f32>, pixel: vec2<f32>) -> vec4<f32> {
    let color = engine_finite(value);
#if FINAL
    // The last pass of a camera writes the finished picture: sRGB, with straight alpha.
    let alpha = saturate(color.a);
    let linear = saturate(color.rgb / max(alpha, 1e-4));
    let encoded = select(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, linear < vec3(0.0031308));
    return vec4(encoded + (engine_scatter(pixel) - 0.5) * engine_pass.dither, alpha);
#else
    return color;
#endif
}
