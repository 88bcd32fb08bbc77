// Runs a sprite shader. A sprite is one record, and its corners come from the vertex index.

//! param picture: texture role sprite

struct Fragment {
    uv: vec2<f32>,
    color: vec4<f32>,
    custom: vec4<f32>,
    screen_uv: vec2<f32>,
    position: vec2<f32>,
}

struct EngineSprite {
    @builtin(vertex_index) corner: u32,
    // The picture's top edge in xy and its left edge in zw, and the corner that they start from.
    @location(0) edges: vec4<f32>,
    @location(1) origin: vec2<f32>,
    @location(2) color: vec4<f32>,
    // Where its material's values start, and its node.
    @location(3) ids: vec2<u32>,
}

struct EngineVarying {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv_and_position: vec4<f32>,
    @location(1) @interpolate(flat) color: vec4<f32>,
    @location(2) @interpolate(flat) ids: vec2<u32>,
}

fn texel(uv: vec2<f32>) -> vec4<f32> {
    return engine_base_picture(uv);
}

fn screen(uv: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(engine_scene_color, engine_clamp, uv, 0.0);
}

@vertex
fn engine_vertex(sprite: EngineSprite) -> EngineVarying {
    let uv = vec2(f32(sprite.corner & 1u), f32(sprite.corner >> 1u));
    let position = sprite.origin + sprite.edges.xy * uv.x + sprite.edges.zw * uv.y;
    return EngineVarying(engine_pass.clip_from_world * vec4(position, 0.0, 1.0), vec4(uv, position), sprite.color, sprite.ids);
}

fn engine_shade(in: EngineVarying) -> vec4<f32> {
    engine_block = in.ids.x;
    let frag = Fragment(in.uv_and_position.xy, in.color, vec4(0.0), engine_screen_uv(in.clip.xy), in.uv_and_position.zw);
    let color = engine_finite(shade(frag));
    return vec4(color.rgb, saturate(color.a));
}

@fragment
fn engine_color(in: EngineVarying) -> @location(0) vec4<f32> {
    return engine_shade(in);
}

fn engine_require_coverage(in: EngineVarying) {
    let color = engine_shade(in);
    if max(max(color.r, color.g), max(color.b, color.a)) < 0.05 {
        discard;
    }
}

@fragment
fn engine_mask(in: EngineVarying) -> @location(0) vec4<f32> {
    engine_require_coverage(in);
    return vec4(1.0);
}

@fragment
fn engine_pick(in: EngineVarying) -> @location(0) vec4<u32> {
    engine_require_coverage(in);
    return vec4(in.ids.y + 1u, 0u, 0u, 0u);
}
