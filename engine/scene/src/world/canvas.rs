//! The order in which a 2D scene is drawn.

use super::{Slot, World};
use crate::components::ScreenCopy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CanvasStep {
    Draw(Slot),
    CopyScreen,
}

impl World {
    /// Sprites by sort layer and then as in the Hierarchy, with each Screen Copy where it is taken.
    /// `sprite` gives the layer of a node's sprite and whether it reads the screen.
    pub fn canvas_order(&self, sprite: impl Fn(Slot) -> Option<(i32, bool)>) -> Vec<CanvasStep> {
        let copies: Vec<_> = self.shown::<ScreenCopy>().into_iter().filter(|(_, copy)| copy.enabled).collect();
        let mut sprites = Vec::new();
        let mut automatic = Vec::new();
        for (rank, slot) in self.all().filter(|slot| self.is_shown(*slot)).enumerate() {
            if copies.iter().any(|(at, copy)| *at == slot && copy.below_layer.is_none()) {
                automatic.push(rank);
            }
            sprites.extend(sprite(slot).map(|(layer, reads)| (layer, rank, reads, slot)));
        }
        sprites.sort_by_key(|sprite| sprite.0);

        let first_reader = |after: usize| sprites.iter().position(|(_, rank, reads, _)| *reads && *rank >= after);
        let by_layer = copies.iter().filter_map(|(_, copy)| copy.below_layer);
        let mut before: Vec<usize> = by_layer.map(|layer| sprites.partition_point(|sprite| sprite.0 < layer)).collect();
        before.extend(automatic.into_iter().filter_map(|rank| first_reader(rank).or_else(|| first_reader(0))));

        let mut steps = Vec::with_capacity(sprites.len() + before.len());
        for (index, (.., slot)) in sprites.into_iter().enumerate() {
            if before.contains(&index) {
                steps.push(CanvasStep::CopyScreen);
            }
            steps.push(CanvasStep::Draw(slot));
        }
        steps
    }
}
