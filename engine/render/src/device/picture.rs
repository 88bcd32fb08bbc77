//! What a frame is drawn into.

use diorama_scene::GameSettings;
use glam::UVec2;

use super::{Gpu, GpuError, Image};

/// A finished picture: sRGB bytes with straight alpha, in a format that does no conversion of its own.
pub struct Picture(pub(crate) Image);

impl Picture {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    /// A side that is zero, or more than can be drawn, is brought into range.
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Self {
        Self(Image::new(gpu, Self::clamp_size(size).into(), Self::FORMAT))
    }

    pub fn clamp_size(size: [u32; 2]) -> [u32; 2] {
        UVec2::from(size).clamp(UVec2::ONE, UVec2::splat(GameSettings::MAX_SIZE)).into()
    }

    pub fn size(&self) -> [u32; 2] {
        self.0.size().into()
    }

    pub fn view(&self) -> &wgpu::TextureView {
        &self.0.view
    }

    /// Waits for the GPU, and gives RGBA rows from the top.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, GpuError> {
        gpu.check()?;
        self.0.read(gpu)
    }
}
