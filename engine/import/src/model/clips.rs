//! glTF animations.

use diorama_assets::{Clip, Interpolation, Property, Track};
use glam::Vec4;
use rayon::prelude::*;

use super::buffers::Source;
use super::document::{Animation, Channel, Curve, TargetPath};
use super::nodes::Placement;
use super::{item, names};
use crate::Fallible;

/// An animation that moves nothing in the imported scene is left out.
pub fn convert(source: &Source, placements: &[Option<Placement>], warnings: &mut Vec<String>) -> Vec<Clip> {
    let animations = &source.document.animations;
    let names = names::unique(animations.iter().map(|animation| animation.name.as_deref()), "Clip");
    let channels = |animation: &Animation| {
        animation.channels.iter().map(|channel| tracks(source, animation, channel, placements)).collect()
    };
    let converted: Vec<Vec<_>> = animations.par_iter().map(channels).collect();

    let mut clips = Vec::new();
    for (name, results) in names.into_iter().zip(converted) {
        let mut tracks = Vec::new();
        for result in results {
            match result {
                Ok(more) => tracks.extend(more),
                Err(cause) => warnings.push(format!("Part of the clip `{name}` is left out: {cause}.")),
            }
        }
        let duration = tracks.iter().filter_map(|track| track.times.last().copied()).fold(0.0, f32::max);
        if !tracks.is_empty() {
            clips.push(Clip { name: name.into(), duration, tracks });
        }
    }
    clips
}

/// Usually one. Morph weights need one for each instance of the mesh.
fn tracks(
    source: &Source,
    animation: &Animation,
    channel: &Channel,
    placements: &[Option<Placement>],
) -> Fallible<Vec<Track>> {
    let placement = match (channel.target.node, channel.target.path) {
        (_, TargetPath::Other) => return Err("only positions, rotations, scales and morph weights animate".into()),
        (Some(node), _) => item(placements, node, "node")?,
        (None, _) => &None,
    };
    let Some(placement) = placement else { return Ok(Vec::new()) };
    let itself = std::slice::from_ref(&placement.id);
    let (property, width, nodes) = match channel.target.path {
        TargetPath::Translation => (Property::Position, 3, itself),
        TargetPath::Rotation => (Property::Rotation, 4, itself),
        TargetPath::Scale => (Property::Scale, 3, itself),
        TargetPath::Weights if placement.morph_count > 0 => {
            (Property::MorphWeights, placement.morph_count, &placement.drawn_by[..])
        }
        _ => return Ok(Vec::new()),
    };

    let keys = item(&animation.samplers, channel.sampler, "sampler")?;
    let (interpolation, values_per_key) = match keys.interpolation {
        Curve::Step => (Interpolation::Step, width),
        Curve::Linear => (Interpolation::Linear, width),
        Curve::CubicSpline => (Interpolation::Cubic, width * 3),
    };
    let times = rising(source.numbers(keys.input)?.values)?;
    let mut values = source.numbers(keys.output)?.values;
    if values.len() != times.len() * values_per_key {
        return Err("a channel's values do not match its times".into());
    }
    // Quantised rotations are only roughly of unit length. A cubic's are normalised after blending with its tangents.
    if property == Property::Rotation && interpolation != Interpolation::Cubic {
        for rotation in values.as_chunks_mut::<4>().0 {
            *rotation = Vec4::from(*rotation).normalize_or(Vec4::W).into();
        }
    }

    source.budget.spend_on::<f32>((times.len() + values.len()).saturating_mul(nodes.len()))?;
    let copies = std::iter::repeat_n((times, values), nodes.len());
    Ok(nodes
        .iter()
        .zip(copies)
        .map(|(&node, (times, values))| Track { node, property, interpolation, times, values })
        .collect())
}

/// Exporters write a jump as two keys at one time. The second is moved a hair later.
fn rising(mut times: Vec<f32>) -> Fallible<Vec<f32>> {
    if times.is_empty() || !times.is_sorted() {
        return Err("a channel's times are missing or out of order".into());
    }
    let mut previous = f32::NEG_INFINITY;
    for time in &mut times {
        if *time <= previous {
            *time = (previous + 1e-6).max(previous.next_up());
        }
        previous = *time;
    }
    if previous.is_finite() { Ok(times) } else { Err("a channel's times are too large".into()) }
}
