//! mode surface
//! title "Force field"
//! description "A see-through shield that glows at its outline and wherever it cuts into the scenery."
//! category "Effects"
//! material-color ignored
//! unshaded
//! blend mix
//! cull none
//! requires scene-depth
//! include noise

//! group "Glow"
//! param color: color = #1ea5f5 label "Colour" tip "The colour of the energy."
//! param opacity: float = 0.6 range 0 1 label "Opacity" tip "How much the field hides what is behind it. 0 switches it off."
//! param emission: float = 2 range 0 10 label "Emission" tip "Extra brightness for the outline, veins and contact band, which bloom picks up."
//! param rim_power: float = 3 range 0.5 10 label "Rim power" tip "Higher squeezes the glow out to the very outline."

//! group "Contact band"
//! param intersection_width_world: float = 0.35 range 0 2 suffix "m" label "Width" tip "How far the band reaches from solid scenery. At 0 the width below is used."
//! param intersection_width: float = 0.002 range 0 0.02 step 0.0001 label "Width in device depth" tip "Used only while Width is 0. It gives a band that grows with distance from the camera."

//! group "Veins"
//! param noise_strength: float = 0.35 range 0 1 label "Strength" tip "How bright the crawling veins are."
//! param noise_speed: float = 0.5 range 0 4 label "Speed" tip "How fast they crawl."
//! param noise_size: float = 0.5 range 0.05 4 suffix "m" label "Size" tip "The gap from one vein to the next."

// 1 where the field touches something solid, and 0 outside the band.
fn contact(frag: Fragment) -> f32 {
    let behind = scene_depth(frag.screen_uv);
    var gap = camera_near() * (1.0 / frag.depth - 1.0 / behind) / max(intersection_width(), 1e-9);
    if intersection_width_world() > 0.0 {
        gap = (behind - frag.depth) / max(-dot(frag.view, camera_forward()), 0.05) / intersection_width_world();
    }
    // A little slack in front keeps the band whole along anti-aliased edges.
    return select(saturate(1.0 - abs(gap)), 0.0, scene_is_sky(frag.screen_uv));
}

// Thin lines along one contour of drifting noise.
fn veins(position: vec3<f32>) -> f32 {
    let at = position / noise_size();
    let clock = time() * noise_speed();
    let field = value_noise3(at - vec3(0.0, clock, 0.0)) * 0.7 + value_noise3(at.zxy * 2.3 + clock * 0.6) * 0.3;
    let line = saturate(1.0 - abs(field - 0.5) * 5.0);
    return pow(line, 12.0) + line * line * 0.15;
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let rim = pow(saturate(1.0 - abs(frag.facing)), rim_power());
    let band = contact(frag);
    // The far side is dimmer, so that the near one reads first.
    let crawl = veins(frag.world_position) * noise_strength() * select(0.35, 1.0, frag.front);
    let energy = rim + band * band * 1.3 + crawl * (0.7 + rim);
    let white_heat = pow(band, 8.0) * 0.5;

    s.color = color().rgb;
    s.emission = mix(color().rgb, vec3(1.0), white_heat) * emission() * energy;
    s.alpha = saturate(0.05 + energy) * opacity() * color().a * frag.color.a;
    return s;
}
