//! Values that vary from 0 to 1.

use glam::{Vec2, Vec4};
use serde::{Deserialize, Serialize};

use crate::Color;

/// A smooth line through points that are sorted by `x`. It never overshoots a point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub points: Vec<Vec2>,
}

impl Default for Curve {
    fn default() -> Self {
        Self { points: vec![Vec2::ZERO, Vec2::ONE] }
    }
}

impl Curve {
    pub fn new(mut points: Vec<Vec2>) -> Self {
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        Self { points }
    }

    pub fn sample(&self, x: f32) -> f32 {
        let after = self.points.partition_point(|point| point.x <= x);
        if after == 0 || after == self.points.len() {
            return self.points.get(after.saturating_sub(1)).map_or(0.0, |point| point.y);
        }
        let (a, b) = (self.points[after - 1], self.points[after]);
        let width = b.x - a.x;
        let t = (x - a.x) / width;
        let (leaving, arriving) = (self.tangent(after - 1) * width, self.tangent(after) * width);
        let rise = b.y - a.y;
        a.y + t * (leaving + t * (3.0 * rise - 2.0 * leaving - arriving + t * (leaving + arriving - 2.0 * rise)))
    }

    /// The harmonic mean of the slopes either side, which keeps each span monotonic.
    fn tangent(&self, index: usize) -> f32 {
        let slope = |from: usize| {
            let span = *self.points.get(from + 1)? - self.points[from];
            Some(span.y / span.x.max(1e-6))
        };
        match (index.checked_sub(1).and_then(slope), slope(index)) {
            (Some(left), Some(right)) if left * right > 0.0 => 2.0 * left * right / (left + right),
            (Some(only), None) | (None, Some(only)) => only,
            _ => 0.0,
        }
    }
}

/// Colours at places sorted from 0 to 1, blended in linear light.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gradient {
    pub stops: Vec<(f32, Color)>,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { stops: vec![(0.0, Color::BLACK), (1.0, Color::WHITE)] }
    }
}

impl Gradient {
    pub fn new(mut stops: Vec<(f32, Color)>) -> Self {
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self { stops }
    }

    /// Linear light with straight alpha.
    pub fn sample(&self, at: f32) -> Vec4 {
        let after = self.stops.partition_point(|stop| stop.0 <= at);
        if after == 0 || after == self.stops.len() {
            return self.stops.get(after.saturating_sub(1)).map_or(Vec4::ONE, |stop| stop.1.linear());
        }
        let ((from, a), (to, b)) = (self.stops[after - 1], self.stops[after]);
        a.linear().lerp(b.linear(), (at - from) / (to - from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_meets_its_points_and_never_overshoots() {
        let curve = Curve::new(vec![Vec2::new(1.0, 0.0), Vec2::ZERO, Vec2::new(0.1, 1.0), Vec2::new(0.8, 1.0)]);
        for point in &curve.points {
            assert_eq!(curve.sample(point.x), point.y);
        }
        assert!((0..=100).all(|step| (-1e-6..=1.000_001).contains(&curve.sample(step as f32 / 100.0))));
        assert_eq!(Curve::default().sample(0.25), 0.25);
    }
}
