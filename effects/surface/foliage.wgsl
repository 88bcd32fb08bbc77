//! mode surface
//! title "Foliage"
//! description "Cut-out leaves that sway in a gusty wind and glow when the sun is behind them."
//! category "Nature and weather"
//! preview tuft
//! cull none
//! blend opaque
//! include noise

//! group "Leaves"
//! param base_texture: texture label "Leaf texture" tip "Multiplies the material's own colour and colour map. Its clear parts are holes."
//! param normal_texture: texture role normal label "Normal map" tip "Veins and folds. Green points up the image."
//! param alpha_cutoff: float = 0.4 range 0 1 label "Cut-off" tip "Less texture alpha than this makes a hole, so higher thins the leaves."
//! param translucency: float = 0.5 range 0 1 label "Translucency" tip "How much light shows through from the far side."

//! group "Wind"
//! param wind_strength: float = 0.45 range 0 2 label "Strength" tip "How far the steady wind sways the tips."
//! param gust_strength: float = 0.5 range 0 2 label "Gusts" tip "How far passing gusts push them, even with no steady wind."
//! param wind_speed: float = 2 range 0 8 label "Speed" tip "The tempo of the sway and the gusts. 0 holds them still."
//! param wind_direction: vec3 = (1, 0, 0.3) label "Direction" tip "Where the wind blows to, in the world. Only X and Z count."
//! param flexibility: int = 0 choices "Vertex alpha|Height" label "Bends by" tip "Vertex alpha holds a vertex still at 1 and frees it at 0. Height suits an unpainted mesh: its origin stays, and 1 m up is free."

fn displace(v: Vertex) -> vec3<f32> {
    let freedom = saturate(select(1.0 - v.color.a, v.position.y, flexibility() == 1));
    let heading = wind_direction().xz / max(length(wind_direction().xz), 1e-5);
    let downwind = dot(v.world_position.xz, heading);
    let clock = time() * wind_speed();

    // Waves travel downwind, and each plant is a little out of step with its neighbours.
    let phase = clock - downwind * 1.1 + value_noise2(node_position().xz * 1.7) * 2.0;
    let sway = wind_strength() * (0.4 + 0.45 * sin(phase) + 0.15 * sin(phase * 2.3 + 1.0));
    let weather = value_noise2(v.world_position.xz * 0.25 - heading * clock * 0.45);
    let gust = gust_strength() * smoothstep(0.3, 0.9, weather);
    let shiver = sin(clock * 3.7 + dot(v.world_position, vec3(5.1, 3.7, 4.3)));
    let flutter = shiver * (0.05 * wind_strength() + 0.08 * gust);
    let push = heading * (sway + gust) + vec2(-heading.y, heading.x) * flutter;

    // A stem dips as it leans, rather than stretching. A larger plant moves further.
    let dip = 0.2 * dot(push, push) / (1.0 + length(push));
    let size = length(node_to_world(vec3(0.0, 1.0, 0.0)));
    return v.position + node_from_world(vec3(push.x, flutter - dip, push.y) * 0.35 * size * freedom * freedom);
}

fn surface(frag: Fragment) -> Surface {
    // Vertex alpha is flexibility here, so it must not make holes.
    var leaf = frag;
    leaf.color.a = 1.0;
    var s = default_surface(leaf);
    let picture = base_texture(frag.uv);
    if normal_texture_bound() {
        s.normal = surface_normal(frag, normal_texture(frag.uv).rgb, 1.0);
    }
    if s.alpha * picture.a < alpha_cutoff() {
        discard;
    }
    s.color *= picture.rgb;
    s.alpha = 1.0;
    s.translucency = translucency();
    return s;
}
