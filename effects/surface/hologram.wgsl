//! mode surface
//! title "Hologram"
//! description "A see-through image made of light, with climbing scan lines and an unsteady signal."
//! category "Effects"
//! unshaded
//! blend mix
//! cull none
//! depth-write off
//! shadows off
//! include noise
//! include color

//! group "Image"
//! param color: color = #19beff label "Colour" tip "The colour of the light. Its alpha multiplies Opacity."
//! param opacity: float = 0.62 range 0 1 label "Opacity" tip "0 is invisible."
//! param glow: float = 1.5 range 0 8 label "Glow" tip "Above 1 is brighter than white, which Bloom picks up."
//! param rim_strength: float = 1.5 range 0 4 label "Rim" tip "Brightens the edges, which keeps the shape easy to read."
//! param texture: texture label "Texture" tip "Its light and dark show in the image, as the material's own do."

//! group "Signal"
//! param scan_density: float = 16 range 0 80 suffix "/m" label "Scan lines" tip "Lines in each metre of the world's height."
//! param scan_speed: float = 0.12 range -2 2 suffix "m/s" label "Scan speed" tip "How fast the lines climb. Below 0 they fall."
//! param flicker: float = 0.08 range 0 1 label "Flicker" tip "How far the whole image dims from moment to moment."
//! param noise: float = 0.15 range 0 1 label "Noise" tip "Streaks of static. A lot of it hides the shape."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    let detail = mix(0.25, 1.0, sqrt(luminance(s.color * picture.rgb))) + luminance(s.emission) * 0.5;

    let line = (frag.world_position.y - time() * scan_speed()) * scan_density();
    // Lines too close for the pixels fade to their average, where they would otherwise shimmer.
    let scan = mix(smoothstep(-0.6, 0.6, cos(line * 6.2831853)), 0.5, smoothstep(0.25, 0.5, fwidth(line)));
    let tick = floor(time() * 24.0);
    let streaks = value_noise3(frag.world_position * vec3(14.0, 90.0, 14.0) + hash11(tick) * 100.0);
    let signal = (1.0 - flicker() * value_noise1(time() * 17.0)) * (1.0 + noise() * (streaks * 3.0 - 1.5));
    let rim = pow(clamp(1.0 - abs(frag.facing), 1e-5, 1.0), 2.5) * rim_strength();

    s.color = vec3(0.0);
    s.emission = (color().rgb * (detail * mix(0.45, 1.0, scan) + rim) + rim * rim * 0.08) * glow() * max(signal, 0.0);
    s.alpha *= picture.a * color().a * opacity() * saturate((mix(0.12, 0.55, scan) + rim * 0.6) * signal);
    // Faces are not sorted, so the far side is fainter to let the near one read first.
    s.alpha *= select(0.4, 1.0, frag.front);
    return s;
}
