//! mode surface
//! title "Beam"
//! description "A shaft of light in the sea air, for a cone whose tip is at the lamp."
//! material-color ignored
//! unshaded
//! blend add
//! cull none
//! requires scene-depth
//! include noise

//! param color: color = #ffcf7a label "Colour" tip "The colour of the light."
//! param brightness: float = 1 range 0 4 label "Brightness" tip "How much light the air catches."
//! param falloff: float = 2.5 range 0.5 8 label "Falloff" tip "Higher makes the beam die away nearer to the lamp."
//! param softness: float = 2 range 0.2 6 label "Softness" tip "Blurs the beam's sides."
//! param mist: float = 0.35 range 0 1 label "Mist" tip "Wisps that drift through the light."

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    // A cone is 1 m tall before it is scaled, so this is 0 at the tip and 1 at the far end.
    let along = saturate(0.5 - frag.position.y);
    // The eye looks through most air where the cone faces it, none at the outline, and more as it looks along the beam.
    let side_on = max(length(cross(frag.view, frag.bitangent)), 0.01);
    let thickness = pow(saturate(abs(frag.facing) / side_on), softness()) / max(side_on, 0.5);
    let wisps = mix(1.0, 2.0 * value_noise3(frag.world_position * 0.7 + vec3(time() * 0.4, 0.0, 0.0)), mist());
    let clear_of_scenery = saturate(scene_depth(frag.screen_uv) - frag.depth);

    s.color = color().rgb * brightness();
    s.alpha = pow(1.0 - along, falloff()) * thickness * wisps * clear_of_scenery * 0.5;
    return s;
}
