//! mode surface
//! title "Light pillars"
//! description "Three sliding waves, masked by two curves so that the card's edges never show. For a Quad."
//! material-color ignored
//! preview quad
//! unshaded
//! billboard
//! blend add
//! include waves

//! param colors: gradient = [(0, "#0830ff"), (0.5, "#20c8ff"), (1, "#e0ffff")] label "Colours" tip "From the faintest light to the strongest."
//! param brightness: float = 1.5 range 0 10 tip "Above 1 is brighter than white, which bloom picks up."
//! param mixture: vec3 = (1, 0.8, 0.6) range 0 1 label "Pillars" tip "The shares of wide, middling and narrow pillars."
//! param speed: float = 1 range -4 4 tip "How quickly they slide."
//! param fade_across: curve = [(0, 1), (0.4, 0.5), (0.8, 0.04), (1, 0)] tip "From the middle to either side."
//! param fade_up: curve = [(0, 0), (0.2, 1), (0.55, 0.25), (1, 0)] tip "From the foot to the top."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let mask = fade_across(abs(frag.uv.x - 0.5) * 2.0) * fade_up(1.0 - frag.uv.y);
    let strength = saturate(streaks(frag.uv.x, time() * speed(), mixture()) * mask);
    s.color = colors(strength).rgb * brightness();
    s.alpha = strength;
    return s;
}
