//! mode surface
//! title "Water"
//! description "A calm pond or canal on a flat mesh: clear at the edge, dark in the deep, rippled, with foam around whatever stands in it."
//! category "Nature and weather"
//! preview plane
//! material-color ignored
//! blend mix
//! depth-write on
//! requires scene-color scene-depth planar-reflection
//! include noise

//! group "Colour"
//! param shallow_color: color = #2391aa label "Shallow colour" tip "The colour where the bed is near. Lower its alpha to fade the whole surface there."
//! param deep_color: color = #082646 label "Deep colour" tip "The colour where the bed is far. Lower its alpha to fade the whole surface there."
//! param depth_fade: float = 2.5 range 0.1 20 suffix "m" label "Depth fade" tip "How much water the eye looks through before the deep colour has taken over."
//! param transmission: float = 0.9 range 0 1 label "Transmission" tip "How well the bed shows. At 0 the water is a solid, lit surface."

//! group "Ripples"
//! param normal_map_a: texture role normal label "Normal map A" tip "A tiling wave pattern. Without one, built-in waves take its place."
//! param normal_map_b: texture role normal label "Normal map B" tip "Drifts across the first. It can be the same image."
//! param ripple_strength: float = 0.4 range 0 2 label "Strength" tip "How steep the ripples are. 0 is dead calm."
//! param ripple_size: float = 2.5 range 0.2 20 suffix "m" label "Size" tip "How much water one repeat of the pattern covers."
//! param ripple_speed: float = 1 range 0 4 suffix "×" label "Speed" tip "How fast the ripples and foam move."

//! group "Light"
//! param refraction: float = 1.3 range 0 3 label "Refraction" tip "How far the ripples bend the view of the bed."
//! param ior: float = 1.33 range 1 2 label "IOR" tip "Higher bends and reflects more. 1 does neither."
//! param roughness: float = 0.12 range 0 1 label "Roughness" tip "Spreads the highlights. The bed stays sharp."
//! param reflection: float = 1 range 0 4 label "Reflection" tip "Scales the highlights and the mirrored sky, or the mirrored scene if the node has a Planar reflection."
//! param reflection_distortion: float = 0.3 range 0 1 label "Reflection distortion" tip "How much the ripples break up a Planar reflection."

//! group "Foam"
//! param foam_width: float = 0.25 range 0 2 suffix "m" label "Width" tip "How far the foam reaches from shores and stones."
//! param foam_strength: float = 0.8 range 0 1 label "Strength" tip "How white the foam is. 0 has none."

// The slope of four crossing waves. Each fades out before it gets smaller than a pixel.
fn waves(at: vec2<f32>, clock: f32) -> vec2<f32> {
    let pixel = length(fwidth(at));
    var place = at + 0.22 * value_noise2(at * 1.7);
    var wave = vec2(13.0, 5.0);
    var slope = vec2(0.0);
    for (var index = 0; index < 4; index++) {
        let frequency = length(wave);
        let tilt = wave / frequency * cos(dot(place, wave) + clock * sqrt(frequency) * 0.4);
        slope += tilt * saturate(1.5 - pixel * frequency * 0.5);
        place += tilt * 0.5 / frequency;
        wave = mat2x2(-0.55, 1.25, -1.25, -0.55) * wave;
    }
    return slope * 0.11;
}

fn map_slope(texel: vec4<f32>) -> vec2<f32> {
    let bend = texel.xyz * 2.0 - 1.0;
    return vec2(bend.x, -bend.y) / max(bend.z, 0.2);
}

// Laid out in world space, so that ripples keep their size when the mesh is scaled.
fn ripples(position: vec3<f32>, clock: f32) -> vec3<f32> {
    let first = position.xz / ripple_size() + clock * vec2(0.03, 0.012);
    let second = position.xz / ripple_size() * 1.37 + clock * vec2(-0.017, 0.031);
    var slope = map_slope(normal_map_a(first)) + map_slope(normal_map_b(second));
    if !normal_map_a_bound() {
        slope += waves(first, clock);
    }
    if !normal_map_b_bound() {
        slope += waves(second.yx + 7.0, clock).yx;
    }
    return vec3(slope.x, 0.0, slope.y) * ripple_strength();
}

// How much water lies between the surface and the bed. Open sky is no bed.
fn water_crossed(frag: Fragment, uv: vec2<f32>) -> f32 {
    let gap = scene_depth(uv) - frag.depth;
    let along_ray = gap / max(-dot(frag.view, camera_forward()), 0.05);
    // On an anti-aliased outline the depth is that of the thing in front, which is no shore.
    let crossed = select(max(along_ray, 0.0), abs(along_ray) + foam_width(), gap < -fwidth(frag.depth));
    return select(crossed, 0.0, scene_is_sky(uv));
}

fn foam_at(frag: Fragment, crossed: f32, clock: f32) -> f32 {
    let near = saturate(1.0 - crossed / max(foam_width(), 1e-4));
    let at = frag.world_position.xz;
    let lace = value_noise2(at * 7.0 + clock * 0.3) * 0.6 + value_noise2(at * 19.0 - clock * 0.4) * 0.4;
    let has_shore = foam_width() > 0.0 && !scene_is_sky(frag.screen_uv);
    return select(0.0, smoothstep(0.0, 0.25, near - lace * 0.7) * foam_strength(), has_shore);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let clock = time() * ripple_speed();
    let tilt = ripples(frag.world_position, clock);
    s.normal = normalize(frag.normal + tilt);
    s.ior = max(ior(), 1.0);
    s.roughness = roughness();
    s.metallic = 0.0;

    // Only the ripples' share of the bend is kept, so that a post still meets its own foot at the waterline.
    let straight = water_crossed(frag, frag.screen_uv);
    let bend = refract(-frag.view, s.normal, 1.0 / s.ior) - refract(-frag.view, frag.normal, 1.0 / s.ior);
    let reach = select(min(straight, 1.0), 1.0, scene_is_sky(frag.screen_uv));
    let bent = camera_project(frag.world_position + bend * reach * refraction()).xy;
    // Whatever stands in front of the water must not show in it.
    let uv = select(bent, frag.screen_uv, scene_depth(bent) < frag.depth);

    let crossed = water_crossed(frag, uv) / max(depth_fade(), 1e-3);
    let clarity = exp(-2.0 * crossed * crossed - 0.5 * crossed);
    let body = mix(deep_color(), shallow_color(), exp(-1.5 * crossed * crossed));
    let hue = shallow_color().rgb / max(max(shallow_color().r, shallow_color().g), max(shallow_color().b, 1e-3));
    let foam = foam_at(frag, straight, clock);

    // The surroundings are mirrored here rather than by the lighting, so that a capture can stand in for the sky.
    let head_on = (s.ior - 1.0) / (s.ior + 1.0);
    let glance = pow(1.0 - saturate(dot(s.normal, frag.view)), 5.0);
    let fresnel = mix(head_on * head_on, 1.0, glance) * saturate(head_on * 20.0);
    let mirrored = saturate(fresnel * reflection()) * (1.0 - foam);
    let bounce = reflect(-frag.view, s.normal);
    let sky = scene_environment(vec3(bounce.x, abs(bounce.y), bounce.z), s.roughness);
    let capture = planar_reflection(camera_project(frag.world_position + tilt * reflection_distortion() * 1.5).xy);
    s.emission = mix(sky, capture.rgb, capture.a) * mirrored;
    s.specular = 0.0;

    s.color = mix(body.rgb, vec3(0.95), foam) * (1.0 - mirrored);
    s.alpha = body.a;
    s.transmission = transmission() * clarity * (1.0 - foam);
    s.background = scene_color(uv).rgb * pow(max(hue, vec3(0.01)), vec3(crossed * 2.0)) * (1.0 - mirrored);
    s.custom.x = reflection() * (1.0 - foam);
    return s;
}

fn light(s: Surface, l: Light) -> vec3<f32> {
    var glossy = s;
    glossy.color = vec3(0.0);
    glossy.specular = 1.0;
    return light_standard(s, l) + light_standard(glossy, l) * s.custom.x;
}
