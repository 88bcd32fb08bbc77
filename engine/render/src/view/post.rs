//! Runs a camera's effects, pass by pass, into its part of the picture.

use diorama_shader::{Blend, Features, Target, TargetFormat};
use glam::{UVec2, Vec3, Vec4};
use rustc_hash::FxHashMap;
use wgpu::TextureFormat;

use super::Context;
use super::draws::PassKey;
use super::effects::{self, Effect, Origin};
use super::eye::{Eye, Seen};
use super::inputs::PassUniform;
use super::scratch::Spec;
use crate::device::{Image, color_attachment};
use crate::resources::{HDR, PipelineKey, Purpose};
use crate::stage::scaled;
use crate::{Lens, Picture, Shot};

pub struct Destination<'a> {
    pub picture: &'a Picture,
    pub corner: UVec2,
    pub size: UVec2,
    /// Laid over an earlier camera's picture by its alpha.
    pub over: bool,
    /// Hides banding in smooth light, but would speckle flat 2D art.
    pub dither: bool,
}

#[derive(Default)]
pub struct Post {
    /// Last frame's, kept so that their textures stay on the GPU.
    effects: Vec<Effect>,
    /// By effect and its shader's hash, with whether a submitted frame has filled it.
    histories: FxHashMap<(Origin, u64), (Image, bool)>,
}

impl Post {
    pub fn prepare(&mut self, context: &mut Context, shot: &Shot, keep_history: bool) -> Vec<Effect> {
        let effects = effects::list(context, &shot.camera, &self.effects);
        self.histories.retain(|key, _| keep_history && effects.iter().any(|effect| history_key(effect) == *key));
        // The values may have outgrown their buffer, which bind groups are about to take hold of.
        context.renderer.values.upload(&context.renderer.gpu);
        effects
    }

    pub fn end_frame(&mut self, submitted: bool) {
        self.histories.values_mut().for_each(|(_, filled)| *filled |= submitted);
    }

    #[expect(clippy::too_many_arguments, reason = "it is where a view's parts meet")]
    pub fn run(
        &mut self,
        context: &mut Context,
        eye: &mut Eye,
        shot: &Shot,
        lens: &Lens,
        seen: Seen,
        (effects, masks): (Vec<Effect>, [Option<Image>; 2]),
        destination: Destination,
    ) {
        let gpu = &context.renderer.gpu.clone();
        let view_group = seen.inputs.bind(context, &eye.uniforms);
        let clear = context.renderer.stand_ins.clear.clone();
        let mut screen = seen.color.clone();
        for (number, effect) in effects.iter().enumerate() {
            let technique = &effect.material.technique;
            let header = &technique.program.header;
            let size = if effect.at_display_size { destination.size } else { seen.color.size() };
            let spec_of = |target: &Target| Spec::plain(scaled(size, target.scale), format_of(target.format));
            let targets: Vec<Image> =
                header.targets.iter().map(|target| eye.scratch.take(gpu, spec_of(target))).collect();
            let output = (number + 1 < effects.len()).then(|| eye.scratch.take(gpu, Spec::plain(size, HDR)));
            let kept = header
                .targets
                .iter()
                .position(|target| target.history)
                .map(|index| &targets[index])
                .or(output.as_ref());
            let history = kept.filter(|_| technique.services.contains(Features::HISTORY)).map(|kept| {
                let fresh = || (Image::new(gpu, kept.size(), kept.texture.format()), false);
                let entry = self.histories.entry(history_key(effect)).or_insert_with(fresh);
                if entry.0.size() != kept.size() {
                    *entry = fresh();
                }
                (kept, entry.0.clone(), entry.1)
            });
            let uniform = PassUniform {
                size: size.as_vec2(),
                block: effect.material.values.start,
                anchor: followed(context, shot, lens, effect.origin),
                history_valid: history.as_ref().is_some_and(|history| history.2).into(),
                ..seen.uniform
            };
            for (index, pass) in header.passes.iter().enumerate() {
                let into = pass.output.map(|target| &targets[target]).or(output.as_ref());
                let target = into.unwrap_or(&destination.picture.0);
                let mut key =
                    PassKey::unlit(Purpose::Post { pass: index, format: target.texture.format() }).with(technique);
                if technique.services.contains(Features::LIGHTS) && seen.inputs.lighting.is_some() {
                    key.features |= context.lights.features;
                }
                let mut uniform =
                    PassUniform { target_size: into.map_or(destination.size, Image::size).as_vec2(), ..uniform };
                if into.is_none() {
                    let blend = if destination.over { Blend::Mix } else { Blend::Opaque };
                    key = PipelineKey { features: key.features | Features::FINAL, blend, ..key };
                    (uniform.pixel_offset, uniform.dither) =
                        (destination.corner.as_vec2(), f32::from(destination.dither) * 0.7 / 255.0);
                }
                let Some(pipeline) = context.renderer.pipeline(technique, key) else { continue };

                let engine_inputs = [
                    Some(&screen),
                    seen.normals.as_ref(),
                    seen.motion.as_ref(),
                    masks[usize::from(effect.is_outline)].as_ref(),
                    history.as_ref().map(|history| &history.1),
                ];
                let own_inputs =
                    targets.iter().enumerate().map(|(index, image)| pass.inputs.contains(&index).then_some(image));
                let inputs = engine_inputs.into_iter().chain(own_inputs).map(|image| image.unwrap_or(&clear).binding());
                let inputs = gpu.bind(&context.renderer.layouts.post_inputs(gpu, targets.len()), (0..).zip(inputs));
                let fills = into.is_some() || !destination.over && destination.size == target.size();
                let timed = if let Origin::Camera(index) = effect.origin {
                    context.timer.as_mut().zip(Some(index))
                } else {
                    None
                };
                let mut pass = context.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                    color_attachments: &[Some(color_attachment(&target.view, fills.then_some(Vec4::ZERO)))],
                    timestamp_writes: timed.and_then(|(timer, index)| timer.span((shot.id, index))),
                    ..Default::default()
                });
                pass.set_viewport(
                    uniform.pixel_offset.x,
                    uniform.pixel_offset.y,
                    uniform.target_size.x,
                    uniform.target_size.y,
                    0.0,
                    1.0,
                );
                pass.set_pipeline(&pipeline);
                pass.set_bind_group(0, &view_group, &[eye.uniforms.push(uniform)]);
                pass.set_bind_group(1, &technique.binding.group, &[]);
                pass.set_bind_group(2, &inputs, &[]);
                pass.draw(0..3, 0..1);
            }
            if let Some((kept, history, _)) = &history {
                kept.copy_to(&mut context.encoder, history);
            }
            targets.iter().chain([&screen]).for_each(|image| eye.scratch.give_back(image));
            screen = output.unwrap_or(screen);
        }
        self.effects = effects;
    }
}

fn history_key(effect: &Effect) -> (Origin, u64) {
    (effect.origin, effect.material.technique.program.hash)
}

/// As `camera_followed` gives it. A directional light is followed to where it shines from.
fn followed(context: &Context, shot: &Shot, lens: &Lens, origin: Origin) -> Vec3 {
    let world = context.frame.world;
    let Origin::Camera(index) = origin else { return Vec3::ZERO };
    let name_path = &shot.camera.effects[index].follow;
    let Some(slot) = (!name_path.is_empty()).then(|| world.find(name_path)).flatten() else { return Vec3::ZERO };
    let node = world.global(slot);
    let is_sun = context.lights.suns.iter().any(|sun| sun.slot == slot);
    let (uv, depth) = lens.project(if is_sun {
        lens.position() + Vec3::from(node.z_axis.normalize_or_zero()) * lens.far
    } else {
        node.translation.into()
    });
    uv.extend(depth.signum())
}

fn format_of(format: TargetFormat) -> TextureFormat {
    match format {
        TargetFormat::Rgba16Float => TextureFormat::Rgba16Float,
        TargetFormat::Rg16Float => TextureFormat::Rg16Float,
        TargetFormat::R16Float => TextureFormat::R16Float,
        TargetFormat::Rgba8Unorm => TextureFormat::Rgba8Unorm,
        TargetFormat::Rg8Unorm => TextureFormat::Rg8Unorm,
        TargetFormat::R8Unorm => TextureFormat::R8Unorm,
    }
}
