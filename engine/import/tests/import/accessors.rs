use serde_json::json;

use crate::support::*;

#[test]
fn interleaved_attributes_are_taken_apart() {
    let mut gltf = Gltf::quad();
    let view = gltf.view(&QUAD.map(|position| [[1.0, 0.0, 0.0], position]));
    gltf.json["bufferViews"][view]["byteStride"] = 24.into();
    gltf.json["accessors"][0] = accessor(Some(view), F32, 3, 4);
    gltf.json["accessors"][0]["byteOffset"] = 12.into();
    gltf.json["accessors"][1] = accessor(Some(view), F32, 3, 4);
    let surface = gltf.surface();
    assert_eq!(positions(&surface), QUAD);
    assert_eq!(surface.vertices[3].normal, [1.0, 0.0, 0.0]);
}

#[test]
fn sparse_values_replace_data_or_zeros() {
    let mut gltf = Gltf::quad();
    let (places, values) = (gltf.view(&[2u8]), gltf.view(&[5f32, 6.0, 7.0]));
    gltf.json["accessors"][0]["sparse"] = json!({ "count": 1, "indices": { "bufferView": places, "componentType": U8 }, "values": { "bufferView": values } });
    assert_eq!(positions(&gltf.surface()), [QUAD[0], QUAD[1], [5.0, 6.0, 7.0], QUAD[3]]);

    gltf.json["accessors"][0].as_object_mut().unwrap().remove("bufferView");
    assert_eq!(positions(&gltf.surface()), [[0.0; 3], [0.0; 3], [5.0, 6.0, 7.0], [0.0; 3]]);

    gltf.json["accessors"][0]["sparse"]["indices"]["bufferView"] = gltf.view(&[4u8]).into();
    assert_mentions(&gltf.refusal(), &["`Quad`", "sparse index"]);
}

#[test]
fn quantised_attributes_are_scaled_only_when_normalised() {
    let mut gltf = Gltf::quad();
    gltf.primitive()["attributes"] = json!({
        "POSITION": gltf.accessor(&[[-300i16, 2, 1000]; 4], I16),
        "NORMAL": gltf.normalised(&[[0i8, -128, 0]; 4], I8),
        "TEXCOORD_0": gltf.normalised(&[[65535u16, 0]; 4], U16),
        "TEXCOORD_1": gltf.normalised(&[[-32768i16, 32767]; 4], I16),
        "COLOR_0": gltf.normalised(&[[255u8, 51, 0]; 4], U8),
    });
    let vertex = gltf.surface().vertices[1];
    assert_eq!((vertex.position, vertex.normal), ([-300.0, 2.0, 1000.0], [0.0, -1.0, 0.0]));
    assert_eq!((vertex.uv, vertex.uv1, vertex.color), ([1.0, 0.0], [-1.0, 1.0], [65535, 13107, 0, 65535]));
}

#[test]
fn float_colours_keep_their_alpha_and_are_clamped() {
    let mut gltf = Gltf::quad();
    gltf.set_attribute("COLOR_0", &[[2.0, -1.0, 0.0, 0.2]; 4]);
    assert_eq!(gltf.surface().vertices[0].color, [65535, 0, 0, 13107]);
}

#[test]
fn indices_come_in_every_width() {
    let mut gltf = Gltf::quad();
    for indices in [gltf.accessor(&[[3u8], [1], [2]], U8), gltf.accessor(&[[3u16], [1], [2]], U16)] {
        gltf.primitive()["indices"] = indices.into();
        assert_eq!(gltf.surface().indices, [3, 1, 2]);
    }
}

#[test]
fn counts_and_indices_that_do_not_fit_are_refused() {
    let with = |change: &dyn Fn(&mut Gltf)| {
        let mut gltf = Gltf::quad();
        change(&mut gltf);
        gltf.refusal()
    };
    assert_mentions(&with(&|gltf| gltf.json["accessors"][0]["count"] = 5.into()), &["accessor 0", "past the end"]);
    assert_mentions(&with(&|gltf| gltf.json["accessors"][1]["count"] = 3.into()), &["NORMAL", "3", "4 vertices"]);
    assert_mentions(&with(&|gltf| gltf.json["accessors"][0]["count"] = 3.into()), &["index 3"]);
    assert_mentions(&with(&|gltf| gltf.primitive()["material"] = 7.into()), &["no material 7"]);
    assert_mentions(&with(&|gltf| gltf.json["accessors"][0] = accessor(None, F32, 3, 1 << 31)), &["MiB"]);
}
