//! mode surface
//! title "Heat haze"
//! description "A card of hot air: the solid scene behind it wavers, and whatever is in front stays straight."
//! category "Effects"
//! preview quad
//! unshaded
//! blend mix
//! cull none
//! requires scene-color scene-depth
//! include noise

//! param distortion_map: texture role flow label "Distortion map" tip "Red looks to the right and green looks down; mid-grey looks straight through. Give it a scroll to make it move. Without one, the air rises by itself."
//! param mask_texture: texture role mask label "Mask" tip "Its alpha is the shape of the hot air. Without one, the haze thins towards the card's edges."
//! param distortion_pixels: float = 12 range 0 32 suffix "px" label "Distortion" tip "The furthest that the scene is shifted, in pixels of the display."
//! param opacity: float = 1 range 0 1 label "Opacity" tip "How much of the wavering picture replaces the straight one."
//! param soft_distance: float = 0.3 range 0 3 suffix "m" label "Soft distance" tip "Fades the haze this close to solid scenery. 0 leaves a hard edge."

// From -1 to 1 on each axis.
fn wobble(uv: vec2<f32>) -> vec2<f32> {
    if distortion_map_bound() {
        // An 8-bit image has no exact middle, so both 127 and 128 count as none.
        let painted = distortion_map(uv).rg * 255.0 - 127.5;
        return sign(painted) * max(abs(painted) - 0.51, vec2(0.0)) / 127.0;
    }
    let at = uv * vec2(8.0, 14.0) + vec2(0.0, time() * 4.0);
    return vec2(value_noise3(vec3(at, time())), value_noise3(vec3(at + 31.0, time()))) * 2.0 - 1.0;
}

// The nearest of the four texels that a lookup here would blend.
fn nearest_depth(uv: vec2<f32>) -> f32 {
    let reach = texel_size() * 0.49;
    let across = vec2(reach.x, -reach.y);
    let falling = min(scene_depth(uv + reach), scene_depth(uv - reach));
    return min(falling, min(scene_depth(uv + across), scene_depth(uv - across)));
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    var strength = 1.0;
    if !mask_texture_bound() {
        strength = 1.0 - smoothstep(0.3, 0.5, length(frag.uv - 0.5));
    }
    if soft_distance() > 0.0 {
        strength *= saturate((scene_depth(frag.screen_uv) - frag.depth) / soft_distance());
    }
    // These two fades shorten the shift, since thinning the alpha would show every edge twice.
    let pixels = wobble(frag.uv) * strength * clamp(distortion_pixels(), 0.0, 32.0);
    let shifted = frag.screen_uv + pixels / frame_display_size();

    s.alpha *= mask_texture(frag.uv).a * opacity() * saturate(strength * 20.0);
    // Whatever stands in front of the hot air must not be dragged into it.
    s.alpha *= step(frag.depth, nearest_depth(shifted));
    s.emission = vec3(0.0);
    s.transmission = 1.0;
    s.background = scene_color(shifted).rgb;
    return s;
}
