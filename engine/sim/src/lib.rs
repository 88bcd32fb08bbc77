//! The fixed step. The same world and number of steps always give the same state.

mod animation;
mod clip;
mod motion;

use diorama_assets::Assets;
use diorama_scene::World;

pub const STEPS_PER_SECOND: u32 = 60;

/// The number of steps in a time.
pub fn steps_in(seconds: f64) -> u32 {
    (seconds * f64::from(STEPS_PER_SECOND)).round() as u32
}

#[derive(Default)]
pub struct Simulation {
    steps: u32,
    /// Real time that has not yet made a whole step, as a share of one.
    remainder: f32,
    animation: animation::Animation,
    motion: motion::Motions,
}

impl Simulation {
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The clock that is drawn, in seconds. It lies between two steps only while real time drives it.
    pub fn time(&self) -> f32 {
        ((f64::from(self.steps) + f64::from(self.remainder)) / f64::from(STEPS_PER_SECOND)) as f32
    }

    /// Nothing that moves yet depends on the steps before, so any number of them cost the same as one.
    pub fn step(&mut self, count: u32) {
        (self.steps, self.remainder) = (self.steps.saturating_add(count), 0.0);
    }

    /// Lets real time pass. After a long stall the game carries on, rather than leaping ahead.
    pub fn advance(&mut self, seconds: f32) {
        let due = self.remainder + seconds.min(0.25) * STEPS_PER_SECOND as f32;
        self.step(due as u32);
        self.remainder = due.fract();
    }

    /// Puts the world's nodes where they are at the present time. It touches nothing if nothing has changed.
    pub fn pose(&mut self, world: &mut World, assets: &Assets) {
        let time = self.time();
        self.animation.pose(world, assets, time);
        self.motion.pose(world, time);
        world.propagate();
    }
}
