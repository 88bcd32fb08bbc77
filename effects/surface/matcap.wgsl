//! mode surface
//! title "Matcap"
//! description "Borrows its material and lighting from a picture of a ball, whatever the scene's lights do."
//! category "Surfaces"
//! preview sphere #c8805c
//! unshaded

//! param matcap_texture: texture label "Matcap" tip "A lit ball that fills a square image. Without one the model is its plain colour."
//! param color: color = #ffffff label "Tint" tip "Multiplies the picture, as the material's own colour does."
//! param intensity: float = 1 range 0 4 label "Intensity" tip "0 is black. Above 1, highlights can bloom."
//! param normal_texture: texture role normal label "Normal map" tip "Fine detail, laid out by the mesh's UVs. Green points up the image."
//! param normal_strength: float = 1 range 0 2 label "Normal strength" tip "How deep that detail looks."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    if normal_texture_bound() {
        s.normal = surface_normal(frag, normal_texture(frag.uv).rgb, normal_strength());
    }
    // The axes follow the line of sight, so a model at the side of the view looks as it would in the middle.
    let right = normalize(cross(camera_up(), frag.view));
    let down = cross(right, frag.view);
    // Just short of the ball's outline, where the image's background would bleed in.
    let uv = 0.5 + 0.485 * vec2(dot(s.normal, right), dot(s.normal, down));
    s.color *= matcap_texture(uv).rgb * color().rgb * intensity();
    s.alpha *= color().a;
    return s;
}
