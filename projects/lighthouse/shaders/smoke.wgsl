//! mode surface
//! title "Smoke"
//! description "A curl of chimney smoke that rises up a quad from the middle of its bottom edge."
//! preview quad
//! material-color ignored
//! unshaded
//! blend mix
//! billboard
//! include noise

//! param color: color = #fff1e4 label "Colour" tip "The colour of the smoke."
//! param density: float = 0.8 range 0 1 label "Density" tip "How much it hides."
//! param wind: float = 0.25 range -0.4 0.4 label "Wind" tip "Bends it to the left or right."
//! param speed: float = 0.5 range 0 3 label "Speed" tip "How fast it rises."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let height = 1.0 - frag.uv.y;
    let clock = time() * speed();
    let middle = 0.5 + height * (wind() * height + 0.07 * sin(height * 9.0 - clock * 3.0));
    let core = saturate(1.0 - abs(frag.uv.x - middle) / (0.05 + 0.17 * height));
    let billows = fractal_noise2(vec2(frag.uv.x * 8.0, height * 8.0 - clock * 2.0), 2);

    s.color = color().rgb;
    s.alpha = smoothstep(0.1, 0.7, core * (0.3 + billows)) * (1.0 - height) * density();
    return s;
}
