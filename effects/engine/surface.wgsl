// Runs a surface shader for each pass: colour (with normals and motion when asked for), shadow, mask and picking.

struct Fragment {
    uv: vec2<f32>,
    uv1: vec2<f32>,
    color: vec4<f32>,
    position: vec3<f32>,
    world_position: vec3<f32>,
    normal: vec3<f32>,
    tangent: vec3<f32>,
    bitangent: vec3<f32>,
    view: vec3<f32>,
    facing: f32,
    // False on the back of a double-sided face, whose normal has been turned to face the camera.
    front: bool,
    screen_uv: vec2<f32>,
    depth: f32,
    shell: f32,
    scale: f32,
    custom: vec4<f32>,
}

var<private> engine_slot: u32;

#if PLANAR_REFLECTION
@group(0) @binding(16) var engine_first_mirror: texture_2d<f32>;
@group(0) @binding(17) var engine_second_mirror: texture_2d<f32>;

// Alpha is 0 where this node has no capture. A capture is stored left to right, which keeps its faces' winding.
fn planar_reflection(screen_uv: vec2<f32>) -> vec4<f32> {
    let uv = vec2(1.0 - screen_uv.x, screen_uv.y);
    if engine_slot == engine_pass.mirrors.x {
        return vec4(textureSampleLevel(engine_first_mirror, engine_clamp, uv, 0.0).rgb, 1.0);
    }
    if engine_slot == engine_pass.mirrors.y {
        return vec4(textureSampleLevel(engine_second_mirror, engine_clamp, uv, 0.0).rgb, 1.0);
    }
    return vec4(0.0);
}
#endif

fn engine_fragment(in: EngineVarying, front: bool) -> Fragment {
    engine_block = in.ids.x;
    engine_slot = in.ids.z;
    engine_uv_shift = in.uvs.zw - in.uvs.xy;
    let side = select(-1.0, 1.0, front);
    let normal = engine_unit(in.normal);
    let tangent = engine_unit(in.tangent.xyz - normal * dot(normal, in.tangent.xyz));
    let bitangent = cross(normal, tangent) * select(1.0, -1.0, in.tangent.w < 0.0);
    let view = camera_view(in.world_position);
    return Fragment(
        in.uvs.xy, in.uvs.zw, in.color, in.position, in.world_position, normal * side, tangent * side, bitangent * side,
        view, abs(dot(normal, view)) * side, front, engine_screen_uv(in.clip.xy), camera_depth(in.world_position),
        in.shared_by_node.x, in.shared_by_node.y, vec4(0.0),
    );
}

// The shader's Surface, with every reason to drop the pixel applied.
fn engine_surface(in: EngineVarying, frag: Fragment) -> Surface {
#if RAW
    var s = default_surface(frag);
#else
    var s = surface(frag);
#endif
#if CUTOUT
    if s.alpha < engine_base_alpha_cutoff() {
        discard;
    }
#endif
#if CLIPPED
    // What stands on a mirror runs on under it for a pixel or two, or a line of sky would show at its foot.
    let is_standing = abs(dot(frag.normal, engine_pass.clip_plane.xyz)) < 0.9;
    let overlap = 0.004 + min(4.0 * engine_pass.lens.y * mix(frag.depth, 1.0, engine_pass.orthographic) / engine_pass.size.y, 0.1);
    if dot(engine_pass.clip_plane, vec4(in.world_position, 1.0)) < select(0.0, -overlap, is_standing) {
        discard;
    }
#endif
    s.position = frag.world_position;
    s.view = frag.view;
    return s;
}

fn engine_dither(in: EngineVarying) {
#if FADES
    let noise = fract(engine_scatter(in.clip.xy) + engine_pass.noise_shift);
    if noise < in.shared_by_node.z || noise >= in.shared_by_node.w {
        discard;
    }
#endif
}

#if DECALS
// The decals over a point, premultiplied.
fn engine_decals(frag: Fragment) -> vec4<f32> {
    let across = vec4(dpdx(frag.world_position), 0.0);
    let down = vec4(dpdy(frag.world_position), 0.0);
    let cluster = engine_cluster(frag.world_position);
    var paint = vec4(0.0);
    for (var index = 0u; index < cluster.z; index++) {
        let item = engine_clusters[cluster.x + cluster.y + index];
        let rows = mat3x4(engine_items[item], engine_items[item + 1u], engine_items[item + 2u]);
        let inside = vec4(frag.world_position, 1.0) * rows;
        if all(abs(inside) < vec3(0.5)) {
            // Its image's layer, and the cosine of the steepest surface that it marks.
            let style = engine_items[item + 4u];
            let steep = smoothstep(style.y, min(style.y + 0.25, 1.001), dot(frag.normal, normalize(rows[1].xyz)));
            let deep = 1.0 - smoothstep(0.42, 0.5, abs(inside.y));
            let uv = inside.xz + 0.5;
            let image = textureSampleGrad(engine_stamps, engine_clamp, uv, i32(style.x), (across * rows).xz, (down * rows).xz);
            let mark = select(image, vec4(1.0), style.x < 0.0) * engine_items[item + 3u] * steep * deep;
            paint = mark + paint * (1.0 - mark.a);
        }
    }
    return paint;
}
#endif

fn engine_one_light(s: Surface, r: EngineResponse, l: Light) -> vec3<f32> {
#if LIGHT_HOOK
    return light(s, l);
#else
    return engine_direct(s, r, l);
#endif
}

// Shadows are looked up from the side that faces the light, so that a thin leaf does not shade itself.
fn engine_lit_side(s: Surface, normal: vec3<f32>, toward: vec3<f32>) -> vec3<f32> {
    return select(normal, -normal, s.translucency > 0.0 && dot(normal, toward) < 0.0);
}

fn engine_lit(s: Surface, r: EngineResponse, normal: vec3<f32>, pixel: vec2<f32>) -> vec3<f32> {
    var lit = engine_ambient(s, r);
    let is_jittered = any(engine_pass.lens.zw != vec2(0.0));
    let noise = select(0.0, fract(engine_scatter(pixel) + engine_pass.noise_shift), is_jittered);
    for (var sun = 0u; sun < ENGINE_SUNS; sun++) {
        let side = engine_lit_side(s, normal, engine_lighting.suns[sun].toward);
        lit += engine_one_light(s, r, engine_sun(sun, s.position, side, noise));
    }
#if LAMPS
    let cluster = engine_cluster(s.position);
    for (var index = 0u; index < cluster.y; index++) {
        let item = engine_clusters[cluster.x + index];
        let lamp = engine_lamp(item, s.position, engine_lit_side(s, normal, engine_items[item].xyz - s.position));
        if lamp.attenuation > 0.0 {
            lit += engine_one_light(s, r, lamp);
        }
    }
#endif
    return lit;
}

#if FOG
// The share of a point's light that the fog takes, with the density integrated along the ray.
fn engine_fog(frag: Fragment) -> f32 {
    let away = max(frag.depth / max(-dot(frag.view, camera_forward()), 1e-3) - engine_lighting.fog_start, 0.0);
    let heights = frag.world_position.y - engine_lighting.fog_height + vec2(0.0, frag.view.y * away);
    let thinning = max(heights * engine_lighting.fog_falloff, vec2(-8.0));
    let thickness = exp(-thinning);
    let climb = thinning.y - thinning.x;
    let mean = select((thickness.x - thickness.y) / climb, thickness.x, abs(climb) < 0.01);
    return 1.0 - exp(-engine_lighting.fog_density * away * mean);
}
#endif

struct EngineTargets {
    @location(0) color: vec4<f32>,
#if GEOMETRY
    @location(1) normal_and_roughness: vec4<f32>,
#endif
#if MOTION
    // w is 1, plus how much of the pixel is something clear. That is all that a surface with no depth writes here.
    @location(2) velocity_and_object: vec4<f32>,
#endif
}

@fragment
fn engine_color(in: EngineVarying, @builtin(front_facing) front: bool) -> EngineTargets {
    let frag = engine_fragment(in, front);
    // Where the surface curves within a pixel, a wider highlight takes the place of a sparkling one.
    let curvature = fwidth(frag.normal);
    var s = engine_surface(in, frag);
    engine_dither(in);
    s.normal = engine_unit(s.normal);
    s.metallic = saturate(s.metallic);
    let roughness = saturate(s.roughness);
    s.roughness = min(sqrt(sqrt(pow(roughness * roughness, 2.0) + min(0.1 * dot(curvature, curvature), 0.03))), 1.0);
#if DECALS
    let paint = engine_decals(frag);
    s.color = paint.rgb + s.color * (1.0 - paint.a);
    s.emission *= 1.0 - paint.a;
    s.metallic *= 1.0 - paint.a;
#endif
#if UNSHADED
    var color = s.color * (1.0 - s.transmission) + s.emission;
    let passed = s.transmission;
#else
    let r = engine_respond(s);
    var color = engine_lit(s, r, frag.normal, in.clip.xy) + s.emission * r.under_coat;
    let passed = r.passed * r.under_coat * r.under_sheen;
#endif
#if FINISH_HOOK
    color = finish(s, color);
#endif
#if OVERLAY
    let overlay = engine_stored(in.ids.y);
    color = mix(color, overlay.rgb * (1.0 + engine_stored(in.ids.y + 1u).x) * (1.0 - s.transmission), overlay.a);
#endif
    let through = s.background * passed;
#if !FOG
    color += through;
#endif
#if FOG & BLEND_ADD
    color = (color + through) * (1.0 - engine_fog(frag));
#endif
#if FOG & BLEND_MULTIPLY
    color = mix(color + through, vec3(1.0), engine_fog(frag));
#endif
#if FOG & !BLEND_ADD & !BLEND_MULTIPLY
    // The light from behind has been through the fog already. No tint can take away the part that is in front.
    let fog = engine_fog(frag);
    let veil = engine_lighting.fog_color * fog;
    color = color * (1.0 - fog) + veil * (1.0 - passed) + max(through, veil * passed);
#endif
    var out: EngineTargets;
#if BLENDED
    out.color = engine_finite(vec4(max(color, vec3(0.0)), 1.0) * saturate(s.alpha));
#else
    out.color = engine_finite(vec4(max(color, vec3(0.0)), 1.0));
#endif
#if GEOMETRY & UNSHADED
    out.normal_and_roughness = vec4(s.normal, 1.0);
#endif
#if GEOMETRY & !UNSHADED
    out.normal_and_roughness = vec4(s.normal, roughness);
#endif
#if MOTION
    let now = engine_uv_of(engine_pass.camera_clip_from_world * vec4(in.world_position, 1.0));
    let before = engine_uv_of(engine_pass.previous_clip_from_world * vec4(in.previous_position, 1.0));
    out.velocity_and_object = engine_finite(vec4(now - before, f32(in.ids.z % 2047u + 1u), 1.0));
#endif
#if MOTION & BLENDED & !BLEND_ADD
    out.velocity_and_object.w += out.color.a;
#endif
#if MOTION & BLEND_ADD
    out.velocity_and_object.w += saturate(engine_max3(out.color.rgb));
#endif
    return out;
}

@fragment
fn engine_shadow(in: EngineVarying, @builtin(front_facing) front: bool) {
    let s = engine_surface(in, engine_fragment(in, front));
    engine_dither(in);
#if BLENDED
    if s.alpha < 0.5 {
        discard;
    }
#endif
}

// The depth of a pixel that there is something to see in.
fn engine_covered_depth(in: EngineVarying, frag: Fragment) -> f32 {
    let s = engine_surface(in, frag);
#if BLENDED
    if s.alpha < 0.02 {
        discard;
    }
#endif
    return frag.depth;
}

@fragment
fn engine_mask(in: EngineVarying, @builtin(front_facing) front: bool) -> @location(0) vec4<f32> {
    let frag = engine_fragment(in, front);
    // The scene's depth may be jittered and of another size, so it is trusted only to a pixel or two.
    let slack = 3.0 * fwidth(frag.depth) + frag.depth * 0.004;
    // Where a mesh overlaps itself, the pixel on the edge may hold the nearer part's depth. One beside it will not.
    var scene = engine_depth(frag.screen_uv);
    for (var corner = 0u; corner < 4u; corner++) {
        let step = vec2(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
        scene = max(scene, engine_depth(frag.screen_uv + step * texel_size()));
    }
    if engine_covered_depth(in, frag) > scene + slack {
        discard;
    }
    return vec4(1.0);
}

@fragment
fn engine_pick(in: EngineVarying, @builtin(front_facing) front: bool) -> @location(0) vec4<u32> {
    return vec4(in.ids.z + 1u, bitcast<u32>(engine_covered_depth(in, engine_fragment(in, front))), 0u, 0u);
}
