//! Filtered copies from one texture to another.

use glam::Vec4;
use rustc_hash::FxHashMap;
use wgpu::{BindingResource, FilterMode};

use super::pipeline_state::FixedKey;
use crate::device::{Gpu, Image, begin_pass, color_attachment};

/// wgpu's `TextureBlitter` will not do, as it filters only when it enlarges.
#[derive(Default)]
pub struct Blits {
    pipelines: FxHashMap<FixedKey, wgpu::RenderPipeline>,
    sampler: Option<wgpu::Sampler>,
}

impl Blits {
    pub fn copy(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        from: &wgpu::TextureView,
        to: &wgpu::TextureView,
        premultiply: bool,
    ) {
        let key = FixedKey::plain("blit", if premultiply { "premultiplied" } else { "plain" }, to.texture().format());
        let pipeline = self.pipelines.entry(key).or_insert_with(|| key.build(&gpu.device));
        let sampler = self.sampler.get_or_insert_with(|| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                ..Default::default()
            })
        });
        let resources = [(0, BindingResource::TextureView(from)), (1, BindingResource::Sampler(sampler))];
        let mut pass = begin_pass(encoder, [color_attachment(to, Some(Vec4::ZERO))], None);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &gpu.bind(&pipeline.get_bind_group_layout(0), resources), &[]);
        pass.draw(0..3, 0..1);
    }

    /// Fills a layer's smaller levels from its first.
    pub fn mipmaps(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, image: &Image, layer: u32) {
        for level in 1..image.texture.mip_level_count() {
            self.copy(gpu, encoder, &image.slice(layer, level - 1), &image.slice(layer, level), false);
        }
    }
}
