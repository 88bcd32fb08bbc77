use diorama_schema::{Name, Schema};
use glam::Vec3;

/// Plays the clips of the model that this node is an instance of.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Animator {
    /// The clip to play. Empty leaves the model at rest.
    pub clip: Name,
    /// Where in the clip the game starts. Drag it to look through the clip.
    #[schema(range(0, 5), unit = "s")]
    pub time: f32,
    /// 0 holds the pose; a negative speed plays backwards.
    #[schema(range(-2, 4), unit = "×")]
    pub speed: f32,
    /// Off, the clip holds its last pose.
    pub looping: bool,
    /// A second clip, played in step with the first.
    #[schema(group = "Blending")]
    pub blend_clip: Name,
    /// How much of the second clip shows.
    #[schema(range(0, 1), group = "Blending")]
    pub blend: f32,
    /// How long a change of clip takes while the game runs.
    #[schema(range(0, 2), unit = "s", group = "Blending")]
    pub crossfade: f32,
}

impl Default for Animator {
    fn default() -> Self {
        let (clip, blend_clip) = (Name::default(), Name::default());
        Self { clip, time: 0.0, speed: 1.0, looping: true, blend_clip, blend: 0.0, crossfade: 0.25 }
    }
}

/// Spins, sways and rocks a node while the game runs.
#[derive(Clone, Debug, PartialEq, Schema)]
pub struct Motion {
    /// How fast it turns about its own X, Y and Z.
    #[schema(unit = "°/s", step = 0.5)]
    pub spin: Vec3,
    /// How far it swings to either side of its position.
    #[schema(step = 0.01)]
    pub sway: Vec3,
    /// How far it tilts to either side, about its own X, Y and Z.
    #[schema(unit = "°", step = 0.5)]
    pub rock: Vec3,
    /// The time for one swing there and back.
    #[schema(range(0.1, 20), unit = "s")]
    pub period: f32,
    /// How much of a swing is already done at the start.
    #[schema(range(0, 1))]
    pub phase: f32,
}

impl Default for Motion {
    fn default() -> Self {
        Self { spin: Vec3::ZERO, sway: Vec3::ZERO, rock: Vec3::ZERO, period: 3.0, phase: 0.0 }
    }
}
