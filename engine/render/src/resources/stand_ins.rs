//! What is bound where a pass has nothing to offer, and other small things that never change.

use std::sync::OnceLock;

use diorama_shader::MAX_SHELLS;
use glam::UVec2;
use wgpu::TextureViewDimension::{Cube, D2Array};
use wgpu::{BufferUsages, FilterMode, TextureFormat};

use super::DEPTH;
use crate::device::{Gpu, Image};

pub struct StandIns {
    pub white: Image,
    pub clear: Image,
    pub far: Image,
    pub no_shadows: Image,
    pub no_stamps: Image,
    pub no_environment: Image,
    pub zeros: wgpu::Buffer,
    /// The numbers 0, 1, 2… A shell's draw binds it from its own number on.
    pub shell_numbers: wgpu::Buffer,
    pub clamp: wgpu::Sampler,
    pub compare: wgpu::Sampler,
    blue_noise: OnceLock<Image>,
}

impl StandIns {
    pub fn new(gpu: &Gpu) -> Self {
        let pixel = |format, bytes: &[u8]| {
            let image = Image::new(gpu, UVec2::ONE, format);
            image.write(gpu, bytes);
            image
        };
        let layered = |format, dimension, layers| {
            Image::with(gpu, UVec2::ONE, format, dimension, |it| it.size.depth_or_array_layers = layers)
        };
        let linear = wgpu::SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..Default::default()
        };
        let shells: Vec<f32> = (0..=MAX_SHELLS).map(|shell| shell as f32).collect();
        Self {
            white: pixel(TextureFormat::Rgba8Unorm, &[255; 4]),
            clear: pixel(TextureFormat::Rgba8Unorm, &[0; 4]),
            far: pixel(TextureFormat::R32Float, &1e30_f32.to_le_bytes()),
            no_shadows: layered(DEPTH, D2Array, 1),
            no_stamps: layered(TextureFormat::Rgba8Unorm, D2Array, 1),
            no_environment: layered(TextureFormat::Rgba8Unorm, Cube, 6),
            zeros: gpu.buffer(1024, BufferUsages::STORAGE | BufferUsages::UNIFORM),
            shell_numbers: gpu.buffer_of(bytemuck::cast_slice(&shells), BufferUsages::VERTEX),
            clamp: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mipmap_filter: wgpu::MipmapFilterMode::Linear,
                ..linear.clone()
            }),
            compare: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                compare: Some(wgpu::CompareFunction::GreaterEqual),
                ..linear
            }),
            blue_noise: OnceLock::new(),
        }
    }

    /// Black until a material has asked for it, since making it takes a moment.
    pub fn blue_noise(&self) -> &Image {
        self.blue_noise.get().unwrap_or(&self.clear)
    }

    pub fn make_blue_noise(&self, gpu: &Gpu) {
        self.blue_noise.get_or_init(|| {
            let image = Image::new(gpu, UVec2::splat(NOISE_SIZE as u32), TextureFormat::R8Unorm);
            image.write(gpu, &blue_noise());
            image
        });
    }
}

const NOISE_SIZE: usize = 64;

/// Numbers the cells in the order that they fill, each next one going in the largest gap that is left.
fn blue_noise() -> Vec<u8> {
    const CELLS: usize = NOISE_SIZE * NOISE_SIZE;
    const REACH: usize = 7;
    // A trace of white noise breaks ties, which would otherwise grow a lattice.
    let mut crowding: Vec<f32> =
        (0..CELLS as u32).map(|cell| (cell.wrapping_mul(0x9e37_79b1).wrapping_pow(3) >> 8) as f32 * 1e-10).collect();
    let mut noise = vec![0; CELLS];
    for rank in 0..CELLS {
        let emptiest = crowding.iter().copied().fold(f32::MAX, f32::min);
        let gap = crowding.iter().position(|value| *value == emptiest).unwrap_or_default();
        noise[gap] = (rank * 256 / CELLS) as u8;
        for (y, x) in (0..=2 * REACH).flat_map(|y| (0..=2 * REACH).map(move |x| (y, x))) {
            let wrap = |at: usize, by: usize| (at + by + NOISE_SIZE - REACH) % NOISE_SIZE;
            let squared = (x.abs_diff(REACH).pow(2) + y.abs_diff(REACH).pow(2)) as f32;
            crowding[wrap(gap / NOISE_SIZE, y) * NOISE_SIZE + wrap(gap % NOISE_SIZE, x)] += (-squared / 6.5).exp();
        }
        crowding[gap] = f32::MAX;
    }
    noise
}
