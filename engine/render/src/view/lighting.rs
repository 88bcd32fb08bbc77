//! The buffers that `lights.wgsl` reads.

use bytemuck::{Pod, Zeroable};
use diorama_scene::components::{Light, LightKind};
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};
use wgpu::BufferUsages;

use super::Context;
use super::clusters::{GRID, Reach, bin};
use super::shadows::{ShadowPlan, lamp_frame};
use crate::Lens;
use crate::device::{Gpu, Growing};
use crate::retained::{rotation_of, rows_of};

/// A cluster counts its lights, and its decals, in 16 bits.
const MAX_ITEMS: usize = u16::MAX as usize;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct SunUniform {
    toward: Vec3,
    shadow_layer: f32,
    color: Vec3,
    softness: f32,
    right: Vec3,
    cookie_layer: f32,
    up: Vec3,
    cookie_scale: f32,
    cascades: [Vec4; 4],
    depth: Vec2,
    cookie_origin: Vec2,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct LightingUniform {
    suns: [SunUniform; Light::MAX_SUNS],
    environment_turn: [Vec4; 3],
    fog_color: Vec3,
    fog_density: f32,
    fog_start: f32,
    fog_height: f32,
    fog_falloff: f32,
    environment_intensity: f32,
    grid: Vec3,
    sun_count: u32,
    slices: Vec2,
    padding: Vec2,
}

pub struct Lighting {
    uniform: Growing,
    items: Growing,
    clusters: Growing,
}

/// The radius of the shadow filter, in texels.
fn filter_radius(light: &Light) -> f32 {
    light.shadow_softness.clamp(0.0, 8.0) * 1.6
}

impl Lighting {
    pub fn new(gpu: &Gpu) -> Self {
        let storage = || Growing::new(gpu, BufferUsages::STORAGE);
        Self { uniform: Growing::new(gpu, BufferUsages::UNIFORM), items: storage(), clusters: storage() }
    }

    pub fn upload(&mut self, context: &Context, lens: &Lens, shadows: &ShadowPlan) -> [wgpu::Buffer; 3] {
        let (world, lights, gpu) = (context.frame.world, context.lights, &context.renderer.gpu);
        let mut uniform =
            LightingUniform { grid: GRID.as_vec3(), sun_count: lights.suns.len() as u32, ..LightingUniform::zeroed() };
        for (index, (sun, slot)) in lights.suns.iter().zip(&mut uniform.suns).enumerate() {
            let node = world.global(sun.slot);
            let (axes, shadow) = (Mat3::from_quat(rotation_of(node)), shadows.suns.get(&index));
            *slot = SunUniform {
                toward: axes.z_axis,
                shadow_layer: shadow.map_or(-1.0, |shadow| shadow.first_layer as f32),
                color: sun.color.truncate(),
                softness: filter_radius(&sun.component),
                right: axes.x_axis,
                cookie_layer: sun.stamp,
                up: axes.y_axis,
                cookie_scale: sun.component.cookie_size.max(0.01).recip(),
                cascades: shadow.map_or([Vec4::ZERO; 4], |shadow| shadow.cascades),
                depth: shadow.map_or(Vec2::ZERO, |shadow| shadow.depth),
                cookie_origin: (axes.transpose() * Vec3::from(node.translation)).truncate(),
            };
        }
        if let Some((_, turn, intensity)) = &lights.environment {
            uniform.environment_turn = [turn.x_axis, turn.y_axis, turn.z_axis].map(|axis| axis.extend(0.0));
            uniform.environment_intensity = *intensity;
        }
        if let Some((slot, fog)) = &lights.fog {
            (uniform.fog_color, uniform.fog_density) = (fog.color.linear().truncate(), fog.density.max(0.0));
            (uniform.fog_start, uniform.fog_falloff) = (fog.start, fog.height_falloff.max(0.0));
            uniform.fog_height = world.global(*slot).translation.y;
        }
        let (items, reaches) = items(context, shadows);
        if !items.is_empty() {
            let clusters;
            (clusters, uniform.slices) = bin(lens, &reaches);
            self.items.write(gpu, &items);
            self.clusters.write(gpu, &clusters);
        }
        self.uniform.write(gpu, &[uniform]);
        [&self.uniform, &self.items, &self.clusters].map(|growing| growing.buffer.clone())
    }
}

/// The records of point lights, spot lights and decals, as `engine_lamp` and `engine_decals` read them.
fn items(context: &Context, shadows: &ShadowPlan) -> (Vec<[Vec4; 5]>, Vec<Reach>) {
    let (world, lights) = (context.frame.world, context.lights);
    let (mut items, mut reaches) = (Vec::new(), Vec::new());
    for (index, lamp) in lights.lamps.iter().enumerate().take(MAX_ITEMS) {
        let (light, node) = (&lamp.component, world.global(lamp.slot));
        let (axes, position, radius) =
            (Mat3::from_quat(rotation_of(node)), Vec3::from(node.translation), light.radius.max(1e-3));
        let half_angle = light.angle.clamp(1.0, 170.0).to_radians() * 0.5;
        let sharpness = ((half_angle * (1.0 - light.edge.clamp(0.0, 1.0))).cos() - half_angle.cos()).max(1e-4).recip();
        let cone =
            if light.kind == LightKind::Spot { Vec2::new(sharpness, -half_angle.cos() * sharpness) } else { Vec2::Y };
        let (spread, near) = lamp_frame(light);
        reaches.push(Reach { centre: position, radius, item: items.len() as u32 * 5, is_decal: false });
        items.push([
            position.extend(radius.powi(-2)),
            lamp.color.with_w(cone.x),
            (-axes.z_axis).extend(cone.y),
            axes.x_axis.extend(spread),
            Vec4::new(
                shadows.lamps.get(&index).map_or(-1.0, |layer| *layer as f32),
                lamp.stamp,
                filter_radius(light),
                near,
            ),
        ]);
    }
    for decal in lights.decals.iter().take(MAX_ITEMS) {
        let world_from_box = world.global(decal.slot) * Affine3A::from_scale(decal.component.size);
        let radius = world_from_box.matrix3.abs().mul_vec3(Vec3::splat(0.5)).length();
        let [x, y, z] = rows_of(world_from_box.inverse());
        reaches.push(Reach {
            centre: world_from_box.translation.into(),
            radius,
            item: items.len() as u32 * 5,
            is_decal: true,
        });
        items.push([
            x,
            y,
            z,
            decal.color,
            Vec4::new(decal.stamp, decal.component.max_angle.to_radians().cos(), 0.0, 0.0),
        ]);
    }
    (items, reaches)
}
