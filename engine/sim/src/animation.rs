//! The Animator component: plays, blends and crossfades a model's clips.

use std::sync::Arc;

use diorama_assets::{Assets, Clip, Model, Property};
use diorama_scene::components::{Animator, Mesh};
use diorama_scene::{Node, NodeId, Slot, Transform, World};
use glam::Vec3;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::clip::{Numbers, mix, rotation, sample};

/// An Animator's settings, and how far its clip had played at a moment.
#[derive(Clone)]
struct Playback {
    animator: Animator,
    since: f32,
    played: f32,
}

/// A node that a clip moves.
#[derive(Clone)]
struct Joint {
    slot: Slot,
    transform: Transform,
    weights: Option<Numbers>,
}

/// What was playing before the clip changed.
struct Fade {
    from: Playback,
    since: f32,
    duration: f32,
}

impl Fade {
    /// The share of the pose that it still has.
    fn left_at(&self, time: f32) -> f32 {
        (1.0 - (time - self.since) / self.duration).max(0.0)
    }
}

struct Player {
    model: Arc<Model>,
    now: Playback,
    /// The latest first. There are several when the clip changes again before a crossfade has ended.
    fading: Vec<Fade>,
    at_rest: Vec<Joint>,
    /// For each clip in use, the joint of each of its tracks.
    joints_of: FxHashMap<usize, Vec<Option<usize>>>,
}

#[derive(Default)]
pub struct Animation {
    players: FxHashMap<NodeId, Player>,
    read_at: Option<(u64, u64)>,
    posed_at: f32,
}

impl Animation {
    pub fn pose(&mut self, world: &mut World, assets: &Assets, time: f32) {
        let revisions = Some((world.revision(), assets.revision()));
        if std::mem::replace(&mut self.read_at, revisions) != revisions {
            self.read(world, assets, time);
        } else if self.posed_at == time {
            return;
        }
        self.posed_at = time;
        let poses: Vec<_> = self.players.par_iter().map(|(_, player)| player.pose(time)).collect();
        for joint in poses.into_iter().flatten() {
            world.set_local(joint.slot, joint.transform);
            if let Some(weights) = joint.weights {
                world.set_morph_weights(joint.slot, Some(weights.into_vec()));
            }
        }
    }

    fn read(&mut self, world: &mut World, assets: &Assets, time: f32) {
        let mut before = std::mem::take(&mut self.players);
        for joint in before.values().flat_map(|player| &player.at_rest) {
            if world.contains(joint.slot) {
                world.set_local(joint.slot, rest_of(world, joint.slot));
                world.set_morph_weights(joint.slot, None);
            }
        }
        for (slot, animator) in world.shown::<Animator>() {
            let Some(model) = assets.model(&world.component::<Node>(slot).unwrap_or_default().prefab) else { continue };
            let mut now = Playback { animator, since: 0.0, played: 0.0 };
            let mut fading = Vec::new();
            if let Some(old) = before.remove(&world.id(slot)).filter(|_| time > 0.0) {
                (now.since, fading) = (time, old.fading);
                if old.now.animator.clip == now.animator.clip {
                    now.played = old.now.played_by(time);
                } else {
                    fading.insert(0, Fade { from: old.now, since: time, duration: now.animator.crossfade.max(0.0) });
                }
                fading.truncate(fading.iter().take_while(|fade| fade.left_at(time) > 0.0).count());
            }
            self.players.insert(world.id(slot), Player::new(world, slot, model.clone(), now, fading));
        }
    }
}

fn rest_of(world: &World, slot: Slot) -> Transform {
    world.component::<Node>(slot).unwrap_or_default().transform()
}

impl Playback {
    fn played_by(&self, time: f32) -> f32 {
        self.played + (time - self.since) * self.animator.speed
    }

    fn clips(&self, model: &Model) -> [Option<usize>; 2] {
        [&self.animator.clip, &self.animator.blend_clip]
            .map(|name| model.clips.iter().position(|clip| clip.name == *name))
    }
}

impl Player {
    fn new(world: &World, instance: Slot, model: Arc<Model>, now: Playback, fading: Vec<Fade>) -> Self {
        let (mut at_rest, mut by_slot, mut joints_of) =
            (Vec::<Joint>::new(), FxHashMap::default(), FxHashMap::default());
        for clip in [&now]
            .into_iter()
            .chain(fading.iter().map(|fade| &fade.from))
            .flat_map(|playback| playback.clips(&model))
            .flatten()
        {
            let joints = model.clips[clip].tracks.iter().map(|track| {
                let slot = world.part(instance, track.node)?;
                let joint = *by_slot.entry(slot).or_insert_with(|| {
                    at_rest.push(Joint { slot, transform: rest_of(world, slot), weights: None });
                    at_rest.len() - 1
                });
                if track.property == Property::MorphWeights {
                    at_rest[joint].weights =
                        Some(world.component::<Mesh>(slot).unwrap_or_default().morph_weights.into());
                }
                Some(joint)
            });
            joints_of.insert(clip, joints.collect());
        }
        Self { model, now, fading, at_rest, joints_of }
    }

    fn pose(&self, time: f32) -> Vec<Joint> {
        self.pose_over(&self.now, &self.fading, time)
    }

    fn pose_over(&self, playback: &Playback, fading: &[Fade], time: f32) -> Vec<Joint> {
        let mut pose = self.pose_of(playback, time);
        if let Some((fade, earlier)) = fading.split_first().filter(|(fade, _)| fade.left_at(time) > 0.0) {
            blend(&mut pose, &self.pose_over(&fade.from, earlier, time), fade.left_at(time));
        }
        pose
    }

    fn pose_of(&self, playback: &Playback, time: f32) -> Vec<Joint> {
        let Animator { looping, blend: share, time: start, .. } = playback.animator;
        let [first, second] = playback.clips(&self.model);
        let duration = |clip: Option<usize>| clip.map(|clip| self.model.clips[clip].duration);
        // Both clips go round together, so a walk and a run put the same foot down.
        let length = duration(first).or(duration(second)).unwrap_or(1.0).max(1e-6);
        let rounds = (start + playback.played_by(time)) / length;
        let phase = if looping { rounds.rem_euclid(1.0) } else { rounds.clamp(0.0, 1.0) };
        let mut pose = self.sample(first, phase);
        if second.is_some() && share > 0.0 {
            blend(&mut pose, &self.sample(second, phase), share.min(1.0));
        }
        pose
    }

    fn sample(&self, clip: Option<usize>, phase: f32) -> Vec<Joint> {
        let mut pose = self.at_rest.clone();
        let Some(clip) = clip else { return pose };
        let Clip { tracks, duration, .. } = &self.model.clips[clip];
        for (track, joint) in tracks.iter().zip(&self.joints_of[&clip]) {
            let Some(joint) = joint.map(|joint| &mut pose[joint]) else { continue };
            let numbers = sample(track, phase * duration);
            match track.property {
                Property::Position => joint.transform.position = Vec3::from_slice(&numbers),
                Property::Rotation => joint.transform.rotation = rotation(&numbers),
                Property::Scale => joint.transform.scale = Vec3::from_slice(&numbers),
                Property::MorphWeights => joint.weights = Some(numbers),
            }
        }
        pose
    }
}

fn blend(pose: &mut [Joint], other: &[Joint], share: f32) {
    for (joint, other) in pose.iter_mut().zip(other) {
        let (from, to) = (joint.transform, other.transform);
        joint.transform = Transform {
            position: from.position.lerp(to.position, share),
            rotation: from.rotation.slerp(to.rotation, share),
            scale: from.scale.lerp(to.scale, share),
        };
        if let (Some(weights), Some(other)) = (&mut joint.weights, &other.weights) {
            let mut target = other.clone();
            target.resize(other.len().max(weights.len()), 0.0);
            *weights = mix(Property::MorphWeights, weights, &target, share);
        }
    }
}
