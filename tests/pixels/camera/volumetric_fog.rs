use super::rig::*;
use crate::photo::{Photo, is_red};

/// The sun shines straight down past a roof that covers the half of the air to this side.
fn roofed(side: f32, shadows: bool) -> String {
    let roof = format!("position: ({}, 8, 0), scale: (20, 0.2, 40)", side * 10.0);
    format!(
        r#"{} {} (name: "Sun", rotation: (-90, 0, 0), components: {{
            "Light": (kind: Directional, intensity: 2, shadows: {shadows}, shadow_distance: 20) }}),"#,
        unlit("Roof", &roof, "Cube", "", ""),
        card("Sign", [0.0, -0.3, 8.0], [0.3, 0.8], "#ff0000"),
    )
}

fn left(photo: &Photo) -> f32 {
    photo.crop(0.05..0.25, 0.3..0.7).brightness()
}

fn right(photo: &Photo) -> f32 {
    photo.crop(0.75..0.95, 0.3..0.7).brightness()
}

const BASE: &str = "density=0.05 color=#ffffff distance=12 steps=12 height_falloff=0";

#[test]
fn lit_air_glows_and_shadowed_air_does_not() {
    let mut rig = Rig::new("volumetric-fog", &[roofed(-1.0, true)], BASE);
    let off = rig.unchanged_by(&["density=0"]);
    assert!(is_red(off.at(0.5, 0.62)) && right(&off) == 0.0);
    rig.in_every_view(|on, _| {
        assert_above(right(on), 120.0);
        assert_above(30.0, left(on));
        // There is little air in front of the sign.
        assert!(is_red(on.at(0.51, 0.62)));
    });

    // The shadow moves at once, however much history is kept.
    let mut running = rig.studio.start(&rig.nodes(Some("temporal_weight=0.95")));
    running.frame(&mut rig.studio, 1);
    rig.set = roofed(1.0, true);
    let nodes = rig.nodes(Some("temporal_weight=0.95"));
    running.edit(&mut rig.studio, &nodes);
    let moved = running.frame(&mut rig.studio, 1);
    assert_above(left(&moved), right(&moved) + 90.0);

    rig.set = roofed(-1.0, false);
    assert_above(left(&rig.with("")), 120.0);
}

#[test]
fn every_control_shapes_the_haze() {
    let ahead = r#"(name: "Sun", rotation: (0, 180, 0), components: {
        "Light": (kind: Directional, intensity: 0.3, shadows: false) }),"#;
    let mut rig = Rig::new("volumetric-fog", &[ahead.into()], BASE);
    let top = |photo: &Photo| photo.crop(0.0..1.0, 0.0..0.2).brightness();
    rig.moves(&[
        ("density", "0.02", "0.1", &right, 30.0),
        ("color", "#ff0000", "#0000ff", &|p| p.mean().z - p.mean().x, 100.0),
        ("anisotropy", "0", "0.6", &right, 30.0),
        ("distance", "4", "20", &right, 30.0),
        ("height", "-2 height_falloff=1", "2 height_falloff=1", &top, 30.0),
        ("height_falloff", "2 height=-1", "0.1 height=-1", &top, 30.0),
    ]);

    // A narrow beam across the view falls between steps, which shows as grain along it.
    rig.set = String::from(
        r#"(name: "Beam", position: (-30, 0, 0), rotation: (0, -90, 0), components: {
            "Light": (kind: Spot, intensity: 6000, radius: 80, angle: 4, shadows: false) }),"#,
    );
    rig.base = "density=0.05 distance=20 steps=6 quality=0 height_falloff=0";
    let beam = rig.with("steps=48");
    assert_above(level(&beam, 0.0, 0.0), level(&beam, 0.0, 1.8) + 60.0);
    let smoothness = |photo: &Photo| -photo.crop(0.2..0.8, 0.49..0.5).sharpness();
    rig.moves(&[
        ("steps", "6", "48", &smoothness, 1.0),
        ("quality", "0", "2", &smoothness, 1.0),
        ("temporal_weight", "0", "0.9", &smoothness, 1.0),
    ]);
    rig.assert_every_parameter_moved();
}
