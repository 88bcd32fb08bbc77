//! title "Pond water"
//! description "Mirrors everything above the sprite's top edge, and ripples it."
//! include ripples

// Each `param` line is a row in the Inspector. Change anything in this file, save, and the pond follows.

//! group "Reflection"
//! param reflection: float = 0.85 range 0 1 label "Strength" tip "0 is plain water and 1 is a mirror."
//! param tint: color = #d9d2ff label "Tint" tip "Multiplies what is mirrored."
//! param deep_color: color = #171a4d label "Deep colour" tip "The water's own colour, which shows most in the foreground."
//! param squash: float = 1.4 range 0.5 2 suffix "×" label "Squash" tip "Higher fits more of the sky into the pond."

//! group "Ripples"
//! param strength: float = 9 range 0 40 suffix "px" label "Strength" tip "How far the nearest ripples push the reflection."
//! param rows: float = 14 range 2 40 label "Rows" tip "How many ripples lie between the far bank and here."
//! param speed: float = 1 range 0 4 suffix "×" label "Speed" tip "How fast they move."
//! param glitter: float = 0.7 range 0 3 label "Glitter" tip "Streaks of light where a crest catches something bright."

//! group "Fish"
//! param fish: vec2 = (0.53, 0.62) range 0 1 label "Place" tip "Where a fish is nibbling at the surface, across and down the sprite."
//! param fish_rings: float = 0.6 range 0 2 label "Rings" tip "How strong its rings are."

fn shade(frag: Fragment) -> vec4<f32> {
    let clock = time() * speed();
    // 0 at the far bank and 1 in the foreground. Ripples crowd together in the distance.
    let near = frag.uv.y;
    let at = vec2((frag.uv.x - 0.5) * 14.0 / (near + 0.6), log(near + 0.15) * rows() * 3.1);
    let ring = rings((frag.uv - fish()) / vec2(0.1, 0.14), clock) * fish_rings();
    let wave = swell(at, clock) + ring;

    // Measuring the sprite on screen keeps the mirror in place however the camera pans and zooms.
    let height = dpdy(frag.screen_uv.y) / dpdy(frag.uv.y);
    let pixel = fwidth(frag.screen_uv) / fwidth(frag.position);
    let bank = frag.screen_uv.y - near * height;
    let push = vec2(wave, swell(at + 5.0, clock) * 0.3) * strength() * (0.1 + near) * pixel;
    let above = vec2(frag.screen_uv.x, bank - near * height * squash()) + push;
    let mirrored = screen(vec2(above.x, min(above.y, bank - texel_size().y))).rgb;

    var color = mix(deep_color().rgb, mirrored * tint().rgb, reflection() * (1.0 - 0.35 * near));
    let crest = smoothstep(0.55, 0.8, wave);
    color += (mirrored * mirrored + mirrored * 0.15) * crest * glitter() + mirrored * ring * 0.35;
    return vec4(color, 1.0) * frag.color;
}
