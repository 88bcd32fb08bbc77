//! Which pixels a node covers: masks for outlines, and picking.

use diorama_scene::Slot;
use diorama_scene::components::{Highlight, Projection};
use diorama_shader::Features;
use glam::{Mat4, UVec2, Vec2, Vec4};

use super::Context;
use super::draws::{PassKey, Run, cull, draw_meshes, draw_sprites};
use super::effects::Effect;
use super::eye::{Eye, Seen};
use super::inputs::{Inputs, PassUniform, Uniforms};
use super::scratch::Spec;
use crate::device::{Image, begin_pass, color_attachment, depth_attachment};
use crate::lens::Frustum;
use crate::resources::{DEPTH, PICK_FORMAT, Purpose};
use crate::retained::CanvasRun;
use crate::{Hit, Lens, Shot};

/// The highlighted nodes and the outlined ones, each only if an effect will read its mask.
pub fn masked_nodes(context: &Context, effects: &[Effect]) -> [Option<Vec<Slot>>; 2] {
    let world = context.frame.world;
    let is_read = |outline| {
        effects.iter().any(|effect| {
            effect.is_outline == outline && effect.material.technique.services.contains(Features::OBJECT_MASK)
        })
    };
    let highlighted = || {
        let enabled = world.shown::<Highlight>().into_iter().filter(|(_, highlight)| highlight.enabled);
        let reach = |(top, highlight): (Slot, Highlight)| {
            let is_part = move |slot: &Slot| {
                std::iter::successors(Some(*slot), |slot| world.owner(*slot)).any(|owner| owner == top)
            };
            world.walk(&[top]).filter(move |slot| highlight.children || is_part(slot))
        };
        enabled.flat_map(reach).collect()
    };
    [is_read(false).then(highlighted), is_read(true).then(|| world.walk(context.frame.outlined).collect())]
}

/// At the display's size and without jitter, so that an outline keeps its width and holds still.
pub fn draw_mask(context: &mut Context, eye: &mut Eye, seen: &Seen, slots: &[Slot], is_canvas: bool) -> Image {
    let size = seen.uniform.display_size;
    let mask = eye.scratch.take(&context.renderer.gpu, Spec::plain(size.as_uvec2(), wgpu::TextureFormat::R8Unorm));
    let offset =
        eye.uniforms.push(PassUniform { size, clip_from_world: seen.uniform.camera_clip_from_world, ..seen.uniform });
    let group = seen.inputs.bind(context, &eye.uniforms);
    let mut pass = begin_pass(&mut context.encoder, [color_attachment(&mask.view, Some(Vec4::ZERO))], None);
    pass.set_bind_group(0, &group, &[offset]);
    if is_canvas {
        let sprites = slots
            .iter()
            .filter_map(|slot| context.sprites.record_of(*slot))
            .map(|(technique, index)| (technique, index..index + 1));
        draw_sprites(context.renderer, &mut pass, context.sprites.records.buffer(), sprites, Purpose::Mask);
    } else {
        let instances = slots.iter().flat_map(|slot| context.meshes.instances_of(*slot));
        let runs: Vec<_> = instances
            .map(|(batch, index)| Run { batch, instances: index..index + 1, bounds: batch.surface.bounds, revision: 0 })
            .collect();
        draw_meshes(context.renderer, &mut pass, &runs, PassKey::unlit(Purpose::Mask), None);
    }
    drop(pass);
    mask
}

/// Draws one pixel of a shot of `size`. Gives `None` too if a pipeline was not ready.
pub fn pick(mut context: Context, shot: &Shot, size: UVec2, pixel: Vec2) -> Option<Hit> {
    let gpu = &context.renderer.gpu.clone();
    let lens = Lens::new(shot, size.into(), context.frame.game_size);
    let uv = (pixel + 0.5) / size.as_vec2();
    let zoom = Mat4::from_scale(size.as_vec2().extend(1.0))
        * Mat4::from_translation(((uv - 0.5) * Vec2::new(-2.0, 2.0)).extend(0.0));
    let uniform = PassUniform {
        clip_from_world: zoom * lens.clip_from_world(),
        pixel_offset: pixel,
        ..PassUniform::new(&lens, size, context.frame)
    };
    let mut uniforms = Uniforms::new(gpu);
    uniforms.push(uniform);
    uniforms.flush(gpu);
    context.renderer.values.upload(gpu);
    let group = Inputs::default().bind(&context, &uniforms);
    let (target, depth) = (Image::new(gpu, UVec2::ONE, PICK_FORMAT), Image::new(gpu, UVec2::ONE, DEPTH));
    let is_canvas = shot.camera.projection == Projection::Canvas;
    let depth = (!is_canvas).then(|| depth_attachment(&depth.view, true));
    let mut pass = begin_pass(&mut context.encoder, [color_attachment(&target.view, Some(Vec4::ZERO))], depth);
    pass.set_bind_group(0, &group, &[0]);
    if is_canvas {
        let runs = context.sprites.runs.iter().filter_map(CanvasRun::sprites);
        draw_sprites(context.renderer, &mut pass, context.sprites.records.buffer(), runs, Purpose::Pick);
    } else {
        let runs = cull(context.meshes, &Frustum::new(uniform.clip_from_world), uniform.detail_eye, |_| true);
        draw_meshes(context.renderer, &mut pass, &runs, PassKey::unlit(Purpose::Pick), None);
    }
    drop(pass);
    context.renderer.pipelines.is_complete().then_some(())?;
    gpu.queue.submit([context.encoder.finish()]);
    let [id, depth, ..]: [u32; 4] = bytemuck::pod_read_unaligned(&target.read(gpu).ok()?);
    let position = lens.unproject(uv, f32::from_bits(depth));
    Some(Hit { slot: Slot(id.checked_sub(1)?), position: if is_canvas { position.with_z(0.0) } else { position } })
}
