//! mode surface
//! title "Rim light"
//! description "A coloured glow just inside the outline, which lifts a rounded model off its background."
//! category "Surfaces"
//! preview torus #28304c

//! param rim_color: color = #32c8ff label "Rim colour" tip "Works best when the background has little of it."
//! param rim_power: float = 3 range 0.5 10 label "Tightness" tip "Higher keeps the glow to a thin line; lower spreads it over the model."
//! param strength: float = 1.4 range 0 5 label "Strength" tip "Near 1 looks like a light behind the model, and 3 like a ghost. Add Bloom for a halo."
//! param texture: texture label "Texture" tip "Multiplies the material's own colour and colour map."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    s.color *= picture.rgb;
    s.alpha *= picture.a;
    let turned_away = clamp(1.0 - dot(s.normal, frag.view), 1e-5, 1.0);
    s.emission += rim_color().rgb * strength() * pow(turned_away, rim_power());
    return s;
}
