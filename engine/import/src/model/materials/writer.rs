//! Writes shader values from a material's JSON, leaving out those that equal the shader's default.

use std::sync::Arc;

use diorama_schema::{AssetRef, Color, Record, TextureSlot, Value};
use glam::Vec4;
use serde_json::Value as Json;

use super::uv_sets::UvSets;
use crate::model::textures::Textures;

pub struct Writer<'a, 'source> {
    pub values: Record,
    textures: &'a mut Textures<'source>,
    uv_sets: UvSets,
}

impl<'a, 'source> Writer<'a, 'source> {
    pub fn new(textures: &'a mut Textures<'source>, uv_sets: UvSets) -> Self {
        Self { values: Record::default(), textures, uv_sets }
    }

    pub fn set<T: PartialEq + Into<Value>>(&mut self, name: &str, value: T, default: T) {
        if value != default {
            self.values.insert(name, value.into());
        }
    }

    /// For a number whose default is the same in glTF and in the shader.
    pub fn number(&mut self, name: &str, json: &Json, default: f32) {
        self.set(name, number(json).unwrap_or(default), default);
    }

    /// For a colour whose default is the same in glTF and in the shader.
    pub fn color(&mut self, name: &str, json: &Json, default: Color) {
        let linear = Vec4::from(numbers(json, default.rgba)).max(Vec4::ZERO);
        self.set(name, Color::from_linear(linear.with_w(linear.w.min(1.0))), default);
    }

    pub fn map(&mut self, name: &str, json: &Json) {
        let image = texture_index(json).and_then(|texture| self.textures.reference(texture));
        self.slot(name, json, image);
    }

    /// Says whether there was a texture to make it from.
    pub fn map_from_glossiness(&mut self, name: &str, json: &Json, factor: f32) -> bool {
        let image = texture_index(json).and_then(|texture| self.textures.roughness_from_glossiness(texture, factor));
        self.slot(name, json, image);
        self.values.get(name).is_some()
    }

    fn slot(&mut self, name: &str, json: &Json, image: Option<AssetRef>) {
        let Some(image) = image else { return };
        let transform = &json["extensions"]["KHR_texture_transform"];
        let slot = TextureSlot {
            uv_set: self.uv_sets.place_of(json),
            offset: numbers(&transform["offset"], [0.0; 2]).into(),
            scale: numbers(&transform["scale"], [1.0; 2]).into(),
            rotation: degrees(&transform["rotation"]),
            ..image.into()
        };
        self.values.insert(name, Value::Texture(Arc::new(slot)));
    }
}

fn texture_index(json: &Json) -> Option<usize> {
    json["index"].as_u64()?.try_into().ok()
}

pub fn number(json: &Json) -> Option<f32> {
    json.as_f64().map(|number| number as f32).filter(|number| number.is_finite())
}

pub fn numbers<const N: usize>(json: &Json, default: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| number(&json[index]).unwrap_or(default[index]))
}

pub fn degrees(radians: &Json) -> f32 {
    number(radians).map_or(0.0, |radians| (f64::from(radians).to_degrees() % 360.0) as f32)
}
