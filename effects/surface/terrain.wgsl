//! mode surface
//! title "Terrain"
//! description "Four tiled ground layers, mixed by a painted map, with a detail normal map."
//! category "Nature and weather"
//! material-color ignored

//! param splat_map: texture role data label "Splat map on a mesh" tip "Red, green, blue and alpha weigh the four layers. A Terrain supplies its own."
//! param ground_roughness: float = 0.9 range 0 1 label "Roughness"

//! group "Layer 0"
//! param layer_0: texture label "Texture"
//! param layer_0_color: color = #ffffff label "Tint"
//! param layer_0_repeat: float = 0.25 range 0.01 2 suffix "/m" label "Repeat"

//! group "Layer 1"
//! param layer_1: texture label "Texture"
//! param layer_1_color: color = #ffffff label "Tint"
//! param layer_1_repeat: float = 0.25 range 0.01 2 suffix "/m" label "Repeat"

//! group "Layer 2"
//! param layer_2: texture label "Texture"
//! param layer_2_color: color = #ffffff label "Tint"
//! param layer_2_repeat: float = 0.25 range 0.01 2 suffix "/m" label "Repeat"

//! group "Layer 3"
//! param layer_3: texture label "Texture"
//! param layer_3_color: color = #ffffff label "Tint"
//! param layer_3_repeat: float = 0.25 range 0.01 2 suffix "/m" label "Repeat"

//! group "Detail"
//! param detail_normal: texture role normal label "Normal map" tip "Grain and pebbles, seen up close on every layer."
//! param detail_repeat: float = 0.5 range 0.01 4 suffix "/m" label "Repeat"
//! param detail_strength: float = 0.5 range 0 2 label "Strength"

// A layer with no texture has a plain colour, so that painting shows at once.
fn or_plain(texel: vec4<f32>, bound: bool, plain: vec3<f32>) -> vec3<f32> {
    return select(plain, texel.rgb, bound);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    // Half a texel in from the rim, or the far side's paint would wrap round into it.
    let rim = 0.5 / splat_map_size();
    var weights = select(vec4(0.0), splat_map(clamp(frag.uv, rim, 1.0 - rim)), splat_map_bound());
    // A painting saved without alpha is opaque all over, which is not a wish for the last layer everywhere.
    let whole = splat_map_level(vec2(0.5), 16.0);
    weights.w *= f32(whole.a < 0.97 || whole.r + whole.g + whole.b < 0.25);
    // The first layer shows wherever nothing is painted.
    weights.x += max(0.002 - dot(weights, vec4(1.0)), 0.0);
    weights /= dot(weights, vec4(1.0));

    let ground = frag.world_position.xz;
    let layers = mat4x3(
        or_plain(layer_0(ground * layer_0_repeat()), layer_0_bound(), vec3(0.12, 0.25, 0.05)) * layer_0_color().rgb,
        or_plain(layer_1(ground * layer_1_repeat()), layer_1_bound(), vec3(0.2, 0.18, 0.16)) * layer_1_color().rgb,
        or_plain(layer_2(ground * layer_2_repeat()), layer_2_bound(), vec3(0.45, 0.32, 0.15)) * layer_2_color().rgb,
        or_plain(layer_3(ground * layer_3_repeat()), layer_3_bound(), vec3(0.85, 0.88, 0.92)) * layer_3_color().rgb,
    );
    s.color = layers * weights;
    s.normal = surface_normal(frag, detail_normal(ground * detail_repeat()).rgb, detail_strength());
    s.roughness = ground_roughness();
    return s;
}
