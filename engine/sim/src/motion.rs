//! The Motion component.

use std::f32::consts::TAU;

use diorama_scene::components::Motion;
use diorama_scene::{Node, Slot, Transform, World};
use glam::Quat;

#[derive(Default)]
pub struct Motions {
    slots: Vec<Slot>,
    /// For each slot, where its node stands when still.
    motions: Vec<(Transform, Motion)>,
    /// The world's revision and the time at the last pose.
    posed: Option<(u64, f32)>,
}

impl Motions {
    pub fn pose(&mut self, world: &mut World, time: f32) {
        let before = self.posed.replace((world.revision(), time));
        if before == self.posed {
            return;
        }
        if before.is_none_or(|(revision, _)| revision != world.revision()) {
            let at_rest = |slot| world.component::<Node>(slot).unwrap_or_default().transform();
            let moving =
                world.with::<Motion>().filter_map(|slot| Some((slot, (at_rest(slot), world.component(slot)?))));
            (self.slots, self.motions) = moving.unzip();
        }
        world.set_locals(&self.slots, |index| {
            let (rest, motion) = &self.motions[index];
            let swing = ((time / motion.period.max(1e-3) + motion.phase) * TAU).sin();
            let turn = Quat::from_scaled_axis(motion.spin * (time * TAU / 360.0))
                * Quat::from_scaled_axis(motion.rock * (swing * TAU / 360.0));
            Transform { position: rest.position + motion.sway * swing, rotation: rest.rotation * turn, ..*rest }
        });
    }
}
