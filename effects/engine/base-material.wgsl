// The values that every mesh's material has, whichever shader draws it. `default_surface` reads them.

//! group "Base"
//! param base_color: color = #ffffff label "Colour" tip "Multiplies the colour map and the mesh's vertex colours."
//! param base_map: texture label "Colour map"
//! param metallic: float = 0 range 0 1 tip "0 for paint, wood and skin; 1 for bare metal."
//! param roughness: float = 0.5 range 0 1 tip "Near 0 reflects like a mirror; near 1 is matt."
//! group "Maps"
//! param metallic_roughness_map: texture role mask label "Metal, rough" tip "Green multiplies Roughness and blue multiplies Metallic."
//! param normal_map: texture role normal tip "Green points up the image."
//! param normal_scale: float = 1 range 0 2 label "Normal strength"
//! param occlusion_map: texture role mask tip "Red darkens the light from the environment."
//! param occlusion_strength: float = 1 range 0 1
//! param environment_map: texture role environment tip "A 2:1 panorama that lights this material in place of the scene's environment."
//! param environment_strength: float = 1 range 0 4 tip "Multiplies the light from the environment."
//! group "Emission"
//! param emissive: color = #000000 label "Colour"
//! param emissive_strength: float = 1 range 0 16 label "Strength" tip "Above 1 is brighter than white, which bloom picks up."
//! param emissive_map: texture label "Map"
//! group "Transparency"
//! param alpha_mode: int = 0 choices "Opaque|Cutout|Blend|Add|Multiply" tip "What the colour's alpha does. Add only brightens what is behind, and Multiply only stains it."
//! param alpha_cutoff: float = 0.5 range 0 1 tip "With Cutout, less alpha than this makes a hole."
//! param double_sided: bool = false tip "Draws the backs of faces too."

// Bends the normal by a texel of a normal map.
fn surface_normal(frag: Fragment, texel: vec3<f32>, strength: f32) -> vec3<f32> {
    let bend = texel * 2.0 - 1.0;
    return normalize((frag.tangent * bend.x + frag.bitangent * bend.y) * strength + frag.normal * max(bend.z, 1e-3));
}

fn default_surface(frag: Fragment) -> Surface {
    var s: Surface;
    let paint = engine_base_base_color() * engine_base_base_map(frag.uv) * frag.color;
    let finish = engine_base_metallic_roughness_map(frag.uv);
    s.color = paint.rgb;
    s.alpha = paint.a;
    s.normal = frag.normal;
    if engine_base_normal_map_bound() {
        s.normal = surface_normal(frag, engine_base_normal_map(frag.uv).rgb, engine_base_normal_scale());
    }
    s.metallic = engine_base_metallic() * finish.b;
    s.roughness = engine_base_roughness() * finish.g;
    s.emission = engine_base_emissive().rgb * engine_base_emissive_strength() * engine_base_emissive_map(frag.uv).rgb;
    s.occlusion = 1.0;
    if engine_base_occlusion_map_bound() {
        s.occlusion = mix(1.0, engine_base_occlusion_map(frag.uv).r, engine_base_occlusion_strength());
    }
    s.ior = 1.5;
    s.specular = 1.0;
    s.specular_color = vec3(1.0);
    s.clearcoat_normal = frag.normal;
    s.sheen_roughness = 0.5;
    s.anisotropy_direction = frag.tangent;
    s.iridescence_ior = 1.3;
    s.iridescence_thickness = 400.0;
    return s;
}

fn engine_surroundings(direction: vec3<f32>, roughness: f32) -> vec3<f32> {
    if engine_base_environment_map_bound() {
        return engine_base_environment_map(direction, roughness) * engine_base_environment_strength();
    }
    return scene_environment(direction, roughness) * engine_base_environment_strength();
}
