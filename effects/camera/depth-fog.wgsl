//! mode post
//! title "Depth fog"
//! description "Fades distant scenery into a colour, evenly or pooled in low ground."
//! category "Light and air"
//! stage scene-linear
//! requires scene-depth
//! param fog_color: color = #c9d8e6 label "Colour" tip "The sky is left alone, so match this to its horizon."
//! param density: float = 0.045 range 0 0.3 step 0.001 label "Density" tip "How quickly the fog thickens with each metre."
//! param start: float = 6 range 0 100 suffix "m" label "Start" tip "The air is clear up to this far from the camera."
//! param mode: int = 1 choices "Linear|Exponential|Height" label "Mode" tip "Linear closes in completely. Exponential never quite does, as real haze. Height also pools low down."
//! group "Height mode"
//! param height: float = 0 range -20 50 suffix "m" label "Height" tip "Surfaces below this level get more fog, and those above it less."
//! param height_falloff: float = 0.5 range 0 3 label "Falloff" tip "How quickly the fog thins above that level."

const LINEAR: i32 = 0;
const HEIGHT: i32 = 2;

fn post(frag: Fragment) -> vec4<f32> {
    let depth = scene_depth(frag.uv);
    let position = camera_unproject(frag.uv, depth);
    // Measured along the ray, which for an orthographic camera does not start at the camera's position.
    var thickness = max(distance(position, camera_unproject(frag.uv, 0.0)) - start(), 0.0) * max(density(), 0.0);
    if mode() == HEIGHT {
        thickness *= exp(min((height() - position.y) * height_falloff(), 3.0));
    }
    let amount = select(1.0 - exp(-thickness), saturate(thickness), mode() == LINEAR);
    let fogged = mix(frag.color.rgb, fog_color().rgb * frag.color.a, amount * fog_color().a);
    return select(vec4(fogged, frag.color.a), frag.color, scene_is_sky(frag.uv));
}
