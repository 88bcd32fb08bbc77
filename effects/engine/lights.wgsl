// The scene's lights as seen from one point: suns, clustered point and spot lights, their shadows and cookies.

struct Light {
    // Towards the light.
    direction: vec3<f32>,
    // What arrives, after distance, cone, cookie and shadow.
    color: vec3<f32>,
    attenuation: f32,
    shadow: f32,
}

struct EngineSun {
    toward: vec3<f32>,
    shadow_layer: f32,
    color: vec3<f32>,
    softness: f32,
    right: vec3<f32>,
    cookie_layer: f32,
    up: vec3<f32>,
    cookie_scale: f32,
    // Each is a centre along right and up, one over its half width, and the width of a texel.
    cascades: array<vec4<f32>, 4>,
    // From distance along `toward` to stored depth in xy, and the cookie's origin in zw.
    depth_and_origin: vec4<f32>,
}

struct EngineLighting {
    suns: array<EngineSun, 4>,
    environment_turn: mat3x3<f32>,
    fog_color: vec3<f32>,
    fog_density: f32,
    fog_start: f32,
    fog_height: f32,
    fog_falloff: f32,
    environment_intensity: f32,
    // The number of clusters across, down and deep.
    grid: vec3<f32>,
    sun_count: u32,
    // From the logarithm of depth to a slice of clusters.
    slices: vec2<f32>,
}

@group(0) @binding(6) var<uniform> engine_lighting: EngineLighting;
// Five vectors for each point light, spot light and decal.
@group(0) @binding(7) var<storage, read> engine_items: array<vec4<f32>>;
// For each cluster: where its list starts, and its counts of lights and decals. Then the lists.
@group(0) @binding(8) var<storage, read> engine_clusters: array<u32>;
@group(0) @binding(9) var engine_sun_shadows: texture_depth_2d_array;
@group(0) @binding(10) var engine_lamp_shadows: texture_depth_2d_array;
@group(0) @binding(11) var engine_compare: sampler_comparison;
// Decal and cookie images, premultiplied.
@group(0) @binding(12) var engine_stamps: texture_2d_array<f32>;
@group(0) @binding(13) var engine_environment: texture_cube<f32>;

fn engine_prefiltered(cube: texture_cube<f32>, direction: vec3<f32>, roughness: f32) -> vec3<f32> {
    return textureSampleLevel(cube, engine_clamp, direction, 5.0 * roughness * (2.0 - roughness)).rgb;
}

// At roughness 1 the lobe is a cosine, so this also gives the light that falls on a matt surface.
fn scene_environment(direction: vec3<f32>, roughness: f32) -> vec3<f32> {
    let turned = engine_lighting.environment_turn * direction;
    return engine_prefiltered(engine_environment, turned, roughness) * engine_lighting.environment_intensity;
}

// The share of a disc, `radius` texels wide, that is not in shadow.
fn engine_lit_share(maps: texture_depth_2d_array, layer: i32, uv: vec2<f32>, depth: f32, radius: f32) -> f32 {
#if POST
    return textureSampleCompareLevel(maps, engine_compare, uv, layer, depth);
#else
    let reach = radius / f32(textureDimensions(maps).x);
    var lit = 0.0;
    for (var tap = 0; tap < 12; tap++) {
        let angle = f32(tap) * 2.3999632;
        let offset = vec2(cos(angle), sin(angle)) * sqrt((f32(tap) + 0.5) / 12.0);
        lit += textureSampleCompareLevel(maps, engine_compare, uv + offset * reach, layer, depth);
    }
    return lit / 12.0;
#endif
}

// How many texels to lift a point off its surface so that no tap of the filter falls under that surface.
fn engine_lift(normal: vec3<f32>, toward: vec3<f32>, radius: f32) -> vec3<f32> {
    return normal * (length(cross(normal, toward)) * (radius + 1.2) + 0.3) + toward * 0.5;
}

fn engine_sun(index: u32, position: vec3<f32>, normal: vec3<f32>, noise: f32) -> Light {
    let sun = &engine_lighting.suns[index];
    var light = Light(sun.toward, sun.color, 1.0, 1.0);
    let flat = vec2(dot(position, sun.right), dot(position, sun.up));
#if SUN_SHADOWS
    if sun.shadow_layer >= 0.0 {
        // The finest cascade that holds the point. Under TAA, noise blends each into the next.
        var cascade = sun.cascades[3];
        var layer = 3;
        for (var finer = 2; finer >= 0; finer--) {
            let inside = abs(flat - sun.cascades[finer].xy) * sun.cascades[finer].z;
            if max(inside.x, inside.y) < 0.98 - 0.06 * noise {
                cascade = sun.cascades[finer];
                layer = finer;
            }
        }
        let lifted = position + engine_lift(normal, sun.toward, sun.softness) * cascade.w;
        let at = (vec2(dot(lifted, sun.right), dot(lifted, sun.up)) - cascade.xy) * cascade.z;
        let depth = dot(lifted, sun.toward) * sun.depth_and_origin.x + sun.depth_and_origin.y;
        let uv = at * vec2(0.5, -0.5) + 0.5;
        let lit = engine_lit_share(engine_sun_shadows, i32(sun.shadow_layer) + layer, uv, max(depth, 0.0), sun.softness);
        // Shadows fade out at the rim of the last cascade. The others hand over to the next.
        light.shadow = mix(lit, 1.0, f32(layer == 3) * smoothstep(0.85, 0.99, max(abs(at.x), abs(at.y))));
    }
#endif
#if COOKIES
    if sun.cookie_layer >= 0.0 {
        let uv = fract((flat - sun.depth_and_origin.zw) * sun.cookie_scale * vec2(1.0, -1.0) + 0.5);
        light.color *= textureSampleLevel(engine_stamps, engine_clamp, uv, i32(sun.cookie_layer), 0.0).rgb;
    }
#endif
    light.color *= light.shadow;
    return light;
}

// Where its list starts, its lights, and its decals.
fn engine_cluster(position: vec3<f32>) -> vec3<u32> {
    let uv = engine_uv_of(engine_pass.camera_clip_from_world * vec4(position, 1.0));
    let slice = log2(max(camera_depth(position), 1e-4)) * engine_lighting.slices.x + engine_lighting.slices.y;
    let grid = engine_lighting.grid;
    let cell = floor(clamp(vec3(uv * grid.xy, slice), vec3(0.0), grid - 1.0));
    let index = u32(cell.x + grid.x * (cell.y + grid.y * cell.z)) * 2u;
    let counts = engine_clusters[index + 1u];
    return vec3(engine_clusters[index], counts & 0xffffu, counts >> 16u);
}

// A point light's six faces look along +X, -X, +Y, -Y, +Z and -Z. Gives across, up, depth and the face.
fn engine_cube_face(offset: vec3<f32>) -> vec4<f32> {
    let size = abs(offset);
    var seen = vec4(offset.xyz, 4.0);
    if size.x >= max(size.y, size.z) {
        seen = vec4(offset.yzx, 0.0);
    } else if size.y >= size.z {
        seen = vec4(offset.zxy, 2.0);
    }
    let way = select(-1.0, 1.0, seen.z >= 0.0);
    return vec4(-seen.x * way, seen.y, abs(seen.z), seen.w + 0.5 - 0.5 * way);
}

fn engine_lamp(item: u32, position: vec3<f32>, normal: vec3<f32>) -> Light {
    let place = engine_items[item];
    let glow = engine_items[item + 1u];
    let aim = engine_items[item + 2u];
    let offset = place.xyz - position;
    let squared = max(dot(offset, offset), 1e-4);
    let direction = offset * inverseSqrt(squared);
    let reach = squared * place.w;
    let window = saturate(1.0 - reach * reach);
    let cone = saturate(dot(-direction, aim.xyz) * glow.w + aim.w);
    let attenuation = window * window * cone * cone / max(squared, 0.01);
    var light = Light(direction, glow.rgb * attenuation, attenuation, 1.0);
#if LAMP_SHADOWS | COOKIES
    // The light's right, and the tangent of half its shadow's angle.
    let frame = engine_items[item + 3u];
    // Shadow layer, cookie layer, softness and near plane.
    let maps = engine_items[item + 4u];
    let is_spot = glow.w > 0.0;
    let axes = mat3x3(frame.xyz, cross(frame.xyz, aim.xyz), aim.xyz);
#endif
#if LAMP_SHADOWS
    if maps.x >= 0.0 && attenuation > 0.0 {
        let texel = 2.0 * frame.w * sqrt(squared) / f32(textureDimensions(engine_lamp_shadows).x);
        let lifted = engine_lift(normal, direction, maps.z) * texel - offset;
        let seen = select(engine_cube_face(lifted), vec4(lifted * axes, 0.0), is_spot);
        let uv = seen.xy / (seen.z * frame.w) * vec2(0.5, -0.5) + 0.5;
        light.shadow = engine_lit_share(engine_lamp_shadows, i32(maps.x + seen.w), uv, maps.w / seen.z, maps.z);
        light.color *= light.shadow;
    }
#endif
#if COOKIES
    if maps.y >= 0.0 && attenuation > 0.0 {
        let seen = -direction * axes;
        let around = vec2(atan2(seen.x, seen.z) / (2.0 * ENGINE_PI) + 0.5, acos(clamp(seen.y, -1.0, 1.0)) / ENGINE_PI);
        let uv = select(around, seen.xy / (seen.z * frame.w) * vec2(0.5, -0.5) + 0.5, is_spot);
        light.color *= textureSampleLevel(engine_stamps, engine_clamp, uv, i32(maps.y), 0.0).rgb;
    }
#endif
    return light;
}

#if LIGHTS
fn light_count(position: vec3<f32>) -> u32 {
#if LAMPS
    return engine_lighting.sun_count + engine_cluster(position).y;
#else
    return engine_lighting.sun_count;
#endif
}

fn light_at(position: vec3<f32>, index: u32) -> Light {
#if LAMPS
    if index >= engine_lighting.sun_count {
        let item = engine_clusters[engine_cluster(position).x + index - engine_lighting.sun_count];
        return engine_lamp(item, position, vec3(0.0));
    }
#endif
    return engine_sun(min(index, 3u), position, vec3(0.0), 0.0);
}
#endif
