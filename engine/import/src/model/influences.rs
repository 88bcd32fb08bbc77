//! Reduces any number of joint weights to the four heaviest.

use bytemuck::Zeroable;
use diorama_assets::Influence;

use super::accessor::Numbers;

pub struct Influences {
    vertices: Vec<Influence>,
    joint_count: usize,
    /// Whether any weight was for a joint that the skin lacks.
    pub has_strays: bool,
}

impl Influences {
    pub fn new(vertex_count: usize, joint_count: usize) -> Self {
        Self { vertices: vec![Influence::zeroed(); vertex_count], joint_count, has_strays: false }
    }

    pub fn add(&mut self, joints: &Numbers, weights: &Numbers) {
        let sets = joints.elements([0.0; 4]).zip(weights.elements([0.0; 4]));
        for (kept, (joints, weights)) in self.vertices.iter_mut().zip(sets) {
            for (joint, weight) in joints.into_iter().zip(weights).filter(|(_, weight)| *weight > 0.0) {
                if joint as usize >= self.joint_count {
                    self.has_strays = true;
                    continue;
                }
                let lightest = (0..4).min_by(|a, b| kept.weights[*a].total_cmp(&kept.weights[*b])).unwrap_or(0);
                if weight > kept.weights[lightest] {
                    (kept.joints[lightest], kept.weights[lightest]) = (joint as u16, weight);
                }
            }
        }
    }

    /// A vertex with no weight follows the first joint, where it would otherwise collapse to the origin.
    pub fn normalised(mut self) -> Vec<Influence> {
        for Influence { weights, .. } in &mut self.vertices {
            let total: f32 = weights.iter().sum();
            *weights = if total.is_normal() { weights.map(|weight| weight / total) } else { [1.0, 0.0, 0.0, 0.0] };
        }
        self.vertices
    }
}
