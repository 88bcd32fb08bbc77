//! mode surface
//! title "Twisting torus"
//! description "A ring whose ribs, twist, swelling and colours are all cosines. For a subdivided Torus."
//! material-color ignored
//! preview torus
//! include waves

//! group "Shape"
//! param ribs: int = 4 range 0 10 tip "How many run along the tube."
//! param twist: int = 10 range -24 24 tip "How many ribs pass over the top in one trip round the ring."
//! param depth: float = 0.45 range 0 0.9 tip "How far the grooves cut into the tube."
//! param profile: curve = [(0, 0), (0.4, 0.65), (1, 1)] tip "The shape of a rib, from its groove to its ridge."
//! param swell: float = 0.15 range 0 0.6 tip "The size of three bulges that travel round the ring."
//! param speed: float = 0.5 range -3 3 suffix "/s" tip "How quickly the ribs roll."
//! group "Finish"
//! param colors: gradient = [(0, "#ffb020"), (0.2, "#e0301c"), (0.55, "#7a1440"), (1, "#ffc890")] label "Colours" tip "From groove to ridge."
//! param metal: float = 0.8 range 0 1 label "Metallic" tip "0 is paint and 1 is bare metal."
//! param glow: float = 4 range 0 12 tip "Light that the grooves give off."

// U runs round the ring and V round the tube. This is 0 in a groove and 1 on a ridge.
fn ridge(uv: vec2<f32>) -> f32 {
    return wave(uv.y * f32(ribs()) + uv.x * f32(twist()) - time() * speed());
}

fn point(uv: vec2<f32>) -> vec3<f32> {
    let bulge = 1.0 - swell() * wave(uv.x * 3.0 + time() * speed() * 0.4);
    let thickness = 0.15 * bulge * mix(1.0 - depth(), 1.0, profile(ridge(uv)));
    let angle = uv * TURN;
    let reach = 0.35 - thickness * cos(angle.y);
    return vec3(-reach * sin(angle.x), thickness * sin(angle.y), -reach * cos(angle.x));
}

fn displace(v: Vertex) -> vec3<f32> {
    return point(v.uv);
}

fn displace_normal(v: Vertex) -> vec3<f32> {
    let along = vec2(0.002, 0.0);
    let around = vec2(0.0, 0.004);
    return normalize(cross(point(v.uv + around) - point(v.uv - around), point(v.uv + along) - point(v.uv - along)));
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let up = ridge(frag.uv);
    s.color = colors(up).rgb;
    s.metallic = metal();
    s.roughness = 0.3;
    s.emission = s.color * glow() * pow(1.0 - up, 8.0);
    return s;
}
