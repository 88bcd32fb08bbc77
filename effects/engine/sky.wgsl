// The surroundings: drawn behind the scene, and blurred into a cube for each roughness to light it.

struct Sky {
    // From a corner of the screen, or of a cube's face, to a direction.
    rays: mat3x3<f32>,
    zenith: vec3<f32>,
    clouds: f32,
    horizon: vec3<f32>,
    intensity: f32,
    ground: vec3<f32>,
    roughness: f32,
    sun: vec3<f32>,
    // The width of the face being written, in texels.
    face_size: f32,
    sun_color: vec3<f32>,
}

@group(0) @binding(0) var<uniform> sky: Sky;
@group(0) @binding(1) var panorama: texture_2d<f32>;
@group(0) @binding(2) var around: sampler;

const PI: f32 = 3.14159265;

struct Ray {
    @builtin(position) clip: vec4<f32>,
    @location(0) direction: vec3<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> Ray {
    let at = vec2(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0;
    return Ray(vec4(at, 0.0, 1.0), sky.rays * vec3(at, 1.0));
}

fn value_noise(at: vec2<f32>) -> f32 {
    let cell = vec2<u32>(vec2<i32>(floor(at)) + 4096);
    var bits = (cell.x + vec4(0u, 1u, 0u, 1u)) * 0x9e3779b1u ^ (cell.y + vec4(0u, 0u, 1u, 1u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> vec4(15u))) * 0x2c1b3c6du;
    let corners = vec4<f32>(bits >> vec4(16u)) / 65535.0;
    let t = smoothstep(vec2(0.0), vec2(1.0), fract(at));
    let edges = mix(corners.xz, corners.yw, t.x);
    return mix(edges.x, edges.y, t.y);
}

fn cloud_thickness(direction: vec3<f32>) -> f32 {
    var at = direction.xz / (abs(direction.y) + 0.18) * 1.3 + 7.3;
    var sum = 0.0;
    for (var octave = 0; octave < 4; octave++) {
        sum += value_noise(at) * exp2(-1.0 - f32(octave));
        at = mat2x2(1.7, 1.3, -1.3, 1.7) * at;
    }
    return saturate((sum - 0.78 + sky.clouds * 0.7) * 3.5) * saturate(sky.clouds * 8.0);
}

// The sun's disc is left out, as the directional light already stands for it.
fn open_sky(direction: vec3<f32>) -> vec3<f32> {
    let sunward = saturate(dot(direction, sky.sun));
    let low = pow(1.0 - saturate(direction.y), 5.0);
    let glow = sky.sun_color * (pow(sunward, 6.0) * (0.03 + 0.12 * low) + pow(sunward, 90.0) * 0.12);
    let thickness = cloud_thickness(direction);
    let cloud = (sky.horizon * 0.9 + sky.sun_color * 0.1) * (1.1 - 0.35 * thickness) + glow;
    let cover = smoothstep(0.0, 0.7, thickness) * smoothstep(0.01, 0.22, direction.y);
    // An eye adapts to the blue of the sky and a screen does not, so matt surfaces are lit by a paler one.
    let paling = sky.roughness * 0.4;
    let above = mix(mix(sky.zenith, sky.horizon, max(low, paling)) + glow, cloud, cover * 0.9);
    return mix(above, sky.ground, smoothstep(0.0, 0.3, -direction.y));
}

// The middle of a panorama lies towards -Z.
fn from_panorama(direction: vec3<f32>, level: f32) -> vec3<f32> {
    let uv = vec2(atan2(direction.x, -direction.z) / (2.0 * PI) + 0.5, acos(clamp(direction.y, -1.0, 1.0)) / PI);
    return textureSampleLevel(panorama, around, uv, level).rgb;
}

@fragment
fn backdrop_sky(ray: Ray) -> @location(0) vec4<f32> {
    let direction = normalize(ray.direction);
    let disc = smoothstep(0.99985, 0.99992, dot(direction, sky.sun)) * smoothstep(-0.004, 0.004, direction.y);
    return vec4(open_sky(direction) + sky.sun_color * disc * 6.0, 1.0);
}

@fragment
fn backdrop_panorama(ray: Ray) -> @location(0) vec4<f32> {
    return vec4(min(from_panorama(normalize(ray.direction), 0.0) * sky.intensity, vec3(60000.0)), 1.0);
}

// One of `count` directions that cover the GGX lobe about `normal`, and the solid angle that it stands for.
fn lobe_sample(normal: vec3<f32>, index: u32, count: u32) -> vec4<f32> {
    let alpha_squared = pow(sky.roughness, 4.0);
    let along = (f32(index) + 0.5) / f32(count);
    let cosine_squared = (1.0 - along) / (1.0 + (alpha_squared - 1.0) * along);
    let angle = f32(index) * 2.3999632;
    let side = normalize(cross(select(vec3(0.0, 1.0, 0.0), vec3(1.0, 0.0, 0.0), abs(normal.y) > 0.999), normal));
    let lean = (side * cos(angle) + cross(normal, side) * sin(angle)) * sqrt(max(1.0 - cosine_squared, 0.0));
    let spread = 1.0 + (alpha_squared - 1.0) * cosine_squared;
    let solid_angle = 4.0 * PI * spread * spread / max(alpha_squared * f32(count), 1e-9);
    return vec4(reflect(-normal, normal * sqrt(cosine_squared) + lean), select(solid_angle, 0.0, count == 1u));
}

// Smaller faces can afford more samples.
fn sample_count(budget: f32) -> u32 {
    return select(u32(budget / sky.face_size), 1u, sky.roughness == 0.0);
}

@fragment
fn blur_sky(ray: Ray) -> @location(0) vec4<f32> {
    let normal = normalize(ray.direction);
    let count = sample_count(512.0);
    var sum = vec4(0.0);
    for (var index = 0u; index < count; index++) {
        let direction = lobe_sample(normal, index, count).xyz;
        sum += vec4(open_sky(direction), 1.0) * saturate(dot(direction, normal));
    }
    return sum / sum.a;
}

@fragment
fn blur_panorama(ray: Ray) -> @location(0) vec4<f32> {
    let normal = normalize(ray.direction);
    let count = sample_count(max(4096.0, 131072.0 / sky.face_size));
    let texel_angle = 2.0 * PI / f32(textureDimensions(panorama).x);
    var sum = vec4(0.0);
    for (var index = 0u; index < count; index++) {
        let tap = lobe_sample(normal, index, count);
        // Each sample reads a mipmap as coarse as the gap to the next, so that none misses a small bright lamp.
        let level = log2(max(sqrt(tap.w) * 1.5, 0.5 * PI / sky.face_size) / texel_angle);
        sum += vec4(from_panorama(tap.xyz, level), 1.0) * saturate(dot(tap.xyz, normal));
    }
    return sum / sum.a;
}
