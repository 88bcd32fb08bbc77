use std::collections::BTreeSet;
use std::f32::consts::PI;

use diorama_assets::Model;
use diorama_scene::components::{Camera, Light, LightKind, Mesh, Projection};
use glam::{Mat4, Quat, Vec3};
use serde_json::{Value as Json, json};

use crate::support::*;

fn with_nodes(nodes: Json) -> Gltf {
    let mut gltf = Gltf::quad();
    gltf.json["nodes"] = nodes;
    gltf
}

fn names_in_order(model: &Model) -> Vec<String> {
    let mut nodes: Vec<_> = model.scene.nodes().collect();
    nodes.sort_by(|a, b| a.order.total_cmp(&b.order));
    nodes.iter().map(|node| node.name().to_string()).collect()
}

#[test]
fn ids_survive_added_and_reordered_nodes() {
    let before = with_nodes(json!([{ "name": "House", "children": [1] }, { "name": "Door", "mesh": 0 }])).model();
    let after =
        with_nodes(json!([{ "name": "Door" }, { "name": "Roof" }, { "name": "House", "children": [1, 0] }])).model();
    let ids = |model: &Model| model.scene.nodes().map(|node| node.id).collect::<BTreeSet<_>>();
    assert!(ids(&before).is_subset(&ids(&after)));
    assert_eq!(node(&after, "House/Door").parent, Some(node(&before, "House").id));
    assert_eq!(names_in_order(&after), ["House", "Roof", "Door"]);
}

#[test]
fn siblings_get_distinct_names_and_given_ones_win() {
    let nodes =
        json!([{ "name": "Leg" }, { "name": "Leg" }, { "name": "Leg 2" }, { "name": "a/b" }, {}, { "mesh": 0 }]);
    assert_eq!(names_in_order(&with_nodes(nodes).model()), ["Leg", "Leg 3", "Leg 2", "a_b", "Node 4", "Quad"]);
}

#[test]
fn the_default_scene_is_chosen_and_else_the_first() {
    let mut gltf = with_nodes(json!([{ "name": "Day" }, { "name": "Night" }]));
    assert_eq!(names_in_order(&gltf.model()), ["Day", "Night"]);
    gltf.json["scenes"] = json!([{ "nodes": [0] }, { "nodes": [1] }]);
    assert_eq!(names_in_order(&gltf.model()), ["Day"]);
    gltf.json["scene"] = 1.into();
    assert_eq!(names_in_order(&gltf.model()), ["Night"]);
}

#[test]
fn mirrored_nodes_keep_their_matrix_and_share_the_mesh() {
    let (scale, rotation) = (Vec3::new(2.0, -3.0, 4.0), Quat::from_axis_angle(Vec3::ONE.normalize(), 1.0));
    let matrix = Mat4::from_scale_rotation_translation(scale, rotation, Vec3::X).to_cols_array();
    let model = with_nodes(json!([
        { "name": "Matrix", "mesh": 0, "matrix": matrix },
        { "name": "Parts", "mesh": 0, "scale": scale, "rotation": rotation, "translation": [1, 0, 0] },
        { "name": "Flattened", "matrix": Mat4::ZERO.to_cols_array() },
    ]))
    .model();
    for name in ["Matrix", "Parts"] {
        assert_near(Mat4::from(node(&model, name).node().transform().matrix()).to_cols_array(), matrix);
        assert_eq!(node(&model, name).component::<Mesh>().unwrap().mesh.part, "mesh/Quad");
    }
}

#[test]
fn a_tree_that_is_not_one_is_refused_or_mended() {
    assert_mentions(&with_nodes(json!([{ "children": [1] }, { "children": [0] }])).refusal(), &["own ancestor"]);
    assert_mentions(&with_nodes(json!([{ "children": [9] }])).refusal(), &["no node 9"]);
    let chain: Json = (1..5000).map(|child| json!({ "children": [child] })).chain([json!({})]).collect();
    assert_mentions(&with_nodes(chain).refusal(), &["deep"]);
    let (model, warning) = with_nodes(json!([{ "children": [2] }, { "children": [2] }, {}])).warned();
    assert_mentions(&warning, &["more than one parent"]);
    assert_eq!(model.scene.len(), 3);
}

#[test]
fn each_instance_is_a_child_node() {
    let mut gltf = Gltf::quad();
    let attributes = json!({
        "TRANSLATION": gltf.floats(&[[1.0, 0.0, 0.0], [2.0, 0.0, 0.0]]),
        "ROTATION": gltf.normalised(&[[0i8, 0, 0, 127], [0, 90, 0, 90]], I8),
    });
    gltf.json["nodes"][0]["extensions"] = json!({ "EXT_mesh_gpu_instancing": { "attributes": attributes } });
    let model = gltf.model();
    let second = node(&model, "Quad/Instance 1");
    assert_eq!((model.scene.len(), node(&model, "Quad").component::<Mesh>()), (3, None));
    assert_eq!((second.node().position.x, second.node().scale), (2.0, Vec3::ONE));
    assert_near(second.node().rotation, [0.0, 90.0, 0.0]);
    assert!(second.component::<Mesh>().is_some());
}

#[test]
fn a_hidden_node_stays_hidden() {
    let gltf = with_nodes(json!([{ "name": "Ghost", "extensions": { "KHR_node_visibility": { "visible": false } } }]));
    assert!(!node(&gltf.model(), "Ghost").node().visible);
}

#[test]
fn cameras_keep_their_lens_and_start_disabled() {
    let mut gltf = with_nodes(json!([{ "camera": 0 }, { "camera": 1 }]));
    gltf.json["cameras"] = json!([
        { "type": "perspective", "perspective": { "yfov": PI / 3.0, "znear": 0.5 } },
        { "type": "orthographic", "orthographic": { "xmag": 1, "ymag": 3, "znear": 0, "zfar": 9 } },
    ]);
    let model = gltf.model();
    let [lens, flat] = ["Camera 0", "Camera 1"].map(|name| node(&model, name).component::<Camera>().unwrap());
    assert_near([lens.fov, lens.near], [60.0, 0.5]);
    assert!(!lens.enabled && !flat.enabled && lens.far > 1000.0);
    assert_eq!((flat.projection, flat.size, flat.near, flat.far), (Projection::Orthographic, 6.0, 0.0, 9.0));
}

fn light(generator: &str, light: Json) -> Light {
    let mut gltf = with_nodes(json!([{ "extensions": { "KHR_lights_punctual": { "light": 0 } } }]));
    gltf.json["asset"]["generator"] = generator.into();
    gltf.json["extensions"] = json!({ "KHR_lights_punctual": { "lights": [light] } });
    node(&gltf.model(), "Light 0").component().unwrap()
}

#[test]
fn lights_keep_their_shape() {
    let cone = json!({ "innerConeAngle": PI / 8.0, "outerConeAngle": PI / 6.0 });
    let spot = light("", json!({ "type": "spot", "intensity": PI, "range": 7, "color": [1, 0.5, 0], "spot": cone }));
    assert_eq!((spot.kind, spot.shadows), (LightKind::Spot, true));
    assert_near([spot.intensity, spot.radius, spot.angle, spot.edge], [1.0, 7.0, 60.0, 0.25]);
    assert_near(spot.color.linear(), [1.0, 0.5, 0.0, 1.0]);

    let bulb = light("", json!({ "type": "point", "intensity": 2.0 * PI }));
    assert_eq!((bulb.kind, bulb.shadows), (LightKind::Point, false));
    assert_near([bulb.radius], [20.0]);
}

/// Cycles shows white paint at 1/π under a sun of strength 1, and at 2.533 a metre from a 100 W lamp.
#[test]
fn lights_from_blender_are_as_bright_as_they_were_there() {
    let exports = [("3.4.50", 683.0, 5435.14), ("4.2.57", 1.0, 7.958), ("3.3.27", 1.0, 100.0)];
    for (version, sun, lamp) in exports {
        let generator = format!("Khronos glTF Blender I/O v{version}");
        let sun = light(&generator, json!({ "type": "directional", "intensity": sun }));
        let lamp = light(&generator, json!({ "type": "point", "intensity": lamp }));
        assert_near([sun.intensity, lamp.intensity], [1.0 / PI, 2.533]);
    }
    assert_near([light("an optimiser", json!({ "type": "directional", "intensity": 683 })).intensity], [1.0 / PI]);
}
