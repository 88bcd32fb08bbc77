//! mode surface
//! title "Unlit"
//! description "Exactly the colour and texture it is given, whatever the lights do. For screens, signs and runes."
//! category "Surfaces"
//! preview sphere #ffc83c
//! unshaded
//! param texture: texture label "Texture" tip "Multiplies the material's own colour and colour map."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    s.color *= picture.rgb;
    s.alpha *= picture.a;
    return s;
}
