// Places a mesh's vertices: morph targets, skin, the shader's own displacement, then the node. Every pass shares it.

struct Vertex {
    position: vec3<f32>,
    world_position: vec3<f32>,
    normal: vec3<f32>,
    tangent: vec4<f32>,
    uv: vec2<f32>,
    uv1: vec2<f32>,
    color: vec4<f32>,
    shell: f32,
}

struct RawVertex {
    @builtin(vertex_index) index: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) tangent: vec4<f32>,
    @location(3) uvs: vec4<f32>,
    @location(4) color: vec4<f32>,
    // The rows of the node's matrix.
    @location(5) row_x: vec4<f32>,
    @location(6) row_y: vec4<f32>,
    @location(7) row_z: vec4<f32>,
    // Where its material's values and its extras start, its node, and where its pose starts.
    @location(8) ids: vec4<u32>,
#if SKINNED
    @location(9) joints: vec4<u32>,
    @location(10) weights: vec4<f32>,
#endif
#if MOTION
    @location(11) previous_x: vec4<f32>,
    @location(12) previous_y: vec4<f32>,
    @location(13) previous_z: vec4<f32>,
#endif
#if SHELLS
    @location(14) shell: f32,
#endif
}

struct EngineVarying {
    @builtin(position) clip: vec4<f32>,
    @location(0) world_position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) tangent: vec4<f32>,
    @location(3) uvs: vec4<f32>,
    @location(4) color: vec4<f32>,
    @location(5) position: vec3<f32>,
    @location(6) @interpolate(flat) ids: vec4<u32>,
    // Shell, scale, and the range of dither values that are kept.
    @location(7) @interpolate(flat) shared_by_node: vec4<f32>,
#if MOTION
    @location(8) previous_position: vec3<f32>,
#endif
}

// For each node that deforms: its number of joints, three rows for each joint, then its morph weights.
@group(0) @binding(14) var<storage, read> engine_poses: array<vec4<f32>>;
@group(0) @binding(15) var<storage, read> engine_previous_poses: array<vec4<f32>>;

var<private> engine_node: mat4x3<f32>;

fn node_position() -> vec3<f32> {
    return engine_node[3];
}

fn node_to_world(direction: vec3<f32>) -> vec3<f32> {
    return engine_node * vec4(direction, 0.0);
}

fn engine_cofactors(m: mat4x3<f32>) -> mat3x3<f32> {
    return mat3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
}

fn engine_volume(m: mat4x3<f32>) -> f32 {
    return dot(m[0], cross(m[1], m[2]));
}

fn node_from_world(direction: vec3<f32>) -> vec3<f32> {
    return direction * engine_cofactors(engine_node) / engine_volume(engine_node);
}

fn engine_handedness(m: mat4x3<f32>) -> f32 {
    return select(1.0, -1.0, engine_volume(m) < 0.0);
}

fn engine_unit(direction: vec3<f32>) -> vec3<f32> {
    return direction * inverseSqrt(max(dot(direction, direction), 1e-36));
}

fn engine_turn_normal(m: mat4x3<f32>, normal: vec3<f32>) -> vec3<f32> {
    return engine_unit(engine_cofactors(m) * normal) * engine_handedness(m);
}

fn engine_pose(index: u32) -> vec4<f32> {
    if engine_rewound {
        return engine_previous_poses[index];
    }
    return engine_poses[index];
}

fn engine_joint(pose: u32, joint: u32) -> mat3x4<f32> {
    let first = pose + 1u + joint * 3u;
    return mat3x4(engine_pose(first), engine_pose(first + 1u), engine_pose(first + 2u));
}

// The vertex after morph targets and skin, in its node's space.
fn engine_posed(raw: RawVertex, rows: mat3x4<f32>) -> Vertex {
    engine_block = raw.ids.x;
    engine_uv_shift = raw.uvs.zw - raw.uvs.xy;
    engine_node = transpose(rows);
#if BILLBOARD
    let facing = engine_pass.world_from_view;
    engine_node[0] = facing[0].xyz * length(engine_node[0]) * engine_handedness(engine_node);
    engine_node[1] = facing[1].xyz * length(engine_node[1]);
    engine_node[2] = facing[2].xyz * length(engine_node[2]);
#endif
    var v = Vertex(raw.position, vec3(0.0), raw.normal, raw.tangent, raw.uvs.xy, raw.uvs.zw, raw.color, 0.0);
#if MORPHED
    // Where the targets start, how many there are, and how many vertices each has.
    let morphs = vec3<u32>(engine_stored(raw.ids.y + 4u).xyz);
    let weights = raw.ids.w + 1u + u32(engine_poses[raw.ids.w].x) * 3u;
    for (var morph = 0u; morph < morphs.y; morph++) {
        let weight = engine_pose(weights + morph).x;
        if weight != 0.0 {
            let delta = morphs.x + (morph * morphs.z + raw.index) * 3u;
            v.position += engine_stored(delta).xyz * weight;
            v.normal += engine_stored(delta + 1u).xyz * weight;
            v.tangent += engine_stored(delta + 2u) * weight;
        }
    }
#endif
#if SKINNED
    let skin = transpose(
        engine_joint(raw.ids.w, raw.joints.x) * raw.weights.x + engine_joint(raw.ids.w, raw.joints.y) * raw.weights.y +
        engine_joint(raw.ids.w, raw.joints.z) * raw.weights.z + engine_joint(raw.ids.w, raw.joints.w) * raw.weights.w
    );
    v.position = skin * vec4(v.position, 1.0);
    v.normal = engine_turn_normal(skin, v.normal);
    v.tangent = vec4(skin * vec4(v.tangent.xyz, 0.0), v.tangent.w);
#endif
#if SHELLS
    v.shell = raw.shell / max(f32(engine_shell_count()), 1.0);
#endif
    v.world_position = engine_node * vec4(v.position, 1.0);
    return v;
}

// Where the node and the shader's displacement put a posed vertex.
fn engine_displaced(v: Vertex) -> vec3<f32> {
    engine_loops = 0u;
#if DISPLACE
    return engine_node * vec4(displace(v), 1.0);
#else
    return v.world_position;
#endif
}

// Two levels of detail keep opposite ends of the dither pattern, so between them they cover every pixel.
fn engine_kept_range(extras: u32) -> vec2<f32> {
    let fade = engine_stored(extras + 1u);
    let level = engine_stored(extras + 2u);
    let away = distance(engine_pass.detail_eye, engine_node * vec4(engine_stored(extras + 3u).xyz, 1.0));
    let coverage = fade.y * (1.0 - saturate((away - fade.z) / max(fade.w - fade.z, 1e-4)));
    return saturate((away - level.yx) / max(level.z, 1e-4) + 0.5) * coverage;
}

@vertex
fn engine_vertex(raw: RawVertex) -> EngineVarying {
    var out: EngineVarying;
#if MOTION
    engine_rewound = true;
    out.previous_position = engine_displaced(engine_posed(raw, mat3x4(raw.previous_x, raw.previous_y, raw.previous_z)));
    engine_rewound = false;
#endif
    var v = engine_posed(raw, mat3x4(raw.row_x, raw.row_y, raw.row_z));
    out.world_position = engine_displaced(v);
#if DISPLACE_NORMAL
    v.normal = displace_normal(v);
#endif
    out.clip = engine_pass.clip_from_world * vec4(out.world_position, 1.0);
    out.normal = engine_turn_normal(engine_node, v.normal);
    out.tangent = vec4(engine_unit(node_to_world(v.tangent.xyz)), v.tangent.w * engine_handedness(engine_node));
    out.uvs = raw.uvs;
    out.color = v.color;
    out.position = v.position;
    out.ids = raw.ids;
    let scale = (length(engine_node[0]) + length(engine_node[1]) + length(engine_node[2])) / 3.0;
    out.shared_by_node = vec4(v.shell, scale, 0.0, 1.0);
#if FADES
    let kept = engine_kept_range(raw.ids.y);
    out.shared_by_node = vec4(out.shared_by_node.xy, kept);
    if kept.x >= kept.y {
        out.clip = vec4(2.0, 2.0, 2.0, 1.0);
    }
#endif
    return out;
}

// For a pass with no fragment stage. Drivers would still work out and store every varying.
@vertex
fn engine_depth_vertex(raw: RawVertex) -> @builtin(position) vec4<f32> {
    let position = engine_displaced(engine_posed(raw, mat3x4(raw.row_x, raw.row_y, raw.row_z)));
    return engine_pass.clip_from_world * vec4(position, 1.0);
}

#if RAW
fn raw_vertex(raw: RawVertex) -> Vertex {
    return engine_posed(raw, mat3x4(raw.row_x, raw.row_y, raw.row_z));
}

fn raw_clip(world_position: vec3<f32>) -> vec4<f32> {
    return engine_pass.clip_from_world * vec4(world_position, 1.0);
}
#endif
