// The camera, and what it has already seen, for surface, raw and post shaders.

@group(0) @binding(5) var engine_scene_depth: texture_2d<f32>;

fn camera_position() -> vec3<f32> {
    return engine_pass.world_from_view[3].xyz;
}

fn camera_right() -> vec3<f32> {
    return engine_pass.world_from_view[0].xyz;
}

fn camera_up() -> vec3<f32> {
    return engine_pass.world_from_view[1].xyz;
}

fn camera_forward() -> vec3<f32> {
    return -engine_pass.world_from_view[2].xyz;
}

fn camera_near() -> f32 {
    return engine_pass.near;
}

fn camera_far() -> f32 {
    return engine_pass.far;
}

// A Canvas camera, which sees no depth. Only its Y runs down.
fn camera_is_flat() -> bool {
    return engine_pass.lens.y < 0.0;
}

fn camera_depth(position: vec3<f32>) -> f32 {
    return dot(position - camera_position(), camera_forward());
}

fn camera_view(position: vec3<f32>) -> vec3<f32> {
    return normalize(mix(camera_position() - position, -camera_forward(), engine_pass.orthographic));
}

fn engine_uv_of(clip: vec4<f32>) -> vec2<f32> {
    return clip.xy / max(clip.w, 1e-6) * vec2(0.5, -0.5) + 0.5;
}

fn camera_project(position: vec3<f32>) -> vec3<f32> {
    let uv = engine_uv_of(engine_pass.camera_clip_from_world * vec4(position, 1.0));
    return vec3(uv + engine_pass.lens.zw * vec2(0.5, -0.5), camera_depth(position));
}

fn camera_unproject(uv: vec2<f32>, depth: f32) -> vec3<f32> {
    let across = ((uv - 0.5) * vec2(2.0, -2.0) - engine_pass.lens.zw) * engine_pass.lens.xy;
    return (engine_pass.world_from_view * vec4(across * mix(depth, 1.0, engine_pass.orthographic), -depth, 1.0)).xyz;
}

fn camera_velocity(position: vec3<f32>) -> vec2<f32> {
    let now = engine_uv_of(engine_pass.camera_clip_from_world * vec4(position, 1.0));
    return now - engine_uv_of(engine_pass.previous_clip_from_world * vec4(position, 1.0));
}

// The nearest texel, for buffers whose values must not be blended across an edge.
fn engine_texel(buffer: texture_2d<f32>, uv: vec2<f32>) -> vec4<f32> {
    let size = vec2<f32>(textureDimensions(buffer));
    return textureLoad(buffer, vec2<i32>(clamp(uv * size, vec2(0.0), size - 1.0)), 0);
}

fn engine_depth(uv: vec2<f32>) -> f32 {
    return min(engine_texel(engine_scene_depth, uv).r, engine_pass.far);
}

#if SCENE_DEPTH
fn scene_depth(uv: vec2<f32>) -> f32 {
    return engine_depth(uv);
}

fn scene_is_sky(uv: vec2<f32>) -> bool {
    return engine_depth(uv) >= engine_pass.far;
}

// From the middle of the texel, where its depth was taken, so that a flat floor comes back flat.
fn scene_position(uv: vec2<f32>) -> vec3<f32> {
    let size = vec2<f32>(textureDimensions(engine_scene_depth));
    let centre = (clamp(floor(uv * size), vec2(0.0), size - 1.0) + 0.5) / size;
    return camera_unproject(select(centre, uv, size.x < 2.0), engine_depth(uv));
}
#endif

#if SCENE_COLOR & !POST
fn scene_color(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(engine_scene_color, engine_clamp, uv, 0.0);
}

fn scene_color_blurred(uv: vec2<f32>, pixels: f32) -> vec4<f32> {
    // Four taps hide the blocks of a small mipmap.
    let level = log2(max(pixels * 0.5, 1.0));
    let reach = pixels * 0.3 / engine_pass.size;
    var sum = textureSampleLevel(engine_scene_color, engine_clamp, uv + reach * vec2(1.0, 0.5), level);
    sum += textureSampleLevel(engine_scene_color, engine_clamp, uv + reach * vec2(-0.5, 1.0), level);
    sum += textureSampleLevel(engine_scene_color, engine_clamp, uv + reach * vec2(-1.0, -0.5), level);
    sum += textureSampleLevel(engine_scene_color, engine_clamp, uv + reach * vec2(0.5, -1.0), level);
    return sum * 0.25;
}
#endif
