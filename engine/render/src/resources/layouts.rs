//! Bind group layouts: 0 is the view's, 1 the material's, and 2 a post pass's inputs.

use diorama_shader::{FIRST_TARGET_BINDING, FIRST_TEXTURE_BINDING};
use rustc_hash::FxHashMap;
use wgpu::TextureViewDimension::{Cube, D2, D2Array};
use wgpu::{BindGroupLayout, BindingType, BufferBindingType, SamplerBindingType, TextureSampleType};

use crate::device::Gpu;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct MaterialShape {
    pub raw: bool,
    pub samplers: u32,
    /// For each texture, whether it is a cube.
    pub cubes: Vec<bool>,
}

pub struct Layouts {
    pub view: BindGroupLayout,
    materials: FxHashMap<MaterialShape, BindGroupLayout>,
    post_inputs: FxHashMap<usize, BindGroupLayout>,
}

const FILTERED: TextureSampleType = TextureSampleType::Float { filterable: true };
const SAMPLER: BindingType = BindingType::Sampler(SamplerBindingType::Filtering);
const UNIFORM: BindingType = buffer(BufferBindingType::Uniform, false);
const STORAGE: BindingType = buffer(BufferBindingType::Storage { read_only: true }, false);

const fn buffer(ty: BufferBindingType, has_dynamic_offset: bool) -> BindingType {
    BindingType::Buffer { ty, has_dynamic_offset, min_binding_size: None }
}

const fn texture(sample_type: TextureSampleType, view_dimension: wgpu::TextureViewDimension) -> BindingType {
    BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

fn layout(gpu: &Gpu, bindings: impl Iterator<Item = (u32, BindingType)>) -> BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> =
        bindings.map(|(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

impl Layouts {
    pub fn new(gpu: &Gpu) -> Self {
        // In the order of `Inputs::bind`, and of the bindings in `effects/engine`.
        let view = [
            buffer(BufferBindingType::Uniform, true),
            texture(TextureSampleType::Float { filterable: false }, D2),
            SAMPLER,
            texture(FILTERED, D2),
            texture(FILTERED, D2),
            texture(TextureSampleType::Float { filterable: false }, D2),
            UNIFORM,
            STORAGE,
            STORAGE,
            texture(TextureSampleType::Depth, D2Array),
            texture(TextureSampleType::Depth, D2Array),
            BindingType::Sampler(SamplerBindingType::Comparison),
            texture(FILTERED, D2Array),
            texture(FILTERED, Cube),
            STORAGE,
            STORAGE,
            texture(FILTERED, D2),
            texture(FILTERED, D2),
        ];
        Self { view: layout(gpu, (0..).zip(view)), materials: FxHashMap::default(), post_inputs: FxHashMap::default() }
    }

    pub fn material(&mut self, gpu: &Gpu, shape: MaterialShape) -> BindGroupLayout {
        let make = |shape: &MaterialShape| {
            let samplers = (1..=shape.samplers).map(|binding| (binding, SAMPLER));
            let textures = shape.cubes.iter().map(|cube| texture(FILTERED, if *cube { Cube } else { D2 }));
            layout(
                gpu,
                shape
                    .raw
                    .then_some((0, UNIFORM))
                    .into_iter()
                    .chain(samplers)
                    .chain((FIRST_TEXTURE_BINDING..).zip(textures)),
            )
        };
        self.materials.entry(shape).or_insert_with_key(make).clone()
    }

    pub fn post_inputs(&mut self, gpu: &Gpu, targets: usize) -> BindGroupLayout {
        let bindings = (0..FIRST_TARGET_BINDING + targets as u32).map(|binding| (binding, texture(FILTERED, D2)));
        self.post_inputs.entry(targets).or_insert_with(|| layout(gpu, bindings)).clone()
    }
}
