//! mode surface
//! title "Dissolve"
//! description "Burns a model and its shadow away behind a glowing edge."
//! category "Effects"
//! preview sphere #e8dcc4
//! include noise

//! param amount: float = 0.35 range 0 1 label "Amount" tip "0 is whole and 1 is gone. Animate it."
//! param texture: texture label "Texture" tip "Multiplies the material's own colour and colour map."

//! group "Edge"
//! param edge_width: float = 0.12 range 0 0.5 label "Width" tip "How far ahead of the holes the glow reaches."
//! param edge_color: color = #ff580c label "Colour" tip "The colour of the glow."
//! param edge_glow: float = 4 range 0 16 label "Glow" tip "Above 1 is brighter than white, which Bloom picks up."

//! group "Pattern"
//! param noise_map: texture role mask label "Noise map" tip "Dark parts go first. It follows the mesh's UVs, and replaces the built-in noise."
//! param noise_scale: float = 12 range 1 60 label "Noise scale" tip "Higher gives the built-in noise more, smaller holes."
//! param noise_space: int = 0 choices "UVs|Solid" label "Noise follows" tip "UVs stick to a moving character. Solid has no seams and needs no UVs."

//! group "Sweep"
//! param sweep: float = 0 range 0 1 label "Sweep" tip "0 opens holes everywhere at once. Higher works along the model, from Start to End."
//! param sweep_start: vec3 = (0, 0.5, 0) label "Start" tip "The point that goes first, measured from the mesh's origin."
//! param sweep_end: vec3 = (0, -0.5, 0) label "End" tip "The point that goes last."

// The Amount at which this pixel goes.
fn lifetime(frag: Fragment) -> f32 {
    var pattern = noise_map(frag.uv).r;
    if !noise_map_bound() {
        let place = select(vec3(frag.uv, 0.5), frag.position, noise_space() == 1);
        // Layered noise huddles around 0.5. Spreading it makes the model go at an even pace.
        let spread = (fractal_noise3(place * noise_scale(), 3) - 0.5) * 5.5;
        pattern = 0.5 + 0.5 * tanh(spread);
    }
    let path = sweep_end() - sweep_start();
    let along = dot(frag.position - sweep_start(), path) / max(dot(path, path), 1e-8);
    return clamp(mix(pattern, along, sweep()), 0.0, 0.999);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    let remaining = lifetime(frag) - amount();
    if remaining < 0.0 {
        discard;
    }
    // The edge grows in, so that nothing glows on a whole model.
    let width = min(edge_width(), amount() * 2.0);
    let heat = saturate((width - remaining) / max(width, 1e-6));
    // Scorched paint under the glow keeps its colour pure on a pale model.
    s.color *= picture.rgb * (1.0 - smoothstep(0.0, 0.35, heat));
    s.alpha *= picture.a;
    s.emission += edge_color().rgb * edge_glow() * heat * heat;
    return s;
}
