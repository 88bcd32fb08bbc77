//! Skins, morph targets and clips.

use glam::Vec2;

use super::gltf;
use super::kit::*;
use crate::photo::{Photo, is_red};
use crate::studio::Studio;

fn theatre() -> Studio {
    let mut studio = studio();
    gltf::puppet(&mut studio);
    studio
}

fn puppet(name: &str, animator: &str) -> Node {
    node(name).field("prefab: 'puppet.gltf'").with("Animator", animator)
}

fn scene(animator: &str) -> [Node; 3] {
    [camera(), dark(), puppet("Puppet", animator)]
}

#[track_caller]
fn assert_at(photo: &Photo, x: f32, y: f32) {
    let found = place_of(photo, is_red);
    assert!(found.abs_diff_eq(Vec2::new(x, y), 0.02), "it is at {found}, not ({x}, {y})");
}

#[test]
fn a_clip_plays_by_its_keys_and_its_animators_settings() {
    let mut studio = theatre();
    let cases = [
        ("", 0.5, 0.0, 0.0),
        ("clip: 'Slide'", 0.5, 0.3, 0.0),
        ("clip: 'Slide'", 1.25, 0.15, 0.0),
        ("clip: 'Slide', looping: false", 1.25, 0.6, 0.0),
        ("clip: 'Slide', speed: -1", 0.25, 0.45, 0.0),
        ("clip: 'Slide', speed: 0, time: 0.75", 2.0, 0.45, 0.0),
        ("clip: 'Jump'", 0.9, 0.0, 0.0),
        ("clip: 'Ease'", 0.25, 0.094, 0.0),
        ("clip: 'Lift'", 0.5, 0.0, 0.25),
        ("clip: 'Left', blend_clip: 'Up', blend: 0.25", 0.5, -0.45, 0.15),
        ("clip: 'Slide', blend_clip: 'Lift', blend: 0.5", 0.5, 0.15, 0.125),
    ];
    for (animator, time, x, y) in cases {
        assert_at(&studio.shoot_at(&scene(animator), time), x, y);
    }
}

#[test]
fn each_vertex_follows_its_own_joint() {
    let mut studio = theatre();
    for (clip, time, area) in [("Stretch", 0.5, 0.7 * 0.4), ("Grow", 0.5, 0.8 * 0.8), ("Turn", 2.0 / 3.0, 0.2 * 0.4)] {
        assert_near(studio.shoot_at(&scene(&format!("clip: '{clip}'")), time).share(is_red) * 4.0, area, area * 0.12);
    }
}

#[test]
fn a_morph_weight_set_on_a_part_adds_to_the_skin() {
    let lifted = puppet("Puppet", "clip: 'Left'")
        .field("overrides: { 'Rig/Body': (components: { 'Mesh': (morph_weights: [0.8]) }) }");
    assert_at(&theatre().shoot(&[camera(), dark(), lifted]), -0.6, 0.4);
}

#[test]
fn a_change_of_clip_crossfades_and_a_change_of_speed_does_not_jump() {
    let mut studio = theatre();
    let mut game = studio.play(&scene("clip: 'Left'"));
    game.frame(&mut studio, 10);
    assert_at(&game.change(&mut studio, &scene("clip: 'Up', crossfade: 1")), -0.6, 0.0);
    assert_at(&game.frame(&mut studio, 30), -0.3, 0.3);
    assert_at(&game.frame(&mut studio, 40), 0.0, 0.6);
    game.change(&mut studio, &scene("clip: 'Slide', crossfade: 0"));
    assert_at(&game.frame(&mut studio, 29), 0.29, 0.0);
    assert_at(&game.change(&mut studio, &scene("clip: 'Slide', crossfade: 0, speed: 0.5")), 0.3, 0.0);
    assert_at(&game.frame(&mut studio, 30), 0.45, 0.0);
    assert_at(&game.change(&mut studio, &[camera(), dark(), node("Puppet").field("prefab: 'puppet.gltf'")]), 0.0, 0.0);
}

#[test]
fn a_crossfade_that_is_interrupted_carries_on_from_where_it_was() {
    let mut studio = theatre();
    let mut game = studio.play(&scene("clip: 'Left'"));
    game.frame(&mut studio, 10);
    game.change(&mut studio, &scene("clip: 'Up', crossfade: 1"));
    game.frame(&mut studio, 29);
    assert_at(&game.change(&mut studio, &scene("clip: 'Left', crossfade: 1")), -0.3, 0.3);
    assert_at(&game.frame(&mut studio, 60), -0.6, 0.0);
}

#[test]
fn instances_of_one_model_pose_apart_in_one_batch() {
    let mut studio = theatre();
    let puppets = [puppet("A", "clip: 'Left'").at(0.1, 0.5, 0.0), puppet("B", "clip: 'Up'").at(0.5, -1.1, 0.0)];
    let mut game = studio.play(&[[camera(), dark()], puppets].concat());
    assert_eq!(quarters(&game.frame(&mut studio, 1)), "RKKR");
    assert_eq!(game.game.stage.mesh_batches(), 1);
}

#[test]
fn a_mesh_that_is_posed_into_view_is_not_culled() {
    let mut studio = theatre();
    assert_at(&studio.shoot(&[camera(), dark(), puppet("Puppet", "clip: 'Return'").at(9.0, 0.0, 0.0)]), 0.0, 0.0);
    let lifted = puppet("Puppet", "clip: 'Lift', time: 1, looping: false").at(0.0, -1.25, 0.0);
    assert_at(&studio.shoot(&[camera(), dark(), lifted]), 0.0, -0.75);
}

#[test]
fn motion_sways_and_spins_a_node_until_it_is_removed() {
    let mut studio = studio();
    let arm = |node: Node| {
        [
            camera(),
            dark(),
            node,
            shape("Tip", "Quad").field("parent: 'Arm'").at(0.5, 0.0, 0.0).sized(0.25).unlit("#ff0000"),
        ]
    };
    let mut game = studio.play(&arm(node("Arm").with("Motion", "spin: (0, 0, 90), sway: (0.25, 0, 0), period: 4")));
    assert_at(&game.frame(&mut studio, 60), 0.25, 0.5);
    assert_at(&game.change(&mut studio, &arm(node("Arm"))), 0.5, 0.0);
}
