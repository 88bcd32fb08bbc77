//! mode surface
//! title "Wet surface"
//! description "Ground after rain: darker, glossy, and dotted with puddles that the last drops still ring."
//! category "Nature and weather"
//! preview plane #7a6a5a
//! include noise

//! group "Ground"
//! param base_texture: texture label "Texture" tip "The dry ground. It multiplies the material's own colour."
//! param normal_texture: texture role normal label "Normal map" tip "The ground's bumps, which puddles level out."
//! param dry_roughness: float = 0.85 range 0 1 label "Dry roughness" tip "How matt the ground is where it is dry."

//! group "Water"
//! param wetness: float = 0.6 range 0 1 label "Wetness" tip "Soaks the whole surface. Puddles stay even at 0."
//! param wet_roughness: float = 0.07 range 0 1 label "Wet roughness" tip "How matt the ground is where it is soaked. Lower gives tighter glints."
//! param darkening: float = 0.6 range 0 1 label "Darkening" tip "How much darker soaked ground is."
//! param puddle_map: texture role data label "Puddle map" tip "The brightest parts fill first. Without one, puddles are scattered over level ground."
//! param puddle_level: float = 0.45 range 0 1 label "Puddle level" tip "0 drains every puddle and 1 floods all but the map's black."

//! group "Raindrops"
//! param ripple_strength: float = 0.5 range 0 2 label "Strength" tip "How steep the rings are. 0 is for after the rain has stopped."
//! param ripple_size: float = 0.4 range 0.05 2 suffix "m" label "Size" tip "How wide a ring grows."
//! param ripple_speed: float = 0.9 range 0 4 suffix "/s" label "Speed" tip "How often a drop lands on each spot."

// The slope of the ring in this cell of a grid. Every cell keeps its own time.
fn raindrop(at: vec2<f32>) -> vec2<f32> {
    let cell = floor(at);
    let clock = time() * ripple_speed() + hash21(cell);
    let age = fract(clock);
    let offset = fract(at) - 0.35 - 0.3 * hash22(cell + floor(clock) * 17.0);
    let away = max(length(offset), 1e-4);
    let crest = (away - age * 0.27) / 0.08;
    let ring = sin(crest * 5.0) * saturate(1.0 - crest * crest);
    return offset / away * ring * (1.0 - age) * saturate(age * 10.0);
}

fn puddle_depth(frag: Fragment) -> f32 {
    if puddle_map_bound() {
        return puddle_map(frag.uv).r;
    }
    let hollows = smoothstep(0.2, 0.8, fractal_noise2(frag.world_position.xz * 0.9, 3));
    return hollows * smoothstep(0.8, 0.97, frag.normal.y);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let ground = base_texture(frag.uv);
    s.color *= ground.rgb;
    s.alpha *= ground.a;
    if normal_texture_bound() {
        s.normal = surface_normal(frag, normal_texture(frag.uv).rgb, 1.0);
    }

    let shore = 1.0 - puddle_level();
    let puddle = smoothstep(shore, shore + 0.12, puddle_depth(frag) * 0.999 + 0.12 * puddle_level() * shore);
    let wet = max(wetness(), puddle);
    s.color *= 1.0 - darkening() * wet;
    s.roughness = mix(dry_roughness(), wet_roughness(), wet);

    let at = frag.world_position.xz / (ripple_size() * 1.4);
    // Rings too small to draw would only sparkle.
    let visible = saturate(1.5 - length(fwidth(at)) * 9.0);
    let rings = raindrop(at) + raindrop(mat2x2(0.8, 0.6, -0.6, 0.8) * at + 3.7) * mat2x2(0.8, 0.6, -0.6, 0.8);
    let tilt = rings * ripple_strength() * 0.5 * wet * wet * visible * saturate(frag.normal.y);
    s.normal = normalize(mix(s.normal, frag.normal, puddle) + vec3(tilt.x, 0.0, tilt.y));
    return s;
}
