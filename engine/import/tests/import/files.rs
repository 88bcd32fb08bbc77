//! Containers, versions and the files that a model points at.

use std::sync::Mutex;

use diorama_import::import_model;
use image::{ImageFormat, Rgba, RgbaImage};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde_json::json;

use crate::images::{encode, ktx2};
use crate::support::*;

fn with_image(uri: &str) -> Gltf {
    let mut gltf = Gltf::quad();
    gltf.push("images", json!({ "name": "Map", "uri": uri }));
    gltf.push("textures", json!({ "source": 0 }));
    gltf.set_material(json!({ "emissiveTexture": { "index": 0 }, "emissiveFactor": [1, 1, 1] }));
    gltf
}

#[test]
fn uris_are_unescaped_and_relative_to_the_model() {
    let cases = [
        ("Normal%20Map.png", "models/Normal Map.png"),
        ("a%2Bb.png", "models/a+b.png"),
        ("a+b 50%.png", "models/a+b 50%.png"),
        ("%E6%9C%A8.png", "models/木.png"),
        ("木.png", "models/木.png"),
        ("./maps\\..\\..\\art//a.png", "art/a.png"),
        ("../../../a.png", "../../a.png"),
    ];
    for (uri, path) in cases {
        let mut gltf = with_image(uri);
        gltf.files.insert(path.into(), png([1, 2, 3, 4]));
        assert_eq!(texture(&gltf.model(), "Map").pixels, [1, 2, 3, 4], "{uri}");
    }
}

#[test]
fn only_relative_paths_are_asked_for() {
    for uri in ["/art/a.png", "C:\\art\\a.png", "file:///art/a.png", "%2Fart/a.png"] {
        let asked = Mutex::new(Vec::new());
        let read = |path: &str| {
            asked.lock().unwrap().push(path.to_owned());
            Err(String::new())
        };
        let imported = import_model(PATH, &with_image(uri).glb(), &read).unwrap();
        assert_mentions(&imported.warnings[0].message, &["relative"]);
        assert_eq!(*asked.lock().unwrap(), [""; 0]);
    }
}

#[test]
fn a_text_file_takes_its_buffer_from_beside_it_or_from_a_data_uri() {
    let mut gltf = Gltf::quad();
    let import = |gltf: &Gltf| gltf.import_bytes(format!("\u{feff}{}", gltf.json).as_bytes());
    gltf.json["buffers"][0]["uri"] = "the%20data.bin".into();
    assert_mentions(&import(&gltf).unwrap_err().message, &["models/the data.bin", "no such file"]);
    gltf.files.insert("models/the data.bin".into(), gltf.binary.clone());
    assert_eq!(positions(surface(&import(&gltf).unwrap().model)), QUAD);

    gltf.json["buffers"][0]["uri"] = format!("data:,{}", percent_encode(&gltf.binary, NON_ALPHANUMERIC)).into();
    assert_eq!(positions(surface(&import(&gltf).unwrap().model)), QUAD);

    // The indices 3, 2 and 1, as bytes.
    let buffer = gltf.push("buffers", json!({ "uri": "data:application/octet-stream;base64,AwIB" }));
    let view = gltf.push("bufferViews", json!({ "buffer": buffer, "byteLength": 3 }));
    gltf.json["accessors"][3] = accessor(Some(view), U8, 1, 3);
    assert_eq!(surface(&import(&gltf).unwrap().model).indices, [3, 2, 1]);
}

#[test]
fn a_missing_or_broken_image_is_a_warning() {
    let mut gltf = with_image("glow.png");
    let (model, warning) = gltf.warned();
    assert_mentions(&warning, &["models/glow.png", "no such file"]);
    assert_eq!(["emissive_map", "emissive"].map(|name| material(&model).values.get(name)), [None; 2]);

    gltf.files.insert("models/glow.png".into(), b"not an image".into());
    assert_mentions(&gltf.warned().1, &["`Map`", "not a PNG"]);
}

#[test]
fn webp_and_ktx2_are_preferred_to_their_fallback() {
    let webp = encode(RgbaImage::from_pixel(1, 1, Rgba([9; 4])), ImageFormat::WebP);
    for (extension, bytes) in [("EXT_texture_webp", webp), ("KHR_texture_basisu", ktx2([1, 1], &[9; 4], false))] {
        let mut gltf = Gltf::quad();
        gltf.texture("Fallback", [1; 4]);
        gltf.push("images", json!({ "uri": "maps/Best.image" }));
        gltf.json["textures"][0]["extensions"] = json!({ extension: { "source": 1 } });
        assert_eq!(texture(&gltf.warned().0, "Fallback").pixels, [1; 4]);
        gltf.files.insert("models/maps/Best.image".into(), bytes);
        assert_eq!(texture(&gltf.model(), "Best").pixels, [9; 4]);
    }
}

#[test]
fn an_unknown_extension_refuses_the_file_only_when_required() {
    let mut gltf = Gltf::quad();
    gltf.json["extensionsUsed"] = json!(["ACME_fur"]);
    gltf.model();
    gltf.json["extensionsRequired"] = json!(["KHR_mesh_quantization", "ACME_fur"]);
    assert_mentions(&gltf.refusal(), &["extension ACME_fur,", "Export it again without it"]);
}

#[test]
fn a_version_that_cannot_be_read_is_named() {
    let mut gltf = Gltf::quad();
    gltf.json["asset"]["version"] = "2.1".into();
    gltf.model();
    gltf.json["asset"]["minVersion"] = "2.1".into();
    assert_mentions(&gltf.refusal(), &["glTF 2.1", "Export it again"]);
    gltf.json = json!({ "asset": { "version": "1.0" }, "meshes": { "by name": {} } });
    assert_mentions(&gltf.refusal(), &["glTF 1.0", "Export it again"]);
}

#[test]
fn broken_json_is_reported_with_its_line() {
    let error = Gltf::new().import_bytes(b"{\n  \"asset\": {},\n  oops\n}").unwrap_err();
    assert_eq!((error.line, error.column), (Some(3), Some(3)));
}
