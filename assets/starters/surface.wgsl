//! mode surface
//! param glow: color = #ff8a3c
//! param strength: float = 1 range 0 4 tip "How brightly the edges glow."

// What one pixel of the mesh is made of. Diorama lights and shadows it.
fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    s.emission += glow().rgb * strength() * pow(1.0 - abs(frag.facing), 3.0);
    return s;
}
