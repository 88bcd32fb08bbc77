//! mode surface
//! title "Stripes"
//! description "Painted bands that drift up a mesh."
//! param first: color = #1f6fd0 label "First colour"
//! param second: color = #ffb238 label "Second colour"
//! param count: float = 5 range 1 20 tip "Pairs of stripes in each metre of the mesh."
//! param twist: float = 0.4 range -2 2 tip "Tilts the stripes."
//! param speed: float = 0.3 range 0 2 suffix "/s"
//! param gloss: float = 0.7 range 0 1

// Each `param` line above is a row in the Inspector. Save this file and the picture changes.
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let along = (frag.position.y + frag.position.x * twist()) * count() - time() * speed();
    let stripe = saturate((abs(fract(along) - 0.5) - 0.25) / fwidth(along) + 0.5);
    s.color *= mix(first().rgb, second().rgb, stripe);
    s.roughness = 1.0 - gloss();
    return s;
}
