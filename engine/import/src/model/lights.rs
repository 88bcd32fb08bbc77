//! `KHR_lights_punctual`.
//!
//! The aim is the brightness that the author saw. Blender shows 1 watt of light as viewers show 1 lumen, but since
//! 3.4 it exports 683 lumens for each, unless told not to, and the file does not say which. So a file with a light
//! that would burn out the picture is taken to be in real lumens, and all its lights are divided by 683. Before 3.4
//! it exported a lamp's whole power, which is spread over a sphere here.

use std::f32::consts::{FRAC_PI_4, PI};

use diorama_scene::components::{Light, LightKind};
use diorama_schema::Color;
use glam::Vec3;

use super::accessor::finite;
use super::document::{self, Document};
use super::item;
use crate::Fallible;

const LUMENS_PER_WATT: f32 = 683.0;
/// In lux: a tenth of Blender's default sun as exported, and far above any sun set by eye.
const BURNING_SUN: f32 = 68.0;
/// In candela: just above Blender's default 1000 W lamp exported without the factor, and below a 2 W one with it.
const BURNING_BLENDER_LAMP: f32 = 100.0;
/// In candela. Other tools have no such factor, and their lamps are often set in the hundreds.
const BURNING_LAMP: f32 = 2000.0;
/// A light without a range ends where it would light white paint no more than this.
const FAINTEST: f32 = 0.005;

pub struct Lights<'a> {
    lights: &'a [document::Light],
    sun_scale: f32,
    lamp_scale: f32,
}

impl<'a> Lights<'a> {
    pub fn new(document: &'a Document) -> Self {
        let lights = &document.extensions.punctual.lights;
        let burns = |lamp: f32| {
            lights.iter().any(|light| intensity(light) >= if light.kind == "directional" { BURNING_SUN } else { lamp })
        };
        let (sun_scale, lamp_scale) = match document.asset.generator.as_deref().and_then(blender_exporter_version) {
            Some(version) if version < (3, 4) => (1.0, 1.0 / (4.0 * PI)),
            blender if burns(blender.map_or(BURNING_LAMP, |_| BURNING_BLENDER_LAMP)) => {
                (1.0 / LUMENS_PER_WATT, 1.0 / LUMENS_PER_WATT)
            }
            _ => (1.0, 1.0),
        };
        Self { lights, sun_scale, lamp_scale }
    }

    pub fn convert(&self, index: usize) -> Fallible<Light> {
        let json = item(self.lights, index, "light")?;
        let (kind, scale) = match json.kind.as_str() {
            "directional" => (LightKind::Directional, self.sun_scale),
            "spot" => (LightKind::Spot, self.lamp_scale),
            _ => (LightKind::Point, self.lamp_scale),
        };
        let linear = Vec3::from(json.color.unwrap_or([1.0; 3]).map(finite)).max(Vec3::ZERO);
        // White paint under π lux looks white.
        let intensity = intensity(json) * scale / PI;
        let color = Color::from_linear(linear.extend(1.0));
        let mut light = Light { kind, color, intensity, shadows: kind != LightKind::Point, ..Light::default() };
        if kind != LightKind::Directional {
            let reach = || (intensity * linear.max_element() / FAINTEST).sqrt().clamp(0.1, 1e6);
            light.radius = json.range.map(finite).filter(|range| *range > 0.0).unwrap_or_else(reach);
        }
        if kind == LightKind::Spot {
            let outer = json.spot.outer_cone_angle.unwrap_or(FRAC_PI_4).clamp(1e-3, PI / 2.0);
            light.angle = (outer * 2.0).to_degrees();
            light.edge = (1.0 - json.spot.inner_cone_angle / outer).clamp(0.0, 1.0);
        }
        Ok(light)
    }
}

fn intensity(light: &document::Light) -> f32 {
    light.intensity.map_or(1.0, finite).max(0.0)
}

fn blender_exporter_version(generator: &str) -> Option<(u32, u32)> {
    let mut numbers = generator.strip_prefix("Khronos glTF Blender I/O v")?.split('.').map(|part| part.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
