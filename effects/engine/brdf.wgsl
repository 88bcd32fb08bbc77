// How a Surface answers light: a GGX lobe over a matt base, with optional layers. A layer that a shader leaves at
// zero is a constant, so the GPU's compiler removes it.

struct Surface {
    color: vec3<f32>,
    alpha: f32,
    normal: vec3<f32>,
    metallic: f32,
    roughness: f32,
    emission: vec3<f32>,
    occlusion: f32,
    ior: f32,
    specular: f32,
    specular_color: vec3<f32>,
    // The share of the matt base that `background`, the light from behind, replaces.
    transmission: f32,
    background: vec3<f32>,
    // The share of light on the far side that shows through, as in a leaf.
    translucency: f32,
    clearcoat: f32,
    clearcoat_roughness: f32,
    clearcoat_normal: vec3<f32>,
    sheen: vec3<f32>,
    sheen_roughness: f32,
    anisotropy: f32,
    anisotropy_direction: vec3<f32>,
    iridescence: f32,
    iridescence_ior: f32,
    iridescence_thickness: f32,
    // For `light` and `finish`: where the pixel is, the way to the camera, and four numbers of the shader's own.
    position: vec3<f32>,
    view: vec3<f32>,
    custom: vec4<f32>,
}

// What does not change from light to light.
struct EngineResponse {
    facing: f32,
    f0: vec3<f32>,
    f90: f32,
    // The shares of even light that are reflected, scattered and let through.
    reflected: vec3<f32>,
    scattered: vec3<f32>,
    passed: f32,
    // Makes up for light that bounces more than once between facets.
    boost: vec3<f32>,
    // What clearcoat and sheen leave for the layers under them.
    under_coat: f32,
    under_sheen: f32,
    sheen_albedo: f32,
}

fn engine_max3(color: vec3<f32>) -> f32 {
    return max(color.r, max(color.g, color.b));
}

fn engine_schlick(cosine: f32) -> f32 {
    let away = 1.0 - cosine;
    return away * away * away * away * away;
}

// MaterialX's rational fit of the GGX lobe's integral, as a scale for F0 and one for F90.
fn engine_lobe_integral(roughness: f32, facing: f32) -> vec2<f32> {
    let powers = vec3(1.0, facing, facing * facing);
    let smooth_part = mat3x4(0.1003, 0.9345, 1.0, 1.0, -0.6303, -2.323, -1.765, 0.2281, 29.34, 1.424, 28.96, 13.08);
    let by_alpha = mat3x4(9.748, 2.229, 8.263, 15.94, -2.038, -3.748, 11.53, -55.83, -26.44, 1.436, -36.11, 54.9);
    let by_square = mat3x4(-8.245, -0.7684, -7.507, 41.26, 19.99, 0.2913, 15.86, 300.2, -5.448, 0.6286, 33.37, -285.1);
    let alpha = roughness * roughness;
    let fit = smooth_part * powers + (by_alpha * powers + by_square * powers * alpha) * alpha;
    return saturate(fit.xy / fit.zw);
}

// All bounces between facets, summed as a geometric series, so that a white metal loses nothing.
fn engine_albedo(f0: vec3<f32>, f90: f32, integral: vec2<f32>) -> vec3<f32> {
    let mean_fresnel = f0 + (f90 - f0) / 21.0;
    return (f0 * integral.x + f90 * integral.y) / (1.0 - (1.0 - integral.x - integral.y) * mean_fresnel);
}

// The reflectance of a film over a base, by the Airy sum at one wavelength for each of red, green and blue.
fn engine_thin_film(s: Surface, facing: f32, base: vec3<f32>, base_ior: vec3<f32>) -> vec3<f32> {
    let film = mix(1.0, s.iridescence_ior, smoothstep(0.0, 30.0, s.iridescence_thickness));
    let inside = sqrt(max(1.0 - (1.0 - facing * facing) / (film * film), 0.0));
    let top = (1.0 - film) / (1.0 + film);
    let bottom = (film - base_ior) / (film + base_ior);
    let path = 2.0 * film * s.iridescence_thickness * inside;
    // Each primary is a band of wavelengths, whose fringes wash out over a long path.
    let fringe = cos(2.0 * ENGINE_PI * path / vec3(612.0, 545.0, 455.0)) * exp(-path * path / 2500000.0);
    let both = 2.0 * top * bottom * fringe;
    return saturate((top * top + bottom * bottom + both) / (1.0 + top * top * bottom * bottom + both));
}

fn engine_respond(s: Surface) -> EngineResponse {
    var r: EngineResponse;
    r.facing = clamp(dot(s.normal, s.view), 1e-3, 1.0);
    let edge = (s.ior - 1.0) / (s.ior + 1.0);
    var paint = min(edge * edge * s.specular_color, vec3(1.0)) * s.specular;
    var metal = saturate(s.color);
    if s.iridescence > 0.0 {
        let root = sqrt(min(metal, vec3(0.99)));
        paint = mix(paint, engine_thin_film(s, r.facing, paint, vec3(s.ior)), s.iridescence);
        metal = mix(metal, engine_thin_film(s, r.facing, metal, (1.0 + root) / (1.0 - root)), s.iridescence);
    }
    // With an IOR of 1 there is no surface to reflect from, even at a glance.
    let paint_f90 = s.specular * saturate(edge * edge * 400.0);
    let integral = engine_lobe_integral(s.roughness, r.facing);
    let from_paint = engine_albedo(paint, paint_f90, integral);
    let entering = (1.0 - engine_max3(from_paint)) * (1.0 - s.metallic);
    r.f0 = mix(paint, metal, s.metallic);
    r.f90 = mix(paint_f90, 1.0, s.metallic);
    r.reflected = mix(from_paint, engine_albedo(metal, 1.0, integral), s.metallic);
    r.scattered = s.color * entering * (1.0 - s.transmission);
    r.passed = entering * s.transmission;
    r.boost = 1.0 + r.f0 * (1.0 / (integral.x + integral.y) - 1.0);
    r.under_coat = 1.0 - s.clearcoat * mix(0.04, 1.0, engine_schlick(saturate(dot(s.clearcoat_normal, s.view))));
    let rim = 1.0 - r.facing;
    r.sheen_albedo = 0.15 * s.sheen_roughness + rim * rim * mix(0.75 * rim, 0.45, s.sheen_roughness);
    r.under_sheen = 1.0 - engine_max3(s.sheen) * r.sheen_albedo;
    return r;
}

// Distribution times visibility times pi, as lights carry no pi of their own.
fn engine_ggx(roughness: f32, normal: vec3<f32>, view: vec3<f32>, toward: vec3<f32>, half_way: vec3<f32>) -> f32 {
    let alpha = max(roughness * roughness, 0.002);
    let along = saturate(dot(normal, half_way));
    let spread = alpha / (1.0 - along * along + along * along * alpha * alpha);
    let lit = saturate(dot(normal, toward));
    let seen = clamp(dot(normal, view), 1e-3, 1.0);
    let slants = sqrt(mix(vec2(seen * seen, lit * lit), vec2(1.0), alpha * alpha));
    return spread * spread * 0.5 / max(lit * slants.x + seen * slants.y, 1e-4);
}

fn engine_ggx_brushed(s: Surface, toward: vec3<f32>, half_way: vec3<f32>) -> f32 {
    let across = max(s.roughness * s.roughness, 0.002);
    let alphas = vec3(mix(across, 1.0, s.anisotropy * s.anisotropy), across, 1.0);
    let side = normalize(cross(s.normal, s.anisotropy_direction));
    let axes = mat3x3(cross(side, s.normal), side, s.normal);
    let stretched = half_way * axes / alphas;
    let spread = 1.0 / dot(stretched, stretched);
    let seen = s.view * axes;
    let lit = toward * axes;
    let masking = max(lit.z, 0.0) * length(seen * alphas) + max(seen.z, 1e-3) * length(lit * alphas);
    return spread * spread / (alphas.x * alphas.y) * 0.5 / max(masking, 1e-4);
}

fn engine_direct(s: Surface, r: EngineResponse, l: Light) -> vec3<f32> {
    let half_way = normalize(s.view + l.direction + 1e-6);
    let slant = dot(s.normal, l.direction);
    let lit = saturate(slant);
    let glance = engine_schlick(saturate(dot(s.view, half_way)));
    var lobe = engine_ggx(s.roughness, s.normal, s.view, l.direction, half_way);
    if s.anisotropy > 0.0 {
        lobe = engine_ggx_brushed(s, l.direction, half_way);
    }
    var light = (r.scattered + mix(r.f0, vec3(r.f90), glance) * r.boost * lobe) * lit;
    light += r.scattered * s.translucency * saturate(-slant);
    if engine_max3(s.sheen) > 0.0 {
        let sharpness = 1.0 / max(s.sheen_roughness * s.sheen_roughness, 0.01);
        let along = dot(s.normal, half_way);
        let fibres = (1.0 + 0.5 * sharpness) * pow(max(1.0 - along * along, 1e-4), 0.5 * sharpness);
        light = light * r.under_sheen + s.sheen * fibres * lit * 0.25 / (lit + r.facing - lit * r.facing);
    }
    if s.clearcoat > 0.0 {
        let coat = engine_ggx(s.clearcoat_roughness, s.clearcoat_normal, s.view, l.direction, half_way);
        let coat_lit = saturate(dot(s.clearcoat_normal, l.direction));
        light = light * r.under_coat + s.clearcoat * mix(0.04, 1.0, glance) * coat * coat_lit;
    }
    return light * l.color;
}

fn engine_ambient(s: Surface, r: EngineResponse) -> vec3<f32> {
    var mirror = s.normal;
    if s.anisotropy > 0.0 {
        let side = cross(s.normal, s.anisotropy_direction);
        let keep = 1.0 - s.anisotropy * (1.0 - s.roughness);
        mirror = normalize(mix(cross(cross(side, s.view), side), s.normal, keep * keep * keep * keep));
    }
    // A rough lobe leans from the mirror direction towards the normal.
    let bounce = mix(reflect(-s.view, mirror), s.normal, s.roughness * s.roughness);
    var light = r.scattered * engine_surroundings(s.normal, 1.0) + r.reflected * engine_surroundings(bounce, s.roughness);
    if engine_max3(s.sheen) > 0.0 {
        light = light * r.under_sheen + s.sheen * r.sheen_albedo * engine_surroundings(bounce, 0.8);
    }
    if s.clearcoat > 0.0 {
        let coat = engine_surroundings(reflect(-s.view, s.clearcoat_normal), s.clearcoat_roughness);
        light = mix(coat, light, r.under_coat);
    }
    return light * s.occlusion;
}

fn light_standard(s: Surface, l: Light) -> vec3<f32> {
    return engine_direct(s, engine_respond(s), l);
}
