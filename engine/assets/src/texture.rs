//! Decoded images.

use diorama_scene::ImportSettings;
use glam::Vec4;
use half::f16;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PixelFormat {
    Rgba8,
    /// One little-endian 16-bit channel, as height maps have.
    Gray16,
    /// Linear light, whatever the colour space setting says.
    RgbaHalf,
}

impl PixelFormat {
    pub fn bytes(self) -> usize {
        match self {
            Self::Gray16 => 2,
            Self::Rgba8 => 4,
            Self::RgbaHalf => 8,
        }
    }
}

/// Rows from the top, with straight alpha. Mipmaps are made on the GPU, once the colour space is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Texture {
    pub size: [u32; 2],
    pub format: PixelFormat,
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
    pub settings: ImportSettings,
}

impl Texture {
    /// The longest side that is imported.
    pub const MAX_SIZE: u32 = 16384;

    pub fn rgba8(size: [u32; 2], pixels: Vec<u8>) -> Self {
        Self { size, format: PixelFormat::Rgba8, pixels, settings: ImportSettings::default() }
    }

    fn range(&self, x: u32, y: u32) -> std::ops::Range<usize> {
        let index = y.min(self.size[1] - 1) as usize * self.size[0] as usize + x.min(self.size[0] - 1) as usize;
        index * self.format.bytes()..(index + 1) * self.format.bytes()
    }

    /// The stored numbers of a pixel, with no colour conversion. Beyond an edge it gives the edge.
    pub fn texel(&self, x: u32, y: u32) -> Vec4 {
        let bytes = &self.pixels[self.range(x, y)];
        let pair = |channel: usize| [bytes[channel * 2], bytes[channel * 2 + 1]];
        Vec4::from(match self.format {
            PixelFormat::Rgba8 => [0, 1, 2, 3].map(|channel| f32::from(bytes[channel]) / 255.0),
            PixelFormat::RgbaHalf => [0, 1, 2, 3].map(|channel| f16::from_le_bytes(pair(channel)).to_f32()),
            PixelFormat::Gray16 => {
                let gray = f32::from(u16::from_le_bytes(pair(0))) / 65535.0;
                [gray, gray, gray, 1.0]
            }
        })
    }

    pub fn set_texel(&mut self, x: u32, y: u32, value: Vec4) {
        let range = self.range(x, y);
        let bytes = &mut self.pixels[range];
        match self.format {
            PixelFormat::Rgba8 => bytes.copy_from_slice(&value.to_array().map(|v| (v * 255.0).round() as u8)),
            PixelFormat::RgbaHalf => bytes.copy_from_slice(bytemuck::bytes_of(&value.to_array().map(f16::from_f32))),
            PixelFormat::Gray16 => bytes.copy_from_slice(&((value.x * 65535.0).round() as u16).to_le_bytes()),
        }
    }
}
