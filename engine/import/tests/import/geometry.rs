use diorama_assets::Topology::{Lines, Points, Triangles};
use glam::Vec3;
use serde_json::json;

use crate::support::*;

#[test]
fn every_mode_becomes_a_list() {
    let expected: [(_, &[u32]); 7] = [
        (Points, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 1, 2, 2, 3, 3, 0]),
        (Lines, &[0, 1, 1, 2, 2, 3]),
        (Triangles, &[0, 1, 2]),
        (Triangles, &[0, 1, 2, 1, 3, 2]),
        (Triangles, &[1, 2, 0, 2, 3, 0]),
    ];
    let mut gltf = Gltf::quad();
    gltf.primitive().as_object_mut().unwrap().remove("indices");
    for (mode, expected) in expected.into_iter().enumerate() {
        gltf.primitive()["mode"] = mode.into();
        let surface = gltf.surface();
        assert_eq!((surface.topology, &surface.indices[..]), expected, "mode {mode}");
    }
}

#[test]
fn triangles_without_normals_are_flat() {
    let mut gltf = Gltf::quad();
    gltf.remove_attribute("NORMAL");
    gltf.set_attribute("POSITION", &[[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);
    let surface = gltf.surface();
    let normals: Vec<_> = surface.indices.iter().map(|index| surface.vertices[*index as usize].normal).collect();
    assert_eq!(normals, [[[0.0, 0.0, 1.0]; 3], [[1.0, 0.0, 0.0]; 3]].concat());
}

#[test]
fn lines_are_lit_only_when_they_have_normals() {
    let mut gltf = Gltf::quad();
    gltf.set_material(json!({ "pbrMetallicRoughness": { "baseColorFactor": [1, 0, 0, 1] } }));
    gltf.primitive()["mode"] = 1.into();
    assert_eq!(material(&gltf.model()).shader.builtin_name(), Some("standard"));

    gltf.remove_attribute("NORMAL");
    let model = gltf.model();
    assert_eq!(material(&model).shader.builtin_name(), Some("unlit"));
    assert!(material(&model).values.get("base_color").is_some() && model.parts.contains_key("material/Paint"));
}

fn normal_mapped(uv_set: u32) -> Gltf {
    let mut gltf = Gltf::quad();
    let map = gltf.texture("Bumps", [128, 128, 255, 255]);
    gltf.set_material(json!({ "normalTexture": { "index": map, "texCoord": uv_set } }));
    gltf
}

#[test]
fn generated_tangents_run_right_and_bitangents_up_the_image() {
    for mut gltf in [normal_mapped(0), Gltf::quad()] {
        gltf.surface().vertices.iter().for_each(|vertex| assert_near(vertex.tangent, [1.0, 0.0, 0.0, 1.0]));
        gltf.set_attribute("TEXCOORD_0", &QUAD_UVS.map(|[u, v]| [1.0 - u, v]));
        gltf.surface().vertices.iter().for_each(|vertex| assert_near(vertex.tangent, [-1.0, 0.0, 0.0, -1.0]));
    }
}

#[test]
fn tangents_follow_the_normal_maps_uv_set() {
    let mut gltf = normal_mapped(1);
    gltf.set_attribute("TEXCOORD_1", &QUAD.map(|[x, y, _]| [y, x]));
    assert_near(gltf.surface().vertices[0].tangent, [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn vertices_split_on_a_mirror_seam_and_keep_their_morphs() {
    let mut gltf = normal_mapped(0);
    gltf.set_attribute("TEXCOORD_0", &[[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [1.0, 1.0]]);
    gltf.primitive()["targets"] = json!([{ "POSITION": gltf.floats(&QUAD) }]);
    let surface = gltf.surface();
    let signs: Vec<_> = surface.indices.iter().map(|index| surface.vertices[*index as usize].tangent[3]).collect();
    assert_eq!((surface.vertices.len(), signs), (6, vec![1.0, 1.0, 1.0, -1.0, -1.0, -1.0]));
    assert_eq!(surface.morphs.iter().map(|delta| delta.position).collect::<Vec<_>>(), positions(&surface));
}

#[test]
fn given_tangents_are_kept() {
    let mut gltf = normal_mapped(0);
    gltf.set_attribute("TANGENT", &[[0.0, 1.0, 0.0, -1.0]; 4]);
    assert_eq!(gltf.surface().vertices[2].tangent, [0.0, 1.0, 0.0, -1.0]);
}

#[test]
fn without_uvs_tangents_still_lie_across_the_normal() {
    for mut gltf in [normal_mapped(0), Gltf::quad()] {
        gltf.remove_attribute("TEXCOORD_0");
        gltf.set_attribute("NORMAL", &[[1.0, 0.0, 0.0]; 4]);
        assert_near([Vec3::from_slice(&gltf.surface().vertices[0].tangent).dot(Vec3::X)], [0.0]);
    }
}
