//! Which glTF property feeds which shader value.

use diorama_schema::{Color, Record, Value};
use serde_json::Value as Json;

use super::writer::{Writer, degrees, number, numbers};

/// So high that the specular colour alone sets the reflectance, as specular-glossiness expects.
const UNBOUNDED_IOR: f32 = 1000.0;
const DEFAULT_ROUGHNESS: f32 = 0.5;

/// The values that Standard and Unlit share.
pub fn base(writer: &mut Writer, material: &Json) {
    match &material["extensions"]["KHR_materials_pbrSpecularGlossiness"] {
        glossy if glossy.is_object() => diffuse_and_glossiness(writer, glossy),
        _ => metallic_roughness(writer, &material["pbrMetallicRoughness"]),
    }
    let alpha_mode = match material["alphaMode"].as_str() {
        Some("MASK") => 1,
        Some("BLEND") => 2,
        _ => 0,
    };
    writer.set("alpha_mode", alpha_mode, 0);
    writer.number("alpha_cutoff", &material["alphaCutoff"], 0.5);
    writer.set("double_sided", material["doubleSided"] == true, false);
    writer.map("normal_map", &material["normalTexture"]);
    writer.number("normal_scale", &material["normalTexture"]["scale"], 1.0);
    writer.map("occlusion_map", &material["occlusionTexture"]);
    writer.number("occlusion_strength", &material["occlusionTexture"]["strength"], 1.0);

    writer.map("emissive_map", &material["emissiveTexture"]);
    // The factor is usually white, so without its map the whole surface would glow.
    if material["emissiveTexture"].is_null() || writer.values.get("emissive_map").is_some() {
        writer.color("emissive", &material["emissiveFactor"], Color::BLACK);
    }
    let strength = &material["extensions"]["KHR_materials_emissive_strength"];
    writer.number("emissive_strength", &strength["emissiveStrength"], 1.0);
}

fn metallic_roughness(writer: &mut Writer, json: &Json) {
    writer.color("base_color", &json["baseColorFactor"], Color::WHITE);
    writer.map("base_map", &json["baseColorTexture"]);
    writer.set("metallic", number(&json["metallicFactor"]).unwrap_or(1.0), 0.0);
    writer.set("roughness", number(&json["roughnessFactor"]).unwrap_or(1.0), DEFAULT_ROUGHNESS);
    writer.map("metallic_roughness_map", &json["metallicRoughnessTexture"]);
}

fn diffuse_and_glossiness(writer: &mut Writer, json: &Json) {
    writer.color("base_color", &json["diffuseFactor"], Color::WHITE);
    writer.map("base_map", &json["diffuseTexture"]);
    let glossiness = number(&json["glossinessFactor"]).unwrap_or(1.0);
    let is_mapped =
        writer.map_from_glossiness("metallic_roughness_map", &json["specularGlossinessTexture"], glossiness);
    writer.set("roughness", if is_mapped { 1.0 } else { 1.0 - glossiness }, DEFAULT_ROUGHNESS);
}

/// The values that only Standard has.
pub fn standard(writer: &mut Writer, material: &Json) {
    let extension = |name: &str| &material["extensions"][format!("KHR_materials_{name}")];
    match extension("pbrSpecularGlossiness") {
        glossy if glossy.is_object() => {
            writer.set("ior", UNBOUNDED_IOR, 1.5);
            writer.color("specular_color", &glossy["specularFactor"], Color::WHITE);
            writer.map("specular_color_map", &glossy["specularGlossinessTexture"]);
        }
        _ => specular(writer, extension("specular"), extension("ior")),
    }
    transmission(writer, extension("transmission"), extension("volume"));
    clearcoat(writer, extension("clearcoat"));
    sheen(writer, extension("sheen"));
    anisotropy(writer, extension("anisotropy"));
    iridescence(writer, extension("iridescence"));
}

fn specular(writer: &mut Writer, json: &Json, ior: &Json) {
    // glTF writes an infinite index as 0.
    let ior = number(&ior["ior"]).map_or(1.5, |ior| if ior == 0.0 { UNBOUNDED_IOR } else { ior });
    writer.set("ior", ior, 1.5);
    writer.number("specular", &json["specularFactor"], 1.0);
    writer.map("specular_map", &json["specularTexture"]);
    writer.color("specular_color", &json["specularColorFactor"], Color::WHITE);
    writer.map("specular_color_map", &json["specularColorTexture"]);
}

fn transmission(writer: &mut Writer, json: &Json, volume: &Json) {
    writer.number("transmission", &json["transmissionFactor"], 0.0);
    writer.map("transmission_map", &json["transmissionTexture"]);
    writer.set("transmission_blur", number(&json["transmissionFactor"]).is_some_and(|factor| factor > 0.0), false);
    writer.number("thickness", &volume["thicknessFactor"], 0.0);
    writer.map("thickness_map", &volume["thicknessTexture"]);
    writer.color("attenuation_color", &volume["attenuationColor"], Color::WHITE);
    writer.number("attenuation_distance", &volume["attenuationDistance"], 0.0);
}

fn clearcoat(writer: &mut Writer, json: &Json) {
    writer.number("clearcoat", &json["clearcoatFactor"], 0.0);
    writer.map("clearcoat_map", &json["clearcoatTexture"]);
    writer.number("clearcoat_roughness", &json["clearcoatRoughnessFactor"], 0.0);
    writer.map("clearcoat_roughness_map", &json["clearcoatRoughnessTexture"]);
    writer.map("clearcoat_normal_map", &json["clearcoatNormalTexture"]);
    writer.number("clearcoat_normal_scale", &json["clearcoatNormalTexture"]["scale"], 1.0);
}

fn sheen(writer: &mut Writer, json: &Json) {
    if numbers(&json["sheenColorFactor"], [0.0; 3]).iter().all(|channel| *channel <= 0.0) {
        return;
    }
    writer.set("sheen", 1.0, 0.0);
    writer.color("sheen_color", &json["sheenColorFactor"], Color::WHITE);
    writer.map("sheen_color_map", &json["sheenColorTexture"]);
    writer.set("sheen_roughness", number(&json["sheenRoughnessFactor"]).unwrap_or(0.0), 0.5);
    writer.map("sheen_roughness_map", &json["sheenRoughnessTexture"]);
}

fn anisotropy(writer: &mut Writer, json: &Json) {
    writer.number("anisotropy", &json["anisotropyStrength"], 0.0);
    writer.set("anisotropy_rotation", degrees(&json["anisotropyRotation"]), 0.0);
    writer.map("anisotropy_map", &json["anisotropyTexture"]);
}

fn iridescence(writer: &mut Writer, json: &Json) {
    writer.number("iridescence", &json["iridescenceFactor"], 0.0);
    writer.map("iridescence_map", &json["iridescenceTexture"]);
    writer.number("iridescence_ior", &json["iridescenceIor"], 1.3);
    writer.number("iridescence_thickness_min", &json["iridescenceThicknessMinimum"], 100.0);
    writer.number("iridescence_thickness_max", &json["iridescenceThicknessMaximum"], 400.0);
    writer.map("iridescence_thickness_map", &json["iridescenceThicknessTexture"]);
}

/// The UV set of the first value that is read in tangent space.
pub fn tangent_uv_set(values: &Record) -> Option<usize> {
    ["normal_map", "clearcoat_normal_map", "anisotropy_map", "anisotropy"].into_iter().find_map(|name| {
        values.get(name).map(|value| if let Value::Texture(slot) = value { slot.uv_set as usize } else { 0 })
    })
}
