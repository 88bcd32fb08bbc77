//! A 2D scene.

use glam::Vec4;

use super::Context;
use super::draws::draw_sprites;
use super::eye::{Eye, Seen};
use super::inputs::{Inputs, PassUniform};
use super::scratch::Spec;
use crate::device::{begin_pass, color_attachment};
use crate::resources::{HDR, Purpose};
use crate::retained::CanvasRun;

pub fn draw(context: &mut Context, eye: &mut Eye, uniform: PassUniform, background: Vec4) -> Seen {
    let spec = Spec::plain(uniform.size.as_uvec2(), HDR);
    let color = eye.scratch.take(&context.renderer.gpu, spec);
    let offset = eye.uniforms.push(uniform);
    let mut inputs = Inputs::default();
    for (index, runs) in context.sprites.runs.split(|run| matches!(run, CanvasRun::CopyScreen)).enumerate() {
        if index > 0 {
            color.copy_to(
                &mut context.encoder,
                inputs.scene_color.get_or_insert_with(|| eye.scratch.take(&context.renderer.gpu, spec)),
            );
        }
        let group = inputs.bind(context, &eye.uniforms);
        let mut pass =
            begin_pass(&mut context.encoder, [color_attachment(&color.view, (index == 0).then_some(background))], None);
        pass.set_bind_group(0, &group, &[offset]);
        let records = context.sprites.records.buffer();
        draw_sprites(
            context.renderer,
            &mut pass,
            records,
            runs.iter().filter_map(CanvasRun::sprites),
            Purpose::Color { samples: 1 },
        );
    }
    Seen { color, normals: None, motion: None, inputs, uniform }
}
