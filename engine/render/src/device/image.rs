//! Textures, and passes that draw into them.

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages, TextureViewDimension};

use super::{Gpu, GpuError};

#[derive(Clone, PartialEq)]
pub struct Image {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
}

impl Image {
    pub fn new(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        Self::with(gpu, size, format, TextureViewDimension::D2, |_| {})
    }

    pub fn with(
        gpu: &Gpu,
        size: UVec2,
        format: TextureFormat,
        dimension: TextureViewDimension,
        adjust: impl FnOnce(&mut wgpu::TextureDescriptor),
    ) -> Self {
        let mut descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        };
        adjust(&mut descriptor);
        if descriptor.sample_count == 1 && !format.has_depth_aspect() {
            descriptor.usage |= TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        }
        let texture = gpu.device.create_texture(&descriptor);
        let view =
            texture.create_view(&wgpu::TextureViewDescriptor { dimension: Some(dimension), ..Default::default() });
        Self { texture, view }
    }

    pub fn mipmapped(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        let levels = size.max_element().ilog2() + 1;
        Self::with(gpu, size, format, TextureViewDimension::D2, |descriptor| descriptor.mip_level_count = levels)
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }

    /// One level of one layer.
    pub fn slice(&self, layer: u32, level: u32) -> wgpu::TextureView {
        self.texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(TextureViewDimension::D2),
            base_mip_level: level,
            mip_level_count: Some(1),
            base_array_layer: layer,
            array_layer_count: Some(1),
            ..Default::default()
        })
    }

    pub fn binding(&self) -> wgpu::BindingResource<'_> {
        wgpu::BindingResource::TextureView(&self.view)
    }

    fn row_bytes(&self) -> u32 {
        self.texture.width() * self.texture.format().block_copy_size(None).unwrap_or_default()
    }

    pub fn write(&self, gpu: &Gpu, bytes: &[u8]) {
        self.write_rows(gpu, 0, bytes);
    }

    pub fn write_rows(&self, gpu: &Gpu, first: u32, bytes: &[u8]) {
        let place = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: 0, y: first, z: 0 },
            ..self.texture.as_image_copy()
        };
        let size = wgpu::Extent3d { height: (bytes.len() / self.row_bytes() as usize) as u32, ..self.texture.size() };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(self.row_bytes()), ..Default::default() };
        gpu.queue.write_texture(place, bytes, layout, size);
    }

    pub fn copy_to(&self, encoder: &mut wgpu::CommandEncoder, other: &Self) {
        encoder.copy_texture_to_texture(
            self.texture.as_image_copy(),
            other.texture.as_image_copy(),
            self.texture.size(),
        );
    }

    /// Waits for the GPU.
    pub fn read(&self, gpu: &Gpu) -> Result<Vec<u8>, GpuError> {
        let padded = self.row_bytes().next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let buffer = gpu.buffer(u64::from(padded) * u64::from(self.texture.height()), usage);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded), ..Default::default() };
        let mut encoder = gpu.encoder();
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(self.texture.as_image_copy(), destination, self.texture.size());
        gpu.queue.submit([encoder.finish()]);
        let rows = gpu.read(&buffer)?;
        Ok(rows.chunks(padded as usize).map(|row| &row[..self.row_bytes() as usize]).collect::<Vec<_>>().concat())
    }
}

/// `None` keeps what is there.
pub fn color_attachment(view: &wgpu::TextureView, clear: Option<glam::Vec4>) -> wgpu::RenderPassColorAttachment<'_> {
    let color =
        |color: glam::Vec4| wgpu::Color { r: color.x.into(), g: color.y.into(), b: color.z.into(), a: color.w.into() };
    let load = clear.map(color).map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear);
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

/// Depth is reversed, so it clears to 0.
pub fn depth_attachment(view: &wgpu::TextureView, clear: bool) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let load = if clear { wgpu::LoadOp::Clear(0.0) } else { wgpu::LoadOp::Load };
    let depth_ops = Some(wgpu::Operations { load, store: wgpu::StoreOp::Store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}

pub fn begin_pass<'a, 'e>(
    encoder: &'e mut wgpu::CommandEncoder,
    colors: impl IntoIterator<Item = wgpu::RenderPassColorAttachment<'a>>,
    depth_stencil_attachment: Option<wgpu::RenderPassDepthStencilAttachment<'a>>,
) -> wgpu::RenderPass<'e> {
    let colors: Vec<_> = colors.into_iter().map(Some).collect();
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &colors,
        depth_stencil_attachment,
        ..Default::default()
    })
}
