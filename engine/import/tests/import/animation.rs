use diorama_assets::{Asset, Interpolation, Property};
use diorama_scene::components::Mesh;
use glam::{Mat4, Vec3};
use serde_json::json;

use crate::support::*;

/// The quad, skinned to a chain of five joints under `Rig`, which is outside the scene.
pub fn skinned() -> Gltf {
    let mut gltf = Gltf::quad();
    gltf.push("nodes", json!({ "name": "Rig", "mesh": 0, "children": [2] }));
    for index in 2..7 {
        gltf.push("nodes", json!({ "name": "Bone", "children": if index < 6 { vec![index + 1] } else { vec![] } }));
    }
    let binds = gltf.floats(&[Mat4::from_translation(Vec3::NEG_Y).to_cols_array(); 5]);
    gltf.push("skins", json!({ "name": "Body", "joints": [2, 3, 4, 5, 6], "inverseBindMatrices": binds }));
    gltf.push("scenes", json!({ "nodes": [0] }));
    gltf.json["nodes"][0]["skin"] = 0.into();
    gltf.primitive()["attributes"]["JOINTS_0"] = gltf.accessor(&[[0u8, 1, 2, 3]; 4], U8).into();
    gltf.set_attribute("WEIGHTS_0", &[[0.1, 0.05, 0.2, 0.3]; 4]);
    gltf
}

/// Adds a clip with one channel on the first node.
pub fn animate(gltf: &mut Gltf, path: &str, interpolation: &str, times: &[f32], values: &[f32]) {
    let (input, output) = (gltf.floats::<1>(times.as_chunks().0), gltf.floats::<1>(values.as_chunks().0));
    let samplers = json!([{ "input": input, "output": output, "interpolation": interpolation }]);
    let channels = json!([{ "sampler": 0, "target": { "node": 0, "path": path } }]);
    gltf.push("animations", json!({ "name": "Move", "samplers": samplers, "channels": channels }));
}

#[test]
fn joints_outside_the_scene_exist_and_show_nothing() {
    let model = skinned().model();
    let reference = node(&model, "Quad").component::<Mesh>().unwrap().skin;
    let Asset::Skin(skin) = &model.parts[&reference.part] else { panic!("not a skin") };
    assert_eq!(reference.part, "skin/Body");
    assert_eq!((skin.joints[1].0, skin.joints[1].1.translation.y), (node(&model, "Rig/Bone/Bone").id, -1.0));
    assert_eq!(node(&model, "Rig").component::<Mesh>(), None);
}

#[test]
fn the_four_heaviest_influences_are_kept() {
    let mut gltf = skinned();
    gltf.primitive()["attributes"]["JOINTS_1"] = gltf.accessor(&[[4u16, 999, 0, 0]; 4], U16).into();
    gltf.set_attribute("WEIGHTS_1", &[[0.2, 0.0, 0.0, 0.0]; 4]);
    let influence = gltf.surface().influences[0];
    let mut by_joint = [0.0; 5];
    (0..4).for_each(|at| by_joint[usize::from(influence.joints[at])] += influence.weights[at]);
    assert_near(by_joint, [0.125, 0.0, 0.25, 0.375, 0.25]);
}

#[test]
fn weights_for_missing_joints_are_dropped() {
    let mut gltf = skinned();
    gltf.json["skins"][0]["joints"] = json!([2]);
    let (model, warning) = gltf.warned();
    assert_mentions(&warning, &["`Quad`", "joints"]);
    assert_eq!(surface(&model).influences[0].weights, [1.0, 0.0, 0.0, 0.0]);
}

#[test]
fn morph_targets_have_deltas_and_starting_weights() {
    let mut gltf = Gltf::quad();
    let (up, right) = (gltf.floats(&[[0.0, 1.0, 0.0]; 4]), gltf.floats(&[[1.0, 0.0, 0.0]; 4]));
    gltf.primitive()["targets"] = json!([{ "POSITION": up }, { "NORMAL": right }]);
    let morphs = gltf.surface().morphs;
    assert_eq!(
        [morphs[3].position, morphs[4].position, morphs[4].normal],
        [[0.0, 1.0, 0.0], [0.0; 3], [1.0, 0.0, 0.0]]
    );

    let weights = |gltf: &Gltf| node(&gltf.model(), "Quad").component::<Mesh>().unwrap().morph_weights;
    assert_eq!(weights(&gltf), [0.0, 0.0]);
    gltf.json["meshes"][0]["weights"] = json!([0.5, 0.25]);
    assert_eq!(weights(&gltf), [0.5, 0.25]);
    gltf.json["nodes"][0]["weights"] = json!([1]);
    assert_eq!(weights(&gltf), [1.0, 0.0]);
}

#[test]
fn flat_normals_turn_with_a_morph_target() {
    let mut gltf = Gltf::quad();
    gltf.remove_attribute("NORMAL");
    gltf.primitive()["targets"] = json!([{ "POSITION": gltf.floats(&QUAD.map(|[_, y, _]| [0.0, -y, -y])) }]);
    let surface = gltf.surface();
    assert_near(Vec3::from(surface.vertices[0].normal) + Vec3::from(surface.morphs[0].normal), [0.0, 1.0, 0.0]);
}

#[test]
fn clips_keep_their_keys() {
    let mut gltf = Gltf::quad();
    gltf.primitive()["targets"] = json!([{ "POSITION": 0 }, { "POSITION": 0 }]);
    animate(&mut gltf, "translation", "STEP", &[0.0, 2.5], &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
    animate(&mut gltf, "rotation", "LINEAR", &[1.0], &[0.0, 2.0, 0.0, 0.0]);
    animate(&mut gltf, "scale", "CUBICSPLINE", &[1.0], &[2.0; 9]);
    animate(&mut gltf, "weights", "LINEAR", &[1.0, 1.0], &[0.0, 1.0, 1.0, 0.0]);
    let model = gltf.model();
    let tracks: Vec<_> = model.clips.iter().map(|clip| &clip.tracks[0]).collect();
    assert_eq!((&*model.clips[0].name, model.clips[0].duration, &*model.clips[1].name), ("Move", 2.5, "Move 2"));
    assert_eq!(tracks[0].node, node(&model, "Quad").id);
    assert_eq!(
        tracks.iter().map(|track| (track.property, track.interpolation, &track.values[..])).collect::<Vec<_>>(),
        [
            (Property::Position, Interpolation::Step, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0][..]),
            (Property::Rotation, Interpolation::Linear, &[0.0, 1.0, 0.0, 0.0]),
            (Property::Scale, Interpolation::Cubic, &[2.0; 9]),
            (Property::MorphWeights, Interpolation::Linear, &[0.0, 1.0, 1.0, 0.0]),
        ]
    );
}

#[test]
fn a_broken_channel_is_a_warning() {
    for (times, values) in [(&[0.0, 1.0][..], 3), (&[1.0, 0.0], 6), (&[], 0)] {
        let mut gltf = Gltf::quad();
        animate(&mut gltf, "scale", "LINEAR", times, &vec![1.0; values]);
        let (model, warning) = gltf.warned();
        assert_mentions(&warning, &["`Move`"]);
        assert!(model.clips.is_empty());
    }
}
