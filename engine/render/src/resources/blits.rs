//! Filtered copies from one texture to another.

use rustc_hash::FxHashMap;
use wgpu::util::{TextureBlitter, TextureBlitterBuilder};
use wgpu::{BlendComponent, BlendFactor, BlendState};

use crate::device::{Gpu, Image};

#[derive(Default)]
pub struct Blits(FxHashMap<(wgpu::TextureFormat, bool), TextureBlitter>);

impl Blits {
    pub fn copy(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        from: &wgpu::TextureView,
        to: &wgpu::TextureView,
        premultiply: bool,
    ) {
        let format = to.texture().format();
        let blitter = self.0.entry((format, premultiply)).or_insert_with(|| {
            let builder = TextureBlitterBuilder::new(&gpu.device, format).sample_type(wgpu::FilterMode::Linear);
            let color = BlendComponent { src_factor: BlendFactor::SrcAlpha, ..BlendComponent::REPLACE };
            if premultiply { builder.blend_state(BlendState { color, ..BlendState::REPLACE }) } else { builder }.build()
        });
        blitter.copy(&gpu.device, encoder, from, to);
    }

    /// Fills a layer's smaller levels from its first.
    pub fn mipmaps(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, image: &Image, layer: u32) {
        for level in 1..image.texture.mip_level_count() {
            self.copy(gpu, encoder, &image.slice(layer, level - 1), &image.slice(layer, level), false);
        }
    }
}
