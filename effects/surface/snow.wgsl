//! mode surface
//! title "Snow"
//! description "Lays snow on whatever faces the sky and leaves walls bare, so any model can have a winter."
//! category "Nature and weather"
//! preview sphere #6b5f55
//! include noise

//! param base_texture: texture label "Texture" tip "What lies under the snow. It multiplies the material's own colour."

//! group "Where it lies"
//! param coverage: float = 0.8 range 0 1 label "Coverage" tip "From none, through patches on the flattest parts, to every slope that can hold it."
//! param direction: vec3 = (0, 1, 0) range -1 1 label "Direction" tip "Where the snow comes from. Lean it over for a drift on the windward side."
//! param slope_sharpness: float = 1.2 range 0.25 8 label "Slope sharpness" tip "Higher keeps the snow to flatter ground."
//! param height_blend: float = 0.15 range 0.01 1 label "Blend" tip "The width of the thin dusting between snow and bare surface."
//! param noise_size: float = 0.3 range 0.02 3 suffix "m" label "Patch size" tip "The size of the bays along the snow's edge."

//! group "How it looks"
//! param snow_color: color = #e8f5ff label "Colour" tip "The colour of the snow."
//! param snow_roughness: float = 0.75 range 0 1 label "Roughness" tip "Lower for a glazed crust, higher for powder."
//! param sparkle: float = 0.035 range 0 1 label "Sparkle" tip "Specks of light from single crystals. A little is enough."

fn glints(frag: Fragment) -> f32 {
    // Crystals grow with distance, in steps, so that each stays about a pixel or two wide.
    let size = exp2(ceil(log2(max(length(fwidth(frag.world_position)), 1e-4))));
    let crystal = hash33(floor(frag.world_position / size + 0.37));
    let turned = 0.5 + 0.5 * sin(dot(frag.view, crystal * 20.0) + crystal.y * 40.0);
    return step(0.985, crystal.x) * turned * turned * 30.0;
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let under = base_texture(frag.uv);
    s.color *= under.rgb;
    s.alpha *= under.a;

    let sky = select(vec3(0.0, 1.0, 0.0), normalize(direction()), length(direction()) > 1e-4);
    let exposed = pow(saturate(dot(normalize(s.normal + frag.normal), sky)), slope_sharpness());
    let drift = fractal_noise3(frag.world_position / noise_size(), 2);
    let depth = exposed * (0.65 + 0.7 * drift) - mix(1.35, 0.08, sqrt(coverage()));
    // The last two terms keep a wide blend off walls, and off everything when there is no snow.
    let lying = smoothstep(-0.5, 0.5, depth / max(height_blend(), 0.01));
    let snow = lying * saturate(exposed * 8.0) * saturate(coverage() * 10.0);

    s.color = mix(s.color, snow_color().rgb, snow);
    s.normal = normalize(mix(s.normal, normalize(frag.normal + sky * 0.3), snow * 0.85));
    s.roughness = mix(s.roughness, snow_roughness(), snow);
    s.metallic *= 1.0 - snow;
    s.emission = mix(s.emission, snow_color().rgb * sparkle() * glints(frag), snow);
    return s;
}
