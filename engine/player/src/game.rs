//! A world that runs and is drawn.

use diorama_assets::Assets;
use diorama_render::{Frame, Picture, Renderer, Shot, Stage};
use diorama_scene::{Scene, Slot, World};
use diorama_sim::Simulation;

/// How many steps are drawn before a frame that depends on the ones before it.
const HISTORY_STEPS: u32 = 16;

pub struct Game {
    pub world: World,
    pub simulation: Simulation,
    pub stage: Stage,
    /// The game's size, which a 2D camera fits into the picture.
    pub size: [u32; 2],
    assets_revision: u64,
}

impl Game {
    pub fn new(renderer: &Renderer, assets: &Assets, scene: &Scene, size: [u32; 2]) -> Self {
        let (world, stage) = (World::new(scene, assets), Stage::new(renderer));
        Self { world, simulation: Simulation::default(), stage, size, assets_revision: assets.revision() }
    }

    /// Takes in changed prefabs, and puts everything where it is at the present time.
    pub fn settle(&mut self, assets: &Assets) {
        if std::mem::replace(&mut self.assets_revision, assets.revision()) != assets.revision() {
            self.world.refresh_prefabs(assets);
        }
        self.simulation.pose(&mut self.world, assets);
    }

    pub fn shots(&self, assets: &Assets) -> Vec<Shot> {
        Shot::of_game(&self.world, assets, self.size)
    }

    /// Brings the stage up to date, and gives it with the frame to draw or pick in.
    pub fn frame<'a>(
        &'a mut self,
        renderer: &mut Renderer,
        assets: &'a Assets,
        shots: &'a [Shot],
        outlined: &'a [Slot],
    ) -> (&'a mut Stage, Frame<'a>) {
        let changes = self.world.take_changes();
        let (time, number) = (self.simulation.time(), self.simulation.steps());
        let frame = Frame { world: &self.world, assets, shots, game_size: self.size, time, number, outlined };
        self.stage.update(renderer, frame, &changes);
        (&mut self.stage, frame)
    }

    /// Draws what the game's cameras see. `number` picks the jitter.
    pub fn draw(&mut self, renderer: &mut Renderer, assets: &Assets, picture: &Picture, number: u32) {
        self.settle(assets);
        let shots = self.shots(assets);
        let (stage, frame) = self.frame(renderer, assets, &shots, &[]);
        stage.draw(renderer, Frame { number, ..frame }, picture);
    }

    /// Runs on to a step and draws it. The picture depends only on the scene and the step.
    pub fn draw_step(&mut self, renderer: &mut Renderer, assets: &Assets, picture: &Picture, step: u32) {
        self.stage.forget_history();
        let drawn = if Stage::needs_history(assets, &self.shots(assets)) { HISTORY_STEPS } else { 1 };
        // Before the game's start there is only its first step, drawn again with other jitter.
        for back in (0..drawn).rev() {
            self.simulation.step(step.saturating_sub(back).saturating_sub(self.simulation.steps()));
            self.draw(renderer, assets, picture, step.wrapping_sub(back));
        }
    }
}
