// What every shader starts with. Lines that begin with # keep or drop sections by the variant's features.
diagnostic(off, derivative_uniformity);

const ENGINE_PI: f32 = 3.14159265;

struct EnginePass {
    clip_from_world: mat4x4<f32>,
    // The camera's own, without jitter, in every pass.
    camera_clip_from_world: mat4x4<f32>,
    previous_clip_from_world: mat4x4<f32>,
    world_from_view: mat4x4<f32>,
    // From clip space to view space at depth 1 in xy, and the jitter in clip space in zw.
    lens: vec4<f32>,
    clip_plane: vec4<f32>,
    // Levels of detail follow this point, so that shadows and reflections show what the camera does.
    detail_eye: vec3<f32>,
    time: f32,
    anchor: vec3<f32>,
    previous_time: f32,
    size: vec2<f32>,
    target_size: vec2<f32>,
    display_size: vec2<f32>,
    pixel_offset: vec2<f32>,
    near: f32,
    far: f32,
    orthographic: f32,
    // Moves dither patterns from frame to frame, while TAA is there to average them.
    noise_shift: f32,
    mirrors: vec2<u32>,
    block: u32,
    frame: u32,
    history_valid: u32,
    dither: f32,
    scene_size: vec2<f32>,
}

@group(0) @binding(0) var<uniform> engine_pass: EnginePass;
// A texture rather than a buffer: some drivers skip buffer reads just outside a triangle, which breaks derivatives.
@group(0) @binding(1) var engine_values: texture_2d<f32>;
@group(0) @binding(2) var engine_clamp: sampler;
@group(0) @binding(3) var engine_scene_color: texture_2d<f32>;

// Where this material's values start in engine_values.
var<private> engine_block: u32;
// Set while a vertex is placed a second time, as it was a frame ago.
var<private> engine_rewound: bool;
// From the first set of texture coordinates to the second.
var<private> engine_uv_shift: vec2<f32>;
var<private> engine_loops: u32;

fn engine_time() -> f32 {
    return select(engine_pass.time, engine_pass.previous_time, engine_rewound);
}

fn time() -> f32 {
    return engine_time();
}

fn resolution() -> vec2<f32> {
    return engine_pass.size;
}

fn texel_size() -> vec2<f32> {
    return 1.0 / engine_pass.size;
}

fn frame_index() -> u32 {
    return engine_pass.frame;
}

fn frame_display_size() -> vec2<f32> {
    return engine_pass.display_size;
}

// The size that the scene was drawn at, whichever stage asks.
fn frame_scene_size() -> vec2<f32> {
    return engine_pass.scene_size;
}

// Add it to noise and take `fract`. It changes from frame to frame only while TAA is there to average the result.
fn frame_noise_shift() -> f32 {
    return engine_pass.noise_shift;
}

fn engine_stored(index: u32) -> vec4<f32> {
    return textureLoad(engine_values, vec2(index & 1023u, index >> 10u), 0);
}

fn engine_value(index: u32) -> vec4<f32> {
#if RAW
    return engine_stored(engine_raw_block.x + index);
#else
    return engine_stored(engine_block + index);
#endif
}

fn engine_slot_turn(index: u32, uv: vec2<f32>) -> vec2<f32> {
    let turn = engine_value(index);
    return turn.xy * uv.x + turn.zw * uv.y;
}

fn engine_slot_uv(index: u32, uv: vec2<f32>) -> vec2<f32> {
    let shift = engine_value(index + 1u);
    return engine_slot_turn(index, uv) + shift.xy + shift.zw * engine_time();
}

fn engine_ramp(index: u32, t: f32) -> vec4<f32> {
    let at = saturate(t) * f32(ENGINE_RAMP_SAMPLES - 1u);
    let below = min(u32(at), ENGINE_RAMP_SAMPLES - 2u);
    return mix(engine_value(index + below), engine_value(index + below + 1u), at - f32(below));
}

fn engine_over_budget() -> bool {
    engine_loops += 1u;
    return engine_loops > ENGINE_LOOP_BUDGET;
}

// One NaN would spread through every blur after it. Bits are tested because compilers assume NaN away.
fn engine_finite(color: vec4<f32>) -> vec4<f32> {
    let is_nan = (bitcast<vec4<u32>>(color) & vec4(0x7fffffffu)) > vec4(0x7f800000u);
    return clamp(select(color, vec4(0.0), is_nan), vec4(-60000.0), vec4(60000.0));
}

// An even scatter of values from 0 to 1 over neighbouring pixels.
fn engine_scatter(pixel: vec2<f32>) -> f32 {
    return fract(52.9829189 * fract(dot(floor(pixel), vec2(0.06711056, 0.00583715))));
}

fn engine_screen_uv(pixel: vec2<f32>) -> vec2<f32> {
    return (pixel + engine_pass.pixel_offset) / engine_pass.size;
}

#if BLUE_NOISE
@group(0) @binding(4) var engine_blue_noise: texture_2d<f32>;

fn blue_noise(pixel: vec2<f32>) -> f32 {
    return textureLoad(engine_blue_noise, vec2<i32>(floor(pixel)) & vec2(63), 0).r;
}
#endif
