//! mode surface
//! title "Triplanar"
//! description "Textures still scenery from three sides with no need for UVs, and lays moss or snow on top."
//! category "Nature and weather"
//! include noise

//! group "Textures"
//! param side_texture: texture label "Sides" tip "A seamless image for steep faces and undersides. Without one they are plain stone."
//! param top_texture: texture label "Top" tip "A seamless image for faces that look up. Without one they take the sides' image, or else moss."
//! param scale: float = 0.65 range 0.05 4 suffix "/m" label "Scale" tip "Repeats in each metre of the world. Higher makes the pattern smaller."

//! group "Blending"
//! param blend_sharpness: float = 6 range 1 32 label "Sharpness" tip "Higher narrows the blend from one side to the next, and from the sides to the top."
//! param slope_bias: float = 0 range -1 1 label "Top reach" tip "Higher carries the top further down slopes; lower keeps it to level ground."
//! param raggedness: float = 0.3 range 0 1 label "Ragged edge" tip "Breaks the border of the top into patches."

fn side_at(uv: vec2<f32>, mottling: f32) -> vec3<f32> {
    let stone = mix(vec3(0.16, 0.14, 0.13), vec3(0.5, 0.46, 0.42), mottling);
    return select(stone, side_texture(uv).rgb, side_texture_bound());
}

fn top_at(uv: vec2<f32>, mottling: f32) -> vec3<f32> {
    if top_texture_bound() {
        return top_texture(uv).rgb;
    }
    let moss = mix(vec3(0.03, 0.1, 0.01), vec3(0.26, 0.42, 0.05), mottling);
    return select(moss, side_texture(uv).rgb, side_texture_bound());
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let p = frag.world_position * scale();
    let n = frag.normal;
    let mottling = fractal_noise3(p * 9.0, 4);

    // Dividing by the largest keeps a high power from underflowing.
    let leaning = abs(n) / max(abs(n.x), max(abs(n.y), abs(n.z)));
    let weights = pow(max(leaning, vec3(1e-4)), vec3(blend_sharpness()));
    // Each image stands upright, and reads the right way round from either side.
    let way = select(vec3(-1.0), vec3(1.0), n >= vec3(0.0));
    let from_above = vec2(p.x, p.z * way.y);
    let sides = side_at(vec2(-p.z * way.x, -p.y), mottling) * weights.x + side_at(from_above, mottling) * weights.y +
        side_at(vec2(p.x * way.z, -p.y), mottling) * weights.z;

    // With no bias, the top takes over on slopes gentler than 45 degrees.
    let rise = asin(clamp(n.y, -1.0, 1.0)) / radians(45.0) - 1.0 + slope_bias() + (mottling - 0.5) * raggedness() * 2.5;
    let cover = smoothstep(-1.0, 1.0, rise * blend_sharpness());
    s.color *= mix(sides / (weights.x + weights.y + weights.z), top_at(from_above, mottling), cover);
    s.roughness = mix(s.roughness, 1.0, cover);
    return s;
}
