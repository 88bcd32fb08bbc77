use diorama_assets::Surface;
use draco_core::{DataType, EncoderBuffer, EncoderOptions, GeometryAttributeType, Mesh, MeshEncoder, PointAttribute};
use serde_json::json;

use crate::support::*;

fn draco_attribute(kind: GeometryAttributeType, width: u8, data: DataType, bytes: &[u8]) -> PointAttribute {
    let mut attribute = PointAttribute::new();
    attribute.init(kind, width, data, false, 4);
    attribute.buffer_mut().write(0, bytes);
    attribute
}

/// The quad, with nothing outside its Draco data.
pub fn draco() -> Gltf {
    use GeometryAttributeType::{Color, Position, TexCoord};
    let mut mesh = Mesh::new();
    let attributes = json!({
        "POSITION": mesh.add_attribute(draco_attribute(Position, 3, DataType::Float32, bytemuck::cast_slice(&QUAD))),
        "TEXCOORD_0":
            mesh.add_attribute(draco_attribute(TexCoord, 2, DataType::Float32, bytemuck::cast_slice(&QUAD_UVS))),
        "COLOR_0": mesh.add_attribute(draco_attribute(Color, 3, DataType::Uint8, &[51; 12])),
    });
    mesh.set_num_faces(2);
    mesh.set_faces_from_flat_indices(&QUAD_INDICES);
    let mut options = EncoderOptions::new();
    options.set_attribute_quantization(0, 14);
    options.set_attribute_quantization(1, 12);
    let (mut encoder, mut packed) = (MeshEncoder::new(), EncoderBuffer::new());
    encoder.set_mesh(mesh);
    encoder.encode(&options, &mut packed).unwrap();

    let mut gltf = Gltf::quad();
    gltf.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    gltf.json["accessors"] = json!([
        accessor(None, F32, 3, 4),
        accessor(None, F32, 2, 4),
        accessor(None, U8, 3, 4),
        accessor(None, U16, 1, 6)
    ]);
    gltf.json["accessors"][2]["normalized"] = true.into();
    let extension = json!({ "bufferView": gltf.view(packed.data()), "attributes": attributes });
    *gltf.primitive() = json!({
        "attributes": { "POSITION": 0, "TEXCOORD_0": 1, "COLOR_0": 2 },
        "indices": 3,
        "extensions": { "KHR_draco_mesh_compression": extension },
    });
    gltf
}

/// The quad, with nothing outside its meshopt data.
pub fn meshopt(extension: &str, index_mode: &str) -> Gltf {
    let positions = meshopt::encode_filter_exp(&QUAD, 15, meshopt::EncodeExpMode::Separate);
    let normals = meshopt::encode_filter_oct::<i8>(&[[0.0, 0.0, 1.0, 0.0]; 4], 8);
    let encode = if index_mode == "INDICES" { meshopt::encode_index_sequence } else { meshopt::encode_index_buffer };
    let views = [
        (meshopt::encode_vertex_buffer(&positions), 12, 4, "ATTRIBUTES", "EXPONENTIAL"),
        (meshopt::encode_vertex_buffer(&normals), 4, 4, "ATTRIBUTES", "OCTAHEDRAL"),
        (meshopt::encode_vertex_buffer(&QUAD_UVS), 8, 4, "ATTRIBUTES", "NONE"),
        (encode(&QUAD_INDICES, 4), 4, 6, index_mode, "NONE"),
    ];
    let mut gltf = Gltf::quad();
    for (index, (packed, stride, count, mode, filter)) in views.into_iter().enumerate() {
        let mut range = gltf.range(&packed.unwrap());
        [range["byteStride"], range["count"]] = [stride.into(), count.into()];
        [range["mode"], range["filter"]] = [mode.into(), filter.into()];
        gltf.json["bufferViews"][index] = json!({ "buffer": 1, "byteLength": stride * count, "byteStride": stride, "extensions": { extension: range } });
    }
    gltf.push("buffers", json!({ "uri": "absent.bin", "extensions": { extension: { "fallback": true } } }));
    gltf.json["accessors"][1]["componentType"] = I8.into();
    gltf.json["accessors"][1]["normalized"] = true.into();
    gltf.json["extensionsRequired"] = json!([extension]);
    gltf
}

/// Compression may reorder vertices and triangles.
fn assert_is_the_quad(surface: &Surface) {
    assert_eq!(surface.indices.len(), 6);
    assert_near(surface.bounds().min, [0.0; 3]);
    assert_near(surface.bounds().max, [1.0, 1.0, 0.0]);
    for vertex in &surface.vertices {
        assert_near(vertex.uv, [vertex.position[0], 1.0 - vertex.position[1]]);
        assert_near(vertex.normal, [0.0, 0.0, 1.0]);
    }
}

#[test]
fn draco_loads() {
    let surface = draco().surface();
    assert_is_the_quad(&surface);
    assert_eq!(surface.vertices[0].color, [13107, 13107, 13107, 65535]);
}

#[test]
fn damaged_draco_names_the_extension_and_the_remedy() {
    let mut gltf = draco();
    gltf.json["bufferViews"][4]["byteLength"] = 20.into();
    assert_mentions(&gltf.refusal(), &["KHR_draco_mesh_compression", "Export it again"]);
}

#[test]
fn meshopt_loads_without_its_fallback_buffer() {
    assert_is_the_quad(&meshopt("EXT_meshopt_compression", "TRIANGLES").surface());
    assert_is_the_quad(&meshopt("KHR_meshopt_compression", "INDICES").surface());
}

#[test]
fn meshopt_with_an_illegal_stride_or_count_is_refused() {
    for (view, field, value) in [(0, "byteStride", 6), (0, "byteStride", 0), (1, "byteStride", 12), (3, "count", 5)] {
        let mut gltf = meshopt("EXT_meshopt_compression", "TRIANGLES");
        gltf.json["bufferViews"][view]["extensions"]["EXT_meshopt_compression"][field] = value.into();
        assert_mentions(&gltf.refusal(), &["meshopt_compression", "Export it again"]);
    }
}
