//! mode surface
//! title "Soft particle"
//! description "Smoke, steam or flame that thins out as it nears solid scenery, so its flat card never shows a cut edge."
//! category "Effects"
//! preview quad
//! unshaded
//! blend mix
//! cull none
//! requires scene-depth
//! include noise

//! param texture: texture label "Texture" tip "The particle's picture. It multiplies the material's own colour and colour map."
//! param puff: float = 1 range 0 1 label "Puff" tip "Cuts a round cloud out of the card while there is no Texture."
//! param soft_distance: float = 0.65 range 0 3 suffix "m" label "Soft distance" tip "How far from solid scenery the fade begins. 0 leaves a hard edge."
//! param near_fade_distance: float = 0.25 range 0 5 suffix "m" label "Near fade" tip "Fades a particle that comes this close to the camera. 0 never does."

// The material's Alpha mode picks the blend: Add for fire, Multiply for a stain. Each does nothing at an alpha of 0.

fn cloud(uv: vec2<f32>) -> f32 {
    let disc = saturate(1.0 - length(uv - 0.5) * 2.0);
    return smoothstep(0.0, 0.7, disc * (0.3 + 1.3 * fractal_noise2(uv * 5.0, 3)));
}

fn fade(gap: f32, width: f32) -> f32 {
    return select(1.0, saturate(gap / max(width, 1e-6)), width > 0.0);
}

// On an anti-aliased outline a pixel holds the depth of the thing in front, though part of it sees past that thing.
// The neighbours know what lies behind that part.
fn depth_behind(frag: Fragment) -> f32 {
    let uv = frag.screen_uv;
    let next = vec3(texel_size(), 0.0);
    let across = max(scene_depth(uv + next.xz), scene_depth(uv - next.xz));
    let down = max(scene_depth(uv + next.zy), scene_depth(uv - next.zy));
    return select(scene_depth(uv), max(across, down), scene_depth(uv) < frag.depth);
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = param_texture(frag.uv);
    s.color = s.color * picture.rgb + s.emission;
    s.emission = vec3(0.0);
    s.alpha *= picture.a;
    if !param_texture_bound() {
        s.alpha *= mix(1.0, cloud(frag.uv), puff());
    }
    s.alpha *= fade(depth_behind(frag) - frag.depth, soft_distance());
    s.alpha *= fade(frag.depth - camera_near(), near_fade_distance());
    return s;
}
