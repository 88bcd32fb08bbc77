//! Bind group 0: what a pass's shaders know of the view.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4};
use wgpu::BindingResource::{Buffer, Sampler};

use super::Context;
use crate::device::{Gpu, Growing, Image};
use crate::{Frame, Lens};

/// `EnginePass` in `common.wgsl`, padded to a size that every adapter can bind at.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct PassUniform {
    pub clip_from_world: Mat4,
    pub camera_clip_from_world: Mat4,
    pub previous_clip_from_world: Mat4,
    pub world_from_view: Mat4,
    pub half_extent: Vec2,
    pub jitter: Vec2,
    pub clip_plane: Vec4,
    pub detail_eye: Vec3,
    pub time: f32,
    pub anchor: Vec3,
    pub previous_time: f32,
    pub size: Vec2,
    pub target_size: Vec2,
    pub display_size: Vec2,
    pub pixel_offset: Vec2,
    pub near: f32,
    pub far: f32,
    pub orthographic: f32,
    pub noise_shift: f32,
    pub mirrors: [u32; 2],
    pub block: u32,
    pub frame: u32,
    pub history_valid: u32,
    pub dither: f32,
    pub scene_size: Vec2,
    pub padding: [u32; 28],
}

const _: () = assert!(size_of::<PassUniform>() == 512);

impl PassUniform {
    pub fn new(lens: &Lens, size: UVec2, frame: Frame) -> Self {
        let (matrix, size) = (lens.clip_from_world(), size.as_vec2());
        Self {
            clip_from_world: matrix,
            camera_clip_from_world: matrix,
            previous_clip_from_world: matrix,
            world_from_view: lens.world_from_view.into(),
            half_extent: lens.half_extent,
            detail_eye: lens.position(),
            time: frame.time,
            previous_time: frame.time,
            size,
            target_size: size,
            display_size: size,
            scene_size: size,
            near: lens.near,
            far: lens.far,
            orthographic: lens.orthographic.into(),
            mirrors: [u32::MAX; 2],
            frame: frame.number,
            ..Self::zeroed()
        }
    }

    pub fn jitter(&mut self, clip_offset: Vec2) {
        self.jitter = clip_offset;
        self.clip_from_world = Mat4::from_translation(clip_offset.extend(0.0)) * self.camera_clip_from_world;
    }
}

/// A frame's pass uniforms, in one buffer.
pub struct Uniforms {
    buffer: Growing,
    pending: Vec<PassUniform>,
}

impl Uniforms {
    pub fn new(gpu: &Gpu) -> Self {
        Self { buffer: Growing::new(gpu, wgpu::BufferUsages::UNIFORM), pending: Vec::new() }
    }

    /// Bind groups hold the buffer, so it must have its final size before the first is made.
    pub fn begin_frame(&mut self, gpu: &Gpu, passes: usize) {
        self.pending.clear();
        self.buffer.reserve(gpu, passes * size_of::<PassUniform>());
    }

    /// Gives the offset to bind with.
    pub fn push(&mut self, uniform: PassUniform) -> u32 {
        self.pending.push(uniform);
        ((self.pending.len() - 1) * size_of::<PassUniform>()) as u32
    }

    pub fn flush(&mut self, gpu: &Gpu) {
        self.buffer.write(gpu, &self.pending);
    }
}

/// Whatever is `None` is bound to a stand-in.
#[derive(Clone, Default)]
pub struct Inputs {
    pub scene_color: Option<Image>,
    pub scene_depth: Option<Image>,
    /// The lighting uniform, the items and the clusters.
    pub lighting: Option<[wgpu::Buffer; 3]>,
    pub sun_shadows: Option<Image>,
    pub lamp_shadows: Option<Image>,
    pub mirrors: Vec<Image>,
}

impl Inputs {
    pub fn bind(&self, context: &Context, uniforms: &Uniforms) -> wgpu::BindGroup {
        let (renderer, lights, poses) = (&*context.renderer, context.lights, &context.meshes.poses.heap.vectors);
        let stand_ins = &renderer.stand_ins;
        let lighting = |index: usize| {
            self.lighting.as_ref().map_or(&stand_ins.zeros, |buffers| &buffers[index]).as_entire_binding()
        };
        let mirror = |index: usize| self.mirrors.get(index).unwrap_or(&stand_ins.clear).binding();
        let size = wgpu::BufferSize::new(size_of::<PassUniform>() as u64);
        let resources = [
            Buffer(wgpu::BufferBinding { buffer: &uniforms.buffer.buffer, offset: 0, size }),
            renderer.values.image.binding(),
            Sampler(&stand_ins.clamp),
            self.scene_color.as_ref().unwrap_or(&stand_ins.white).binding(),
            stand_ins.blue_noise().binding(),
            self.scene_depth.as_ref().unwrap_or(&stand_ins.far).binding(),
            lighting(0),
            lighting(1),
            lighting(2),
            self.sun_shadows.as_ref().unwrap_or(&stand_ins.no_shadows).binding(),
            self.lamp_shadows.as_ref().unwrap_or(&stand_ins.no_shadows).binding(),
            Sampler(&stand_ins.compare),
            lights.stamps.as_ref().unwrap_or(&stand_ins.no_stamps).binding(),
            lights.environment.as_ref().map_or(&stand_ins.no_environment, |environment| &environment.0).binding(),
            poses.buffer().as_entire_binding(),
            poses.previous_buffer().as_entire_binding(),
            mirror(0),
            mirror(1),
        ];
        renderer.gpu.bind(&renderer.layouts.view, (0..).zip(resources))
    }
}
