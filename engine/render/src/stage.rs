//! One world's side of the renderer.

use diorama_assets::Assets;
use diorama_scene::components::Projection;
use diorama_scene::{Changes, NodeId, Slot, World};
use glam::{UVec2, Vec2, Vec3, Vec4};
use rustc_hash::FxHashMap;

use crate::device::{Timer, begin_pass, color_attachment};
use crate::retained::{Lights, Meshes, Sprites, Update};
use crate::view::{self, Context, View};
use crate::{Picture, Renderer, Shot};

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub world: &'a World,
    pub assets: &'a Assets,
    pub shots: &'a [Shot],
    pub game_size: [u32; 2],
    /// The shader clock, in seconds.
    pub time: f32,
    /// Chooses the jitter, and the noise of effects that vary it.
    pub number: u32,
    /// Nodes to outline, as the editor does its selection.
    pub outlined: &'a [Slot],
}

/// What lies under a point of the picture.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub slot: Slot,
    pub position: Vec3,
}

pub struct Stage {
    meshes: Meshes,
    sprites: Sprites,
    lights: Lights,
    views: FxHashMap<NodeId, View>,
    timer: Option<Timer<(NodeId, usize)>>,
    /// The width of a directional light's shadow maps, in texels. Other lights' are half that.
    pub shadow_size: u32,
    /// Off, every shadow map is drawn in every frame.
    pub cache_shadows: bool,
}

impl Stage {
    pub fn new(renderer: &Renderer) -> Self {
        Self {
            meshes: Meshes::new(&renderer.gpu),
            sprites: Sprites::new(&renderer.gpu),
            lights: Lights::default(),
            views: FxHashMap::default(),
            timer: None,
            shadow_size: 2048,
            cache_shadows: true,
        }
    }

    /// Takes in what has changed in the world, and in the assets.
    pub fn update(&mut self, renderer: &mut Renderer, frame: Frame, changes: &Changes) {
        let mut update = Update { renderer, world: frame.world, assets: frame.assets, time: frame.time };
        self.meshes.update(&mut update, changes);
        self.sprites.update(&mut update, changes);
        if frame.shots.iter().any(|shot| shot.camera.projection != Projection::Canvas) {
            self.lights.update(&mut update);
        }
    }

    /// Draws the frame, waiting for any pipeline that it lacks.
    pub fn draw(&mut self, renderer: &mut Renderer, frame: Frame, picture: &Picture) {
        while !self.try_draw(renderer, frame, picture) {
            renderer.pipelines.wait_for_missed();
        }
    }

    /// Draws the frame if its pipelines are ready. If not, it sets them building and leaves the picture as it was.
    #[must_use]
    pub fn try_draw(&mut self, renderer: &mut Renderer, frame: Frame, picture: &Picture) -> bool {
        renderer.pipelines.begin_frame();
        self.timer.iter_mut().for_each(|timer| timer.begin_frame(&renderer.gpu));
        self.views.retain(|id, _| frame.shots.iter().any(|shot| shot.id == *id));
        let mut views = std::mem::take(&mut self.views);
        let mut context = self.context(renderer, frame);
        let shots = frame.shots.iter().filter_map(|shot| Some((shot, shot.area(picture.size())?)));
        if shots.clone().next().is_none_or(|(_, (_, size))| size != picture.0.size()) {
            begin_pass(&mut context.encoder, [color_attachment(picture.view(), Some(Vec4::W))], None);
        }
        let mut keep_motion = false;
        for (index, (shot, area)) in shots.enumerate() {
            let view = views.entry(shot.id).or_insert_with(|| View::new(&context.renderer.gpu));
            keep_motion |= view.draw(&mut context, shot, picture, area, index > 0);
        }
        let mut encoder = context.encoder;
        let complete = renderer.pipelines.is_complete();
        views.values_mut().for_each(|view| view.end_frame(complete));
        self.views = views;
        if complete {
            self.meshes.end_frame(&renderer.gpu, &mut encoder, keep_motion);
            self.timer.iter_mut().for_each(|timer| timer.end_frame(&mut encoder));
            renderer.values.upload(&renderer.gpu);
            renderer.gpu.queue.submit([encoder.finish()]);
        }
        complete
    }

    fn context<'a>(&'a mut self, renderer: &'a mut Renderer, frame: Frame<'a>) -> Context<'a> {
        Context {
            encoder: renderer.gpu.encoder(),
            renderer,
            frame,
            meshes: &self.meshes,
            sprites: &self.sprites,
            lights: &self.lights,
            timer: self.timer.as_mut(),
            shadow_size: self.shadow_size,
            cache_shadows: self.cache_shadows,
        }
    }

    /// The frontmost node at a pixel of a picture of `size`, found by drawing it, so holes and displacement count.
    pub fn pick(&mut self, renderer: &mut Renderer, frame: Frame, size: [u32; 2], pixel: Vec2) -> Option<Hit> {
        frame.shots.iter().rev().find_map(|shot| {
            let (corner, extent) = shot.area(size)?;
            let inside = (pixel - corner.as_vec2()).floor();
            (inside.cmpge(Vec2::ZERO).all() && inside.cmplt(extent.as_vec2()).all()).then_some(())?;
            loop {
                renderer.pipelines.begin_frame();
                let hit = view::pick(self.context(renderer, frame), shot, extent, inside);
                if renderer.pipelines.is_complete() {
                    return hit;
                }
                renderer.pipelines.wait_for_missed();
            }
        })
    }

    /// Whether a frame of these shots depends on the frames before it.
    pub fn needs_history(assets: &Assets, shots: &[Shot]) -> bool {
        shots.iter().any(|shot| view::needs_history(assets, &shot.camera))
    }

    pub fn forget_history(&mut self) {
        self.views.values_mut().for_each(View::forget_history);
    }

    /// Starts measuring camera effects, where the adapter can.
    pub fn time_effects(&mut self, renderer: &Renderer) {
        self.timer = Timer::new(&renderer.gpu);
    }

    /// Takes in measurements that have arrived, and says whether more are on their way.
    pub fn collect_timings(&mut self, renderer: &Renderer) -> bool {
        self.timer.as_mut().is_some_and(|timer| timer.collect(&renderer.gpu))
    }

    /// The GPU time that an entry of a camera's effects last took.
    pub fn effect_milliseconds(&self, shot: NodeId, index: usize) -> Option<f32> {
        self.timer.as_ref()?.milliseconds((shot, index))
    }

    /// How many batches the world's meshes are in. Each is one draw when all of it is in view.
    pub fn mesh_batches(&self) -> usize {
        self.meshes.batches().count()
    }
}

/// The size that a scene is drawn at, to be shown at `size`.
pub(crate) fn scaled(size: UVec2, scale: f32) -> UVec2 {
    Picture::clamp_size((size.as_vec2() * scale).round().as_uvec2().into()).into()
}
