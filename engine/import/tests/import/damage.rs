//! Seeded damage. An import may refuse it, but what it accepts must be sound, and it must not panic.

use diorama_import::import_texture;
use diorama_scene::ImportSettings;
use serde_json::{Value as Json, json};

use crate::support::*;
use crate::{animation, compression, cube};

struct Xorshift(u64);

impl Xorshift {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % limit as u64) as usize
    }

    /// Changes bytes from `start` on, and now and then cuts the end off.
    fn damage(&mut self, bytes: &[u8], start: usize) -> Vec<u8> {
        let mut bytes = bytes.to_vec();
        for _ in 0..=self.below(3) {
            let at = start + self.below(bytes.len() - start);
            bytes[at] = [self.below(256) as u8, b'0' + self.below(10) as u8, 0xff, 0x7f][self.below(4)];
        }
        if self.below(10) == 0 {
            bytes.truncate(self.below(bytes.len()));
        }
        bytes
    }
}

/// Skinned, morphed, normal-mapped, lit, instanced and animated.
fn everything() -> Gltf {
    let mut gltf = animation::skinned();
    let map = json!({ "index": gltf.texture("Map", [200; 4]), "texCoord": 0 });
    let glossy = json!({ "specularGlossinessTexture": map, "diffuseFactor": [1, 0, 0, 1] });
    gltf.set_material(json!({ "normalTexture": map, "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy } }));
    let mut sparse = accessor(None, F32, 3, 4);
    sparse["sparse"] = json!({
        "count": 2, "indices": { "bufferView": 3, "componentType": U32 }, "values": { "bufferView": 0, "byteOffset": 0 },
    });
    gltf.primitive()["targets"] = json!([{ "POSITION": gltf.push("accessors", sparse) }]);
    gltf.primitive()["mode"] = 4.into();
    gltf.push("cameras", json!({ "perspective": { "yfov": 1, "znear": 1 } }));
    gltf.json["extensions"] = json!({ "KHR_lights_punctual": { "lights": [{ "type": "spot", "intensity": 1 }] } });
    let extensions =
        json!({ "KHR_lights_punctual": { "light": 0 }, "EXT_mesh_gpu_instancing": { "attributes": { "SCALE": 0 } } });
    let matrix = glam::Mat4::IDENTITY.to_cols_array();
    let extra = gltf.push("nodes", json!({ "mesh": 0, "camera": 0, "matrix": matrix, "extensions": extensions }));
    gltf.json["nodes"][0]["children"] = json!([extra]);
    animation::animate(&mut gltf, "weights", "CUBICSPLINE", &[0.0, 1.0], &[0.5; 6]);
    animation::animate(&mut gltf, "rotation", "LINEAR", &[0.0, 1.0], &[0.5; 8]);
    gltf
}

fn models() -> [Gltf; 3] {
    [everything(), compression::draco(), compression::meshopt("EXT_meshopt_compression", "TRIANGLES")]
}

#[test]
fn the_same_file_gives_the_same_model() {
    for gltf in models() {
        assert_eq!(format!("{:?}", gltf.model()), format!("{:?}", gltf.model()));
    }
}

#[test]
fn a_glb_with_damaged_bytes() {
    let mut random = Xorshift(0x5eed_0001);
    for gltf in models() {
        let glb = gltf.glb();
        for start in [0, glb.len() - gltf.binary.len()].repeat(600) {
            _ = gltf.import_bytes(&random.damage(&glb, start));
        }
    }
}

fn pointers(json: &Json, prefix: String, found: &mut Vec<String>) {
    match json {
        Json::Object(fields) => fields.iter().for_each(|(key, json)| pointers(json, format!("{prefix}/{key}"), found)),
        Json::Array(items) => (0..).zip(items).for_each(|(at, json)| pointers(json, format!("{prefix}/{at}"), found)),
        _ => {}
    }
    found.push(prefix);
}

#[test]
fn a_gltf_with_wrong_values() {
    let wrong =
        json!([0, 1, 2, 3, 5, 6, 255, 5120, 5126, u32::MAX, u64::MAX, -1, 1e39, 1e-30, "", "MAT4", null, [], {}]);
    let wrong = wrong.as_array().unwrap();
    let mut random = Xorshift(0x5eed_0002);
    for mut gltf in models() {
        gltf.json["buffers"][0]["uri"] = "data.bin".into();
        gltf.files.insert("models/data.bin".into(), gltf.binary.clone());
        let mut places = Vec::new();
        pointers(&gltf.json, String::new(), &mut places);
        let mut accepted = 0;
        for _ in 0..2000 {
            let mut json = gltf.json.clone();
            for _ in 0..=random.below(2) {
                if let Some(value) = json.pointer_mut(&places[random.below(places.len())]) {
                    *value = wrong[random.below(wrong.len())].clone();
                }
            }
            accepted += usize::from(gltf.import_bytes(json.to_string().as_bytes()).is_ok());
        }
        assert!(accepted > 100, "too little got past the parser to test anything");
    }
}

#[test]
fn a_cube_with_damaged_bytes() {
    let mut random = Xorshift(0x5eed_0003);
    let plain = format!("LUT_3D_SIZE 2\n{}", cube::IDENTITY);
    let shaped = format!("LUT_1D_SIZE 2\nLUT_3D_SIZE 2\nDOMAIN_MAX 2 2 2\n0 0 0\n1 1 1\n{}", cube::IDENTITY);
    for (text, rounds) in [(plain, 1000), (shaped, 200)] {
        for _ in 0..rounds {
            match import_texture("a.cube", &random.damage(text.as_bytes(), 0), ImportSettings::default()) {
                Ok(strip) => assert_eq!(strip.pixels.len() as u32, strip.size[1].pow(3) * 8),
                Err(error) => assert!(error.line.is_some()),
            }
        }
    }
}
