use diorama_assets::Model;
use diorama_scene::{Filter, ImportSettings, Wrap};
use diorama_schema::{AssetRef, Record, TextureSlot, Value};
use serde_json::{Value as Json, json};

use crate::support::*;

/// Texture 0 is `Map`.
fn import(material: Json) -> Model {
    let mut gltf = Gltf::quad();
    gltf.texture("Map", [10, 20, 30, 204]);
    gltf.set_material(material);
    gltf.model()
}

fn slot<'a>(model: &'a Model, name: &str) -> &'a TextureSlot {
    let Some(Value::Texture(slot)) = material(model).values.get(name) else { panic!("{name} is not a map") };
    slot
}

fn linear(model: &Model, name: &str) -> [f32; 4] {
    let Some(Value::Color(color)) = material(model).values.get(name) else { panic!("{name} is not a colour") };
    color.linear().into()
}

fn number(model: &Model, name: &str) -> Option<f32> {
    material(model).values.get(name)?.as_number()
}

#[test]
fn only_values_that_differ_from_the_shaders_defaults_are_written() {
    assert_eq!(material(&import(json!({}))).values, Record::default().with("metallic", 1.0).with("roughness", 1.0));
    let ours = json!({ "baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": 0.5 });
    let model = import(json!({ "pbrMetallicRoughness": ours, "emissiveFactor": [0, 0, 0], "alphaMode": "OPAQUE" }));
    assert_eq!(material(&model).values, Record::default());
    assert_eq!(material(&model).shader, AssetRef::builtin("standard"));
}

#[test]
fn a_primitive_without_a_material_is_grey_paint() {
    let model = Gltf::quad().model();
    assert_eq!(surface(&model).material, AssetRef::new(PATH).with_part("material/Default"));
    assert_eq!((number(&model, "metallic"), number(&model, "roughness")), (None, Some(0.6)));
    assert!(!import(json!({})).parts.contains_key("material/Default"));
}

#[test]
fn every_property_reaches_its_value() {
    let map = json!({ "index": 0 });
    let model = import(json!({
        "pbrMetallicRoughness": {
            "baseColorFactor": [0.5, 0.25, 1, 0.5], "baseColorTexture": map, "metallicRoughnessTexture": map,
        },
        "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true,
        "normalTexture": { "index": 0, "scale": 2 }, "occlusionTexture": { "index": 0, "strength": 0.75 },
        "emissiveFactor": [0, 0.5, 0], "emissiveTexture": map,
        "extensions": {
            "KHR_materials_emissive_strength": { "emissiveStrength": 8 },
            "KHR_materials_ior": { "ior": 1.25 },
            "KHR_materials_specular": {
                "specularFactor": 0.5, "specularTexture": map,
                "specularColorFactor": [4, 2, 1], "specularColorTexture": map,
            },
            "KHR_materials_transmission": { "transmissionFactor": 0.875, "transmissionTexture": map },
            "KHR_materials_volume": {
                "thicknessFactor": 3, "thicknessTexture": map, "attenuationColor": [0, 1, 1], "attenuationDistance": 4,
            },
            "KHR_materials_clearcoat": {
                "clearcoatFactor": 1, "clearcoatTexture": map, "clearcoatRoughnessFactor": 0.125,
                "clearcoatRoughnessTexture": map, "clearcoatNormalTexture": { "index": 0, "scale": 5 },
            },
            "KHR_materials_sheen": {
                "sheenColorFactor": [1, 0, 0], "sheenColorTexture": map, "sheenRoughnessTexture": map,
            },
            "KHR_materials_anisotropy": {
                "anisotropyStrength": 0.375, "anisotropyRotation": std::f64::consts::FRAC_PI_2, "anisotropyTexture": map,
            },
            "KHR_materials_iridescence": {
                "iridescenceFactor": 0.625, "iridescenceTexture": map, "iridescenceIor": 2,
                "iridescenceThicknessMinimum": 50, "iridescenceThicknessMaximum": 900,
                "iridescenceThicknessTexture": map,
            },
        },
    }));
    let numbers = "alpha_cutoff 0.25 normal_scale 2 occlusion_strength 0.75 emissive_strength 8 ior 1.25 specular 0.5 \
        transmission 0.875 thickness 3 attenuation_distance 4 clearcoat 1 clearcoat_roughness 0.125 \
        clearcoat_normal_scale 5 sheen 1 sheen_roughness 0 anisotropy 0.375 anisotropy_rotation 90 iridescence 0.625 \
        iridescence_ior 2 iridescence_thickness_min 50 iridescence_thickness_max 900";
    let values = &material(&model).values;
    for [name, expected] in numbers.split(' ').collect::<Vec<_>>().as_chunks().0 {
        assert_eq!(values.get(name), Some(&Value::Float(expected.parse().unwrap())), "{name}");
    }
    let maps = "base metallic_roughness normal occlusion emissive specular specular_color transmission thickness \
        clearcoat clearcoat_roughness clearcoat_normal sheen_color sheen_roughness anisotropy iridescence \
        iridescence_thickness";
    for name in maps.split(' ') {
        assert_eq!(*slot(&model, &format!("{name}_map")), AssetRef::new(PATH).with_part("texture/Map").into());
    }
    assert_near(linear(&model, "base_color"), [0.5, 0.25, 1.0, 0.5]);
    assert_near(linear(&model, "emissive"), [0.0, 0.5, 0.0, 1.0]);
    assert_near(linear(&model, "specular_color"), [4.0, 2.0, 1.0, 1.0]);
    assert_near(linear(&model, "attenuation_color"), [0.0, 1.0, 1.0, 1.0]);
    assert_near(linear(&model, "sheen_color"), [1.0, 0.0, 0.0, 1.0]);
    assert_eq!(values.get("alpha_mode"), Some(&Value::Int(1)));
    assert_eq!([values.get("double_sided"), values.get("transmission_blur")], [Some(&Value::Bool(true)); 2]);
}

#[test]
fn unlit_has_only_the_base_values() {
    let extensions = json!({ "KHR_materials_unlit": {}, "KHR_materials_ior": { "ior": 2 } });
    let model = import(json!({ "alphaMode": "BLEND", "extensions": extensions }));
    assert_eq!(material(&model).shader, AssetRef::builtin("unlit"));
    assert_eq!((number(&model, "alpha_mode"), number(&model, "ior")), (Some(2.0), None));
}

#[test]
fn specular_glossiness_becomes_a_dielectric() {
    let mut glossy = json!({ "diffuseFactor": [0, 1, 0, 1], "specularFactor": [0.5, 0, 0], "glossinessFactor": 0.25 });
    let model = import(json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy } }));
    assert_eq!(["metallic", "roughness", "ior"].map(|name| number(&model, name)), [None, Some(0.75), Some(1000.0)]);
    assert_near(linear(&model, "base_color"), [0.0, 1.0, 0.0, 1.0]);
    assert_near(linear(&model, "specular_color"), [0.5, 0.0, 0.0, 1.0]);

    glossy["specularGlossinessTexture"] = json!({ "index": 0 });
    let model = import(json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": glossy } }));
    let roughness = texture(&model, slot(&model, "metallic_roughness_map").image.label());
    assert_near([roughness.texel(0, 0).y * number(&model, "roughness").unwrap()], [1.0 - 0.25 * 0.8]);
    assert_eq!(slot(&model, "specular_color_map").image.label(), "Map");
}

#[test]
fn a_texture_transform_goes_into_the_slot() {
    let transform = json!({ "offset": [0.25, 0.5], "scale": [2, 3], "rotation": 0.5, "texCoord": 1 });
    let model =
        import(json!({ "occlusionTexture": { "index": 0, "extensions": { "KHR_texture_transform": transform } } }));
    let slot = slot(&model, "occlusion_map");
    assert_eq!((slot.uv_set, slot.offset.into(), slot.scale.into()), (1, [0.25, 0.5], [2.0, 3.0]));
    assert_near([slot.rotation], [28.648]);
}

#[test]
fn a_third_uv_set_takes_a_free_place() {
    let mut gltf = Gltf::quad();
    gltf.texture("Map", [0; 4]);
    gltf.set_attribute("TEXCOORD_2", &[[7.0, 8.0]; 4]);
    gltf.set_material(json!({ "emissiveTexture": { "index": 0 }, "occlusionTexture": { "index": 0, "texCoord": 2 } }));
    let model = gltf.model();
    assert_eq!((slot(&model, "occlusion_map").uv_set, surface(&model).vertices[0].uv1), (1, [7.0, 8.0]));

    gltf.json["materials"][0]["normalTexture"] = json!({ "index": 0, "texCoord": 1 });
    assert_mentions(&gltf.warned().1, &["`Paint`", "UV sets"]);
}

#[test]
fn an_image_becomes_one_part_for_each_sampler() {
    let mut gltf = Gltf::quad();
    gltf.texture("Map", [1, 2, 3, 4]);
    gltf.push("samplers", json!({ "magFilter": 9728, "minFilter": 9729, "wrapS": 33071, "wrapT": 33648 }));
    gltf.push("textures", json!({ "source": 0, "sampler": 0 }));
    gltf.push("textures", json!({ "source": 0, "sampler": 0 }));
    let model = gltf.model();
    let plain = ImportSettings { wrap_u: Wrap::Repeat, wrap_v: Wrap::Repeat, ..ImportSettings::default() };
    let crisp =
        ImportSettings { filter: Filter::Pixels, wrap_u: Wrap::Clamp, wrap_v: Wrap::Mirror, mipmaps: false, ..plain };
    assert_eq!(["Map", "Map 2"].map(|name| texture(&model, name).settings), [plain, crisp]);
    assert_eq!(texture(&model, "Map 2").pixels, [1, 2, 3, 4]);
    assert!(!model.parts.contains_key("texture/Map 3"));
}
