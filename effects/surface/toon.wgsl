//! mode surface
//! title "Toon"
//! description "Cel shading: light falls in a few solid steps, over a tinted shade."
//! category "Surfaces"
//! preview torus #f0803c
//! include color

//! group "Shading"
//! param bands: float = 3 range 2 10 step 1 label "Bands" tip "How many tones there are, from full shade to full light."
//! param lighting_mode: int = 1 choices "Overall brightness|Each light" label "Lighting" tip "Overall brightness steps the finished lighting from the shadow colour to the model's own. Each light steps the lights one by one and keeps their colours."
//! param shadow_color: color = #545c94 label "Shadow colour" tip "The darkest band. A deep blue or violet looks painted where black looks empty."
//! param ambient: float = 0.4 range 0 1 label "Sky light" tip "How much the environment brightens the shade. Less gives bolder bands."
//! param softness: float = 0.04 range 0 1 label "Softness" tip "Blurs each band into the next."
//! param texture: texture label "Texture" tip "Multiplies the material's own colour and colour map."

//! group "Accents"
//! param rim_strength: float = 0.12 range 0 1 label "Rim" tip "A stroke of white where the surface turns away from the camera."
//! param highlight: float = 0 range 0 1 label "Highlight" tip "A crisp glint from each light, larger on a rougher material."

fn steps_each_light() -> bool {
    return lighting_mode() == 1;
}

// Rounds 0..1 to the nearest band.
fn stepped(level: f32) -> f32 {
    let steps = max(round(bands()) - 1.0, 1.0);
    let at = saturate(level) * steps;
    let blur = max(softness(), 1e-3) * 0.5;
    return (floor(at) + smoothstep(0.5 - blur, 0.5 + blur, fract(at))) / steps;
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    // Never quite black, so that `finish` can divide the paint out of the lit result.
    s.color = max(s.color * picture.rgb, vec3(0.002));
    s.alpha *= picture.a;
    // Reflections would smear the bands.
    s.metallic = 0.0;
    s.specular = 0.0;
    // When each light is stepped, `finish` adds the sky as one flat tone instead.
    s.occlusion *= select(ambient(), 0.0, steps_each_light());
    return s;
}

fn light(s: Surface, l: Light) -> vec3<f32> {
    let slant = saturate(dot(s.normal, l.direction));
    let along = dot(s.normal, normalize(l.direction + s.view));
    let size = mix(0.004, 0.06, s.roughness * s.roughness);
    let glint = highlight() * smoothstep(1.0 - size, 1.0 - size * 0.85, along) * smoothstep(0.0, 0.1, slant);
    if !steps_each_light() {
        return light_standard(s, l) + s.color * l.color * glint;
    }
    // The top band is a sun's whole strength. A lamp fades with distance, so it steps down in rings from white.
    let arriving = max(max(l.color.r, l.color.g), max(l.color.b, 1e-6));
    let unshadowed = arriving / max(l.shadow, 1e-3);
    let top = min(unshadowed / max(l.attenuation, 1e-6), max(unshadowed, 1.0));
    // The root spaces the bands as the eye sees them, and keeps the first close to where the light really ends.
    let level = stepped(sqrt(slant * arriving / top));
    return (s.color + glint) * l.color / arriving * top * level;
}

fn finish(s: Surface, lit: vec3<f32>) -> vec3<f32> {
    let reflected = lit - s.emission;
    var color = mix(shadow_color().rgb, s.color, stepped(luminance(reflected) / max(luminance(s.color), 1e-4)));
    if steps_each_light() {
        let sky = saturate(scene_environment(vec3(0.0, 1.0, 0.0), 1.0) * ambient());
        color = mix(reflected, s.color, color_blend_screen(saturate(shadow_color().rgb), sky));
    }
    let rim = 1.0 - smoothstep(0.3, 0.32 + 0.4 * softness(), dot(s.normal, s.view));
    return color + rim * rim_strength() + s.emission;
}
