//! mode surface
//! title "Mirror"
//! description "A true mirror, which shows even what is behind the camera, for a flat mesh whose node has a Planar reflection."
//! category "Surfaces"
//! preview plane
//! cull none
//! requires planar-reflection

//! group "Reflection"
//! param color: color = #ffffff label "Colour" tip "Tints both the reflection and the surface under it."
//! param strength: float = 1 range 0 1 label "Strength" tip "1 is all reflection. Lower lets the lit surface show."
//! param fresnel_power: float = 0 range 0 8 label "Fresnel power" tip "0 reflects alike from every angle. Higher keeps the reflection for glancing views, as a polished floor does."

//! group "Fallback"
//! param fallback_color: color = #8796a8 label "Colour" tip "Reflected when there is no capture: from behind, inside another mirror, or with Planar reflection off."
//! param fallback_texture: texture role environment label "Panorama" tip "A 2:1 picture of the surroundings, reflected in place of the fallback colour."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    var fallback = fallback_color().rgb;
    if fallback_texture_bound() {
        fallback = fallback_texture(reflect(-frag.view, s.normal), 0.0);
    }
    let capture = planar_reflection(frag.screen_uv);
    let glance = max(1.0 - abs(frag.facing), 1e-4);
    let share = strength() * pow(glance, fresnel_power());

    s.color *= color().rgb * (1.0 - share);
    s.alpha *= color().a;
    s.emission += mix(fallback, capture.rgb, capture.a) * color().rgb * share;
    // The reflection already holds the sky, so the lighting must not add it again.
    s.specular = 0.0;
    s.metallic = 0.0;
    s.roughness = 1.0;
    return s;
}
