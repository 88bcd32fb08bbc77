//! mode surface
//! title "Sway"
//! description "Leans a model to and fro about its foot, as wind does a tree and waves do a boat."

//! param lean: float = 2 range 0 20 suffix "°" label "Lean" tip "How far it tips to either side."
//! param period: float = 4 range 0.5 12 suffix "s" label "Period" tip "The time for one swing there and back."

fn displace(v: Vertex) -> vec3<f32> {
    // Things in different places are out of step.
    let phase = time() / period() * 6.283 + v.world_position.x * 0.4;
    let tip = vec2(sin(phase), 0.4 * sin(phase * 0.63)) * radians(lean());
    let shift = vec3(tip.x, 0.0, tip.y) * v.world_position.y;
    return v.position + node_from_world(shift);
}

fn surface(frag: Fragment) -> Surface {
    return default_surface(frag);
}
