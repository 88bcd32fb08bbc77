//! mode surface
//! title "UV flow"
//! description "Carries a texture along the currents painted in a flow map, for lava, whirlpools and energy in pipes."
//! category "Effects"
//! preview torus
//! include noise

//! group "Surface"
//! param base_texture: texture label "Texture" tip "The picture that flows. It multiplies the material's own colour, whose maps flow too."
//! param normal_texture: texture role normal label "Normal map" tip "Bumps that flow with the picture."
//! param veins: float = 1 range 0 1 label "Veins" tip "A blue pattern to watch while there is no Texture. 0 leaves the material's own look."
//! param emission: float = 0 range 0 8 label "Emission" tip "Makes the picture glow in its own colours."

//! group "Flow"
//! param flow_map: texture role flow label "Flow map" tip "Red pushes along U and green along V; mid-grey is still. Without one, everything runs along V."
//! param flow_strength: float = 0 range 0 1 label "Strength" tip "How far the picture travels in a cycle. Raise it from 0 to start the flow; too much shows a double image."
//! param flow_speed: float = 1 range -4 4 suffix "/s" label "Speed" tip "Cycles a second. Below 0 runs upstream."
//! param time: float = -1 range -1 60 suffix "s" label "Time" tip "Below 0 follows the game's clock. Any other value holds the flow at that moment."

fn current(uv: vec2<f32>) -> vec2<f32> {
    if !flow_map_bound() {
        return vec2(0.0, 1.0);
    }
    // An 8-bit image has no exact middle, so both 127 and 128 count as still.
    let painted = flow_map(uv).rg * 255.0 - 127.5;
    return sign(painted) * max(abs(painted) - 0.51, vec2(0.0)) / 127.0;
}

// Built from whole turns, so that it tiles.
fn vein_pattern(uv: vec2<f32>) -> vec3<f32> {
    let turn = uv * 6.2831853;
    let around = vec3(cos(turn.x), sin(turn.x), 0.0) * 3.0;
    let field = value_noise3(around + vec3(0.8, 0.0, 1.4) * cos(turn.y) + vec3(0.0, 1.4, 0.8) * sin(turn.y));
    return mix(vec3(0.01, 0.06, 0.25), vec3(0.2, 0.85, 1.0), pow(saturate(1.0 - abs(field - 0.5) * 4.0), 4.0));
}

fn carried(frag: Fragment, shift: vec2<f32>) -> Surface {
    var moved = frag;
    moved.uv -= shift;
    var s = default_surface(moved);
    let picture = base_texture(moved.uv);
    s.color *= picture.rgb;
    s.alpha *= picture.a;
    if !base_texture_bound() {
        s.color *= mix(vec3(1.0), vein_pattern(moved.uv), veins());
    }
    if normal_texture_bound() {
        s.normal = surface_normal(frag, normal_texture(moved.uv).rgb, 1.0);
    }
    return s;
}

fn surface(frag: Fragment) -> Surface {
    let cycles = select(param_time(), time(), param_time() < 0.0) * flow_speed();
    let push = current(frag.uv) * flow_strength();
    // Two copies take turns, and each jumps back while it is hidden. Each is unstretched when it shows most.
    let first = fract(cycles + 0.5) - 0.5;
    let second = fract(cycles) - 0.5;
    var s = carried(frag, push * first);
    let other = carried(frag, push * second);
    let share = abs(first) * 2.0;

    s.color = mix(s.color, other.color, share);
    s.alpha = mix(s.alpha, other.alpha, share);
    s.normal = normalize(mix(s.normal, other.normal, share));
    s.metallic = mix(s.metallic, other.metallic, share);
    s.roughness = mix(s.roughness, other.roughness, share);
    s.occlusion = mix(s.occlusion, other.occlusion, share);
    s.emission = mix(s.emission, other.emission, share) + s.color * emission();
    return s;
}
