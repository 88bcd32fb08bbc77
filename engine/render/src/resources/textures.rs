//! Images on the GPU.

use std::borrow::Cow;
use std::sync::Arc;

use diorama_assets::{PixelFormat, Texture};
use diorama_scene::{ColorSpace, Filter, Wrap};
use glam::UVec2;
use half::f16;
use rustc_hash::FxHashMap;
use wgpu::{AddressMode, FilterMode, TextureFormat};

use super::{ByAddress, HDR, Shared};
use crate::Renderer;
use crate::device::{Gpu, Image};

/// How a slot wants an image.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reading {
    Color,
    /// Multiplied by alpha before it is filtered, so that clear texels lend no colour to their neighbours.
    Premultiplied,
    Data,
}

#[derive(Default)]
pub struct Textures {
    images: Shared<(ByAddress<Texture>, Reading), Image>,
    samplers: FxHashMap<(Filter, [AddressMode; 2]), wgpu::Sampler>,
}

impl Textures {
    pub fn sampler(&mut self, gpu: &Gpu, filter: Filter, wraps: [Wrap; 2], automatic: AddressMode) -> wgpu::Sampler {
        let [address_mode_u, address_mode_v] = wraps.map(|wrap| match wrap {
            Wrap::Auto => automatic,
            Wrap::Repeat => AddressMode::Repeat,
            Wrap::Clamp => AddressMode::ClampToEdge,
            Wrap::Mirror => AddressMode::MirrorRepeat,
        });
        let make = || {
            // Software rasterisers do anisotropic filtering many times slower, and wrongly when magnifying.
            let anisotropic = filter == Filter::Smooth && gpu.adapter.get_info().device_type != wgpu::DeviceType::Cpu;
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u,
                address_mode_v,
                mag_filter: if filter == Filter::Smooth { FilterMode::Linear } else { FilterMode::Nearest },
                min_filter: FilterMode::Linear,
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                anisotropy_clamp: if anisotropic { 8 } else { 1 },
                ..Default::default()
            })
        };
        self.samplers.entry((filter, [address_mode_u, address_mode_v])).or_insert_with(make).clone()
    }
}

impl Renderer {
    pub(crate) fn image(&mut self, texture: &Arc<Texture>, reading: Reading) -> Arc<Image> {
        let key = (ByAddress::of(texture), reading);
        self.textures.images.get(&key).unwrap_or_else(|| {
            let image = self.upload(texture, reading);
            self.textures.images.insert(key, image)
        })
    }

    fn upload(&mut self, texture: &Texture, reading: Reading) -> Image {
        let gpu = &self.gpu;
        let size = UVec2::from(texture.size);
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if size.max_element() > limit {
            gpu.report(format!("an image is {}x{}, and this adapter takes {limit} pixels a side", size.x, size.y));
            return self.stand_ins.white.clone();
        }
        let srgb = match texture.settings.color_space {
            ColorSpace::Auto => reading != Reading::Data,
            chosen => chosen == ColorSpace::Color,
        };
        let (format, bytes) = match texture.format {
            PixelFormat::Rgba8 if srgb => (TextureFormat::Rgba8UnormSrgb, Cow::from(&texture.pixels)),
            PixelFormat::Rgba8 => (TextureFormat::Rgba8Unorm, Cow::from(&texture.pixels)),
            PixelFormat::RgbaHalf => (HDR, Cow::from(&texture.pixels)),
            PixelFormat::Gray16 => (HDR, Cow::from(gray_as_halves(&texture.pixels, srgb))),
        };
        let new = |format| {
            if texture.settings.mipmaps { Image::mipmapped(gpu, size, format) } else { Image::new(gpu, size, format) }
        };
        let mut encoder = gpu.encoder();
        let is_opaque = || format != HDR && bytes.chunks_exact(4).all(|pixel| pixel[3] == 255);
        let image = if reading == Reading::Premultiplied && !is_opaque() {
            let straight = Image::new(gpu, size, format);
            straight.write(gpu, &bytes);
            // Eight bits cannot keep the colour of a faint texel once it is multiplied.
            let has_faint_texels = bytes.chunks_exact(4).any(|pixel| !matches!(pixel[3], 0 | 255));
            let image = new(if has_faint_texels { HDR } else { format });
            self.blits.copy(gpu, &mut encoder, &straight.view, &image.slice(0, 0), true);
            image
        } else {
            let image = new(format);
            image.write(gpu, &bytes);
            image
        };
        self.blits.mipmaps(gpu, &mut encoder, &image, 0);
        gpu.queue.submit([encoder.finish()]);
        image
    }
}

fn gray_as_halves(pixels: &[u8], srgb: bool) -> Vec<u8> {
    let texel = |pair: &[u8]| {
        let gray = f32::from(u16::from_le_bytes([pair[0], pair[1]])) / 65535.0;
        let gray = f16::from_f32(if srgb { diorama_schema::srgb_to_linear(gray) } else { gray });
        bytemuck::cast::<_, [u8; 8]>([gray, gray, gray, f16::ONE])
    };
    pixels.chunks_exact(2).flat_map(texel).collect()
}
