//! mode surface
//! title "Standard"
//! description "The everyday material: paint, metal, stone, cloth and glass. Models come in with it."
//! category "Surfaces"
//! requires scene-color when transmission

//! group "Reflection"
//! param ior: float = 1.5 range 1 2.5 label "IOR" tip "How strongly the surface reflects and bends light. Water is 1.33, glass 1.5."
//! param specular: float = 1 range 0 1 tip "Scales the reflection of a non-metal."
//! param specular_map: texture role mask tip "Alpha multiplies Specular."
//! param specular_color: color = #ffffff label "Specular colour" tip "Tints the reflection of a non-metal, seen head on."
//! param specular_color_map: texture label "Colour map"

//! group "Transmission"
//! param transmission: float = 0 range 0 1 switch tip "How much of the solid scene behind shows through."
//! param transmission_map: texture role mask label "Map" tip "Red multiplies Transmission."
//! param transmission_blur: bool = false switch label "Frosted" tip "Lets Roughness blur what shows through, as well as the highlights."
//! param thickness: float = 0 range 0 2 suffix "m" tip "How far light travels inside. 0 is a thin sheet, which bends and absorbs nothing."
//! param thickness_map: texture role mask tip "Green multiplies Thickness."
//! param attenuation_color: color = #ffffff label "Depth colour" tip "What white light has become after the distance below."
//! param attenuation_distance: float = 0 range 0 5 suffix "m" label "Depth" tip "0 absorbs nothing."

//! group "Clearcoat"
//! param clearcoat: float = 0 range 0 1 switch tip "A layer of varnish, as on a car."
//! param clearcoat_map: texture role mask label "Map" tip "Red multiplies Clearcoat."
//! param clearcoat_roughness: float = 0 range 0 1 label "Roughness"
//! param clearcoat_roughness_map: texture role mask label "Roughness map" tip "Green multiplies the coat's roughness."
//! param clearcoat_normal_map: texture role normal label "Normal map"
//! param clearcoat_normal_scale: float = 1 range 0 2 label "Normal strength"

//! group "Sheen"
//! param sheen: float = 0 range 0 1 switch tip "The soft rim of velvet and other cloth."
//! param sheen_color: color = #ffffff label "Colour"
//! param sheen_color_map: texture label "Colour map"
//! param sheen_roughness: float = 0.5 range 0 1 label "Roughness"
//! param sheen_roughness_map: texture role mask label "Roughness map" tip "Alpha multiplies the sheen's roughness."

//! group "Anisotropy"
//! param anisotropy: float = 0 range 0 1 switch tip "Stretches highlights, as on brushed metal."
//! param anisotropy_rotation: float = 0 range -180 180 suffix "°" label "Rotation"
//! param anisotropy_map: texture role flow label "Map" tip "Red and green give the direction, and blue multiplies Anisotropy."

//! group "Iridescence"
//! param iridescence: float = 0 range 0 1 switch tip "The colours of a soap bubble or an oil film."
//! param iridescence_map: texture role mask label "Map" tip "Red multiplies Iridescence."
//! param iridescence_ior: float = 1.3 range 1 2.5 label "Film IOR"
//! param iridescence_thickness_min: float = 100 range 0 1200 suffix "nm" label "Thinnest" tip "Where the thickness map is black."
//! param iridescence_thickness_max: float = 400 range 0 1200 suffix "nm" label "Thickest" tip "Where the thickness map is white, or without one."
//! param iridescence_thickness_map: texture role mask label "Thickness map" tip "Green runs from Thinnest to Thickest."

// The light that reaches this pixel from behind, bent and absorbed on its way through.
fn seen_through(frag: Fragment, s: Surface) -> vec3<f32> {
    let travel = thickness() * thickness_map(frag.uv).g * frag.scale;
    let exit = frag.world_position + refract(-frag.view, s.normal, 1.0 / max(s.ior, 1.0)) * travel;
    let uv = camera_project(exit).xy;
    var light = scene_color(uv).rgb;
    if transmission_blur() {
        let spread = s.roughness * saturate(s.ior * 2.0 - 2.0);
        light = scene_color_blurred(uv, spread * spread * resolution().y * 0.25).rgb;
    }
    if attenuation_distance() > 0.0 {
        light *= pow(max(attenuation_color().rgb, vec3(1e-4)), vec3(travel / attenuation_distance()));
    }
    return light * s.color;
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    s.ior = ior();
    s.specular = specular() * specular_map(frag.uv).a;
    s.specular_color = specular_color().rgb * specular_color_map(frag.uv).rgb;
    if transmission() > 0.0 {
        s.transmission = transmission() * transmission_map(frag.uv).r;
        s.background = seen_through(frag, s);
    }
    if clearcoat() > 0.0 {
        s.clearcoat = clearcoat() * clearcoat_map(frag.uv).r;
        s.clearcoat_roughness = clearcoat_roughness() * clearcoat_roughness_map(frag.uv).g;
        s.clearcoat_normal = surface_normal(frag, clearcoat_normal_map(frag.uv).rgb, clearcoat_normal_scale());
    }
    if sheen() > 0.0 {
        s.sheen = sheen() * sheen_color().rgb * sheen_color_map(frag.uv).rgb;
        s.sheen_roughness = sheen_roughness() * sheen_roughness_map(frag.uv).a;
    }
    if anisotropy() > 0.0 {
        let grain = select(vec3(1.0, 0.5, 1.0), anisotropy_map(frag.uv).rgb, anisotropy_map_bound());
        let angle = atan2(grain.y - 0.5, grain.x - 0.5) + radians(anisotropy_rotation());
        s.anisotropy = anisotropy() * grain.z;
        s.anisotropy_direction = frag.tangent * cos(angle) + frag.bitangent * sin(angle);
    }
    if iridescence() > 0.0 {
        s.iridescence = iridescence() * iridescence_map(frag.uv).r;
        s.iridescence_ior = iridescence_ior();
        let film = iridescence_thickness_map(frag.uv).g;
        s.iridescence_thickness = mix(iridescence_thickness_min(), iridescence_thickness_max(), film);
    }
    return s;
}
