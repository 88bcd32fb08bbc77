//! Colours as people pick them.

use glam::{Vec3, Vec4};
use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha, and a multiplier for its linear light.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Color {
    pub rgba: [f32; 4],
    pub intensity: f32,
}

impl Color {
    pub const WHITE: Self = Self::new([1.0; 4]);
    pub const BLACK: Self = Self::new([0.0, 0.0, 0.0, 1.0]);
    pub const CLEAR: Self = Self::new([0.0; 4]);

    pub const fn new(rgba: [f32; 4]) -> Self {
        Self { rgba, intensity: 1.0 }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub fn rgb(hex: u32) -> Self {
        Self::from_bytes((hex << 8 | 0xff).to_be_bytes())
    }

    pub fn from_bytes(bytes: [u8; 4]) -> Self {
        Self::new(bytes.map(|byte| f32::from(byte) / 255.0))
    }

    pub fn to_bytes(self) -> [u8; 4] {
        self.rgba.map(|channel| (channel * 255.0).round() as u8)
    }

    /// Light brighter than white goes into the intensity.
    pub fn from_linear(linear: Vec4) -> Self {
        let intensity = linear.truncate().max_element().max(1.0);
        let [r, g, b] = (linear.truncate() / intensity).to_array().map(linear_to_srgb);
        Self { rgba: [r, g, b, linear.w], intensity }
    }

    /// Linear light, intensity included, with straight alpha.
    pub fn linear(self) -> Vec4 {
        let [r, g, b, alpha] = self.rgba;
        (Vec3::from([r, g, b].map(srgb_to_linear)) * self.intensity).extend(alpha)
    }

    pub fn premultiplied(self) -> Vec4 {
        let linear = self.linear();
        (linear.truncate() * linear.w).extend(linear.w)
    }

    /// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits: Vec<u32> = text.strip_prefix('#')?.chars().map(|c| c.to_digit(16)).collect::<Option<_>>()?;
        let width = match digits.len() {
            3 | 4 => 1,
            6 | 8 => 2,
            _ => return None,
        };
        let mut bytes = [255; 4];
        for (byte, digits) in bytes.iter_mut().zip(digits.chunks(width)) {
            *byte = (digits[0] * 16 + digits[width - 1]) as u8;
        }
        Some(Self::from_bytes(bytes))
    }

    pub fn to_hex(self) -> String {
        match self.to_bytes() {
            [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x}"),
            [r, g, b, a] => format!("#{r:02x}{g:02x}{b:02x}{a:02x}"),
        }
    }
}

pub fn srgb_to_linear(value: f32) -> f32 {
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

pub fn linear_to_srgb(value: f32) -> f32 {
    match value {
        ..=0.003_130_8 => value * 12.92,
        // The formula lands one step short of white.
        1.0 => 1.0,
        _ => 1.055 * value.powf(1.0 / 2.4) - 0.055,
    }
}
