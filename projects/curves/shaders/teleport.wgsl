//! mode surface
//! title "Teleport beam"
//! description "A flared column of streaks over a disc of rings, with no textures. For a subdivided Cylinder."
//! material-color ignored
//! unshaded
//! blend add
//! cull none
//! include waves

//! param colors: gradient = [(0, "#0830ff"), (0.5, "#20c8ff"), (1, "#e0ffff")] label "Colours" tip "From the faintest light to the strongest."
//! param brightness: float = 3 range 0 10 tip "Above 1 is brighter than white, which bloom picks up."
//! param speed: float = 1 range -4 4 tip "A negative speed sends the pulses down."
//! group "Beam"
//! param width: curve = [(0, 1), (0.12, 0.72), (0.4, 0.56), (1, 0.52)] tip "From the foot to the top."
//! param fade: curve = [(0, 1), (0.3, 0.5), (1, 0)] tip "How much light there is, from the foot to the top."
//! param mixture: vec3 = (0.6, 1, 0.8) range 0 1 label "Streaks" tip "The shares of wide, middling and narrow streaks."
//! param pulses: float = 0.4 range 0 1 tip "How strongly rings of light climb the beam."
//! param spiral: float = 0 range -2 2 tip "Winds the streaks round the beam."

fn displace(v: Vertex) -> vec3<f32> {
    let across = width(v.position.y + 0.5);
    return v.position * vec3(across, 1.0, across);
}

fn beam(frag: Fragment, clock: f32) -> f32 {
    let height = frag.position.y + 0.5;
    let lines = 0.1 + 1.2 * streaks(frag.uv.x + height * spiral(), clock, mixture());
    let climbing = mix(1.0, 0.3 + 1.7 * pow(wave(height * 5.0 - clock), 4.0), pulses());
    // The orb's rim again, which keeps the middle clear. The last sliver fades to soften the outline.
    let facing = abs(frag.facing);
    let rim = (0.3 + pow(1.0 - facing, 2.0)) * smoothstep(0.0, 0.3, facing);
    return lines * climbing * rim * fade(height);
}

fn disc(frag: Fragment, clock: f32) -> f32 {
    let radius = length(frag.position.xz) * 2.0;
    let rings = pow(wave(radius * 3.5 + clock * 0.5), 8.0);
    return (0.1 + 0.6 * rings * radius) * (1.0 - smoothstep(0.9, 1.0, radius));
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let clock = time() * speed();
    // The cylinder's lower cap is the disc. Its upper cap is faded out with the top of the beam.
    let strength = saturate(select(beam(frag, clock), disc(frag, clock), frag.position.y < -0.4999));
    s.color = colors(strength).rgb * brightness();
    s.alpha = strength;
    return s;
}
