//! mode surface
//! title "Glass"
//! description "Coloured glass that bends the solid scene behind it and deepens where light has further to go."
//! category "Surfaces"
//! material-color ignored
//! blend mix
//! depth-write on
//! requires scene-color scene-depth

//! group "Surface"
//! param tint: color = #a0dce6 label "Tint" tip "The colour of the lit surface itself. Lower its alpha to fade the whole object."
//! param transmission: float = 0.95 range 0 1 label "Transmission" tip "How much of the scene behind shows. At 0 there is only the tinted surface."
//! param roughness: float = 0.08 range 0 1 label "Roughness" tip "Spreads the highlights. What shows through stays sharp."
//! param ior: float = 1.5 range 1 2.5 label "IOR" tip "Higher bends and reflects more. 1 does neither."

//! group "Inside"
//! param thickness: float = 0.5 range -1 2 suffix "m" label "Thickness" tip "How far light travels inside. 0 neither bends nor colours it; below 0 takes the gap to the scene behind."
//! param attenuation_color: color = #9be6dc label "Depth colour" tip "What white light has become after the distance below."
//! param attenuation_distance: float = 0.8 range 0 5 suffix "m" label "Depth" tip "Shorter gives a richer colour. 0 leaves the light as it is."

// A guess has to stop somewhere, or glass against the sky would be black.
const THICKEST_GUESS: f32 = 2.0;

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    s.color = tint().rgb;
    s.alpha = tint().a * frag.color.a;
    s.metallic = 0.0;
    s.roughness = roughness();
    s.ior = max(ior(), 1.0);

    let gap = clamp(scene_depth(frag.screen_uv) - frag.depth, 0.0, THICKEST_GUESS);
    let thick = select(thickness(), gap, thickness() < 0.0);
    let inside = refract(-frag.view, s.normal, 1.0 / s.ior);
    let bent = camera_project(frag.world_position + inside * thick).xy;
    // Whatever stands in front of the glass must not show in it.
    let uv = select(bent, frag.screen_uv, scene_depth(bent) < frag.depth);
    s.background = scene_color(uv).rgb;
    s.transmission = transmission();

    if attenuation_distance() > 0.0 {
        // A slanting ray crosses more glass, which darkens the outline.
        let travel = thick / max(-dot(inside, s.normal), 0.3);
        s.background *= pow(max(attenuation_color().rgb, vec3(1e-4)), vec3(travel / attenuation_distance()));
    }
    return s;
}
