use super::rig::*;
use crate::photo::{Photo, is_red};

fn set(roughness: f32, card_x: f32) -> [String; 2] {
    [
        format!(
            r#"(name: "Floor", scale: (60, 1, 60), components: {{ "Mesh": (shape: Plane),
                "ShaderMaterial": (values: {{ "metallic": 1, "roughness": {roughness} }}) }}),"#
        ),
        card("Card", [card_x, 0.9, 0.0], [1.2, 1.8], "#ff0000"),
    ]
}

/// How red the floor is where the card's reflection belongs.
fn reflection(photo: &Photo) -> f32 {
    photo.crop(0.44..0.56, 0.56..0.8).mean().x
}

fn rig() -> Rig {
    let mut rig = Rig::new("ssr", &set(0.05, 0.0), "");
    rig.ambient = "#004060";
    rig.place = "position: (0, 3.42, 9.4), rotation: (-20, 0, 0)";
    rig
}

#[test]
fn mirrors_what_is_on_screen_in_smooth_floors() {
    let mut rig = rig();
    let off = rig.unchanged_by(&["strength=0"]);
    assert!(is_red(off.at(0.5, 0.3)) && reflection(&off) < 2.0 && off.at(0.5, 0.7).z > 50.0);
    rig.in_every_view(|on, off| {
        assert_above(reflection(on), 140.0);
        // Beside the reflection, and past its end, the floor keeps the light of its environment.
        for (x, y) in [(0.25, 0.7), (0.75, 0.7), (0.5, 0.99)] {
            assert_near(on.at(x, y), off.at(x, y).into(), 2.0);
        }
    });
    rig.moves(&[
        ("strength", "0.3", "1", &reflection, 40.0),
        ("max_distance", "1", "10", &reflection, 80.0),
        ("edge_fade", "0.5", "0", &|p| p.at(0.5, 0.8).x, 30.0),
    ]);
    // Rays that pass behind a floating card count as hits, which stretches its reflection.
    rig.set = set(0.05, 9.0).concat() + &card("Floating", [0.0, 1.0, 0.0], [1.2, 0.4], "#ff0000");
    rig.moves(&[("thickness", "0.01", "2", &|p| p.crop(0.0..1.0, 0.5..1.0).share(is_red), 0.02)]);
    rig.set = set(0.3, 0.0).concat();
    rig.moves(&[("roughness_fade", "3", "0.5", &reflection, 60.0)]);

    // From one frame to the next, the outline of the reflection flickers less the more history is kept.
    rig.set = set(0.05, 0.0).concat();
    let mut flicker = |values| {
        let mut running = rig.studio.start(&rig.nodes(Some(values)));
        let frames: Vec<_> = (0..8).map(|_| running.frame(&mut rig.studio, 1)).collect();
        frames[6].difference(&frames[7])
    };
    let [none, little, much] = ["temporal_weight=0", "temporal_weight=0.05", "temporal_weight=0.9"].map(&mut flicker);
    assert_eq!(none, 0.0);
    assert_above(little * 0.6, much);
    rig.cover("temporal_weight");
    rig.assert_every_parameter_moved();

    rig.set = set(0.8, 0.0).concat();
    rig.unchanged_by(&[""]);
}

#[test]
fn a_reflection_leaves_with_its_object() {
    let mut rig = rig();
    let mut running = rig.studio.start(&rig.nodes(Some("temporal_weight=0.95")));
    assert_above(reflection(&running.frame(&mut rig.studio, 1)), 140.0);
    rig.set = set(0.05, 9.0).concat();
    let nodes = rig.nodes(Some("temporal_weight=0.95"));
    running.edit(&mut rig.studio, &nodes);
    assert_above(2.0, reflection(&running.frame(&mut rig.studio, 1)));
}
