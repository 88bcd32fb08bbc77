//! A 3D scene from one place: the camera's, or its reflection in a mirror.

use diorama_shader::Features;
use glam::{Mat3A, Vec3A, Vec4};

use super::Context;
use super::draws::{PassKey, Run, cull, draw_meshes, sort_back_to_front, sort_front_to_back};
use super::inputs::{Inputs, PassUniform, Uniforms};
use super::lighting::Lighting;
use super::scratch::{Scratch, Spec};
use super::shadows::Shadows;
use crate::Lens;
use crate::device::{Gpu, Image, begin_pass, color_attachment, depth_attachment};
use crate::lens::Frustum;
use crate::resources::{DEPTH, HDR, Purpose};

pub struct Eye {
    pub uniforms: Uniforms,
    pub scratch: Scratch,
    pub shadows: Shadows,
    lighting: Lighting,
}

/// What to look at the scene with.
#[derive(Clone)]
pub struct Sight {
    pub lens: Lens,
    pub uniform: PassUniform,
    pub background: Vec4,
    pub samples: u32,
    /// The services that the camera's effects ask for.
    pub wanted: Features,
    pub mirrors: Vec<Image>,
}

/// What effects have to work with.
pub struct Seen {
    pub color: Image,
    pub normals: Option<Image>,
    pub motion: Option<Image>,
    pub inputs: Inputs,
    pub uniform: PassUniform,
}

struct Targets {
    /// Colour, then normals and motion if they are wanted.
    resolved: Vec<Image>,
    /// The same again with MSAA, and otherwise empty.
    multisampled: Vec<Image>,
    depth: Image,
}

impl Eye {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            uniforms: Uniforms::new(gpu),
            scratch: Scratch::default(),
            shadows: Shadows::default(),
            lighting: Lighting::new(gpu),
        }
    }

    pub fn begin_frame(&mut self, gpu: &Gpu, later_passes: usize) {
        self.uniforms.begin_frame(gpu, 1 + Shadows::MAX_MAPS + later_passes);
        self.scratch.begin_frame();
    }

    pub fn flush(&mut self, gpu: &Gpu) {
        self.uniforms.flush(gpu);
    }

    pub fn draw(&mut self, context: &mut Context, sight: Sight) -> Seen {
        let Sight { lens, uniform, samples, wanted, .. } = sight;
        let gpu = &context.renderer.gpu.clone();
        let visible = cull(context.meshes, &Frustum::new(uniform.clip_from_world), uniform.detail_eye, |_| true);
        let bounds = visible.iter().fold(diorama_assets::Bounds::EMPTY, |bounds, run| bounds.union(run.bounds));
        let (late, mut solid): (Vec<_>, Vec<_>) =
            visible.into_iter().partition(|run| run.batch.key.technique.is_late());
        sort_front_to_back(&mut solid, lens.position());
        let late = sort_back_to_front(&late, context.frame.world, lens.position());
        let services = late.iter().fold(Features::empty(), |all, run| all | run.batch.key.technique.services);

        let receivers = (!wanted.contains(Features::LIGHTS)).then_some(bounds);
        let plan = self.shadows.draw(context, &mut self.uniforms, &lens, uniform, receivers);
        let mut inputs = Inputs {
            lighting: Some(self.lighting.upload(context, &lens, &plan)),
            sun_shadows: self.shadows.sun_maps(),
            lamp_shadows: self.shadows.lamp_maps(),
            mirrors: sight.mirrors.clone(),
            ..Inputs::default()
        };

        let mut features = context.lights.features;
        features.set(Features::GEOMETRY, wanted.intersects(Features::SCENE_NORMALS | Features::VELOCITY));
        features.set(Features::MOTION, wanted.contains(Features::VELOCITY));
        features.set(Features::CLIPPED, uniform.clip_plane != Vec4::ZERO);
        let count = 1 + (features & (Features::GEOMETRY | Features::MOTION)).iter().count();
        let spec = Spec::plain(uniform.size.as_uvec2(), HDR);
        let targets = Targets {
            resolved: (0..count).map(|_| self.scratch.take(gpu, spec)).collect(),
            multisampled: (0..count)
                .filter(|_| samples > 1)
                .map(|_| self.scratch.take(gpu, Spec { samples, ..spec }))
                .collect(),
            depth: self.scratch.take(gpu, Spec { format: DEPTH, samples, ..spec }),
        };
        let key = PassKey { purpose: Purpose::Color { samples }, features, suns: context.lights.suns.len() as u8 };
        let offset = self.uniforms.push(uniform);

        // Clear things share the solid pass, unless one of them needs to read what it drew.
        let reads_scene = services.intersects(Features::SCENE_COLOR | Features::SCENE_DEPTH);
        let group = inputs.bind(context, &self.uniforms);
        scene_pass(
            context,
            &targets,
            (&group, offset),
            key,
            Some((&sight, &solid)),
            if reads_scene { &[] } else { &late },
        );
        if services.contains(Features::SCENE_COLOR) {
            let copy = inputs.scene_color.insert(self.scratch.take(gpu, Spec { mipmapped: true, ..spec }));
            targets.resolved[0].copy_to(&mut context.encoder, copy);
            context.renderer.blits.mipmaps(gpu, &mut context.encoder, copy, 0);
        }
        let mut resolve = |context: &mut Context, inputs: &mut Inputs| {
            let metres = inputs
                .scene_depth
                .get_or_insert_with(|| self.scratch.take(gpu, Spec { format: wgpu::TextureFormat::R32Float, ..spec }));
            resolve_depth(context, &lens, &targets.depth, metres);
        };
        if services.contains(Features::SCENE_DEPTH) {
            resolve(context, &mut inputs);
        }
        if reads_scene {
            let group = inputs.bind(context, &self.uniforms);
            scene_pass(context, &targets, (&group, offset), key, None, &late);
        }
        let depth_is_current =
            inputs.scene_depth.is_some() && !late.iter().any(|run| run.batch.key.technique.depth_write);
        if wanted.intersects(Features::SCENE_DEPTH | Features::VELOCITY | Features::OBJECT_MASK) && !depth_is_current {
            resolve(context, &mut inputs);
        }
        let [color, normals, motion] = [0, 1, 2].map(|index| targets.resolved.get(index).cloned());
        Seen { color: color.expect("there is always a colour target"), normals, motion, inputs, uniform }
    }
}

/// With `first`, it clears the targets and draws the solid meshes and the sky before `late`.
fn scene_pass(
    context: &mut Context,
    targets: &Targets,
    (group, offset): (&wgpu::BindGroup, u32),
    key: PassKey,
    first: Option<(&Sight, &[Run])>,
    late: &[Run],
) {
    let clears = [first.map(|(sight, _)| sight.background), first.map(|_| Vec4::W), first.map(|_| Vec4::ZERO)];
    let colors = targets.resolved.iter().zip(clears).enumerate().map(|(index, (resolved, clear))| {
        match targets.multisampled.get(index) {
            Some(samples) => wgpu::RenderPassColorAttachment {
                resolve_target: (index > 0).then_some(&resolved.view),
                ..color_attachment(&samples.view, clear)
            },
            None => color_attachment(&resolved.view, clear),
        }
    });
    let mut pass =
        begin_pass(&mut context.encoder, colors, Some(depth_attachment(&targets.depth.view, first.is_some())));
    if let Some((sight, solid)) = first {
        pass.set_bind_group(0, group, &[offset]);
        draw_meshes(context.renderer, &mut pass, solid, key, None);
        // A camera with a see-through background is there to be laid over another.
        if let Some((backdrop, turn)) = context.lights.backdrop.as_ref().filter(|_| sight.background.w > 0.0) {
            // Parallel rays would all see one point of the sky.
            let spread = if sight.lens.orthographic {
                sight.lens.half_extent / sight.lens.half_extent.y.abs() * 0.4
            } else {
                sight.lens.half_extent
            };
            let rays = *turn
                * sight.lens.world_from_view.matrix3
                * Mat3A::from_diagonal(Vec3A::new(spread.x, spread.y, -1.0).into());
            context.renderer.draw_backdrop(&mut pass, backdrop, rays, (sight.samples, targets.resolved.len() - 1));
        }
    }
    pass.set_bind_group(0, group, &[offset]);
    draw_meshes(context.renderer, &mut pass, late, key, None);
    drop(pass);
    if let Some(samples) = targets.multisampled.first() {
        let pipeline = context.renderer.pipelines.color_resolve();
        let group = context.renderer.gpu.bind(&pipeline.get_bind_group_layout(0), [(0, samples.binding())]);
        fill(context, &targets.resolved[0], &pipeline, &group);
    }
}

fn resolve_depth(context: &mut Context, lens: &Lens, depth: &Image, metres: &Image) {
    let multisampled = depth.texture.sample_count() > 1;
    let pipeline = context.renderer.pipelines.depth_resolve(multisampled);
    let gpu = &context.renderer.gpu;
    let uniform = gpu.uniform(bytemuck::bytes_of(&lens.depth_to_metres()));
    let group = gpu.bind(
        &pipeline.get_bind_group_layout(0),
        [(0, uniform.as_entire_binding()), (1 + u32::from(multisampled), depth.binding())],
    );
    fill(context, metres, &pipeline, &group);
}

fn fill(context: &mut Context, target: &Image, pipeline: &wgpu::RenderPipeline, group: &wgpu::BindGroup) {
    let mut pass = begin_pass(&mut context.encoder, [color_attachment(&target.view, Some(Vec4::ZERO))], None);
    pass.set_pipeline(pipeline);
    pass.set_bind_group(0, group, &[]);
    pass.draw(0..3, 0..1);
}
