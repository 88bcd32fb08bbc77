//! mode surface
//! title "Ripples"
//! description "Rings that spread over a round pool. One cosine drives the height, the colour and the finish. For a subdivided Plane."
//! material-color ignored
//! preview plane
//! include waves

//! param rings: float = 4.5 range 1 12 tip "How many fit between the middle and the edge."
//! param height: float = 0.06 range 0 0.2 step 0.005 tip "From trough to crest, as a share of the pool's width."
//! param envelope: curve = [(0, 1), (0.3, 0.6), (1, 0)] tip "How much of the height is left, from the middle to the edge."
//! param speed: float = 0.5 range -3 3 suffix "/s" tip "A negative speed draws the rings inwards."
//! group "Finish"
//! param colors: gradient = [(0, "#04305a"), (0.6, "#0c9cc8"), (1, "#c8fff4")] label "Colours" tip "From trough to crest."
//! param metal: vec2 = (0.3, 0.3) range 0 1 label "Metallic" tip "In the troughs and on the crests."
//! param rough: vec2 = (0.15, 0.3) range 0 1 label "Roughness" tip "In the troughs and on the crests."
//! param glow: float = 0.8 range 0 8 tip "Light that the crests give off."

// `radius` is 0 in the middle and 1 at the edge.
fn crest(radius: f32) -> f32 {
    return wave(radius * rings() - time() * speed());
}

fn level(radius: f32) -> f32 {
    return crest(radius) * envelope(radius) * height();
}

fn displace(v: Vertex) -> vec3<f32> {
    return v.position + v.normal * level(length(v.uv - 0.5) * 2.0);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let outward = (frag.uv - 0.5) * 2.0;
    let radius = length(outward);
    if radius > 1.0 {
        discard;
    }
    // The slope of the same curve tilts the normal, so the light is right however few vertices there are.
    let slope = (level(radius + 0.005) - level(abs(radius - 0.005))) / 0.005;
    s.normal = frag.normal - (frag.tangent * outward.x - frag.bitangent * outward.y) * slope / max(radius, 0.001);

    let up = crest(radius) * sqrt(saturate(envelope(radius)));
    s.color = colors(up).rgb;
    s.metallic = mix(metal().x, metal().y, up);
    s.roughness = mix(rough().x, rough().y, up);
    s.emission = s.color * glow() * up * up;
    return s;
}
