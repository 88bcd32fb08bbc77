//! mode surface
//! title "Fur"
//! description "A short, soft coat for animals, toys and fabric, built from layers of the mesh."
//! category "Surfaces"
//! preview sphere #d8904c
//! shells shell_count when length density thickness
//! blend opaque
//! include noise

//! group "Coat"
//! param length: float = 0.06 range 0 0.3 step 0.001 suffix "m" label "Length" tip "The same in the world however the node is scaled. Long fur shows its layers."
//! param shell_count: int = 16 range 0 64 label "Layers" tip "More are smoother, but each draws the mesh again. 0 leaves bare skin."
//! param density: float = 0.9 range 0 1 label "Density" tip "The share of strands that grow."
//! param strand_scale: float = 260 range 10 800 step 1 label "Fineness" tip "How many strands fit across the mesh's UVs. Higher makes them smaller."
//! param thickness: float = 0.85 range 0 1 label "Thickness" tip "How wide a strand is at its root."
//! param taper: float = 0.8 range 0 1 label "Taper" tip "0 leaves strands blunt and 1 draws them to a point."
//! param tousle: float = 0.4 range 0 1 label "Tousle" tip "Leans tufts this way and that."
//! param fur_map: texture role mask label "Fur map" tip "Red multiplies Length, green Density and blue the wind. Red and blue are read at the vertices."

//! group "Colour"
//! param base_texture: texture label "Texture" tip "Multiplies the material's own colour and colour map. Its clear parts are holes."
//! param root_shade: float = 0.5 range 0 1 label "Root shade" tip "Darkens the depths of the coat."
//! param sheen: float = 0.5 range 0 1 label "Sheen" tip "The soft light that the tips catch."

//! group "Bend and wind"
//! param bend: vec3 = (0, -0.3, 0) label "Bend" tip "Where the tips lean in the world, as a share of Length. Downwards looks like weight."
//! param wind_strength: float = 0 range 0 2 label "Wind" tip "How far the wind ruffles the tips."
//! param wind_speed: float = 2 range 0 8 label "Wind speed" tip "How quickly ripples cross the coat."
//! param wind_direction: vec3 = (1, 0, 0) label "Wind direction" tip "Where the wind blows to, in the world."

fn has_coat() -> bool {
    return shell_count() > 0 && min(param_length(), min(density(), thickness())) > 0.0;
}

fn displace(v: Vertex) -> vec3<f32> {
    let map = fur_map_level(v.uv, 0.0);
    // Normals reach the world by the transposed inverse, which keeps them upright on a stretched node.
    let from_world = mat3x3(
        node_from_world(vec3(1.0, 0.0, 0.0)),
        node_from_world(vec3(0.0, 1.0, 0.0)),
        node_from_world(vec3(0.0, 0.0, 1.0)),
    );
    let outward = normalize(v.normal * from_world);
    let heading = wind_direction() / max(length(wind_direction()), 1e-5);
    let ripples = value_noise3(v.world_position * 4.0 - heading * time() * wind_speed());
    var lean = (bend() + heading * wind_strength() * map.b * (0.1 + 1.2 * ripples)) * v.shell;
    // A strand pushed at the skin lies along it and does not sink in.
    lean -= outward * min(dot(lean, outward) + 0.6, 0.0);
    return v.position + from_world * normalize(outward + lean) * param_length() * map.r * v.shell;
}

fn surface(frag: Fragment) -> Surface {
    var s = default_surface(frag);
    let picture = base_texture(frag.uv);
    let map = fur_map(frag.uv);

    let grid = frag.uv * strand_scale();
    let tuft = vec2(value_noise2(grid * 0.22), value_noise2(grid * 0.22 + 40.0)) - 0.5;
    var at = grid + tuft * tousle() * 7.0 * frag.shell;
    // Staggered rows pack closely and hide the grid.
    at.x += floor(at.y) * 0.38;
    let strand = hash33(vec3(floor(at), 0.0));
    let along = frag.shell / mix(0.65, 1.0, strand.y);
    let radius = 0.7 * thickness() * (1.0 - taper() * along);
    let centre = 0.5 + (fract(strand.yz * 64.0) - 0.5) * 0.3;
    let grows = strand.x < density() * map.g * s.alpha && map.r > 0.01;
    let in_strand = grows && along <= 1.0 && distance(fract(at), centre) < radius;
    // Strands smaller than a pixel would only sparkle, so their differences fade.
    let visible = saturate(1.5 - length(fwidth(grid)) * 0.5);
    if picture.a < 0.5 || (frag.shell > 0.0 && !in_strand) {
        discard;
    }

    let coat = f32(has_coat()) * saturate(map.r * 4.0) * saturate(density() * map.g * s.alpha * 2.0);
    let variation = (strand.z - 0.5) * 0.3 * visible * f32(frag.shell > 0.0);
    s.color *= picture.rgb * (1.0 + variation) * (1.0 - root_shade() * coat * (1.0 - frag.shell));
    s.roughness = mix(s.roughness, 1.0, coat);
    s.specular = 1.0 - coat;
    s.sheen = sqrt(saturate(s.color)) * sheen() * frag.shell;
    s.sheen_roughness = 0.6;
    return s;
}
