// Random numbers and noise. The hashes work on integers, so they give the same pattern on every GPU and stay even far
// from the origin.

/// Scrambles two integers into two unrelated ones (Jarzynski and Olano's PCG).
fn hash_bits2(seed: vec2<u32>) -> vec2<u32> {
    var v = seed * 1664525u + 1013904223u;
    v.x += v.y * 1664525u;
    v.y += v.x * 1664525u;
    v ^= v >> vec2(16u);
    v.x += v.y * 1664525u;
    v.y += v.x * 1664525u;
    return v ^ (v >> vec2(16u));
}

/// Scrambles three integers into three unrelated ones.
fn hash_bits3(seed: vec3<u32>) -> vec3<u32> {
    var v = seed * 1664525u + 1013904223u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v ^= v >> vec3(16u);
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    return v;
}

/// A seed for the integer hashes that differs for every number, and is the same for 0 and -0.
fn hash_seed(x: f32) -> u32 {
    let bits = select(bitcast<u32>(x), 0u, x == 0.0);
    // Whole numbers end in zeros, and multiplying only carries bits upwards.
    return bits ^ (bits >> 15u);
}

/// Two random numbers from 0 to 1 for a 2D point. Pass `floor(p)` for one pair in each cell of a grid.
fn hash22(p: vec2<f32>) -> vec2<f32> {
    return vec2<f32>(hash_bits2(vec2(hash_seed(p.x), hash_seed(p.y))) >> vec2(8u)) / 16777216.0;
}

/// Three random numbers from 0 to 1 for a 3D point.
fn hash33(p: vec3<f32>) -> vec3<f32> {
    return vec3<f32>(hash_bits3(vec3(hash_seed(p.x), hash_seed(p.y), hash_seed(p.z))) >> vec3(8u)) / 16777216.0;
}

/// A random number from 0 to 1 for a number.
fn hash11(x: f32) -> f32 {
    return hash22(vec2(x, 0.0)).x;
}

/// A random number from 0 to 1 for a 2D point.
fn hash21(p: vec2<f32>) -> f32 {
    return hash22(p).x;
}

/// A random number from 0 to 1 for a 3D point.
fn hash31(p: vec3<f32>) -> f32 {
    return hash33(p).x;
}

/// Four random numbers from 0 to 1, one for each of four integers. The value noises hash their corners with it.
fn hash_corners(seeds: vec4<u32>) -> vec4<f32> {
    var v = (seeds ^ (seeds >> vec4(16u)) ^ vec4(0x9e3779b9u)) * 0x7feb352du;
    v = (v ^ (v >> vec4(15u))) * 0x846ca68bu;
    return vec4<f32>(v >> vec4(8u)) / 16777216.0;
}

/// A smooth wander from 0 to 1, with about one turn for each unit.
fn value_noise1(x: f32) -> f32 {
    return value_noise2(vec2(x, 0.0));
}

/// Soft blotches from 0 to 1, about one unit wide.
fn value_noise2(p: vec2<f32>) -> f32 {
    let strides = vec2(0x8da6b343u, 0xd8163841u);
    let first = dot(bitcast<vec2<u32>>(vec2<i32>(floor(p))), strides);
    let corners = hash_corners(first + vec4(0u, strides.x, strides.y, strides.x + strides.y));
    let blend = smoothstep(vec2(0.0), vec2(1.0), fract(p));
    let sides = mix(corners.xy, corners.zw, blend.y);
    return mix(sides.x, sides.y, blend.x);
}

/// Soft blotches from 0 to 1 that fill space, about one unit wide.
fn value_noise3(p: vec3<f32>) -> f32 {
    let strides = vec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
    let first = dot(bitcast<vec3<u32>>(vec3<i32>(floor(p))), strides);
    let near = first + vec4(0u, strides.x, strides.y, strides.x + strides.y);
    let blend = smoothstep(vec3(0.0), vec3(1.0), fract(p));
    let corners = mix(hash_corners(near), hash_corners(near + strides.z), blend.z);
    let sides = mix(corners.xy, corners.zw, blend.y);
    return mix(sides.x, sides.y, blend.x);
}

/// Rolling hills from 0 to 1 that show less of a grid than value noise. It is 0.5 at whole coordinates.
fn gradient_noise2(p: vec2<f32>) -> f32 {
    let strides = vec2(0x8da6b343u, 0xd8163841u);
    let first = dot(bitcast<vec2<u32>>(vec2<i32>(floor(p))), strides);
    let turns = hash_corners(first + vec4(0u, strides.x, strides.y, strides.x + strides.y));
    let slope_x = turns * 2.0 - 1.0;
    let slope_y = fract(turns * 4096.0) * 2.0 - 1.0;
    let f = fract(p);
    let rises = slope_x * (f.x - vec4(0.0, 1.0, 0.0, 1.0)) + slope_y * (f.y - vec4(0.0, 0.0, 1.0, 1.0));
    let corners = rises * inverseSqrt(slope_x * slope_x + slope_y * slope_y + 1e-8);
    let blend = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    let sides = mix(corners.xy, corners.zw, blend.y);
    return 0.5 + 0.7071 * mix(sides.x, sides.y, blend.x);
}

/// Clouds from 0 to 1: up to 12 layers of value noise, each half the size and strength of the last.
fn fractal_noise2(p: vec2<f32>, octaves: i32) -> f32 {
    var at = p;
    var weight = 1.0;
    var sum = vec2(0.0);
    for (var octave = 0; octave < clamp(octaves, 1, 12); octave++) {
        sum += vec2(value_noise2(at), 1.0) * weight;
        // Turning each layer keeps their grids from lining up.
        at = mat2x2(1.6, 1.2, -1.2, 1.6) * at + 17.3;
        weight *= 0.5;
    }
    return sum.x / sum.y;
}

/// Clouds from 0 to 1 that fill space: up to 12 layers of value noise.
fn fractal_noise3(p: vec3<f32>, octaves: i32) -> f32 {
    var at = p;
    var weight = 1.0;
    var sum = vec2(0.0);
    for (var octave = 0; octave < clamp(octaves, 1, 12); octave++) {
        sum += vec2(value_noise3(at), 1.0) * weight;
        at = mat3x3(0.0, 1.6, 1.2, -1.6, 0.72, -0.96, -1.2, -0.96, 1.28) * at + 17.3;
        weight *= 0.5;
    }
    return sum.x / sum.y;
}

/// The distances to the nearest and second nearest of points scattered one to a unit cell. `y - x` draws cracks.
fn cell_noise2(p: vec2<f32>) -> vec2<f32> {
    var nearest = vec2(8.0);
    for (var neighbour = 0; neighbour < 9; neighbour++) {
        let cell = vec2(f32(neighbour % 3), f32(neighbour / 3)) - 1.0;
        let offset = cell + hash22(floor(p) + cell) - fract(p);
        let squared = dot(offset, offset);
        nearest = vec2(min(nearest.x, squared), clamp(squared, nearest.x, nearest.y));
    }
    return sqrt(nearest);
}
