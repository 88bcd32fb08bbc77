//! One camera's frame: shadows, mirrors, the scene, then its effects.

mod canvas;
mod clusters;
mod coverage;
mod draws;
mod effects;
mod eye;
mod inputs;
mod lighting;
mod mirrors;
mod post;
mod scratch;
mod shadows;

pub use coverage::pick;
use diorama_scene::NodeId;
use diorama_scene::components::{AntiAliasing, Projection};
use diorama_shader::Features;
pub use effects::needs_history;
use glam::{UVec2, Vec2};

use self::eye::{Eye, Sight};
use self::inputs::PassUniform;
use self::post::{Destination, Post};
use crate::device::{Gpu, Timer};
use crate::retained::{Lights, Meshes, Sprites};
use crate::stage::scaled;
use crate::{Frame, Lens, Picture, Renderer, Shot};

/// What every pass of a frame works with.
pub struct Context<'a> {
    pub renderer: &'a mut Renderer,
    pub encoder: wgpu::CommandEncoder,
    pub frame: Frame<'a>,
    pub meshes: &'a Meshes,
    pub sprites: &'a Sprites,
    pub lights: &'a Lights,
    pub timer: Option<&'a mut Timer<(NodeId, usize)>>,
    pub shadow_size: u32,
    pub cache_shadows: bool,
}

/// A frame's lens, time, size and anti-aliasing.
#[derive(Clone, Copy)]
struct Moment(Lens, f32, UVec2, AntiAliasing);

pub struct View {
    eye: Eye,
    mirror_eyes: Vec<Eye>,
    post: Post,
    previous: Option<Moment>,
    /// The frame being drawn, which becomes `previous` if it is submitted.
    pending: Option<Moment>,
}

impl View {
    pub fn new(gpu: &Gpu) -> Self {
        Self { eye: Eye::new(gpu), mirror_eyes: Vec::new(), post: Post::default(), previous: None, pending: None }
    }

    /// Says whether it wants motion vectors.
    pub fn draw(
        &mut self,
        context: &mut Context,
        shot: &Shot,
        picture: &Picture,
        (corner, display_size): (UVec2, UVec2),
        over: bool,
    ) -> bool {
        let (camera, frame) = (&shot.camera, context.frame);
        let is_canvas = camera.projection == Projection::Canvas;
        let size = scaled(display_size, camera.render_scale.clamp(0.1, 4.0));
        let lens = Lens::new(shot, display_size.into(), frame.game_size);
        let now = Moment(lens, frame.time, size, camera.anti_aliasing);
        let previous = self.previous.filter(|previous| !is_cut(previous, &now, is_canvas));
        let Moment(previous_lens, previous_time, ..) = previous.unwrap_or(now);
        self.pending = Some(now);

        let effects = self.post.prepare(context, shot, previous.is_some());
        let wanted = effects.iter().fold(Features::empty(), |all, effect| all | effect.material.technique.services);
        let mut uniform = PassUniform::new(&lens, size, frame);
        (uniform.previous_clip_from_world, uniform.previous_time) = (previous_lens.clip_from_world(), previous_time);
        uniform.display_size = display_size.as_vec2();
        if camera.anti_aliasing == AntiAliasing::TAA && !is_canvas {
            uniform.jitter(jitter(frame.number) * 2.0 / size.as_vec2());
            uniform.noise_shift = ((frame.number % 16) as f32 * 0.618_034).fract();
        }
        let masks = coverage::masked_nodes(context, &effects);
        let passes: usize = effects.iter().map(|effect| effect.material.technique.program.header.passes.len()).sum();
        self.eye.begin_frame(&context.renderer.gpu, passes + masks.len());

        let background = camera.background.premultiplied();
        let seen = if is_canvas {
            canvas::draw(context, &mut self.eye, uniform, background)
        } else {
            let samples = if camera.anti_aliasing == AntiAliasing::MSAA { 4 } else { 1 };
            let sight = Sight { lens, uniform, background, samples, wanted, mirrors: Vec::new() };
            let sight = mirrors::capture(context, &mut self.mirror_eyes, sight);
            self.eye.draw(context, sight)
        };
        let masks =
            masks.map(|slots| slots.map(|slots| coverage::draw_mask(context, &mut self.eye, &seen, &slots, is_canvas)));
        let destination = Destination { picture, corner, size: display_size, over, dither: !is_canvas };
        self.post.run(context, &mut self.eye, shot, &lens, seen, (effects, masks), destination);
        self.eye.flush(&context.renderer.gpu);
        wanted.contains(Features::VELOCITY)
    }

    pub fn end_frame(&mut self, submitted: bool) {
        self.mirror_eyes.iter_mut().chain([&mut self.eye]).for_each(|eye| eye.shadows.end_frame(submitted));
        self.post.end_frame(submitted);
        if submitted {
            self.previous = self.pending;
        }
    }

    pub fn forget_history(&mut self) {
        self.previous = None;
    }
}

/// A jump that no camera makes in one frame, or a change that leaves the last frame's buffers unusable.
fn is_cut(before: &Moment, now: &Moment, is_canvas: bool) -> bool {
    let leap = if is_canvas { now.0.half_extent.x } else { 8.0 };
    (before.2, before.3, before.0.orthographic) != (now.2, now.3, now.0.orthographic)
        || before.0.position().distance(now.0.position()) > leap
        || before.0.forward().dot(now.0.forward()) < 0.85
}

/// Eight places in a pixel, from the Halton sequence in bases 2 and 3.
fn jitter(number: u32) -> Vec2 {
    let halton = |base: u32| {
        (0..3_u32)
            .map(|digit| ((number % 8 + 1) / base.pow(digit) % base) as f32 / base.pow(digit + 1) as f32)
            .sum::<f32>()
    };
    Vec2::new(halton(2) + 1.0 / 16.0, halton(3)) - 0.5
}
