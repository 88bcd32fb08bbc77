//! Reading a clip's tracks between their keys.

use diorama_assets::{Interpolation, Property, Track};
use glam::Quat;
use smallvec::SmallVec;

pub type Numbers = SmallVec<[f32; 4]>;

pub fn sample(track: &Track, time: f32) -> Numbers {
    let is_cubic = track.interpolation == Interpolation::Cubic;
    let stride = track.values.len() / track.times.len();
    let width = if is_cubic { stride / 3 } else { stride };
    let part = |key: usize, part: usize| &track.values[key * stride + part * width..][..width];
    let value = |key: usize| part(key, usize::from(is_cubic));

    let next = track.times.partition_point(|at| *at <= time);
    if next == 0 || next == track.times.len() || track.interpolation == Interpolation::Step {
        return value(next.saturating_sub(1)).into();
    }
    let span = track.times[next] - track.times[next - 1];
    let t = (time - track.times[next - 1]) / span;
    if !is_cubic {
        return mix(track.property, value(next - 1), value(next), t);
    }
    let (ease, leaving, arriving) =
        (t * t * (3.0 - 2.0 * t), t * (t - 1.0) * (t - 1.0) * span, t * t * (t - 1.0) * span);
    let hermite = |at: usize| {
        let (from, to) = (value(next - 1)[at], value(next)[at]);
        from + (to - from) * ease + part(next - 1, 2)[at] * leaving + part(next, 0)[at] * arriving
    };
    (0..width).map(hermite).collect()
}

pub fn mix(property: Property, from: &[f32], to: &[f32], share: f32) -> Numbers {
    match property {
        Property::Rotation => rotation(from).slerp(rotation(to), share).to_array().into(),
        _ => to.iter().enumerate().map(|(at, to)| from.get(at).unwrap_or(&0.0) * (1.0 - share) + to * share).collect(),
    }
}

pub fn rotation(numbers: &[f32]) -> Quat {
    Quat::from_vec4(glam::Vec4::from_slice(numbers).normalize_or(glam::Vec4::W))
}
